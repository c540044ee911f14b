"""The line that the player has drawn."""

from readers.screenshot.nets import Trait
from readers.screenshot.sight import Cells, Sight
from solvers.fill.grid import Cell, Path

_FAINTEST_LINK = 0.2


def played_cells(sight: Sight, cells: Cells) -> Cells:
    played = sight.played & cells
    # A start's own mark can hide that the line runs from it.
    played |= sight.cells(Trait.START) & cells if played else frozenset()
    return played if len(played) > 1 else frozenset()


def played_line(sight: Sight, cells: Cells) -> Path:
    """The line from one of its ends, or nothing if the picture does not show its order."""
    links = sorted(
        (
            (sight.chance(trait, (row, column)), (row, column), (row + down, column + right))
            for trait, down, right in ((Trait.LINK_RIGHT, 0, 1), (Trait.LINK_DOWN, 1, 0))
            for row, column in sight.cells(trait, _FAINTEST_LINK) & cells
        ),
        reverse=True,
    )
    played = played_cells(sight, cells)
    # The clearest links first, each joining two pieces of the line at their ends.
    ending_at: dict[Cell, Path] = {cell: (cell,) for cell in cells}
    for chance, first, second in links:
        before, after = ending_at.get(first), ending_at.get(second)
        if before and after and before[0] != second and (chance > 0.5 or {first, second} <= played):
            del ending_at[first], ending_at[second]
            joined = before + after[::-1]
            ending_at |= {joined[-1]: joined, joined[0]: joined[::-1]}
    line = max(sorted(ending_at.values()), key=len)
    return (
        line
        if played and sight.cells(Trait.PLAYED, 0.8) & cells <= set(line) and len(line) > 1
        else ()
    )
