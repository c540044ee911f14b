"""The daily puzzle's command, buttons and alarms. Verbs that have been sent may not change."""

from chat.handling import aside, puzzle, puzzle_or_move
from handlers.daily import commands, schedule

COMMANDS = {"daily": puzzle_or_move(commands.daily_command)}
BUTTONS = {
    # `code` is the kind and `detail` the day, or empty and 0 for today's.
    "daily": puzzle_or_move(commands.press_daily, private=True),
    "postdaily": puzzle(commands.press_post),
    # `detail` is 1 on, 0 off.
    "remind": puzzle(schedule.press_reminder, private=True),
}
ALARMS = {"daily": aside(schedule.ring)}
