"""Answering when one guess is well ahead, and otherwise choosing what to ask."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from readers.doubt import Doubt, doubt_among
from readers.errors import InputError
from readers.grid import Corrections
from readers.picture_limits import MOST_CHOICES
from readers.screenshot.framing import Frame, choose_frame, has_size
from readers.screenshot.guesses import SOLVING_SECONDS, Guess
from readers.screenshot.nets import Trait
from readers.screenshot.plans import Unlisted
from readers.screenshot.sight import MOSTLY_VISIBLE, Cells, Sight
from solvers.fill.grid import END, HOLE, OPEN, START, Cell, Grid, Path, is_solution
from solvers.fill.paths import find_other_path, find_path
from solvers.fill.search import deadline_in

SURE_IF_FRESH, SURE_IF_PLAYED = 0.85, 0.95
"""The share of the odds that an answer needs. `benchmarks.screenshots margin` tries others."""
_WORTH_OFFERING, _WORTH_COUNTING = 0.01, 0.002
_MOST_TRIED = 3
"""How many levels are solved, in case one's solution serves its rivals too."""
_ONE_OF_THESE = 0.9
"""The share that a few levels need between them for Yes or No to choose among them."""
_PLAINLY_A_PUZZLE, _PLAINLY_OPEN = 0.97, 0.98


@dataclass(frozen=True)
class Offer:
    grid: Grid
    share: float
    guess: Guess


@dataclass(frozen=True)
class Verdict:
    frame: Frame
    grid: Grid
    guess: Guess
    start_candidates: tuple[Cell, ...] = ()
    doubtful: tuple[Cell, ...] = ()
    choices: tuple[Grid, ...] = ()
    doubt: Doubt | None = None


def judge(sight: Sight, guesses: list[Guess], unlisted: Unlisted, caption: Corrections) -> Verdict:
    guesses = [guess for guess in guesses if has_size(sight, guess.cells, caption.size)] or guesses
    total = sum(guess.odds for guess in guesses) + sum(unlisted.values())
    guesses = [guess for guess in guesses if guess.odds > _WORTH_COUNTING * guesses[0].odds]
    # A line that is read backwards is the commonest mistake, but not where the start is known.
    has_known_start = guesses[0].numbers or guesses[0].is_recent
    sure = SURE_IF_PLAYED if sight.is_played and not has_known_start else SURE_IF_FRESH
    frame = choose_frame(sight, _cells_to_show(guesses, total, sure), caption)
    offers = _merged(_corrected(guesses, total, frame, caption), _level)
    best = offers[0]
    likely = [offer for offer in offers if offer.share > _WORTH_OFFERING * best.share]
    # With no rival, the line cannot run the other way.
    sure = sure if len(likely) > 1 else min(sure, _ONE_OF_THESE)
    unsure = set(frame.own(tuple(_unsure(sight, best.guess, frame, caption)))) - caption.cells
    walls = {frame.own(wall): odds / total for wall, odds in unlisted.items() if wall}
    if not unsure and (safe := _safe_answer(offers, walls, sure)):
        return Verdict(
            frame, safe.grid, safe.guess, choices=() if safe.grid.start else (safe.grid,)
        )

    if not unsure and _merged(offers, _without_start)[0].share >= sure:
        grid = _without_start(best)
        grids = [offer.grid for offer in likely if _without_start(offer) == grid][:MOST_CHOICES]
        starts = tuple(filter(None, (each.start for each in grids)))
        return Verdict(frame, grid, best.guess, starts, choices=tuple(grids))

    # Other cells come before other starts: a start is easily asked for afterwards.
    boards = [offer.grid for offer in _merged(likely, _board)][:MOST_CHOICES]
    contenders = [] if unsure else _contenders(offers, sure)
    doubt = doubt_among(contenders) if contenders else None
    blocks = unsure.intersection(frame.own(tuple(_lone_blocks(sight, best.guess))))
    boards = [*contenders, *boards, *(_without_mark(best.grid, cell) for cell in sorted(blocks))]
    choices = tuple(dict.fromkeys([*boards, *(offer.grid for offer in likely)]))[:MOST_CHOICES]
    grid = choices[0]
    unsure = unsure.union(*(_differences(grid, rival) for rival in choices[1:]))
    doubtful = tuple(sorted(unsure or {grid.start or grid.open_cells[0]}))
    guess = next(offer.guess for offer in offers if offer.grid == grid)
    return Verdict(frame, grid, guess, (), doubtful, choices, doubt)


def _contenders(offers: list[Offer], sure: float) -> list[Grid]:
    """The fewest levels that nearly surely include the right one, unless that takes too many."""
    totals = enumerate(accumulate(offer.share for offer in offers[:MOST_CHOICES]), 1)
    enough = (count for count, total in totals if count > 1 and total >= max(sure, _ONE_OF_THESE))
    return [offer.grid for offer in offers[: next(enough, 0)]]


def _safe_answer(offers: list[Offer], walls: dict[Path, float], sure: float) -> Offer | None:
    """The level that is well ahead, or one whose answer would do for nearly all.

    `walls` has the shares of the doubts about walls that no offer stands for.
    """
    if offers[0].share >= sure:
        return offers[0]
    # Only in Zip are walls so usual that one may be taken on trust.
    for offer in offers[: _MOST_TRIED if offers[0].grid.numbers else 1]:
        alike = [other for other in offers if other.grid.rows == offer.grid.rows]
        could_do = sum(each.share for each in alike) + sum(walls.values()) >= sure
        with suppress(TimeoutError):
            if could_do and _share_served(offer.grid, alike, walls) >= sure:
                return offer
    return None


def _share_served(grid: Grid, offers: list[Offer], walls: dict[Path, float]) -> float:
    """The share of the levels that every solution of `grid` solves."""
    path = find_path(grid, deadline_in(SOLVING_SECONDS))
    if not path:
        return 0
    if find_other_path(grid, path, deadline_in(SOLVING_SECONDS)):
        served = [o for o in offers if o.grid == replace(grid, walls=o.grid.walls & grid.walls)]
        harmless = walls.keys() & grid.walls
    else:
        served = [offer for offer in offers if is_solution(offer.grid, path)]
        harmless = walls.keys() - {tuple(sorted(step)) for step in pairwise(path)}
    return sum(offer.share for offer in served) + sum(walls[wall] for wall in harmless)


def _cells_to_show(guesses: list[Guess], total: float, sure: float) -> Cells:
    """The open cells of every guess that may be offered."""
    shares: dict[Cells, float] = defaultdict(float)
    for guess in guesses:
        shares[guess.cells] += guess.odds / total
    best, *rivals = sorted(shares, key=lambda cells: -shares[cells])[:MOST_CHOICES]
    close = [cells for cells in rivals if shares[cells] > _WORTH_OFFERING * shares[best]]
    return best if shares[best] >= sure else best.union(*close)


def _corrected(
    guesses: list[Guess], total: float, frame: Frame, caption: Corrections
) -> list[Offer]:
    if caption.size == frame.size[::-1]:
        caption = replace(caption, size=None)
    offers, errors, framed = [], [], frame.cells
    for guess in guesses:
        if not guess.cells <= framed:
            continue
        grid = guess.grid(frame)
        # With one of two marks struck out, the other is the start.
        if grid.end and not grid.numbers and grid.start in caption.marked(HOLE, OPEN):
            grid = grid.with_symbol(grid.end, START)
        try:
            grid = caption.made_to(grid) if caption.edits or caption.size else grid
            offers.append(Offer(grid, guess.odds / total, guess))
        except InputError as error:
            errors.append(error)
    if not offers:
        raise errors[0]
    return offers


def _merged(offers: list[Offer], key: Callable[[Offer], Hashable]) -> list[Offer]:
    """The likeliest of each set of offers that agree in `key`, with the share of the whole set."""
    merged: dict[Hashable, Offer] = {}
    for offer in offers:
        first = merged.get(same := key(offer))
        merged[same] = replace(first, share=first.share + offer.share) if first else offer
    return sorted(merged.values(), key=lambda offer: -offer.share)


def _level(offer: Offer) -> Hashable:
    """Until something is played, a line between two marks serves either way round."""
    grid = offer.grid
    if grid.start and grid.end and not grid.numbers and not offer.guess.played:
        return _board(offer), frozenset({grid.start, grid.end})
    return grid


def _without_start(offer: Offer) -> Grid:
    return replace(offer.grid, rows=tuple(row.replace(START, OPEN) for row in offer.grid.rows))


def _board(offer: Offer) -> Grid:
    grid = _without_start(offer)
    return replace(grid, rows=tuple(row.replace(END, OPEN) for row in grid.rows))


def _unsure(sight: Sight, guess: Guess, frame: Frame, caption: Corrections) -> Cells:
    """The cells to ask about even if no other guess comes close."""
    if guess.is_recent:
        return frozenset()
    cut_off = {cell for cell in guess.cells if sight.visible[cell] < MOSTLY_VISIBLE}
    is_padded = not has_size(sight, guess.cells, caption.size)
    unseen = frame.cells - Frame.around(guess.cells).cells if is_padded else frozenset()
    odd = (
        {guess.start or min(guess.cells)}
        if sight.puzzle + sight.other_game < _PLAINLY_A_PUZZLE
        else set()
    )
    return guess.misfits | cut_off | unseen | odd | _lone_blocks(sight, guess)


def _lone_blocks(sight: Sight, guess: Guess) -> Cells:
    """A board's only hole has no like to be compared with, and so passes for a second mark."""
    if guess.numbers or guess.played or guess.cells != Frame.around(guess.cells).cells:
        return frozenset()
    marks = frozenset(filter(None, (guess.start, guess.end)))
    return marks - sight.cells(Trait.OPEN, _PLAINLY_OPEN) if len(marks) > 1 else frozenset()


def _without_mark(grid: Grid, hole: Cell) -> Grid:
    """With a hole for one of its two marks, so that the other is the start."""
    if hole == grid.start and grid.end:
        grid = grid.with_symbol(grid.end, START)
    return grid.with_symbol(hole, HOLE)


def _differences(first: Grid, second: Grid) -> set[Cell]:
    def facts(grid: Grid) -> set[tuple[Cell, object]]:
        return {
            *(((r, c), symbol) for r, row in enumerate(grid.rows) for c, symbol in enumerate(row)),
            *((cell, number) for number, cell in enumerate(grid.numbers)),
            *((cell, wall) for wall in grid.walls for cell in wall),
        }

    return {cell for cell, _ in facts(first) ^ facts(second)}
