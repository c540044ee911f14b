"""Every way to read a board that is worth weighing, each with its cost."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from readers.screenshot import costs
from readers.screenshot.board import Board
from readers.screenshot.cells import Cells, beside, cells_of, mask_of
from readers.screenshot.colours import DISTINCT, Array, distance
from readers.screenshot.groups import Group, find_groups
from readers.screenshot.level import Guess, span
from readers.screenshot.marks import Mark, describe
from readers.screenshot.roles import Role, is_smudge, role_options
from readers.screenshot.signs import END_SIGNS, START_SIGNS, Sign
from readers.screenshot.trail import end_marks, ends_of, start_evidence
from solvers.fill.grid import Cell

_MOST_GROUPS = 12
_MOST_CASTS = 60
_USUAL_BLOCK_SHARE = 0.45


def guesses(board: Board) -> list[Guess]:
    groups = find_groups(board)
    if len(groups) > _MOST_GROUPS:
        return []
    plain = board.colour
    marks = {
        cell: describe(board.survey, cell, plain)
        for group in groups
        for cell in sorted(group.cells)[:2]
    }
    casts: list[tuple[float, tuple[Role, ...]]] = [(0, ())]
    firm = _firm(board, groups)
    options = [role_options(board, group, marks[min(group.cells)], firm) for group in groups]
    for choices in options:
        casts = [
            (cost + extra, (*roles, role))
            for (cost, roles), (role, extra) in product(casts, choices.items())
            if cost + extra <= costs.HOPELESS + costs.MARGIN
            and (*roles, role).count(Role.MARK) <= 4
        ]
        casts = sorted(casts, key=lambda cast: cast[0])[:_MOST_CASTS]

    tiles = cells_of(board.plain).difference(*(group.cells for group in groups))
    reader = _Caster(board, plain, marks, tiles)
    unsure = frozenset().union(*(g.cells for g in groups if is_smudge(g, marks[min(g.cells)])))
    found = []
    for cost, roles in casts:
        cast = list(zip(groups, roles, strict=True))
        strained = [
            group.cells
            for (group, role), choices in zip(cast, options, strict=True)
            if choices[role] >= costs.UNUSUAL
        ]
        found += [
            replace(
                guess, cost=guess.cost + cost, strained=frozenset().union(*strained), unsure=unsure
            )
            for guess in reader.levels(cast)
        ]
    return found


def _firm(board: Board, groups: list[Group]) -> Array:
    """The cells that are surely of the board: all but the odd one or two, which may be buttons."""
    survey = board.survey
    few = mask_of(
        (cell for group in groups if len(group.cells) < 3 for cell in group.cells), board.plain
    )
    firm: Array = board.cells & ~few & (survey.tiled | survey.linked & ~survey.merged)
    return firm


class _Caster:
    """Turns a role for each group into levels, charging for roles that go badly together."""

    def __init__(self, board: Board, plain: Array, marks: dict[Cell, Mark], tiles: Cells) -> None:
        self._board, self._plain, self._marks, self._tiles = board, plain, marks, tiles
        self._end_marks: dict[Cells, dict[Cell, Mark]] = {}

    def levels(self, cast: list[tuple[Group, Role]]) -> Iterator[Guess]:
        by_role = {role: [group for group, own in cast if own == role] for role in Role}
        in_role = {
            role: frozenset().union(*(group.cells for group in groups))
            for role, groups in by_role.items()
        }
        cells = self._tiles | in_role[Role.TILE] | in_role[Role.MARK] | in_role[Role.PLAYED]
        if len(cells) < 3 or len(by_role[Role.PLAYED]) > 1:
            return
        marks = [self._marks[cell] for cell in sorted(in_role[Role.MARK])]
        cost = costs.FAR_FETCHED * self._extra_looks(by_role[Role.HOLE])
        cost += costs.UNUSUAL * min(_count_pieces(cells) - 1, 4)
        cost += self._block_cost(by_role[Role.HOLE], marks, by_role[Role.PLAYED], len(cells))
        level = Guess(cost, cells, blocks=in_role[Role.HOLE])
        if by_role[Role.PLAYED]:
            yield from self._played(replace(level, played=True), by_role[Role.PLAYED][0], marks)
        else:
            yield from _unplayed(level, marks)
            if len(marks) == 2:
                yield from self._one_step_played(level, *marks)

    def _one_step_played(self, level: Guess, first: Mark, second: Mark) -> Iterator[Guess]:
        """Two marks side by side and of one colour may be the start and the first move."""
        for start, other in (first, second), (second, first):
            step = Group(frozenset({other.cell}))
            is_step = other.cell in beside(start.cell) and self._is_kin(start.cell, step, [start])
            if is_step and start.has_figure and not other.has_figure:
                yield replace(
                    level, cost=level.cost - costs.POSSIBLE, start=start.cell, played=True
                )

    def _extra_looks(self, blocks: list[Group]) -> int:
        """A game draws its holes in one way."""
        marks = [self._marks[min(group.cells)] for group in blocks]
        return sum(
            bool(distance(mark.colour, marks[0].colour) > DISTINCT / 2)
            and not mark.sign == marks[0].sign == Sign.CROSS
            for mark in marks
        )

    def _block_cost(
        self, blocks: list[Group], marks: list[Mark], lines: list[Group], open_count: int
    ) -> float:
        """Blocks are the fewer and usually the darker, and nothing is drawn on their colour."""
        faces = self._board.survey.faces
        colours = [faces[min(group.cells)] for group in blocks if not group.figure]
        if not colours:
            return costs.FREE
        drawn_on = [faces[mark.cell] for mark in marks if mark.has_figure]
        drawn_on += [
            np.median([faces[cell] for cell in line.cells], axis=0) for line in lines if line.links
        ]
        count = sum(len(group.cells) for group in blocks)
        excess = max(count / (count + open_count) - _USUAL_BLOCK_SHARE, 0)
        is_drawn_on = any(distance(*pair) < DISTINCT / 3 for pair in product(colours, drawn_on))
        is_lighter = colours[0][0] > self._plain[0]
        return float(costs.FAR_FETCHED * (is_drawn_on + 2 * excess) + costs.POSSIBLE * is_lighter)

    def _played(self, level: Guess, line: Group, marks: list[Mark]) -> Iterator[Guess]:
        survey = self._board.survey
        if line.cells not in self._end_marks:
            self._end_marks[line.cells] = end_marks(survey, line, self._plain)
        own = self._end_marks[line.cells]
        evidence = start_evidence(survey, line, own, marks)
        if not line.links:
            evidence = {cell: e for cell, e in evidence.items() if _can_cover(line, cell, marks)}
        unmarked = (costs.UNLIKELY if marks else costs.UNUSUAL) * (
            not own
            and max(evidence.values(), default=0) <= 0
            and not evidence.keys() - ends_of(line)
        )
        for start, strength in evidence.items():
            cost = level.cost + max(evidence.values()) - strength + unmarked
            if not line.links:
                cost += self._tint_cost(level, self._is_kin(start, line, marks))
            reached = [cell for cell, mark in own.items() if _is_given_end(mark, level, start)]
            rest = [mark for mark in marks if mark.cell != start]
            for ways in product(*(self._head_or_end(line, mark) for mark in rest)):
                ends = [cell for _, cell in ways if cell] + reached
                if len(ends) < 2 and start not in ends:
                    extra = sum(extra for extra, _ in ways)
                    yield replace(
                        level, cost=cost + extra, start=start, end=min(ends, default=None)
                    )

    @staticmethod
    def _tint_cost(level: Guess, is_start_tinted: bool) -> float:
        """Tinted tiles might be played ones, but on a board without holes they are its blocks."""
        height, width = span(level.cells)[1]
        is_full = len(level.cells) == height * width
        return costs.UNLIKELY * is_full + costs.POSSIBLE * (not is_start_tinted)

    def _is_kin(self, cell: Cell, line: Group, marks: list[Mark]) -> bool:
        """Whether `cell` is a mark that has the colour of the `line`."""
        faces = self._board.survey.faces
        is_mark = any(mark.cell == cell for mark in marks)
        return is_mark and any(distance(faces[cell], faces[own]) < DISTINCT for own in line.cells)

    def _head_or_end(self, line: Group, mark: Mark) -> list[tuple[float, Cell | None]]:
        """What it costs for a mark that is not the start to be the end, or the line's head."""
        if mark.sign in END_SIGNS:
            return [(costs.FREE, mark.cell)]
        if mark.sign == Sign.START_LETTER:
            return []
        is_like_head = self._is_kin(mark.cell, line, [mark]) or mark.is_sprite
        if not beside(mark.cell) & (ends_of(line) if line.links else line.cells):
            is_near = any(beside(other) & line.cells for other in beside(mark.cell))
            fading = [(costs.POSSIBLE, None)] if is_near and is_like_head and line.is_fused else []
            return [(costs.FREE, mark.cell), *fading]
        if is_like_head:
            return [(costs.FREE, None), (costs.UNLIKELY, mark.cell)]
        return [(costs.FREE, mark.cell), (costs.POSSIBLE, None)]


def _unplayed(level: Guess, marks: list[Mark]) -> Iterator[Guess]:
    match sorted(marks, key=_startliness, reverse=True):
        case []:
            yield replace(level, cost=level.cost + costs.NO_START)
        case [only] if only.sign in END_SIGNS:
            yield replace(level, cost=level.cost + costs.NO_START, end=only.cell)
        case [only]:
            yield replace(level, start=only.cell)
        case [first, second]:
            is_told = first.sign in START_SIGNS or second.sign in END_SIGNS
            cost = level.cost + (0 if is_told else costs.POSSIBLE)
            yield replace(level, cost=cost, start=first.cell, end=second.cell)


def _is_given_end(mark: Mark, level: Guess, start: Cell) -> bool:
    """Our own answers put a flag on the last cell, whether or not the level asked to end there.

    If the solver would stop there unasked, the level need not have; if not, it must have.
    """
    if mark.sign == Sign.FLAG:
        return replace(level, start=start).found_end() != mark.cell
    return mark.sign == Sign.END_LETTER


def _startliness(mark: Mark) -> tuple[int, bool, float]:
    """A sign tells; failing that, a creature sets out, and green means go as red means stop."""
    sign = (mark.sign in START_SIGNS) - (mark.sign in END_SIGNS)
    return sign, mark.is_sprite, -float(mark.colour[1])


def _can_cover(line: Group, start: Cell, marks: list[Mark]) -> bool:
    """Whether one stroke from `start` could have coloured these cells."""
    cells = line.cells | {start}
    with_marks = cells | {mark.cell for mark in marks}
    return any(Guess(0, each, start).is_solvable() for each in {cells, with_marks})


def _count_pieces(cells: Cells) -> int:
    left, count = set(cells), 0
    while left:
        frontier, count = [left.pop()], count + 1
        while frontier:
            reached = beside(frontier.pop()) & left
            left -= reached
            frontier += reached
    return count
