"""From a file to the board in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from readers.board_picture import NO_BOARD
from readers.board_picture.choosing import Candidate, chances_of, chosen
from readers.board_picture.following import ways_in
from readers.board_picture.judging import judged
from readers.board_picture.layout import MARGIN, Jump, Layout, with_jumps
from readers.board_picture.numbering import find_numbering, recounted
from readers.board_picture.seeing import Points, Sight, Traces, look_at, traces_in, view_of
from readers.errors import NotAPuzzleError
from readers.screenshot.decode import decode
from readers.screenshot.lattice import Lattice
from readers.screenshot.picture import Straightening, straighten
from readers.screenshot.pixels import Pyramid, moved
from readers.screenshot.runner import giving_back_memory
from solvers.snakes.board import Board

_PICTURE_SIDE = 1000
_LOOKS = (1, False), (1.2, True)
"""Each look at the board: its zoom, and whether in a mirror. They err in different places."""
_SURE, _CONCEIVABLE = 0.7, 0.002
_CLEAR_HEAD = 0.5
_TO_THE_MOUTH = 0.15
"""From the middle of a head, in squares. A snake starts where its mouth is."""
_MOST_RIVALS = 80
_FEWEST_JUMPS, _FEWEST_UNNUMBERED = 1.5, 3.5
"""That are likely to be right. With fewer it is a calendar, a chessboard or the like."""


@dataclass(frozen=True)
class BoardReading:
    board: Board
    layout: Layout
    picture: Image.Image
    """The user's own, straightened and cut to the board."""
    straightening: Straightening
    """What `open_picture` needs to make `picture` again."""
    ways: Mapping[Jump, Sequence[complex]]
    """The places that each jump runs through, from its first square."""
    doubtful: tuple[Jump, ...]
    """The least sure first."""
    rivals: tuple[Jump, ...]
    """What else might be a jump, the likeliest first."""
    loose_heads: tuple[int, ...]
    """The squares of heads whose tails were not found."""
    counts_from_zero: bool
    """Whether each printed number is one less than its square's."""
    is_legible: bool
    """Whether the numbers could be read. If not, the layout is only the usual one."""


@giving_back_memory()
def read_board_picture(data: bytes, size: int | None = None) -> BoardReading:
    """The Snakes and Ladders board in the picture file `data`, of `size` squares if it may be."""
    picture = decode(data)
    pyramid = Pyramid(np.asarray(picture))
    numbering = find_numbering(pyramid)
    if numbering is None or numbering.is_belied:
        raise NotAPuzzleError(NO_BOARD)
    if size and size != numbering.layout.size:
        numbering = recounted(pyramid, numbering, size) or numbering
    layout = numbering.layout
    candidates, heads = look_for_jumps(pyramid, numbering.lattice, layout)
    jumps, chances = dict(chosen(candidates)), chances_of(candidates)
    doubtful = sorted((jump for jump in jumps if chances[jump] < _SURE), key=chances.__getitem__)
    if not _is_a_board({jump: chances[jump] for jump in jumps}, is_numbered=numbering.is_legible):
        raise NotAPuzzleError(NO_BOARD)
    rivals = [jump for jump, _ in chances.most_common() if jump not in jumps]
    straightening = _straightening(numbering.lattice)
    return BoardReading(
        with_jumps(Board(size=layout.size), dict(jumps.keys())),
        layout,
        straighten(picture, straightening),
        straightening,
        {jump: candidate.way_from(jump[0]) for jump, candidate in jumps.items()},
        tuple(doubtful),
        tuple(rivals[:_MOST_RIVALS]),
        _loose(heads, jumps, layout),
        numbering.first == 0,
        numbering.is_legible,
    )


def _is_a_board(chances: Mapping[Jump, float], *, is_numbered: bool) -> bool:
    """With no numbers it takes ladders and snakes both, as mere hatching may look like ladders."""
    if is_numbered:
        return sum(chances.values()) >= _FEWEST_JUMPS
    has_both = len({start < end for start, end in chances}) == 2
    return has_both and sum(chances.values()) >= _FEWEST_UNNUMBERED


def look_for_jumps(
    pyramid: Pyramid, lattice: Lattice, layout: Layout
) -> tuple[list[Candidate], list[complex]]:
    """Every line that may be a jump, and the places of the clear heads."""
    candidates, heads = [], []
    for zoom, is_mirrored in _LOOKS:
        sight = look_at(view_of(pyramid, lattice, zoom), is_mirrored=is_mirrored)
        for traces in traces_in(sight):
            candidates += _candidates(sight, traces, layout)
            heads += sight.view.places_of(traces.ends[traces.heads > _CLEAR_HEAD]).tolist()
    return candidates, heads


def _candidates(sight: Sight, traces: Traces, layout: Layout) -> list[Candidate]:
    ways = ways_in(traces, sight.skin)
    places = sight.view.places_of(ways.points)
    if not traces.is_ladder:
        places[:, 0] += _TO_THE_MOUTH * np.exp(1j * np.angle(places[:, 0] - places[:, 3]))
    return [
        Candidate(traces.is_ladder, way, chance / len(_LOOKS), layout)
        for way, chance in zip(places, judged(sight, traces, ways).tolist(), strict=True)
        if chance > _CONCEIVABLE and _is_on_the_squares(way, layout)
    ]


def _is_on_the_squares(way: Points, layout: Layout) -> bool:
    """A patterned frame may look just like a ladder."""
    off = way - complex(layout.columns - 1, layout.rows - 1) / 2
    is_on = (abs(off.real) < layout.columns / 2 - 0.05) & (abs(off.imag) < layout.rows / 2 - 0.05)
    return bool(is_on.mean() > 0.4)


def _loose(
    heads: Sequence[complex], jumps: Mapping[Jump, Candidate], layout: Layout
) -> tuple[int, ...]:
    """The squares of the heads that every look saw, and that lie on no snake."""
    on_snakes = np.concatenate([[-9], *(c.places for c in jumps.values() if not c.is_ladder)])
    squares = [layout.square_at(head) for head in heads if abs(on_snakes - head).min() > 0.5]
    free = set(squares) - {1, layout.size, *(start for start, _ in jumps)}
    return tuple(sorted(square for square in free if squares.count(square) >= len(_LOOKS)))


def _straightening(lattice: Lattice) -> Straightening:
    squares = np.array([lattice.columns, lattice.rows]) + 2 * MARGIN
    pitch = _PICTURE_SIDE / squares.max()
    corner = 0.5 / pitch - 0.5 - MARGIN
    matrix = moved(lattice.to_pixels, corner, corner, 1 / pitch)
    return (*np.rint(squares * pitch).tolist(), *matrix.ravel().tolist())
