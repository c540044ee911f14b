"""From judged ways to a board's jumps, by the rules of the game."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from readers.board_picture.layout import Jump, Layout
from readers.board_picture.seeing import Points

_WORTH_TAKING = 0.17
_END_ERROR = 0.07
"""How far the net misplaces an end, or the artist overshoots, in squares."""
_SHARED_SQUARE = 0.2
"""How much less likely an end is on a square where another jump has one."""
_NEGLIGIBLE = 0.01
_SAME_PLACE = 0.25
_MOST_OVERLAP = 0.6


@dataclass(frozen=True)
class Candidate:
    """A line on the board that may be a jump."""

    is_ladder: bool
    places: Points
    chance: float
    layout: Layout

    @cached_property
    def readings(self) -> dict[Jump, float]:
        """The jumps that it may be, since an end may lie between squares, and their shares."""
        shares: dict[Jump, float] = {}
        ends = (squares_near(self.layout, self.places[end]).items() for end in (0, -1))
        for (one, first_share), (other, second_share) in product(*ends):
            low, high = sorted((one, other))
            jump = (low, high) if self.is_ladder else (high, low)
            if low != high and jump[0] != self.layout.size:
                shares[jump] = shares.get(jump, 0) + first_share * second_share
        return shares

    def way_from(self, square: int) -> list[complex]:
        """Every third of its places, from the end that is nearer to `square`."""
        way: list[complex] = self.places[::3].tolist()
        start = self.layout.place_of(square)
        return way if abs(way[0] - start) < abs(way[-1] - start) else way[::-1]

    def clashes_with(self, other: "Candidate") -> bool:
        """Whether the two share an end, or most of the length of one."""
        if self.is_ladder != other.is_ladder:
            return False
        gaps = abs(self.places[:, None] - other.places)
        overlap = max((gaps.min(axis=axis) < _SAME_PLACE).mean() for axis in (0, 1))
        return bool(gaps[[0, -1]][:, [0, -1]].min() < 0.01 or overlap > _MOST_OVERLAP)


def chances_of(candidates: Iterable[Candidate]) -> Counter[Jump]:
    """Of every jump that any of them may be."""
    chances: Counter[Jump] = Counter()
    for candidate in candidates:
        chances.update({jump: candidate.chance * s for jump, s in candidate.readings.items()})
    return chances


def chosen(candidates: Sequence[Candidate]) -> Iterator[tuple[Jump, Candidate]]:
    """The likeliest first, as long as they fit in with those before."""
    chances = chances_of(candidates)

    def merit(candidate: Candidate) -> float:
        # Several candidates may differ only within their squares, and then back each other.
        backing = sum(chances[jump] * share for jump, share in candidate.readings.items())
        return min(max(backing, candidate.chance), 3 * candidate.chance)

    taken: dict[Jump, Candidate] = {}
    for candidate in sorted(candidates, key=merit, reverse=True):
        if merit(candidate) < _WORTH_TAKING:
            return
        starts, used = {start for start, _ in taken}, {end for jump in taken for end in jump}
        shares = {
            jump: share * _SHARED_SQUARE ** len(used.intersection(jump))
            for jump, share in candidate.readings.items()
            if jump[0] not in starts and not _comes_back(jump, dict(taken.keys()))
        }
        fit = sum(shares.values()) ** 0.5
        if merit(candidate) * fit > _WORTH_TAKING and not any(
            map(candidate.clashes_with, taken.values())
        ):
            jump = max(shares, key=shares.__getitem__)
            taken[jump] = candidate
            yield jump, candidate


def _comes_back(jump: Jump, jumps: dict[int, int]) -> bool:
    """Whether it would close a loop, which no board has."""
    start, square = jump
    while square in jumps:
        square = jumps[square]
    return square == start


def squares_near(layout: Layout, place: complex) -> dict[int, float]:
    """The chance of each square for an end that was seen at `place`."""

    def along(value: float, count: int) -> list[tuple[int, float]]:
        lower = min(max(math.floor(value), 0), count - 2)
        upper = 0.5 + 0.5 * math.tanh((value - lower - 0.5) / _END_ERROR / 2)
        return [side for side in ((lower, 1 - upper), (lower + 1, upper)) if side[1] > _NEGLIGIBLE]

    spread = product(along(place.imag, layout.rows), along(place.real, layout.columns))
    return {layout.squares[row][column]: down * across for (row, down), (column, across) in spread}
