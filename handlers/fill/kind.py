"""Fill and Zip, as sharing, inline search and the command line know them."""

from chat.kinds import Puzzles
from handlers.fill.report import KEYS, report
from handlers.fill.show import read, show
from readers.board.recognising import is_surely_board
from store.saved_answer import View

FILL = Puzzles(
    "solve", View.SOLUTION, lambda text: not is_surely_board(text), read, show, report, KEYS
)
