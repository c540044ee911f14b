import pytest

from solvers.fill import (
    Bottleneck,
    ColourCount,
    CutOff,
    DeadEnds,
    Grid,
    TooFewNeighbours,
    solve_grid,
)
from tests.solvers.fill.oracle import check_reason, grid


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("S#..", CutOff(((0, 2), (0, 3)))),
        (".#..", CutOff(((0, 0),))),
        ("E#..", CutOff(((0, 0),))),
        (".S.", DeadEnds(((0, 0), (0, 2)), free_ends=1)),
        ("SE.", DeadEnds(((0, 2),), free_ends=0)),
        ("... #.#", DeadEnds(((0, 0), (0, 2), (1, 1)), free_ends=2)),
        (".S. ... ...", ColourCount(light=5, dark=4)),
        ("S. .E", ColourCount(light=2, dark=2)),
        ("..## .S..", Bottleneck((1, 1), beyond=((1, 2), (1, 3)))),
        ("..S. ..#E", Bottleneck((0, 1), beyond=((0, 0), (1, 0), (1, 1)))),
        (
            "..#. .... #S.#",
            Bottleneck((1, 1), ((0, 0), (0, 1), (1, 0)), others=(Bottleneck((1, 3), ((0, 3),)),)),
        ),
        (".... ##.S", TooFewNeighbours(((0, 0),), ((0, 1),), needed=2, available=1)),
        (".E. .S.", TooFewNeighbours(((0, 0), (0, 2)), ((0, 1), (1, 0), (1, 2)), 4, 3)),
    ],
)
def test_the_simplest_reason_is_given(text, reason):
    check_reason(grid(text), reason)
    assert solve_grid(grid(text)).reason == reason


def test_a_proof_about_a_corner_marks_only_that_corner():
    board = Grid(("." * 60,) * 60)
    # The corner cell is a dead end, but the colours put the line's end elsewhere.
    for cell, symbol in ((59, 58), "#"), ((30, 30), "#"), ((0, 0), "S"):
        board = board.with_symbol(cell, symbol)
    assert solve_grid(board).reason == TooFewNeighbours(((59, 59),), ((58, 59),), 2, 1)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("S#..", CutOff(((0, 2),))),
        ("S..", DeadEnds(((0, 2),), free_ends=1)),
        ("S. ..", ColourCount(light=2, dark=2)),
        ("S.. ..#", Bottleneck((0, 1), beyond=((0, 2),))),
        ("S. ..", TooFewNeighbours(((1, 1),), ((0, 1), (1, 0)), needed=2, available=1)),
        (".S.", ColourCount(light=2, dark=1)),
    ],
)
def test_the_judge_refuses_a_false_or_needlessly_hard_reason(text, reason):
    with pytest.raises(AssertionError):
        check_reason(grid(text), reason)
