"""The boards that a sight may show, marks aside: the likeliest, and its doubts taken otherwise."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, product

from readers.screenshot.framing import Frame
from readers.screenshot.nets import Trait
from readers.screenshot.sight import Cells, Sight
from solvers.fill.grid import Cell, Grid, Wall, beside

Unlisted = dict[Wall | None, float]
"""The odds of levels that were not listed: by the one wall that they differ in, or else None."""
_Fact = tuple[Trait, Cell]

_CLEAR = 0.985
"""What is seen this clearly is never changed, not even to make a level solvable."""
_CLEAR_WALL = 0.93
"""Lower, because the slits between the turns of a broad line all look a little like walls."""
_ACROSS = {Trait.WALL_RIGHT: (0, 1), Trait.WALL_DOWN: (1, 0)}
_TRAITS = Trait.OPEN, Trait.NUMBERED, *_ACROSS
_MOST_DOUBTS = 6
_MOST_PLANS = 12
_MOST_MISSEEN_ROWS = 2
_ALIKE = 22
"""The distance between the mean colours of cells that look the same."""
_APART_FROM_ITS_LIKE = 0.25
_STRAY = 0.03
"""The least odds that tiles which lie outside the rest are no part of the board."""
_UNDER_THE_LINE = 0.3
"""The least odds that a played cell has a number which is not seen."""


@dataclass(frozen=True)
class Plan:
    odds: float
    """Against the board as it was seen."""
    cells: Cells
    numbered: Cells
    walls: frozenset[Wall]


def plans(sight: Sight) -> tuple[list[Plan], Unlisted]:
    """The likeliest plans, and the odds of those that there were too many of to list."""
    seen = _seen(sight)
    doubts = sorted(_doubts(sight), key=lambda doubt: -doubt[0])
    found: dict[frozenset[_Fact], float] = {}
    for count in range(4):
        for chosen in combinations(doubts[:_MOST_DOUBTS], count):
            facts = seen ^ frozenset().union(*(changed for _, changed in chosen))
            found.setdefault(facts, math.prod(odds for odds, _ in chosen))
    ranked = sorted(found, key=lambda facts: -found[facts])
    unlisted: Unlisted = defaultdict(float)
    for odds, ((trait, cell), *_) in doubts[_MOST_DOUBTS:]:
        unlisted[_wall(trait, cell) if trait in _ACROSS else None] += odds
    listed = [_plan(facts, found[facts]) for facts in ranked[:_MOST_PLANS]]
    return [plan for plan in listed if len(plan.cells) > 2], unlisted


def plans_of(sight: Sight, level: Grid) -> Iterator[tuple[Plan, Cell]]:
    """Each way in which `sight` may show the board of `level`, and where its first cell then is."""
    seen, own = Frame.around(sight.cells(Trait.OPEN)), Frame.around(frozenset(level.open_cells))
    if math.dist(seen.size, own.size) > _MOST_MISSEEN_ROWS:
        return
    # A misseen cell may move either edge of the board.
    shifts = (
        {at - own_at, at + size - own_at - own_size}
        for at, size, own_at, own_size in zip(
            seen.corner, seen.size, own.corner, own.size, strict=True
        )
    )
    facts = [(Trait.OPEN, cell) for cell in level.open_cells]
    facts += [(Trait.NUMBERED, cell) for cell in level.numbers]
    facts += [(t, a) for a, b in level.walls for t in _ACROSS if _wall(t, a) == (a, b)]
    window = Frame((0, 0), (sight.lattice.rows, sight.lattice.columns)).cells
    for down, right in product(*shifts):
        placed = frozenset((trait, (r + down, c + right)) for trait, (r, c) in facts)
        plan = _plan(placed, 1)
        if plan.cells <= window:
            misseen = (_odds_of_misseeing(sight, plan, *fact) for fact in placed ^ _seen(sight))
            if odds := math.prod(misseen):
                yield replace(plan, odds=odds), (down, right)


def _seen(sight: Sight) -> frozenset[_Fact]:
    return frozenset((trait, cell) for trait in _TRAITS for cell in sight.cells(trait))


def _odds_of_misseeing(sight: Sight, plan: Plan, trait: Trait, cell: Cell) -> float:
    if trait in _ACROSS and not plan.cells.issuperset(_wall(trait, cell)):
        return 1
    odds = _odds_against(sight.chance(trait, cell))
    if trait is Trait.NUMBERED and cell in plan.numbered & sight.played:
        return max(odds, _UNDER_THE_LINE)
    return odds if odds > _odds_against(_CLEAR) else 0


def _doubts(sight: Sight) -> list[tuple[float, frozenset[_Fact]]]:
    """Sets of facts that may be otherwise, with their odds. Cells that look alike go together."""
    doubts = []
    for trait in _TRAITS:
        for group in _alike(sight, trait, _unsure(sight, trait)):
            odds = {cell: _odds_against(sight.chance(trait, cell)) for cell in group}
            together = math.prod(each ** (1 / len(group)) for each in odds.values())
            doubts.append((together, frozenset((trait, cell) for cell in group)))
            if len(group) > 1:
                doubts += [(odds[c] * _APART_FROM_ITS_LIKE, frozenset({(trait, c)})) for c in group]
    # Tiles that lie apart from the board may be buttons, however like tiles they look.
    if strays := _strays(sight.cells(Trait.OPEN)):
        odds_of_buttons = max(_odds_against(sight.chance(Trait.OPEN, cell)) for cell in strays)
        doubts.append((max(odds_of_buttons, _STRAY), frozenset((Trait.OPEN, c) for c in strays)))
    return doubts


def _unsure(sight: Sight, trait: Trait) -> Cells:
    """The cells where `trait` is in doubt, and would make a difference."""
    clear = _CLEAR_WALL if trait in _ACROSS else _CLEAR
    unsure, cells = (
        sight.cells(trait, 1 - clear) - sight.cells(trait, clear),
        sight.cells(Trait.OPEN),
    )
    if trait is Trait.OPEN:
        return frozenset(cell for cell in unsure if cell in cells or beside(cell) & cells)
    if trait is Trait.NUMBERED:
        return unsure & cells if len(sight.cells(trait, 0.2)) > 1 else frozenset()
    return frozenset(cell for cell in unsure if cells.issuperset(_wall(trait, cell)))


def _alike(sight: Sight, trait: Trait, cells: Cells) -> list[list[Cell]]:
    groups: list[list[Cell]] = []
    for cell in sorted(cells):
        for group in groups if trait is Trait.OPEN else ():
            agree = (sight.chance(trait, cell) > 0.5) == (sight.chance(trait, group[0]) > 0.5)
            if agree and math.dist(sight.colours[cell], sight.colours[group[0]]) < _ALIKE:
                group.append(cell)
                break
        else:
            groups.append([cell])
    return groups


def _odds_against(chance: float) -> float:
    return min(chance, 1 - chance) / max(chance, 1 - chance)


def _plan(facts: frozenset[_Fact], odds: float) -> Plan:
    cells = frozenset(cell for trait, cell in facts if trait is Trait.OPEN)
    numbered = frozenset(cell for trait, cell in facts if trait is Trait.NUMBERED) & cells
    pairs = (_wall(trait, cell) for trait, cell in facts if trait in _ACROSS)
    walls = frozenset(pair for pair in pairs if cells.issuperset(pair))
    return Plan(odds, cells, numbered, walls)


def _wall(trait: Trait, cell: Cell) -> Wall:
    return cell, (cell[0] + _ACROSS[trait][0], cell[1] + _ACROSS[trait][1])


def _strays(cells: Cells) -> Cells:
    return cells and cells - Frame.around(_pieces(cells)[0]).cells


def _pieces(cells: Cells) -> list[Cells]:
    """The connected parts of `cells`, the largest first."""
    left, found = set(cells), []
    while left:
        piece = [left.pop()]
        for cell in piece:
            piece += left & beside(cell)
            left -= beside(cell)
        found.append(frozenset(piece))
    return sorted(found, key=lambda piece: (-len(piece), min(piece)))
