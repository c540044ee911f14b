"""The page's alarm. Its verb is stored, so it may not change."""

from chat.handling import aside
from handlers.page import finish

ALARMS = {finish.ALARM: aside(finish.show_in_chat)}
