"""The start and the end of a board on which a line has been drawn."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from readers.screenshot import costs
from readers.screenshot.cells import beside, union
from readers.screenshot.colours import DISTINCT, distance
from readers.screenshot.groups import Group
from readers.screenshot.level import Guess, span
from readers.screenshot.line_ends import has_tail, is_gap_covered, runs_into
from readers.screenshot.marks import Mark
from readers.screenshot.signs import END_SIGNS, Sign
from readers.screenshot.survey import Survey
from solvers.fill.grid import Cell

_NEARLY_ALL = 0.85
_BROAD = 0.6
"""The width, in cells, from which a line may be a creature with a tail."""
_SIGN_EVIDENCE = {Sign.PLAY: 9.0, Sign.START_LETTER: 6.0, Sign.END_LETTER: -6.0, Sign.FLAG: -6.0}


def played_levels(survey: Survey, level: Guess, line: Group, marks: list[Mark]) -> Iterator[Guess]:
    """A level for each cell that `line` may start from, given the `marks` that are not on it."""
    joined = [mark for mark in marks if _is_joined(survey, line, mark)]
    evidence = _start_evidence(survey, line, joined)
    if not line.links:
        evidence = {cell: e for cell, e in evidence.items() if _can_cover(line, cell, marks)}
    cost = level.cost
    if not (line.end_marks or joined or max(evidence.values(), default=0) > 0):
        cost += costs.UNLIKELY if marks else costs.UNUSUAL

    for start, strength in evidence.items():
        own = cost + max(evidence.values()) - strength
        if not line.links:
            is_tinted = any(m.cell == start and _is_kin(survey, line, m) for m in marks)
            own += _tint_cost(level, line, is_tinted) + costs.UNUSUAL * bool(
                joined and start in line.cells
            )
        started = replace(level, start=start)
        reached = [mark.cell for mark in line.end_marks if _is_given_end(mark, started)]
        others = [_head_or_end(survey, line, m, m in joined) for m in marks if m.cell != start]
        for ways in product(*others):
            ends = [cell for _, cell in ways if cell] + reached
            if len(ends) < 2 and start not in ends:
                extra = sum(extra for extra, _ in ways)
                yield replace(started, cost=own + extra, end=min(ends, default=None))


def _is_joined(survey: Survey, line: Group, mark: Mark) -> bool:
    """Whether `mark` may be the true end of `line`, with its link hidden beneath it."""
    if not line.links:
        return bool(beside(mark.cell) & line.cells)
    colours = {cell: link.colour for link in line.links for cell in link.cells}
    signed = {own.cell for own in line.end_marks if own.sign}
    may_hide = not line.is_fused or _is_kin(survey, line, mark)
    return any(
        (may_hide and (mark.is_sprite or is_gap_covered(survey, end, mark.cell)))
        or runs_into(survey, colours.get(end, line.links[0].colour), end, mark.cell)
        for end in beside(mark.cell) & line.ends - signed
    )


def _start_evidence(survey: Survey, line: Group, joined: list[Mark]) -> dict[Cell, float]:
    """For each cell that the line may start from, how strongly the picture says that it does."""
    # What is on an end beside such a mark is likelier its spill than a mark of its own.
    beside_joined = union(beside(mark.cell) for mark in joined)
    own = [mark for mark in line.end_marks if mark.sign or mark.cell not in beside_joined]
    marks = [*own, *joined]
    evidence = dict.fromkeys(sorted(line.ends), costs.FREE)
    for mark in marks:
        evidence[mark.cell] = _mark_evidence(line, mark, is_alone=len(marks) == 1)
    sprites = frozenset(mark.cell for mark in marks if mark.is_sprite)
    is_broad = line.is_fused or any(link.width > _BROAD for link in line.links)
    passed = line.ends & beside_joined
    for end in line.ends - {mark.cell for mark in marks}:
        if is_broad and has_tail(survey, line.links, end, sprites):
            evidence[end] += costs.FAR_FETCHED
        elif any(mark.cell == end for mark in line.end_marks) and not sprites:
            evidence[end] += costs.UNUSUAL + costs.SLIGHT
        elif passed == {end} and len(line.ends) > 1:
            # The line goes on into the mark, so this is no end.
            evidence[end] -= costs.UNLIKELY
    return evidence


def _mark_evidence(line: Group, mark: Mark, is_alone: bool) -> float:
    if mark.sign in _SIGN_EVIDENCE:
        return _SIGN_EVIDENCE[mark.sign]
    # A creature may wait at the start, or lead the line as its head; a body's it usually leads.
    if mark.is_sprite and line.is_fused:
        return -costs.SLIGHT
    if mark.is_sprite and line.links and is_alone:
        return costs.POSSIBLE
    # A head fades in as it moves, so a cell of nearly the body's colour tells nothing.
    if line.is_fused and not mark.has_figure:
        return costs.UNLIKELY * bool(distance(mark.face, line.links[0].colour) > 1.5 * DISTINCT)
    return costs.UNLIKELY


def _head_or_end(
    survey: Survey, line: Group, mark: Mark, is_joined: bool
) -> list[tuple[float, Cell | None]]:
    """What it costs for a mark that is not the start to be the end, or only the line's head."""
    if mark.sign in END_SIGNS:
        return [(costs.FREE, mark.cell)]
    if mark.sign == Sign.START_LETTER or mark.is_scribble:
        return []
    is_like_head = mark.is_sprite or _is_kin(survey, line, mark)
    if is_like_head and (is_joined or beside(mark.cell) & line.ends):
        return [(costs.FREE, None), (costs.UNLIKELY, mark.cell)]
    if is_joined and line.links:
        return [(costs.FREE, None), (costs.UNUSUAL, mark.cell)]
    is_near = any(beside(other) & line.ends for other in beside(mark.cell))
    if is_joined or (is_like_head and is_near and line.is_fused):
        return [(costs.FREE, mark.cell), (costs.POSSIBLE, None)]
    return [(costs.FREE, mark.cell)]


def _is_kin(survey: Survey, line: Group, mark: Mark) -> bool:
    """Whether `mark` is on a tile of the line's colour."""
    return mark.is_tinted and any(
        distance(mark.face, survey.faces[cell]) < DISTINCT for cell in line.ends or line.cells
    )


def _tint_cost(level: Guess, line: Group, is_start_tinted: bool) -> float:
    """Tinted tiles might be played ones, but on a board without holes they are its blocks."""
    height, width = span(level.cells)[1]
    is_full = len(level.cells) == height * width
    is_nearly_all = len(line.cells) > _NEARLY_ALL * len(level.cells)
    return (
        costs.UNLIKELY * is_full
        + costs.SLIGHT * is_nearly_all
        + costs.POSSIBLE * (not is_start_tinted)
    )


def _can_cover(line: Group, start: Cell, marks: list[Mark]) -> bool:
    """Whether one stroke from `start` could have coloured these cells."""
    cells = line.cells | {start}
    with_marks = cells | {mark.cell for mark in marks}
    return any(Guess(0, each, start).is_solvable() for each in {cells, with_marks})


def _is_given_end(mark: Mark, level: Guess) -> bool:
    """Our own answers put a flag on the last cell, whether or not the level asked to end there.

    If the solver would stop there unasked, the level need not have; if not, it must have.
    """
    if mark.sign == Sign.FLAG:
        return level.found_end() != mark.cell
    return mark.sign == Sign.END_LETTER
