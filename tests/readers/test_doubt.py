import pytest

from readers.doubt import Topic, doubt_among
from solvers.fill import Grid

PLAIN = Grid(("S..", "..."))
WALL = (0, 1), (1, 1)
ROWS = "...", "..."


@pytest.mark.parametrize(
    ("yes", "no", "topic", "cells", "number"),
    [
        (PLAIN, Grid(("S..", "..#")), Topic.OPEN, ((1, 2),), 0),
        (Grid(("S..", "..E")), Grid(("S..", "..#")), Topic.OPEN, ((1, 2),), 0),
        (Grid(PLAIN.rows, walls={WALL}), PLAIN, Topic.WALL, WALL, 0),
        (Grid(("S..", "E..")), PLAIN, Topic.END, ((1, 0),), 0),
        (PLAIN, Grid(ROWS), Topic.START, ((0, 0),), 0),
        (
            Grid(ROWS, ((0, 0), (1, 2), (0, 1), (1, 0))),
            Grid(ROWS, ((0, 0), (0, 1), (1, 0))),
            Topic.NUMBER,
            ((1, 2),),
            2,
        ),
    ],
)
def test_yes_says_that_the_thing_is_there_whichever_is_likelier(yes, no, topic, cells, number):
    for readings in (yes, no), (no, yes):
        doubt = doubt_among(readings)
        assert (doubt.topic, doubt.cells, doubt.number) == (topic, cells, number)
        assert (doubt.yes, doubt.no) == ((yes,), (no,))


def test_two_doubts_take_two_questions_whatever_the_answers():
    readings = [
        Grid(rows, walls=walls) for rows in (PLAIN.rows, ("S..", "..#")) for walls in ((), {WALL})
    ]
    first = doubt_among(readings)
    assert first.topic is Topic.WALL
    for left in first.yes, first.no:
        second = doubt_among(left)
        assert (second.topic, second.yes + second.no) == (Topic.OPEN, left)
