"""The buttons and alarms of a level in play. Their verbs have been sent, so none may change."""

from chat.handling import aside, move, puzzle_or_move, quick
from handlers.play import challenger, moves, post
from handlers.play.puzzle import make_puzzle, open_seeded

BUTTONS = {
    # `detail` is 3 × the kind (Fill, Zip) + the grade (easy, medium, hard).
    "puzzle": puzzle_or_move(make_puzzle, private=True),
    "seeded": puzzle_or_move(open_seeded, private=True),
    "enter": puzzle_or_move(post.press_play, private=True),
    "results": quick(post.update_results),
    # From here on `game` is the attempt. An arrow's `detail` is 0 left, 1 up, 2 down or 3 right.
    "move": move(moves.by_button(moves.arrow), private=True),
    "undo": move(moves.by_button(moves.undo), private=True),
    "restart": move(moves.by_button(moves.restart), private=True),
    "clue": move(moves.by_button(moves.hint), private=True),
    "giveup": puzzle_or_move(moves.by_button(moves.give_up), private=True),
}

ALARMS = {
    "results": quick(post.update_results),
    "solved": aside(challenger.solved),
    "first": quick(post.announce_first),
}
