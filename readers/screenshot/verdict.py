"""Choosing among the guesses at a board, and knowing when the choice is close."""

from dataclasses import dataclass, replace

from readers.screenshot import costs
from readers.screenshot.cells import Cells, cells_of
from readers.screenshot.guesses import guesses
from readers.screenshot.impostors import is_chance, is_fragment, is_numbered, walled_cells
from readers.screenshot.level import Guess, Hints
from readers.screenshot.supposing import supposed_boards
from readers.screenshot.survey import Survey
from readers.screenshot.window import Window

_MOST_CANDIDATES = 6
_MOST_SOLVED = 16
_ROUNDING = 1e-6


@dataclass(frozen=True)
class Verdict:
    window: Window
    guess: Guess
    start_candidates: Cells
    doubtful: Cells


def judge(survey: Survey, hints: Hints) -> Verdict | None:
    """The best reading of the board in `survey`, or None if it is no board of this puzzle."""
    weighed = [
        (replace(guess, cost=guess.cost + cost - _relief(guess, hints)), board)
        for board, cost in supposed_boards(survey)
        if cost <= costs.HOPELESS
        for guess in guesses(board)
    ]
    fitting = [guess for guess, _ in weighed if hints.fits(guess) and guess.cost <= costs.HOPELESS]
    ranked = _ranked(fitting or [guess for guess, _ in weighed])
    if not ranked or ranked[0].cost > costs.HOPELESS:
        return None
    best_guess, *rivals = ranked
    board = next(board for guess, board in weighed if guess is best_guess)

    walled = walled_cells(board, best_guess)
    if len(walled) > 1 or is_numbered(board):
        return None
    if is_chance(survey, best_guess) or is_fragment(board, best_guess):
        return None

    doubtful = walled | _doubtful(best_guess, rivals, hints)
    if not (hints.size and hints.fits(best_guess)):
        doubtful |= cells_of(board.strays)
    starts = {guess.start for guess in ranked if guess.cells == best_guess.cells}
    candidates = sorted(filter(None, starts))[:_MOST_CANDIDATES] if len(starts) > 1 else []
    if candidates:
        doubtful -= starts
    return Verdict(survey.window, best_guess, frozenset(candidates), doubtful)


def _doubtful(best: Guess, rivals: list[Guess], hints: Hints) -> Cells:
    """The cells that a close rival reads otherwise, or that even the best guess strains at."""
    doubtful = set(best.unsure)
    is_startless = best.start is None and not hints.has_start
    if best.cost >= costs.UNLIKELY + costs.NO_START * is_startless:
        doubtful |= best.strained or {best.start or min(best.cells)}
    for rival in rivals:
        doubtful |= best.cells ^ rival.cells
        if (rival.cells, rival.start) == (best.cells, best.start):
            doubtful.update(filter(None, {best.end} ^ {rival.end}))
    return frozenset(doubtful)


def _relief(guess: Guess, hints: Hints) -> float:
    return costs.NO_START if hints.has_start and guess.start is None else costs.FREE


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
    for index, guess in enumerate(close):
        if index >= _MOST_SOLVED:
            totals.append((guess.cost, guess))
        elif not totals or guess.cost <= min(total for total, _ in totals) + costs.MARGIN:
            totals.append((guess.cost + costs.UNSOLVABLE * (not guess.is_solvable()), guess))
    totals.sort(key=lambda pair: pair[0])
    return [guess for total, guess in totals if total < totals[0][0] + costs.MARGIN - _ROUNDING]


def _way(guess: Guess) -> object:
    """A line between two marks serves either way round, but one from a single mark does not."""
    return None if guess.start and guess.end else guess.start
