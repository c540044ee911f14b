"""Training goes on from the shipped weights, or begins from nothing."""

import cv2
import numpy as np
import pytest

from readers.screenshot.runner import run_net
from training import batches
from training.boards import batches as board_batches
from training.looks.glyphs import BUILT_IN

torch = pytest.importorskip("torch", reason="PyTorch is installed by `make train`")
train = pytest.importorskip("training.train", reason="ONNX is installed by `make train`")


@pytest.fixture(autouse=True)
def _no_fonts_needed(monkeypatch):
    monkeypatch.setattr(batches, "installed_fonts", lambda: BUILT_IN)
    monkeypatch.setattr(board_batches, "installed_fonts", lambda: BUILT_IN)


def shipped_run(name, folder):
    course = train.COURSES[name]
    return train.Run(course, folder / f"{name}.pt", course.folder / f"{name}.onnx")


@pytest.mark.parametrize("name", train.COURSES)
def test_a_run_begins_where_the_shipped_net_is(name, tmp_path):
    run = shipped_run(name, tmp_path)
    inputs = [part[:1] for part in next(run.course.batches(1))[: len(run.course.inputs)]]
    named = dict(zip(run.course.inputs, inputs, strict=True))
    shipped = run_net(run.course.folder / f"{name}.onnx", **named)
    loaded = run.net(*map(torch.from_numpy, inputs)).detach().numpy()
    assert np.allclose(loaded[:, : shipped.shape[1]], shipped, atol=0.01)


def test_a_net_is_trained_from_nothing_and_exported_for_opencv(tmp_path):
    run = train.Run(train.COURSES["numbers"], tmp_path / "numbers.pt", None)
    train.train("numbers", run, 10)
    run.export(tmp_path / "numbers.onnx")
    planes = np.random.default_rng(0).normal(size=(3, 4, 48, 48)).astype(np.float32)
    exported = cv2.dnn.readNetFromONNX(str(tmp_path / "numbers.onnx"))
    exported.setInput(planes)
    trained = run.average.module(torch.from_numpy(planes)).detach().numpy()
    assert np.allclose(exported.forward(), trained, atol=0.01)


def test_a_run_resumes_from_its_checkpoint(tmp_path):
    run = shipped_run("signs", tmp_path)
    batch = [torch.from_numpy(part) for part in next(run.course.batches(0))]
    first = run.learn(batch, 1e-3)
    run.save()
    resumed = shipped_run("signs", tmp_path)
    assert resumed.step == 1
    assert resumed.learn(batch, 0) == run.learn(batch, 0) < first
