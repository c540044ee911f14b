"""The kinds of puzzle that can be shared. A new kind is a line here."""

import handlers.fill.show
import handlers.snakes.show
from chat.kinds import Puzzles
from store.saved_answer import PuzzleKind

KINDS = {
    PuzzleKind.FILL: Puzzles("solve", handlers.fill.show.show),
    PuzzleKind.SNAKES: Puzzles("snakes", handlers.snakes.show.show),
}
