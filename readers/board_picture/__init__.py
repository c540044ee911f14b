"""Reads a Snakes and Ladders board from a picture. `reading.py` has the steps in order."""

from readers.errors import phrase

NO_BOARD = phrase(
    "I can't see a Snakes and Ladders board with rows of squares in that picture. Send one of the "
    "whole board, or type where each ladder and snake starts and ends, like this: 2:38 16:6"
)
