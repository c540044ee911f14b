"""Whole screenshots as files, to test and measure the reader with. None is ever trained on."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image

from training.looks import camera
from training.looks.boards import Shown
from training.looks.dice import Dice
from training.looks.glyphs import BUILT_IN, Fonts
from training.looks.others import KINDS
from training.looks.scenes import Scene, choose_surround, paint_scene

PHONE = 720, 1280
HELD_OUT_KINDS = (
    "octagon", "spikes", "target", "rails", "beads", "brackets", "hexagons", "stripes",
    "leaf", "waves", "zigzag", "crown",
)  # fmt: skip
OTHER_KINDS = tuple(KINDS)


@dataclass(frozen=True)
class Screenshot:
    data: bytes
    shown: Shown


def screenshot(
    seed: int, *, kind: str | None = None, side: int | None = None, fonts: Fonts = BUILT_IN
) -> Screenshot:
    """A phone's screen with a level on it, in a look that has `kind` if that is given."""
    dice = Dice(f"screenshot {seed}")
    while True:
        dice.forced, dice.picked = kind, set()
        size = (side, side) if side else (dice.randint(4, 9), dice.randint(4, 8))
        scene = _screen(dice, fonts, dice.pick(fill=4, zip=1), size)
        if scene.shown and (kind is None or kind in dice.picked):
            return Screenshot(_jpeg(scene.pixels), scene.shown)


def other_picture(seed: int, fonts: Fonts = BUILT_IN) -> bytes:
    """A picture that is no puzzle. Consecutive seeds go through every kind."""
    dice = Dice(f"other {seed}")
    kind = OTHER_KINDS[seed % len(OTHER_KINDS)]
    usual = {"chess": (8, 8), "snakes": (10, 10), "sudoku": (9, 9), "keypad": (4, 3)}
    usual |= {"maze": (11, 10), "coil": (11, 10), "regions": (8, 8), "binary": (6, 6)}
    size = usual.get(kind, (dice.randint(4, 8), dice.randint(4, 7)))
    return _jpeg(_screen(dice, fonts, kind, size).pixels)


def photo_of(data: bytes, seed: int) -> bytes:
    """A simulated photo of a screen that shows the picture `data`."""
    image = Image.open(io.BytesIO(data)).convert("RGB")
    pixels, _ = camera.resized(np.asarray(image), 1050 / max(image.size))
    return _jpeg(camera.photograph(Dice(f"photo {seed}"), pixels)[0])


def _screen(dice: Dice, fonts: Fonts, subject: str, size: tuple[int, int]) -> Scene:
    surround = choose_surround(dice, subject)
    width, height = PHONE
    rows, columns = size[0] + sum(surround[::2]), size[1] + sum(surround[1::2])
    pitch = min(width / columns, 0.7 * height / rows) * dice.uniform(0.7, 0.97)
    side, spare = (width / pitch - columns) / 2, height / pitch - rows
    above = spare * dice.uniform(0.3, 0.6)
    return paint_scene(
        dice, fonts, subject, size, pitch, (above, side, spare - above, side), surround
    )


def _jpeg(pixels: np.ndarray) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=85)
    return file.getvalue()
