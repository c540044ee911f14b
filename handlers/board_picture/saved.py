"""What is kept of a board's picture beside the board: where things lie in it, and never a pixel."""

import json
from collections.abc import Collection
from dataclasses import astuple, dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Self

from handlers.snakes.saved import board_of
from readers.board import TypedBoard
from readers.board_picture.layout import MARGIN, Jump, Layout
from render.board_picture import Pictured
from solvers.snakes.board import Board
from store.saved_answer import SavedAnswer, View

if TYPE_CHECKING:
    from readers.board_picture.reading import BoardReading

_KEY = "picture"


@dataclass(frozen=True)
class Seen:
    """A `BoardReading` without its board and its picture, and how far the user has got with it."""

    layout: Layout
    straightening: tuple[float, ...]
    ways: dict[Jump, list[complex]]
    doubtful: tuple[Jump, ...]
    rivals: tuple[Jump, ...]
    loose_heads: tuple[int, ...]
    is_for_game: bool = False
    """Whether it came with /newgame."""
    is_confirmed: bool = False

    @classmethod
    def of(cls, reading: "BoardReading") -> Self:
        ways = {jump: list(way) for jump, way in reading.ways.items()}
        doubts = reading.doubtful, reading.rivals, reading.loose_heads
        return cls(reading.layout, reading.straightening, ways, *doubts)

    def settled(self, squares: Collection[int]) -> Self:
        """With no more doubt about what starts on `squares`."""
        doubtful = tuple(jump for jump in self.doubtful if jump[0] not in squares)
        heads = tuple(head for head in self.loose_heads if head not in squares)
        return replace(self, doubtful=doubtful, loose_heads=heads)

    def after(self, before: Board, board: Board) -> Self:
        """Once the user has changed one board into the other. What they took off is a rival now."""
        added, gone = set(board.jumps) - set(before.jumps), set(before.jumps) - set(board.jumps)
        rivals = (*sorted(gone), *(jump for jump in self.rivals if jump not in added))
        # A head may lie across two squares, so a snake from beside it is its snake.
        place = self.layout.place_of
        heads = {
            h
            for h in self.loose_heads
            for a, b in added
            if a > b and abs(place(a) - place(h)) < 1.5
        }
        return replace(self.settled(heads | {start for start, _end in added | gone}), rivals=rivals)

    def renumbered(self, layout: Layout) -> Self:
        moved = partial(self.layout.renumbered, layout=layout)
        return replace(
            self,
            layout=layout,
            ways={new: way for old, way in self.ways.items() for new in moved([old])},
            doubtful=moved(self.doubtful),
            rivals=moved(self.rivals),
            loose_heads=(),
            is_confirmed=False,
        )

    def example(self, board: Board) -> Jump:
        """A correction to show as an example: the likeliest one, if there is any."""
        starts = [start for start, _end in (*self.doubtful, *board.jumps)]
        return next((jump for at in starts for jump in self.rivals if jump[0] == at), (2, 4))

    def pictured(self, data: bytes) -> Pictured:
        from readers.screenshot import open_picture

        image, layout = open_picture(data, self.straightening), self.layout
        pitch = image.width / (layout.columns + 2 * MARGIN)

        def point(place: complex) -> complex:
            return (place + (0.5 + MARGIN) * (1 + 1j)) * pitch

        middles = {square: point(layout.place_of(square)) for square in range(1, layout.size + 1)}
        ways = {jump: list(map(point, way)) for jump, way in self.ways.items()}
        return Pictured(image, middles, ways)


def with_seen(saved: SavedAnswer, seen: Seen) -> SavedAnswer:
    ways = [
        [jump, [[round(place.real, 2), round(place.imag, 2)] for place in way]]
        for jump, way in seen.ways.items()
    ]
    kept = vars(seen) | {"layout": astuple(seen.layout), "ways": ways}
    return replace(saved, reading=json.dumps(json.loads(saved.reading or "{}") | {_KEY: kept}))


def typed_in(saved: SavedAnswer) -> TypedBoard:
    """The board, and all that its caption asked for."""
    return replace(board_of(saved), simulate=saved.view is View.SIMULATION)


def seen_in(saved: SavedAnswer) -> Seen | None:
    """None for a board that was typed, and for a copy that was shared."""
    kept = json.loads(saved.reading or "{}").get(_KEY) if saved.screenshot else None
    if kept is None:
        return None
    return Seen(
        Layout(*kept["layout"]),
        tuple(kept["straightening"]),
        {(start, end): [complex(*place) for place in way] for (start, end), way in kept["ways"]},
        tuple((start, end) for start, end in kept["doubtful"]),
        tuple((start, end) for start, end in kept["rivals"]),
        tuple(kept["loose_heads"]),
        kept["is_for_game"],
        kept["is_confirmed"],
    )
