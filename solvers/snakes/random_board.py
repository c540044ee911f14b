"""Boards made from a seed: always finishable, neither a sprint nor a slog, and free of tangles."""

import random
from collections.abc import Callable
from functools import lru_cache

from solvers.snakes.board import Board, landing_and_target
from solvers.snakes.winding import Winding, winding_of

JUMPS_PER_COLUMN = 1.7
MAX_RISE = 7
"""The longest jump, in rows. Longer snakes would make some games on a large board endless."""
TRIES_PER_JUMP = 80
CLEARANCE = 0.85
"""The least distance between two jumps as drawn, in squares. It is less than one."""
SENSIBLE_PACE = (0.8, 1.4)
"""A game's mean length, as a share of what it would be with no jumps."""
MAX_DRAFTS = 30
TRIAL_SQUARES = 6000
"""How often to test-play a candidate board: this, divided by its number of squares."""

_Between = Callable[[int, int], int]
_Segment = tuple[complex, complex]


@lru_cache(maxsize=64)
def random_board(seed: int, size: int = 100) -> Board:
    """The board for `seed`, under the usual rules."""
    source = random.Random(seed)

    def between(low: int, high: int) -> int:
        # Python promises the same numbers in every version for random() only.
        return low + int(source.random() * (high - low + 1))

    for _ in range(MAX_DRAFTS):
        board = Board(_draft_jumps(size, between), size)
        has_both = len({target > source for source, target in board.jumps}) == 2
        if has_both and SENSIBLE_PACE[0] <= _pace(board, between) <= SENSIBLE_PACE[1]:
            break
    return board  # The smallest boards have no room for both kinds, and keep their last draft.


def _pace(board: Board, between: _Between) -> float:
    games = max(6, TRIAL_SQUARES // max(board.size, 50))
    rolls = sum(_rolls_in_a_game(board, between) for _ in range(games))
    # With no jumps: the squares at the mean roll, and then the wait for an exact last roll.
    plain_game = board.size / ((board.rules.die + 1) / 2) + board.rules.die - 1
    return rolls / games / plain_game


def _rolls_in_a_game(board: Board, between: _Between) -> int:
    square, rolls = board.rules.start, 0
    while square != board.size and rolls < 10 * board.size:
        _landing, square = landing_and_target(board, square, between(1, board.rules.die))
        rolls += 1
    return rolls


def _draft_jumps(size: int, between: _Between) -> tuple[tuple[int, int], ...]:
    """Ladders and snakes by turns, the long ones first while there is room.

    No two snakes' heads are on consecutive squares, so from anywhere a roll of 1 or 2 makes
    progress: the board can be finished, and traps nobody, with any die and under any rule.
    """
    winding = winding_of(size)
    centres = [_centre(winding, square) for square in range(size)]
    wanted = round(JUMPS_PER_COLUMN * winding.columns)
    jumps: dict[int, int] = {}
    drawn: list[_Segment] = []
    for index in range(wanted):
        is_snake = index % 2 == 1
        heads = {source for source in jumps if jumps[source] < source}
        rise = 1 + int(min(MAX_RISE, winding.rows / 2) * (1 - index / wanted) ** 2)
        for _ in range(TRIES_PER_JUMP):
            low = between(2, size - 2)
            high = low + between((rise - 1) * winding.columns + 1, (rise + 1) * winding.columns)
            if high >= size or (is_snake and not heads.isdisjoint((high - 1, high + 1))):
                continue
            if _fits(segment := (centres[low], centres[high]), drawn):
                jumps.update({high: low} if is_snake else {low: high})
                drawn.append(segment)
                break
    return tuple(sorted(jumps.items()))


def is_tidy(board: Board, winding: Winding) -> bool:
    """Whether the jumps, drawn on these rows, are as steep and as far apart as random ones."""
    drawn = [(_centre(winding, min(jump)), _centre(winding, max(jump))) for jump in board.jumps]
    return all(_fits(segment, drawn[:index]) for index, segment in enumerate(drawn))


def _centre(winding: Winding, square: int) -> complex:
    return complex(*winding.place(square))


def _fits(segment: _Segment, drawn: list[_Segment]) -> bool:
    """Whether `segment` climbs at least one row in two columns, and keeps clear of the others."""
    span = segment[1] - segment[0]
    if span.imag < max(1, abs(span.real) / 2):
        return False
    # Each is drawn upwards, and most pairs are seen to be clear by their rows or columns alone.
    low, high = segment[0].imag, segment[1].imag
    left, right = sorted((segment[0].real, segment[1].real))
    return not any(
        _are_close(segment, (foot, top))
        for foot, top in drawn
        if top.imag >= low and foot.imag <= high
        if (foot.real >= left or top.real >= left) and (foot.real <= right or top.real <= right)
    )


def _are_close(one: _Segment, other: _Segment) -> bool:
    return (
        (_straddles(one, other) and _straddles(other, one))
        or any(_distance(end, other) < CLEARANCE for end in one)
        or any(_distance(end, one) < CLEARANCE for end in other)
    )


def _straddles(segment: _Segment, line: _Segment) -> bool:
    """Whether the ends of `segment` lie on opposite sides of `line`."""
    (first, second), back = segment, (line[1] - line[0]).conjugate()
    return ((first - line[0]) * back).imag * ((second - line[0]) * back).imag < 0


def _distance(point: complex, segment: _Segment) -> float:
    span = segment[1] - segment[0]
    along = min(1, max(0, ((point - segment[0]) / span).real))
    return abs(segment[0] + along * span - point)
