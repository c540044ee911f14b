"""Clear pictures of given Snakes and Ladders boards, from the generator's painters."""

from dataclasses import replace

import numpy as np

from readers.board_picture.layout import Layout
from training.boards import curves, heads, ladders, snakes, squares
from training.boards.marking import as_file
from training.looks.canvas import Canvas
from training.looks.dice import BLACK, WHITE, Dice
from training.looks.glyphs import BUILT_IN

TEN = Layout(10, 10)
JUMPS = {3: 37, 8: 31, 41: 79, 67: 94, 24: 2, 54: 27, 89: 51, 97: 63}
_PALETTE = [(255, 244, 200), (190, 225, 250)]
_SKINS = [((40, 160, 60), (250, 220, 0), WHITE), ((200, 40, 140), (250, 180, 210), WHITE)]
_HEAD = heads.HeadStyle("face", 1.9, 0.35, 1)
_SNAKE = snakes.SnakeStyle(0.3, 0.4, 0.8, 0, "spots", 1.2, 0.3, 0, False, 0, 0, 1, BLACK, _HEAD)
_LADDER = ladders.LadderStyle(
    0.45, 0.18, 1, 0.6, 0, 0.3, 0, (140, 80, 20), "same", 0, BLACK, 0, 0, 0, 0, False, 0, 0
)  # fmt: skip


def board_pixels(jumps=JUMPS, layout=TEN, *, printed=None, margin=0.5, loose_head=0):
    """`printed` are the numbers to show, if not the layout's."""
    dice = Dice("a clear board")
    size = layout.rows + 2 * margin, layout.columns + 2 * margin
    canvas = Canvas((-0.5 - margin,) * 2, size, (60, 60), (90, 60, 40), BUILT_IN, "")
    tones = np.array(_PALETTE)[np.indices((layout.rows, layout.columns)).sum(axis=0) % 2]
    for row, column in np.ndindex(layout.rows, layout.columns):
        tone = tuple(tones[row, column].tolist())
        canvas.rectangle((row - 0.5, column - 0.5), (row + 0.5, column + 0.5), tone)
    for (row, column), number in np.ndenumerate(layout.squares if printed is None else printed):
        if number != squares.UNNUMBERED:
            canvas.text((row - 0.22, column - 0.12), str(number), 0.26, BLACK)
    for index, (start, end) in enumerate(jumps.items()):
        upper, lower = layout.place_of(max(start, end)), layout.place_of(min(start, end))
        if start < end:
            ladders.paint_ladder(
                canvas, dice, curves.bowed(upper, lower, 0), _LADDER, curves.Finish()
            )
        else:
            curve = curves.bowed(upper, lower, 0.1, 2)
            snakes.paint_snake(canvas, dice, curve, _SNAKE, _SKINS[index % 2], curves.Finish())
    if loose_head:
        head = layout.place_of(loose_head)
        neck, style = curves.bowed(head, head + 0.45j, 0), replace(_SNAKE, tip=1, width=0.45)
        snakes.paint_snake(canvas, dice, neck, style, _SKINS[0], curves.Finish())
    return canvas.pixels


def board_file(*arguments, **options):
    return as_file(board_pixels(*arguments, **options))
