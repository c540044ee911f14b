"""The daily puzzle's command, buttons and alarms. Verbs that have been sent may not change."""

from chat.handling import aside, puzzle_or_move
from handlers.daily import commands, schedule

COMMANDS = {"daily": puzzle_or_move(commands.daily)}
BUTTONS = {"daily": puzzle_or_move(commands.play_today, private=True)}
ALARMS = {"daily": aside(schedule.ring)}
