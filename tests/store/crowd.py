"""A visit that uses every table, and a way to make it the visit of a crowd."""

from sqlalchemy import Integer, text

from store.levels import DAY
from store.tables import metadata
from tests.handlers.samples import LEVEL_TEXT, ask, says, tap
from tests.standins.transcript import until

NOT_COPIED = {"alarms", "bots", "counts", "keys", "trusted_time"}
KEPT_FOR_A_YEAR = {"answers", "games", "events"}
NAMES = {"code", "chat_id", "user_id", "starter_id", "cause", "id", "old_id"}
TIMES = {"at", "made_at", "used_at", "active_at", "entered_at"}
IDS_APART = 1000


async def visit(telegram):
    """Two newcomers solve, share, play, and leave again."""
    one, two = telegram.person(), telegram.person("Player Two")
    group = telegram.group(admins=[one])
    hint = await ask(one, "hint", LEVEL_TEXT)
    await tap(one, hint, "More")
    await one.inline()
    await ask(one, "snakes", "size 30 3:22")
    await ask(one, "puzzle", "easy 1")
    await says(one, "undo")
    await ask(one, "daily", "on", chat=group)
    post = await ask(one, "daily", chat=group)
    await two.open_link(next(button.url for button in post.buttons if "t.me" in button.url))
    await two.chat.next_message()
    for command in "newgame", "roll", "stats":
        await ask(one, command, chat=group)
    await ask(two, "roll", chat=group)
    group.migrate()
    await group.next_message()
    await two.leave(group)
    await until(lambda: not telegram.updates.pending)
    return one, two


async def forget(people):
    for person in people:
        await person.command("forget")
        await person.chat.message_where(lambda message: message.text.startswith("Done"))


def multiply(connection, times):
    """Copy every row so many times, for other people and chats, back over the time it is kept."""
    counting = f"SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {times}"
    numbers = f"WITH RECURSIVE copies(n) AS ({counting})"
    for table in metadata.sorted_tables:
        if table.name not in NOT_COPIED:
            days = 360 if table.name in KEPT_FOR_A_YEAR else 1.9 if table.name == "updates" else 28
            values = ", ".join(_copy_of(column, days * DAY / times) for column in table.c)
            names = ", ".join(f'"{column.name}"' for column in table.c)
            only = {"levels": "WHERE day IS NULL", "updates": "WHERE payload IS NULL"}
            rows = f"SELECT {values} FROM {table.name}, copies {only.get(table.name, '')}"
            connection.execute(text(f"INSERT INTO {table.name} ({names}) {numbers} {rows}"))


def _copy_of(column, seconds_apart):
    name = f'"{column.name}"'
    if column.name in ("id", "game_id", "attempt_id") and isinstance(column.type, Integer):
        return f"{name} + n * {IDS_APART}"
    if column.name == "level_code":
        is_daily = f"{name} IN (SELECT code FROM levels WHERE day IS NOT NULL)"
        return f"CASE WHEN {is_daily} THEN {name} ELSE {name} || '-' || n END"
    if column.name in NAMES:
        return f"{name} || '-' || n"
    return f"{name} - n * {seconds_apart}" if column.name in TIMES else name
