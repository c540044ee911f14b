"""Choosing among the guesses at a board, and knowing when the choice is close."""

from dataclasses import dataclass, replace

import numpy as np

from readers.screenshot import costs
from readers.screenshot.board import Board, find_board
from readers.screenshot.cells import Cells, cells_of
from readers.screenshot.colours import DISTINCT, Array, distance
from readers.screenshot.guesses import Guess, guesses
from readers.screenshot.survey import Survey
from readers.screenshot.window import Window

_MOST_LOOKS = 3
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
                (guess if guess.played else replace(guess, cost=guess.cost + cost), board)
                for guess in guesses(board)
            ]
    ranked = _ranked([guess for guess, _ in weighed])
    if not ranked or ranked[0].cost > costs.HOPELESS:
        return None
    best_guess, *rivals = ranked
    board = next(board for guess, board in weighed if guess is best_guess)

    doubtful = cells_of(board.detached)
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
    core = survey.window.core
    looks = [look for look in survey.looks() if (look & core).any()]
    if (survey.linked & core).any() and not any((look & ~survey.linked).any() for look in looks):
        return [(survey.linked, costs.FREE)]
    if len(looks) > 1 and _alternate(looks[0] & core, looks[1] & core):
        first, second = (np.median(survey.faces[look], axis=0) for look in looks[:2])
        if distance(first, second) > DISTINCT:
            return []
        looks[:2] = [looks[0] | looks[1]]
    counts = [int((look & core & ~survey.linked).sum()) for look in looks]
    order = sorted(range(len(looks)), key=lambda index: -counts[index])[:_MOST_LOOKS]
    most = max([*counts, 1])
    return [
        (looks[index], costs.UNUSUAL * (1 - counts[index] / most) * (most > 1))
        for index in order
        if index == order[0] or counts[index] > (most > 2)
    ]


def _alternate(first: Array, second: Array) -> bool:
    """Whether two looks take turns as the squares of a chessboard do."""
    parities = [set(np.argwhere(look).sum(1) % 2) for look in (first, second)]
    counts = first.sum(), second.sum()
    return (
        min(counts) >= max(3, max(counts) / 2)
        and len(parities[0]) == len(parities[1]) == 1
        and parities[0] != parities[1]
    )
