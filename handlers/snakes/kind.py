"""Snakes and Ladders, as sharing and the command line know it."""

from chat.kinds import Puzzles
from handlers.snakes.report import KEYS, report
from handlers.snakes.show import show

SNAKES = Puzzles("snakes", show, report, KEYS)
