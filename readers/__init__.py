"""Text and screenshots in, grids and boards out.

`readers.screenshot` is not imported here, because it brings OpenCV with it.
"""

from readers.board import read_board, write_board
from readers.errors import AmbiguousInputError, InputError, NotAPuzzleError
from readers.grid import read_grid, write_grid

__all__ = [
    "AmbiguousInputError",
    "InputError",
    "NotAPuzzleError",
    "read_board",
    "read_grid",
    "write_board",
    "write_grid",
]
