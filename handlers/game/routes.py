"""The live game's commands, buttons and alarms."""

from chat.handling import Queue, quick
from handlers.game import automatic, away, board, leave, newgame, roll, rules

COMMANDS = {
    "roll": quick(automatic.roll_or_switch),
    "newgame": quick(newgame.newgame),
    "board": quick(board.board),
    "leave": quick(leave.leave),
    "remove": quick(leave.remove),
    "endgame": quick(leave.endgame),
    "stats": quick(board.stats),
}

IN_PRIVATE = {"play": quick(newgame.play_by_word)}
"""A word that people type. In a group, /play is mostly another bot's."""

WITH_A_FILE = {"newgame": COMMANDS["newgame"]._replace(queue=Queue.USER)}
"""A download must not hold up a group's game. If that moves meanwhile, the store will say so."""

# These verbs are in buttons that have been sent, so none may be renamed or removed. Under a board,
# `detail` is how many events the game had when it was drawn, unless a comment says otherwise.
BUTTONS = {
    "play": quick(newgame.play),
    "replace": quick(newgame.replace),
    "keep": quick(newgame.keep),
    "rematch": quick(newgame.rematch),
    # `detail` is the game to play again, and `game` the one that it replaces.
    "resit": quick(newgame.confirm_rematch),
    # `code` is the `Rule`, and `detail` 1 on or 0 off.
    "rule": quick(rules.switch),
    "lastrules": quick(rules.last_rules),
    "roll": quick(roll.roll),
    # `code` is the die's face.
    "take": quick(roll.roll),
    "bot": quick(roll.play_the_bot),
    "alone": quick(roll.play_alone),
    "auto": quick(automatic.switch),
    "rollfor": quick(away.roll_for),
    # `detail` is the player's number.
    "remove": quick(leave.remove_chosen),
}

# And these are stored.
ALARMS = {
    "remind": quick(away.remind),
    "playon": quick(automatic.play_on),
    "gone": quick(leave.gone),
}
