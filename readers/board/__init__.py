"""Snakes and Ladders boards, as they are typed, pasted and changed."""

from readers.board.reading import Setting, TypedBoard
from readers.board.writing import write_board

__all__ = ["Setting", "TypedBoard", "write_board"]
