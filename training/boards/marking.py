"""Pictures of boards as a user would send them, and how far a reading is from the truth."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import cv2

from readers.board_picture.layout import Jump, Layout
from readers.screenshot.pixels import Pixels
from training.boards.scenes import Scene, as_sent, choose_layout, paint_board
from training.looks.dice import Dice
from training.looks.glyphs import BUILT_IN, Fonts


class Marks(NamedTuple):
    missed: frozenset[Jump]
    invented: frozenset[Jump]

    @property
    def corrections(self) -> int:
        """Each adds, removes or moves one jump."""
        return max(len(self.missed), len(self.invented))


def marked(
    read: Iterable[Jump], right: Iterable[Jump], layout: Layout, ambiguous: Collection[Jump] = ()
) -> Marks:
    """An `ambiguous` jump has an end between squares, so one end may be a neighbour of its own."""
    missed, invented = set(right) - set(read), set(read) - set(right)
    for jump in missed.intersection(ambiguous):
        for other in sorted(invented):
            ends = zip(jump, other, strict=True)
            if sum(abs(layout.place_of(a) - layout.place_of(b)) for a, b in ends) < 1.5:
                missed.remove(jump)
                invented.remove(other)
                break
    return Marks(frozenset(missed), frozenset(invented))


def unseen_board(seed: int, fonts: Fonts = BUILT_IN, photos: float = 0) -> Scene:
    """From seeds that no training uses."""
    dice = Dice(f"unseen board {seed}")
    margins = dice.choice([[0.02] * 4, [0.5] * 4, [dice.scale(0.2, 4) for _ in range(4)]])
    return as_sent(dice, paint_board(dice, fonts, choose_layout(dice), 60, margins), photos)


def as_file(pixels: Pixels) -> bytes:
    return cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes()
