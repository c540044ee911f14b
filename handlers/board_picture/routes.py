"""The buttons under a board that was read from a picture."""

from chat.handling import LIGHT_COST, puzzle
from handlers.board_picture import confirm, correct

_HANDLERS = {
    "right": confirm.right,
    "reading": correct.back,
    "jumps": correct.choose_jump,
    "jump": correct.choose_change,
    "starts": correct.choose_start,
    "ends": correct.choose_end,
    "change": correct.change,
    "layouts": correct.choose_layout,
    "layout": correct.renumber,
}

# These verbs are in buttons that have been sent, so none may be renamed or removed.
BUTTONS = {
    verb: puzzle(handler, in_place=True, cost=LIGHT_COST) for verb, handler in _HANDLERS.items()
}
