"""Fill and Zip, as sharing and the command line know them."""

from chat.kinds import Puzzles
from handlers.fill.report import KEYS, report
from handlers.fill.show import show

FILL = Puzzles("solve", show, report, KEYS)
