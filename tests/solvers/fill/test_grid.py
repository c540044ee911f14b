from random import Random

import pytest

from solvers.fill import Grid, dump_grid, is_solution, load_grid
from tests.solvers.fill.oracle import beside, grid, random_board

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


def test_a_solution_keeps_the_numbers_in_order_and_crosses_no_wall():
    assert is_solution(grid("12 43", walls="00-10"), [A, B, C, D])
    assert not is_solution(grid("13 42"), [A, B, C, D])
    assert not is_solution(grid("12 .3"), [A, B, C, D])
    assert not is_solution(grid(".. ..", walls="11-10"), [A, B, C, D])


def test_numbers_give_the_start_and_the_end():
    assert (grid("2. 13").start, grid("2. 13").end) == (D, C)
    assert (grid(".1 ..").start, grid(".1 ..").end) == (B, None)


def test_equal_levels_are_equal_however_they_are_spelt():
    spelt = Grid(["S.", "E."], [[0, 0], [1, 0]], [[[1, 1], [0, 1]]])
    assert {spelt} == {Grid(("..", ".."), (A, D), frozenset({(B, C)}))}


def test_a_copy_keeps_numbers_and_walls():
    assert grid("1. 2.", "00-01").with_symbol(B, "#") == grid("1# 2.", "00-01")


def test_a_grid_can_be_built_up_from_holes():
    assert grid("## ##").with_symbol(A, "S").open_cells == [A]


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ([()], "at least one row"),
        ([("..", ".")], r"equally long, not \[2, 1\]"),
        ([(".x",)], "not 'x'"),
        ([("SS",)], "at most one S"),
        ([("E", "E")], "at most one E"),
        ([(".#",), (A, B)], "Number 2 is at"),
        ([("..",), (A, D)], "Number 2 is at"),
        ([("..",), (A, B, A)], "Numbers 1 and 3"),
        ([(".S",), (A,)], "numbers put S"),
        ([("E.",), (A, B)], "numbers put E"),
        ([("E.",), (A,)], "both the start and the end"),
        ([("..",), (), {(A, D)}], "off the grid"),
        ([("..", ".."), (), {(A, C)}], "adjacent"),
    ],
)
def test_parts_that_make_no_level_are_refused(parts, message):
    with pytest.raises(ValueError, match=message):
        Grid(*parts)


def boards():
    random = Random(0)
    for _ in range(200):
        height, width, holes, walls, numbers = (random.randint(low, 11) for low in (1, 1, 0, 0, 0))
        yield random_board(random, height, width, holes=holes, walls=walls, numbers=numbers)


def test_neighbours_are_the_same_one_by_one_and_all_at_once():
    for board in boards():
        cells = board.open_cells
        for cell, indices in zip(cells, board.adjacency(), strict=True):
            assert board.neighbours(cell) == beside(board, cell)
            assert [cells[index] for index in sorted(indices)] == beside(board, cell)


def test_a_stored_grid_loads_as_it_was():
    assert all(load_grid(dump_grid(board)) == board for board in boards())


def test_the_stored_form_does_not_change():
    assert load_grid("S.#\n..E") == grid("S.# ..E")
    assert load_grid("...\n.#.\nnumbers 1,1 2,3\nwalls 1,2-1,3") == grid("1.. .#2", "01-02")


@pytest.mark.parametrize(
    "text",
    ["", "s.", "S.\n", "..\nnumbers", "..\nnumbers 1, 1", "..\nwalls 1,1", "..\nwalls 1,2-1,1"],
)
def test_the_loader_forgives_nothing(text):
    with pytest.raises(ValueError):
        load_grid(text)
