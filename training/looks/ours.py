"""The bot's own pictures, which people send back to it."""

import cv2
import numpy as np

from readers.screenshot.pixels import Pixels
from render.fill import draw_grid
from render.fill.layout import Layout
from training.looks.canvas import Canvas
from training.looks.dice import WHITE, Dice
from training.looks.glyphs import BUILT_IN
from training.looks.levels import Level, fill_level, zip_level
from training.looks.lines import paint_finger


def paint_ours(dice: Dice, size: tuple[int, int], pitch: float) -> tuple[Canvas, Level]:
    level = zip_level(dice, *size) if dice.chance(0.3) else fill_level(dice, *size)
    line, labelled = level.line, dice.chance(0.3)
    drawn_by = dice.pick(answer=5, advice=2, player=1, finger=2) if line else "answer"
    keep = len(line) if drawn_by == "player" else dice.randint(1, max(1, len(line)))
    picture: Pixels = np.asarray(
        draw_grid(
            level.grid,
            path=line if drawn_by in ("answer", "advice") else (),
            line=line[:keep] if drawn_by in ("advice", "player") else (),
            labelled=labelled,
        )
    )
    layout = Layout.of(level.grid, labelled=labelled, chessboard=False)
    x, y = layout.centre((0, 0))
    corner = -y / layout.pitch, -x / layout.pitch
    cells = picture.shape[0] / layout.pitch, picture.shape[1] / layout.pitch
    canvas = Canvas(corner, cells, (pitch, pitch), WHITE, BUILT_IN, "")
    canvas.pixels[:] = cv2.resize(picture, canvas.pixels.shape[1::-1], interpolation=cv2.INTER_AREA)
    if drawn_by == "finger":
        paint_finger(canvas, dice, line, dice.unlike(WHITE, dull=0.2), dice.scale(0.04, 0.25))
    return canvas, level
