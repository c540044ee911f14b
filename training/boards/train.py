"""Train the nets that read Snakes and Ladders boards, or go on from where they were interrupted.

python -m training.boards.train [squares] [numbers] [seeing] [judge]
"""

import argparse
import time
import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from readers.board_picture.nets import WEIGHTS
from training.boards import batches, nets
from training.boards.batches import Batch
from training.boards.ways import judge_batches
from training.muon import Muon
from training.nets import LatticeNet, lattice_loss

_WARM_UP_STEPS = 150
_COOLING_SHARE = 0.6
_STEPS_A_SAVE = 250
_HALF = ".half"
"""Ends the name of a weight that is stored in 16 bits, which halves the files."""


@dataclass(frozen=True)
class Course:
    net: Callable[[], nn.Module]
    batches: Callable[[int], Iterator[Batch]]
    loss: Callable[..., Tensor]
    steps: int
    rate: float


COURSES = {
    "squares": Course(LatticeNet, batches.square_batches, lattice_loss, 10_000, 2e-3),
    "numbers": Course(nets.NumberNet, batches.number_batches, nets.number_loss, 8_000, 4e-3),
    "seeing": Course(nets.SeeingNet, batches.seeing_batches, nets.seeing_loss, 80_000, 1e-3),
    # It learns from what the seeing net sees, so it comes after that.
    "judge": Course(nets.JudgeNet, judge_batches, nets.judge_loss, 6_000, 4e-3),
}


class Run:
    """A net in training, with all that it takes to resume."""

    def __init__(self, course: Course, checkpoint: Path, start: Path | None = None) -> None:
        """Without a checkpoint it begins from the exported net `start`, or else from nothing."""
        torch.manual_seed(0)
        self.course, self.checkpoint = course, checkpoint
        self.net = course.net().to(memory_format=torch.channels_last)
        if start:
            self.net.load_state_dict(_weights_in(start), strict=False)
        self.average = AveragedModel(
            self.net, multi_avg_fn=get_ema_multi_avg_fn(0.97), use_buffers=True
        )
        matrices = {w: w.ndim > 1 and min(w.shape[:2]) > 25 for w in self.net.parameters()}
        self.optimisers = (
            Muon([weight for weight in matrices if matrices[weight]], course.rate),
            torch.optim.AdamW([weight for weight in matrices if not matrices[weight]], fused=True),
        )
        self.parts = self.net, self.average, *self.optimisers
        self.step = 0
        if checkpoint.exists():
            self.step, *states = torch.load(checkpoint)
            for part, state in zip(self.parts, states, strict=True):
                part.load_state_dict(state)

    def learn(self, batch: Batch, rate: float) -> float:
        planes, *truth = map(_as_tensor, batch)
        with _quickly():
            output = self.net(planes)
        loss = self.course.loss(output.float(), *truth)
        self.net.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(self.net.parameters(), 2, foreach=True)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            with _quickly():
                optimiser.step()
        self.step += 1
        if self.step % 10 == 0:
            self.average.update_parameters(self.net)
        return float(loss.item())

    def save(self) -> None:
        unfinished = self.checkpoint.with_suffix(".part")
        torch.save([self.step, *(part.state_dict() for part in self.parts)], unfinished)
        unfinished.replace(self.checkpoint)


def export(run: Run, path: Path) -> None:
    net, (planes, *_) = run.average.module.eval(), next(run.course.batches(0))
    is_patches = isinstance(net, nets.NumberNet | nets.JudgeNet)
    axes = {0: "count"} if is_patches else {2: "height", 3: "width"}
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            net,
            torch.from_numpy(planes[:1]),
            path,
            input_names=["planes"],
            dynamic_axes={"planes": axes},
            # Folding would rename the weights, and training could not go on from the file.
            do_constant_folding=False,
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load(path)
    for weight in model.graph.initializer:
        name, values = weight.name, numpy_helper.to_array(weight).astype(np.float16)
        weight.CopyFrom(numpy_helper.from_array(values, name + _HALF))
        widening = onnx.helper.make_node("Cast", [weight.name], [name], to=onnx.TensorProto.FLOAT)
        model.graph.node.insert(0, widening)
    onnx.save(model, path)


def _weights_in(path: Path) -> dict[str, Tensor]:
    return {
        weight.name.removesuffix(_HALF): torch.tensor(numpy_helper.to_array(weight))
        for weight in onnx.load(path).graph.initializer
    }


def _as_tensor(array: np.ndarray) -> Tensor:
    tensor = torch.from_numpy(array)
    return tensor.contiguous(memory_format=torch.channels_last) if tensor.ndim == 4 else tensor


def _quickly() -> torch.autocast:
    """bfloat16 nearly doubles the speed where the processor has it, and is slow elsewhere."""
    return torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported())


def train(name: str, run: Run, steps: int, seed: int) -> None:
    source = run.course.batches(seed + run.step)
    while run.step < steps:
        began, losses = time.monotonic(), []
        for step in range(run.step, min(steps, run.step + _STEPS_A_SAVE)):
            share = min((step + 1) / _WARM_UP_STEPS, 1, (1 - step / steps) / _COOLING_SHARE)
            losses.append(run.learn(next(source), run.course.rate * share))
        run.save()
        minutes = (time.monotonic() - began) / len(losses) * (steps - run.step) / 60
        progress = f"step {run.step} of {steps}, loss {np.mean(losses):.4f}"
        print(f"{name}: {progress}, {minutes:.0f} minutes to go", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nets", nargs="*", help=", ".join(COURSES))
    parser.add_argument("--steps", type=int, help="0 exports a net as it stands")
    parser.add_argument("--start", type=Path, help="a folder of exported nets to go on from")
    parser.add_argument("--seed", type=int, default=0, help="of the first batch")
    parser.add_argument("--checkpoints", type=Path, default=Path("checkpoints/boards"))
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for folder in arguments.checkpoints, arguments.out:
        folder.mkdir(parents=True, exist_ok=True)
    for name in arguments.nets or COURSES:
        start = arguments.start and arguments.start / f"{name}.onnx"
        run = Run(COURSES[name], arguments.checkpoints / f"{name}.pt", start)
        steps = run.course.steps if arguments.steps is None else arguments.steps
        train(name, run, steps, arguments.seed)
        export(run, arguments.out / f"{name}.onnx")


if __name__ == "__main__":
    main()
