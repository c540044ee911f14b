"""The kinds of puzzle. A new kind is a line here."""

from handlers.fill.kind import FILL
from handlers.snakes.kind import SNAKES
from store.saved_answer import PuzzleKind

KINDS = {PuzzleKind.FILL: FILL, PuzzleKind.SNAKES: SNAKES}
