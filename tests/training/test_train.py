"""Training goes on from the shipped weights."""

import numpy as np
import pytest

from readers.screenshot import nets
from training import batches
from training.looks.glyphs import BUILT_IN

torch = pytest.importorskip("torch", reason="PyTorch is installed by `make train`")
train = pytest.importorskip("training.train", reason="ONNX is installed by `make train`")


@pytest.fixture(autouse=True)
def _no_fonts_needed(monkeypatch):
    monkeypatch.setattr(batches, "installed_fonts", lambda: BUILT_IN)


def shipped_run(name, folder):
    return train.Run(train.COURSES[name], folder / f"{name}.pt", nets.WEIGHTS / f"{name}.onnx")


@pytest.mark.parametrize("name", ["digits", "signs", "lattice", "cells"])
def test_a_run_begins_where_the_shipped_net_is(name, tmp_path):
    run = shipped_run(name, tmp_path)
    *inputs, _ = (part[:1] for part in next(run.course.batches(1)))
    shipped = nets.run(name, *inputs)
    loaded = run.net(*map(torch.from_numpy, inputs)).detach().numpy()
    assert np.allclose(loaded[:, : shipped.shape[1]], shipped, atol=0.01)


def test_a_run_resumes_from_its_checkpoint(tmp_path):
    run = shipped_run("signs", tmp_path)
    batch = [torch.from_numpy(part) for part in next(run.course.batches(0))]
    first = run.learn(batch, 1e-3)
    run.save()
    resumed = shipped_run("signs", tmp_path)
    assert resumed.step == 1
    assert resumed.learn(batch, 0) == run.learn(batch, 0) < first
