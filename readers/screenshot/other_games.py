"""Telling another game's board from a level, by its look and by the rules."""

from readers.screenshot.guesses import UNSOLVABLE, Guess, is_solvable
from readers.screenshot.sight import Cells, Sight
from solvers.fill.grid import Cell
from solvers.fill.playing import STEPS

_MOST_MISFITS = 0.3
_FEWEST_NUMBERS, _MOST_NUMBERED = 4, 0.6
_SMALLEST_MAZE = 20
_LEAST_PAINTED, _MOST_STOPS = 0.95, 0.45
"""As shares of the cells."""


def is_other_game(sight: Sight, guess: Guess) -> bool:
    if _has_other_numbers(guess):
        return True
    if sight.other_game > sight.puzzle:
        return not _keeps_zips_rules(guess)
    is_suspect = sight.other_game > UNSOLVABLE * sight.puzzle or _suits_a_sliding_ball(guess)
    return is_suspect and not guess.numbers and not is_solvable(guess)


def _suits_a_sliding_ball(guess: Guess) -> bool:
    """Whether long slides from wall to wall cover the board, as they seldom do a level's."""
    cells = guess.cells
    painted, stops = _slides(cells, guess.head or guess.start or min(cells))
    is_roomy = len(cells) >= _SMALLEST_MAZE and len(stops) <= _MOST_STOPS * len(cells)
    return is_roomy and len(painted) >= _LEAST_PAINTED * len(cells)


def _slides(cells: Cells, ball: Cell) -> tuple[set[Cell], list[Cell]]:
    """The cells that a ball can roll over, and those at which it can come to rest."""
    painted, stops = {ball}, [ball]
    for stop in stops:
        for down, right in STEPS.values():
            at = stop
            while (ahead := (at[0] + down, at[1] + right)) in cells:
                painted.add(at := ahead)
            if at not in stops:
                stops.append(at)
    return painted, stops


def _keeps_zips_rules(guess: Guess) -> bool:
    """Scattered numbers that run from 1, with a line through them, are Zip whatever their look."""
    are_scattered = _FEWEST_NUMBERS <= len(guess.numbers) <= _MOST_NUMBERED * len(guess.cells)
    is_tidy = not guess.misfits and bool(guess.line or not guess.played)
    return are_scattered and is_tidy and is_solvable(guess)


def _has_other_numbers(guess: Guess) -> bool:
    """Whether they do not run from 1, or run in reading order with no line to join them."""
    numbers = guess.numbers
    is_in_reading_order = len(numbers) > 6 and list(numbers) == sorted(numbers)
    is_a_list = is_in_reading_order and not is_solvable(guess)
    return is_a_list or len(guess.misfits) > 1 + _MOST_MISFITS * len(numbers)
