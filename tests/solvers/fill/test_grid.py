import pytest

from solvers.fill import is_solution
from tests.solvers.fill.oracle import grid

A, B, C, D = (0, 0), (0, 1), (1, 1), (1, 0)


@pytest.mark.parametrize("text", [".. ..", "S. ..", ".. E.", "S. E."])
def test_a_line_through_every_cell_is_a_solution(text):
    assert is_solution(grid(text), [A, B, C, D])


@pytest.mark.parametrize(
    ("text", "path"),
    [
        pytest.param(".. ..", [], id="empty"),
        pytest.param(".. ..", [A, B, C], id="misses a cell"),
        pytest.param(".. ..", [A, B, C, B], id="repeats a cell"),
        pytest.param(".. ..", [A, B, C, D, A], id="closes the loop"),
        pytest.param(".. ..", [A, B, D, C], id="goes diagonally"),
        pytest.param(".#.", [A, (0, 2)], id="jumps"),
        pytest.param(".. #.", [A, B, C, D], id="enters a hole"),
        pytest.param("..", [A, B, (0, 2)], id="leaves the grid"),
        pytest.param(".S ..", [A, B, C, D], id="starts elsewhere"),
        pytest.param(".. .E", [A, B, C, D], id="ends elsewhere"),
    ],
)
def test_anything_else_is_not(text, path):
    assert not is_solution(grid(text), path)


def test_a_start_moves_but_holes_add_up():
    assert grid("S. #.").with_symbol(C, "S") == grid(".. #S")
    assert grid("S. #.").with_symbol(C, "#") == grid("S. ##")
