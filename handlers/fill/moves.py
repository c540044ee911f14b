"""Paths and cells: in words for people, spelt out for the store, and packed for a button."""

from itertools import accumulate, groupby, pairwise

from solvers.fill.grid import Cell, Path

ARROWS = {(0, 1): "→", (1, 0): "↓", (0, -1): "←", (-1, 0): "↑"}
MOST_RUNS = 48
LAST_RUNS = 6
CELLS_IN_A_PACKED_ROW = 100


def describe_moves(path: Path) -> str:
    """Such as "→3 ↓2 ←1", with the middle left out when it is long."""
    runs = [f"{arrow}{len(list(run))}" for arrow, run in groupby(_arrows(path))]
    if len(runs) > MOST_RUNS:
        runs = [*runs[: MOST_RUNS - 2 * LAST_RUNS], "…", *runs[-LAST_RUNS:]]
    return " ".join(runs)


def write_path(path: Path) -> str:
    """Such as "0 2 →→↓": the first cell, then an arrow for each move."""
    return f"{path[0][0]} {path[0][1]} {_arrows(path)}" if path else ""


def read_path(text: str) -> Path:
    if not text:
        return ()
    row, column, arrows = text.split(" ")
    step_of = {arrow: step for step, arrow in ARROWS.items()}
    return tuple(
        accumulate(
            (step_of[arrow] for arrow in arrows),
            lambda cell, step: (cell[0] + step[0], cell[1] + step[1]),
            initial=(int(row), int(column)),
        )
    )


def pack_cell(cell: Cell) -> int:
    return cell[0] * CELLS_IN_A_PACKED_ROW + cell[1]


def unpack_cell(packed: int) -> Cell:
    return divmod(packed, CELLS_IN_A_PACKED_ROW)


def _arrows(path: Path) -> str:
    return "".join(ARROWS[r2 - r1, c2 - c1] for (r1, c1), (r2, c2) in pairwise(path))
