"""Choosing among the guesses at a board, and knowing when the choice is close."""

from dataclasses import dataclass, replace

import numpy as np

from readers.screenshot import costs
from readers.screenshot.board import Board, find_board
from readers.screenshot.cells import Cells, cells_of, grown
from readers.screenshot.colours import DISTINCT, Array, distance
from readers.screenshot.guesses import Guess, guesses
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH_RADIUS, Window

_MOST_LOOKS = 3
_FEW = 6
_MOST_CANDIDATES = 6


@dataclass(frozen=True)
class Verdict:
    window: Window
    guess: Guess
    start_candidates: Cells
    doubtful: Cells


def judge(survey: Survey) -> Verdict | None:
    """The best reading of the board in `survey`, or None if it is no board of this puzzle."""
    weighed: list[tuple[Guess, Board]] = []
    for look, cost in _ordinary_looks(survey):
        if board := find_board(survey, look):
            weighed += [
                (
                    replace(
                        guess,
                        cost=guess.cost
                        + cost * (bool(guess.blocks) or not guess.played or cost > costs.UNUSUAL),
                    ),
                    board,
                )
                for guess in guesses(board)
            ]
    ranked = _ranked([guess for guess, _ in weighed])
    if not ranked or ranked[0].cost > costs.HOPELESS:
        return None
    best_guess, *rivals = ranked
    board = next(board for guess, board in weighed if guess is best_guess)

    doubtful = cells_of(board.strays)
    if best_guess.cost >= costs.FAR_FETCHED:
        doubtful |= best_guess.strained
    starts = {best_guess.start}
    for rival in rivals:
        doubtful |= best_guess.cells ^ rival.cells
        if rival.cells == best_guess.cells:
            starts.add(rival.start)
            if rival.start == best_guess.start:
                doubtful |= {cell for cell in {best_guess.end} ^ {rival.end} if cell}
    candidates = sorted(start for start in starts if start) if len(starts) > 1 else []
    return Verdict(survey.window, best_guess, frozenset(candidates[:_MOST_CANDIDATES]), doubtful)


def _ranked(found: list[Guess]) -> list[Guess]:
    """The best guess and those within the margin of it, with solvability as the last evidence."""
    distinct: dict[object, Guess] = {}
    for guess in sorted(found, key=lambda guess: guess.cost):
        distinct.setdefault((guess.cells, frozenset({guess.start, guess.end}), _way(guess)), guess)
    cheapest = min((guess.cost for guess in found), default=0)
    close = [g for g in distinct.values() if g.cost <= cheapest + costs.UNSOLVABLE + costs.MARGIN]
    if len(close) < 2:
        return close
    totals: list[tuple[float, Guess]] = []
    for guess in close:
        if not totals or guess.cost <= min(total for total, _ in totals) + costs.MARGIN:
            totals.append((guess.cost + costs.UNSOLVABLE * (not guess.is_solvable()), guess))
    totals.sort(key=lambda pair: pair[0])
    return [guess for total, guess in totals if total <= totals[0][0] + costs.MARGIN]


def _way(guess: Guess) -> object:
    """A line between two marks serves either way round, but one from a single mark does not."""
    return None if guess.start and guess.end else guess.start


def _ordinary_looks(survey: Survey) -> list[tuple[Array, float]]:
    """The looks that might be the ordinary tile's, each with the cost of supposing so."""
    near = grown(survey.window.core)
    unlinked = near & ~survey.linked
    looks = [look for look in survey.looks() if (look & unlinked).any()]
    if len(looks) > 1 and _alternate(looks[0] & near, looks[1] & near):
        first, second = (np.median(survey.faces[look], axis=0) for look in looks[:2])
        if distance(first, second) > DISTINCT:
            return []
        looks[:2] = [looks[0] | looks[1]]
    counts = [int((look & near).sum()) for look in looks]
    most = max([*counts, 1])
    options = [
        (look, costs.UNUSUAL * (1 - count / most) + _ornament_cost(survey, look & unlinked))
        for look, count in zip(looks[:_MOST_LOOKS], counts, strict=False)
        if count > 1 or most <= 2 or (survey.linked & near).any()
    ]
    if (survey.linked & near).sum() > 2 * sum((look & unlinked).sum() for look in looks):
        # With every tile played, there is no ordinary one to be seen.
        options.append((survey.linked, costs.POSSIBLE if looks else costs.FREE))
    return options


def _ornament_cost(survey: Survey, look: Array) -> float:
    """An ordinary tile is blank, unless there are enough of them to show that all are not."""
    middles = survey.patches[look][:, survey.window.inside & (PATCH_RADIUS < 0.3)]
    inked = (distance(middles, survey.faces[look][:, None]) > DISTINCT).mean(1) > 0.03
    if not inked.all():
        return costs.FREE
    return costs.UNUSUAL if len(inked) > _FEW else costs.HOPELESS + costs.MARGIN


def _alternate(first: Array, second: Array) -> bool:
    """Whether two looks take turns as the squares of a chessboard do."""
    parities = [set(np.argwhere(look).sum(1) % 2) for look in (first, second)]
    counts = first.sum(), second.sum()
    return (
        min(counts) >= max(3, max(counts) / 2)
        and len(parities[0]) == len(parities[1]) == 1
        and parities[0] != parities[1]
    )
