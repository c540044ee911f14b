"""What the nets see in each cell of the best lattice in a picture."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np

from readers.screenshot import nets
from readers.screenshot.lattice import Lattice, find_lattices, refitted
from readers.screenshot.nets import LINKS_AND_WALLS, MARKS, Trait
from readers.screenshot.pixels import CELL_PIXELS, Floats, Pyramid, features, window
from solvers.fill.grid import Cell

Cells = frozenset[Cell]

_ZOOMS = 0.72, 1.1, 0.4, 1.7
_BEST_PITCH = 18
"""For the lattice net, in pixels."""
_MOST_CELLS = 34 * 34
_CERTAIN, _CONVINCING, _LIKELY, _POSSIBLE, _HOPELESS = 0.99, 0.97, 0.8, 0.5, 0.02
_LITTLE_DOUBT, _HARDLY_ANY_DOUBT, _NO_DOUBT = 2, 0.25, 0.1
_MAYBE = 0.2
_FINER = 0.7
_MUDDLE = 0.3
"""Doubt for each open cell."""
_SLIVER, MOSTLY_VISIBLE = 0.2, 0.62
"""Shares of a cell."""
_OVERLOOKED = 30
_TURNS = 7, 3, 4
"""See `nets.turned`."""


@dataclass(frozen=True)
class Sight:
    lattice: Lattice
    """The board, with a margin of cells around it."""
    traits: Floats
    """Probabilities, by trait, row and column."""
    shown: tuple[Floats, Floats]
    """What the cell net was given."""
    colours: Floats
    visible: Floats
    """The share of each cell that lies within the picture."""
    picture_size: Floats

    def cells(self, trait: Trait, above: float = 0.5) -> Cells:
        rows, columns = (self.traits[trait] > above).nonzero()
        return frozenset(zip(rows.tolist(), columns.tolist(), strict=True))

    def chance(self, trait: Trait, cell: Cell | None) -> float:
        """That `cell` has the trait; or for None, that no cell has this mark."""
        plane = self.traits[trait]
        return float(max(1 - plane.sum(), 0) if cell is None else plane[cell])

    @property
    def puzzle(self) -> float:
        return self.chance(Trait.PUZZLE, (0, 0)) * (len(self.cells(Trait.OPEN)) > 2)

    @property
    def other_game(self) -> float:
        return self.chance(Trait.OTHER_GAME, (0, 0)) * (len(self.cells(Trait.OPEN)) > 2)

    @cached_property
    def played(self) -> Cells:
        """A region that only may be played counts, lest the head be taken for the start."""
        open_cells = self.cells(Trait.OPEN, _MAYBE)
        likely, maybe = (self.cells(Trait.PLAYED, above) & open_cells for above in (0.5, _MAYBE))
        return likely if 2 * len(likely) >= len(maybe) or len(maybe) < 4 else maybe

    @property
    def is_played(self) -> bool:
        return len(self.played) > 1 or bool(self.cells(Trait.HEAD, 2 * _MAYBE))

    @property
    def doubt(self) -> float:
        """How many cells' traits are likely to be wrong."""
        telling = self.traits[[Trait.OPEN, Trait.NUMBERED, *LINKS_AND_WALLS[1], *MARKS[:2]]]
        return float(np.minimum(telling, 1 - telling).sum())


def best_sight(pyramid: Pyramid, suits: Callable[[Sight], bool]) -> Sight | None:
    """The board in the picture, be it another game's. One that `suits` the caption is preferred."""
    found: list[Sight] = []
    games: list[Sight] = []
    for sight in _sights(pyramid):
        if sight.other_game > _POSSIBLE:
            games.append(sight)
            if sight.other_game > _CERTAIN and not found:
                break
        elif sight.puzzle > _HOPELESS and not _is_out_of_place(sight):
            # Doubt that a second lattice shares lies in the cells, so a third would not help.
            is_confirmed = any(_agree(sight, earlier) for earlier in found)
            found.append(sight)
            # A tilt is fitted less surely, so there any doubt may lie in the lattice.
            bearable = _LITTLE_DOUBT if sight.lattice.is_upright else _HARDLY_ANY_DOUBT
            is_clear = (sight.doubt < bearable and not _seems_too_fine(sight)) or is_confirmed
            if sight.puzzle > _CONVINCING and is_clear and suits(sight):
                break
    best = max(found, key=lambda sight: _merit(sight) + 3 * suits(sight), default=None)
    game = max(games, key=lambda sight: sight.other_game, default=None)
    if best and not (game and _outweighs(game, best)):
        best = _closer_look(best)
        if _is_a_board(best):
            return _wary_of_the_edge(best)
    game = game and _closer_look(game)
    is_a_game = game and game.other_game > max(game.puzzle, _MAYBE)
    return game if game and (is_a_game or _is_a_board(game)) else None


def _outweighs(game: Sight, board: Sight) -> bool:
    """A level that is cut too finely looks like a maze, so that says nothing against it."""
    is_finer = game.lattice.pitch < _FINER * board.lattice.pitch
    return game.other_game >= board.puzzle and not is_finer


def _is_a_board(sight: Sight) -> bool:
    most_doubt = 1 + _MUDDLE * len(sight.cells(Trait.OPEN))
    is_muddled = sight.puzzle < _CONVINCING and sight.doubt > most_doubt
    has_marks = sight.cells(Trait.START, _MAYBE) or sight.cells(Trait.NUMBERED)
    return sight.puzzle > (_POSSIBLE if has_marks else _LIKELY) and not is_muddled


def _wary_of_the_edge(sight: Sight) -> Sight:
    """A tile that the picture's edge cuts is easily overlooked, so a hint of one is a doubt."""
    traits = sight.traits.copy()
    is_cut = (sight.visible > _SLIVER) & (sight.visible < MOSTLY_VISIBLE)
    chances = traits[Trait.OPEN]
    traits[Trait.OPEN] = np.maximum(chances, is_cut * (chances * _OVERLOOKED).clip(max=0.45))
    return replace(sight, traits=traits)


def _agree(first: Sight, second: Sight) -> bool:
    return span(first.cells(Trait.OPEN))[1] == span(second.cells(Trait.OPEN))[1]


def _merit(sight: Sight) -> float:
    cells = len(sight.cells(Trait.OPEN))
    odds = sight.puzzle / (1.01 - sight.puzzle)
    # Most pictures are screenshots, so a tilted lattice is more often a bad fit.
    odds *= 4 if sight.lattice.is_upright else 1
    odds /= 100 if _seems_too_fine(sight) else 1
    return math.log(odds * cells) - 20 * sight.doubt / (cells + 10)


def _is_out_of_place(sight: Sight) -> bool:
    """Whether it is a small board in an advert's place, or a column of bullets beside a list."""
    (top, left), size = span(sight.cells(Trait.OPEN))
    corners = sight.lattice.part(top, left, *size).corners / sight.picture_size
    width, height = np.ptp(corners, axis=0)
    aside, above_or_below = abs(corners.mean(axis=0) - 0.5)
    is_tall = sight.picture_size[1] > 1.3 * sight.picture_size[0]
    is_advert = is_tall and width < 0.4 and above_or_below - height / 2 > 0.27
    return bool(is_advert or (size[1] == 1 and aside > 0.2))


def _seems_too_fine(sight: Sight) -> bool:
    """Whether the numbers all lie two cells apart, as when a grid is cut at half its pitch."""
    numbered = sight.cells(Trait.NUMBERED)
    return len(numbered) > 6 and len({(row % 2, column % 2) for row, column in numbered}) == 1


def _sights(pyramid: Pyramid) -> Iterator[Sight]:
    """A look at each lattice that might be the board's, the likeliest first."""
    seen: list[Lattice] = []
    for zoom in _ZOOMS:
        for lattice in find_lattices(pyramid, zoom):
            for rival in _rivals(pyramid, lattice):
                fits = 2 <= rival.rows * rival.columns <= _MOST_CELLS and rival.pitch > 5
                if fits and not any(_are_alike(rival, other) for other in seen):
                    seen.append(rival)
                    yield _framed(pyramid, rival)


def _closer_look(sight: Sight) -> Sight:
    """`sight` averaged with views of it turned over, whose disagreement shows as doubt."""
    if sight.doubt < _NO_DOUBT and sight.puzzle > _CONVINCING:
        return sight
    views = [sight.traits]
    for turn in _TURNS:
        views.append(_view(*sight.shown, turn))
        sight = replace(sight, traits=np.mean(views, axis=0))
        if sight.doubt < _HARDLY_ANY_DOUBT:
            break
    return sight


def _rivals(pyramid: Pyramid, lattice: Lattice) -> Iterator[Lattice]:
    yield lattice
    if lattice.rows * lattice.columns <= _MOST_CELLS:
        yield from refitted(pyramid, lattice, _BEST_PITCH)


def _are_alike(first: Lattice, second: Lattice) -> bool:
    is_same_size = (first.rows, first.columns) == (second.rows, second.columns)
    return is_same_size and abs(first.corners - second.corners).max() < 0.1 * first.pitch


def _framed(pyramid: Pyramid, lattice: Lattice) -> Sight:
    """A look through a window that is moved until the board has a margin all round."""
    lattice = lattice.part(-1, -1, lattice.rows + 2, lattice.columns + 2)
    for _ in range(4):
        sight = _look(pyramid, lattice)
        if sight.puzzle < _HOPELESS:
            break
        (top, left), (rows, columns) = span(sight.cells(Trait.OPEN, 0.3))
        margins = top, left, lattice.rows - top - rows, lattice.columns - left - columns
        if set(margins) <= {1, 2} or rows * columns > _MOST_CELLS:
            break
        above, before, below, after = (1 if margin else 2 for margin in margins)
        lattice = lattice.part(
            top - above, left - before, above + rows + below, before + columns + after
        )
    return sight


def _look(pyramid: Pyramid, lattice: Lattice) -> Sight:
    patch, inside = window(pyramid, lattice.to_pixels, lattice.rows, lattice.columns)
    shown, size = features(patch, inside), (lattice.columns, lattice.rows)
    colours = cv2.resize(patch, size, interpolation=cv2.INTER_AREA).astype(float)
    visible = inside.reshape(lattice.rows, CELL_PIXELS, -1, CELL_PIXELS).mean(axis=(1, 3))
    picture_size = np.array([pyramid.width, pyramid.height])
    return Sight(lattice, _view(*shown, turn=0), shown, colours, visible, picture_size)


def _view(planes: Floats, tone: Floats, turn: int) -> Floats:
    output = nets.run("cells", nets.turned(planes, turn)[None], tone=tone[None])[0]
    odds = nets.turned_traits(output, nets.UNDOING[turn]).astype(float)
    traits = nets.probability(odds)
    for mark in MARKS:
        weights = np.exp(odds[mark].clip(max=50))
        traits[mark] = weights / (1 + weights.sum())
    traits[Trait.PUZZLE :] = nets.probability(odds[Trait.PUZZLE :].mean(axis=(1, 2), keepdims=True))
    return traits


def span(cells: Cells) -> tuple[Cell, tuple[int, int]]:
    """The top left corner and the size of the rectangle around `cells`."""
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    return (top, left), (max(rows) - top + 1, max(columns) - left + 1)
