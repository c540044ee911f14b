"""A position and what to draw it on: the user's screenshot if that is at hand, or plain tiles.

The reader and the renderer are imported on use, so that an answer in words waits for neither.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Self

from chat.conversation import Picture
from handlers.fill.position import Position
from readers.errors import InputError
from readers.grid import Corrections
from solvers.fill import Grid

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Canvas:
    position: Position
    extension: str | None
    """The picture's format, or None for no picture."""
    screenshot: Image | None = None

    @classmethod
    def read(
        cls,
        data: bytes,
        caption: Corrections,
        extension: str | None,
        *,
        recent: Sequence[Grid] = (),
        insist: bool = False,
    ) -> Self:
        """What the picture file `data` shows."""
        from readers.screenshot import read_screenshot

        reading = read_screenshot(data, caption, recent=recent, insist=insist)
        position = Position.of_reading(reading).with_typed_line(caption)
        return cls(position, extension, reading.picture)

    @classmethod
    def reopen(cls, position: Position, extension: str | None, data: bytes | None) -> Self:
        """`position` on the picture file that it was once read from, which is not read again."""
        if data is not None:
            from readers.screenshot import open_picture

            with suppress(InputError):
                return cls(position, extension, open_picture(data, position.straightening))
        return cls(position, extension)

    def drawing(self, grid: Grid) -> Callable[..., Image]:
        """A function that draws `grid`, given the keywords of `draw_grid`."""
        from render.fill import draw_grid, draw_over

        if self.screenshot is None:
            return partial(draw_grid, grid)
        left, top, right, bottom = self.position.board_box
        return partial(draw_over, self.screenshot, (left, top, right, bottom), grid)

    def as_sent(self, otherwise: Grid) -> Image:
        """The board with nothing of our reading on it, or without the screenshot, `otherwise`."""
        from render.fill.overlay import draw_screenshot

        if self.screenshot is None:
            return self.drawing(otherwise)(labelled=True)
        left, top, right, bottom = self.position.board_box
        return draw_screenshot(self.screenshot, (left, top, right, bottom), otherwise)

    def picture(self, description: str, **highlights: object) -> Picture | None:
        """The position's grid, with the keywords of `draw_grid`."""
        return self.encoded(lambda: self.drawing(self.position.grid)(**highlights), description)

    def encoded(self, draw: Callable[[], Image], description: str) -> Picture | None:
        if self.extension is None:
            return None
        from render.encoding import encode

        return Picture(encode(draw(), self.extension), self.extension, description)
