"""The trained nets, run by OpenCV, and what their channels mean. `training/boards/` makes them."""

from pathlib import Path

import cv2
import numpy as np

from readers.screenshot.pixels import Floats, Pixels
from readers.screenshot.runner import run_net

WEIGHTS = Path(__file__).with_name("weights")
STRIDE = 4
"""The seeing net speaks of every fourth pixel."""
DIRECTIONS = 8
"""Over half a turn, clockwise from the right."""

LADDER_END, HEAD, TAIL = range(3)
LADDER_LINE = slice(3, 3 + DIRECTIONS)
SNAKE_LINE = slice(LADDER_LINE.stop, LADDER_LINE.stop + DIRECTIONS)
SKIN = slice(SNAKE_LINE.stop, SNAKE_LINE.stop + 6)
"""Not odds, as the channels before it are, but a vector that is alike all along one snake."""
MIRRORED = [
    LADDER_END,
    HEAD,
    TAIL,
    *(
        line.start + -k % DIRECTIONS
        for line in (LADDER_LINE, SNAKE_LINE)
        for k in range(DIRECTIONS)
    ),
]
"""For each channel of odds, the one that it becomes in a mirror."""


def run(name: str, planes: Floats) -> Floats:
    """The output of the net `name` for a batch of inputs."""
    return run_net(WEIGHTS / f"{name}.onnx", planes=planes)


def planes_of(pixels: Pixels) -> Floats:
    """A net's input: channels first, without the mean colour."""
    planes = pixels.transpose(2, 0, 1).astype(np.float32)
    planes -= np.array(cv2.mean(pixels)[:3], np.float32)[:, None, None]
    return planes / np.float32(64)
