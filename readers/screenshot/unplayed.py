"""The start and the end of a board on which no line has been drawn."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

from readers.screenshot import costs
from readers.screenshot.cells import beside
from readers.screenshot.colours import DISTINCT, distance
from readers.screenshot.level import Guess
from readers.screenshot.line_ends import is_bridged
from readers.screenshot.marks import Mark
from readers.screenshot.signs import END_SIGNS, START_SIGNS
from readers.screenshot.survey import Survey


def unplayed_levels(survey: Survey, level: Guess, marks: list[Mark]) -> Iterator[Guess]:
    for start, step in permutations(marks, 2):
        if _is_first_move(survey, start, step):
            rest = [mark for mark in marks if mark is not step]
            yield from _between(replace(level, played=True), rest)
            level = replace(level, cost=level.cost + costs.POSSIBLE)
    yield from _between(level, marks)


def _is_first_move(survey: Survey, start: Mark, step: Mark) -> bool:
    """Whether `step` is only a tile that has taken its colour from the `start` beside it."""
    if step.has_figure or not start.has_figure or step.cell not in beside(start.cell):
        return False
    is_akin = distance(start.face, step.face) < DISTINCT
    return bool(is_akin) or is_bridged(survey, step.face, step.cell, start.cell)


def _between(level: Guess, marks: list[Mark]) -> Iterator[Guess]:
    match sorted(marks, key=_startliness, reverse=True):
        case []:
            yield replace(level, cost=level.cost + costs.NO_START)
        case [only] if only.sign in END_SIGNS:
            yield replace(level, cost=level.cost + costs.NO_START, end=only.cell)
        case [only]:
            yield replace(level, start=only.cell)
        case [first, second]:
            is_told = first.sign in START_SIGNS or second.sign in END_SIGNS
            cost = costs.FREE if is_told else costs.POSSIBLE
            # A scribble marks the start only if the game shows none.
            if second.is_scribble or (first.is_scribble and not is_told):
                cost = costs.FAR_FETCHED
            yield replace(level, cost=level.cost + cost, start=first.cell, end=second.cell)


def _startliness(mark: Mark) -> tuple[int, bool, float]:
    """A sign tells; failing that, a creature sets out, and green means go as red means stop."""
    sign = (mark.sign in START_SIGNS) - (mark.sign in END_SIGNS)
    return sign, mark.is_sprite, -float(mark.colour[1])
