"""Which of the tiles' looks is the ordinary one: not always the commonest, so each is tried."""

import numpy as np

from readers.screenshot import costs
from readers.screenshot.board import Board, find_board
from readers.screenshot.cells import grown, rectangle
from readers.screenshot.colours import DISTINCT, Array, distance
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH_RADIUS

_MOST_LOOKS = 3
_FEW = 6


def _ordinary_looks(survey: Survey) -> list[Array]:
    """The looks that might be the ordinary tile's."""
    near = grown(survey.window.core)
    unlinked = near & ~survey.linked
    looks = [look for look in survey.looks() if (look & unlinked).any()]
    if len(looks) > 1 and _alternate(looks[0] & near, looks[1] & near):
        first, second = (np.median(survey.faces[look], axis=0) for look in looks[:2])
        if distance(first, second) > DISTINCT:
            return []
        looks[:2] = [looks[0] | looks[1]]
    return looks[:_MOST_LOOKS]


def supposed_boards(survey: Survey) -> list[tuple[Board, float]]:
    """The board under each supposition as to which look is ordinary, and the cost of it."""
    boards = [board for look in _ordinary_looks(survey) if (board := find_board(survey, look))]
    counts = [int((board.plain & survey.window.seeds).sum()) for board in boards]
    most = max([*counts, 1])
    has_line = any((survey.linked & (board.plain | board.odd)).sum() > 2 for board in boards)
    supposed = [
        (board, _rarity_cost(board, count, most, has_line) + _oddness_cost(board))
        for board, count in zip(boards, counts, strict=True)
        if count > 1 or count == most or has_line or most <= 2
    ]
    # With every tile played, there is no ordinary one to be seen.
    if most <= 2 and (board := find_board(survey, survey.linked)):
        supposed.append((board, costs.UNUSUAL if supposed else costs.FREE))
    return supposed


def _rarity_cost(board: Board, count: int, most: int, has_line: bool) -> float:
    """Ordinary tiles tend to be the commonest, and enclosed holes must not pass for them."""
    is_groundlike = board.survey.groundlike[board.plain].mean() > 0.5
    rarity = 1 - count / most if most > 1 else 0
    if is_groundlike:
        return costs.FAR_FETCHED * (1 if count < 2 else rarity)
    # A long line leaves few of them.
    return rarity * (costs.SLIGHT if has_line else costs.MARGIN)


def _oddness_cost(board: Board) -> float:
    return _ornament_cost(board) + _leftover_cost(board)


def _leftover_cost(board: Board) -> float:
    """A played line is not the whole board if blank, outlined tiles go on beyond it."""
    survey = board.survey
    if not survey.linked[board.cells].any():
        return costs.FREE
    outlined = survey.window.seeds & survey.tiled & survey.groundlike
    beyond = outlined & ~rectangle(board.cells)
    return (
        costs.UNLIKELY
        if beyond.sum() > max(2, (board.plain & ~survey.linked).sum())
        else costs.FREE
    )


def _ornament_cost(board: Board) -> float:
    """An ordinary tile is blank, or has a small dot; a few with large icons are buttons."""
    survey = board.survey
    plain = board.plain & ~survey.linked
    if not plain.any() or not survey.inked[plain].all():
        return costs.FREE
    around = survey.patches[plain][:, (PATCH_RADIUS > 0.14) & (PATCH_RADIUS < 0.28)]
    is_dot = (distance(around, survey.faces[plain][:, None]) < DISTINCT).all(1)
    if is_dot.mean() > 0.5:
        return costs.SLIGHT
    return costs.UNUSUAL if plain.sum() > _FEW else costs.HOPELESS + costs.MARGIN


def _alternate(first: Array, second: Array) -> bool:
    """Whether two looks take turns as the squares of a chessboard do."""
    parities = [set(np.argwhere(look).sum(1) % 2) for look in (first, second)]
    counts = first.sum(), second.sum()
    return (
        min(counts) >= max(3, max(counts) / 2)
        and len(parities[0]) == len(parities[1]) == 1
        and parities[0] != parities[1]
    )
