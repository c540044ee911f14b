"""Every way to read a board that is worth weighing, each with its cost."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from readers.screenshot import costs
from readers.screenshot.blocks import blocks_cost
from readers.screenshot.board import Board
from readers.screenshot.cells import Cells, cells_of, count_pieces, union
from readers.screenshot.groups import Group, find_groups
from readers.screenshot.level import Guess
from readers.screenshot.played import played_levels
from readers.screenshot.roles import Options, Role, is_smudge, role_options
from readers.screenshot.unplayed import unplayed_levels

_MOST_CASTS = 60
_MOST_MARKS = 4
_MOST_PIECES = 5
_SMALLEST_BOARD = 3

_Cast = tuple[Role, ...]
"""A role for each group."""


def guesses(board: Board) -> list[Guess]:
    groups = find_groups(board)
    if groups is None:
        return []
    options = role_options(board, groups)
    tiles = cells_of(board.plain) - union(group.cells for group in groups)
    unsure = union(group.cells for group in groups if is_smudge(group))
    found: list[Guess] = []
    for cost, cast in _cheapest_casts(options):
        strained = union(
            group.cells
            for group, role, choices in zip(groups, cast, options, strict=True)
            if choices[role] >= costs.UNUSUAL
        )
        level = Guess(cost, tiles, strained=strained, unsure=unsure)
        found += _levels(board, level, groups, cast)
    return found


def _cheapest_casts(options: list[Options]) -> list[tuple[float, _Cast]]:
    casts: list[tuple[float, _Cast]] = [(costs.FREE, ())]
    for choices in options:
        casts = [
            (cost + extra, (*cast, role))
            for (cost, cast), (role, extra) in product(casts, choices.items())
            if cost + extra <= costs.HOPELESS + costs.MARGIN
            and (*cast, role).count(Role.MARK) <= _MOST_MARKS
        ]
        casts = sorted(casts, key=lambda each: each[0])[:_MOST_CASTS]
    return casts


def _levels(board: Board, level: Guess, groups: list[Group], cast: _Cast) -> Iterator[Guess]:
    """The levels that `cast` allows, with a charge for roles that go badly together."""

    def playing(*roles: Role) -> list[Group]:
        return [group for group, role in zip(groups, cast, strict=True) if role in roles]

    def cells_playing(*roles: Role) -> Cells:
        return union(group.cells for group in playing(*roles))

    cells = level.cells | cells_playing(Role.TILE, Role.MARK, Role.PLAYED)
    lines = playing(Role.PLAYED)
    if len(cells) < _SMALLEST_BOARD or len(lines) > 1:
        return
    marks = [mark for group in playing(Role.MARK) for mark in group.marks]
    cost = level.cost + costs.UNUSUAL * (min(count_pieces(cells), _MOST_PIECES) - 1)
    cost += blocks_cost(board, playing(Role.HOLE), cells, marks, lines)
    level = replace(level, cost=cost, cells=cells, blocks=cells_playing(Role.HOLE))
    if lines:
        yield from played_levels(board.survey, replace(level, played=True), lines[0], marks)
    else:
        yield from unplayed_levels(board.survey, level, marks)
