"""Train the readers' nets further, from the shipped weights or from where they were interrupted.

python -m training.train [NET ...] [--from-nothing]
"""

import argparse
import time
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from torch.utils.data import DataLoader, IterableDataset

from readers.board_picture.nets import WEIGHTS as BOARD_WEIGHTS
from readers.screenshot.nets import WEIGHTS
from training import batches, nets
from training.batches import Batch
from training.boards import batches as board_batches
from training.boards import nets as board_nets
from training.boards.ways import judge_batches
from training.muon import Muon
from training.shipped import halve, load_shipped

_FIRST_RATE = 3e-3
"""For a net that knows nothing yet."""
_WARM_UP_STEPS = 150
_COOLING_SHARE = 0.5
_STEPS_A_SAVE = 250
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


@dataclass(frozen=True)
class Course:
    net: Callable[[], nn.Module]
    batches: Callable[[int], Iterator[Batch]]
    loss: Callable[..., Tensor]
    steps: int
    """From nothing. To go on from the shipped weights takes a fifth as many."""
    rate: float
    """For going on: the more a net has learnt, the more a high rate would undo."""
    folder: Path = WEIGHTS
    inputs: tuple[str, ...] = ("planes",)
    """A batch begins with these, and the rest of it is for the loss."""


_for_boards = partial(Course, folder=BOARD_WEIGHTS)
_ON_PATCHES = nets.DigitNet, nets.SignNet, board_nets.NumberNet, board_nets.JudgeNet

COURSES = {
    "digits": Course(nets.DigitNet, batches.digit_batches, nets.digit_loss, 60_000, 2e-3),
    "signs": Course(nets.SignNet, batches.sign_batches, nn.BCEWithLogitsLoss(), 25_000, 5e-4),
    "lattice": Course(nets.LatticeNet, batches.lattice_batches, nets.lattice_loss, 10_000, 5e-4),
    "cells": Course(
        nets.CellNet, batches.cell_batches, nets.cell_loss, 150_000, 3e-4, inputs=("planes", "tone")
    ),
    "squares": _for_boards(
        nets.LatticeNet, board_batches.square_batches, nets.lattice_loss, 10_000, 1e-3
    ),
    "numbers": _for_boards(
        board_nets.NumberNet, board_batches.number_batches, board_nets.number_loss, 15_000, 2e-3
    ),
    "seeing": _for_boards(
        board_nets.SeeingNet, board_batches.seeing_batches, board_nets.seeing_loss, 80_000, 8e-4
    ),
    # It learns from what the seeing net sees, so it comes after that.
    "judge": _for_boards(board_nets.JudgeNet, judge_batches, board_nets.judge_loss, 15_000, 4e-4),
}


class _Stream(IterableDataset):
    def __init__(self, batches: Callable[[], Iterator[Batch]]) -> None:
        self.batches = batches

    def __iter__(self) -> Iterator[list[np.ndarray]]:
        return ([np.ascontiguousarray(part) for part in batch] for batch in self.batches())


class Run:
    """A net in training, with all that it takes to resume."""

    def __init__(self, course: Course, checkpoint: Path, shipped: Path | None) -> None:
        torch.manual_seed(0)
        self.course, self.checkpoint = course, checkpoint
        self.rate = course.rate if shipped else _FIRST_RATE
        self.net = course.net().to(memory_format=torch.channels_last)
        if shipped:
            load_shipped(self.net, shipped, self._example())
            # The statistics of the batch norms were not exported, so these stay as they are.
            for layer in self.net.modules():
                layer.training = not isinstance(layer, nn.BatchNorm2d)
        self.average = AveragedModel(
            self.net, multi_avg_fn=get_ema_multi_avg_fn(0.97), use_buffers=True
        )
        matrices = {w: w.ndim > 1 and min(w.shape[:2]) > 20 for w in self.net.parameters()}
        self.optimisers = (
            Muon([weight for weight in matrices if matrices[weight]], self.rate),
            torch.optim.AdamW([weight for weight in matrices if not matrices[weight]], fused=True),
        )
        self.parts = self.net, self.average, *self.optimisers
        self.step = 0
        if checkpoint.exists():
            self.step, *states = torch.load(checkpoint)
            for part, state in zip(self.parts, states, strict=True):
                part.load_state_dict(state)

    def learn(self, batch: list[Tensor], rate: float) -> float:
        count = len(self.course.inputs)
        inputs, truth = map(_channels_last, batch[:count]), batch[count:]
        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16):
            output = self.net(*inputs)
        loss = self.course.loss(output.float(), *truth)
        self.net.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.net.parameters(), 2, foreach=True)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        self.step += 1
        if self.step % 10 == 0:
            self.average.update_parameters(self.net)
        return float(loss.item())

    def save(self) -> None:
        unfinished = self.checkpoint.with_suffix(".part")
        torch.save([self.step, *(part.state_dict() for part in self.parts)], unfinished)
        unfinished.replace(self.checkpoint)

    def export(self, path: Path) -> None:
        is_patches = isinstance(self.net, _ON_PATCHES)
        with warnings.catch_warnings(action="ignore"):
            torch.onnx.export(
                self.average.module.eval(),
                self._example(),
                path,
                input_names=list(self.course.inputs),
                dynamic_axes={"planes": {0: "count"} if is_patches else {2: "height", 3: "width"}},
                opset_version=17,
                dynamo=False,
            )
        if self.course.folder == BOARD_WEIGHTS:
            halve(path)

    def _example(self) -> tuple[Tensor, ...]:
        inputs = next(self.course.batches(0))[: len(self.course.inputs)]
        return tuple(torch.from_numpy(part[:1]) for part in inputs)


def _channels_last(part: Tensor) -> Tensor:
    return part.contiguous(memory_format=torch.channels_last) if part.ndim == 4 else part


def train(name: str, run: Run, steps: int) -> None:
    if run.step >= steps:
        return
    # Painted in a second process, while this one learns.
    stream = _Stream(partial(run.course.batches, run.step))
    source = iter(DataLoader(stream, None, num_workers=1, prefetch_factor=12))
    while run.step < steps:
        began, losses = time.monotonic(), []
        for step in range(run.step, min(steps, run.step + _STEPS_A_SAVE)):
            share = min((step + 1) / _WARM_UP_STEPS, 1, (1 - step / steps) / _COOLING_SHARE)
            losses.append(run.learn(next(source), run.rate * share))
        run.save()
        minutes = (time.monotonic() - began) / len(losses) * (steps - run.step) / 60
        progress = f"step {run.step} of {steps}, loss {np.mean(losses):.4f}"
        print(f"{name}: {progress}, {minutes:.0f} minutes to go", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nets", nargs="*", help=", ".join(COURSES))
    parser.add_argument("--steps", type=int, help="0 exports a net as it stands")
    parser.add_argument("--from-nothing", action="store_true", help="ignore the shipped weights")
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints"))
    parser.add_argument("--out", type=Path, help="a folder, if not the readers' own")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for folder in filter(None, (arguments.checkpoints, arguments.out)):
        folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.nets or COURSES:
        course = COURSES[name]
        shipped = None if arguments.from_nothing else course.folder / f"{name}.onnx"
        run = Run(course, arguments.checkpoints / f"{name}.pt", shipped)
        usual = course.steps // (5 if shipped else 1)
        train(name, run, usual if arguments.steps is None else arguments.steps)
        run.export((arguments.out or course.folder) / f"{name}.onnx")


if __name__ == "__main__":
    main()
