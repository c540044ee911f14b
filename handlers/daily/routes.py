"""The daily puzzle's command, buttons and alarms. Verbs that have been sent may not change."""

from chat.handling import aside, puzzle, puzzle_or_move
from handlers.daily import commands, schedule

COMMANDS = {"daily": puzzle_or_move(commands.daily_command)}
BUTTONS = {
    "daily": puzzle_or_move(commands.press_daily, private=True),
    "postdaily": puzzle(commands.press_post),
    "remind": puzzle(schedule.press_reminder, private=True),
}
ALARMS = {"daily": aside(schedule.ring)}
