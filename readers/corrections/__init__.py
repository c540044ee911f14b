"""A level, or changes to one, in words: "7x6 start 3,2 holes 2,2 4,5", or the same in Chinese."""

from readers.corrections.applying import apply_corrections
from readers.corrections.moves import corrected_line
from readers.corrections.reading import read_corrections
from readers.corrections.value import Corrections

__all__ = ["Corrections", "apply_corrections", "corrected_line", "read_corrections"]
