"""Fill and Zip levels as people type them, and as we write them back."""

from readers.grid.reading import TypedGrid, read_grid, read_typed_grid
from readers.grid.writing import write_arrows, write_grid, write_steps

__all__ = ["TypedGrid", "read_grid", "read_typed_grid", "write_arrows", "write_grid", "write_steps"]
