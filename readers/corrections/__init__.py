"""A level, or changes to one, in words: "7x6 start 3,2 holes 2,2 4,5", or the same in Chinese."""

from readers.corrections.applying import Corrections, apply_corrections
from readers.corrections.reading import read_corrections

__all__ = ["Corrections", "apply_corrections", "read_corrections"]
