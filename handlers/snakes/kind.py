"""Snakes and Ladders, as sharing, inline search and the command line know it."""

from chat.kinds import Puzzles
from handlers.snakes.report import KEYS, report
from handlers.snakes.show import read, show
from store.saved_answer import View

# Only a grid has slashes.
SNAKES = Puzzles("snakes", View.ROUTE, lambda text: "/" not in text, read, show, report, KEYS)
