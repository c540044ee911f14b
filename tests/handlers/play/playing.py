"""Playing as a person would, with the level looked up where they would look at the picture."""

import io
import random

from PIL import Image
from sqlalchemy import select

from readers.grid import write_moves
from solvers.fill import load_grid
from solvers.fill.stored_path import read_path
from store import attempts
from store.levels import DAY
from store.tables.play import levels
from tests.finger import drawn_on, sent
from tests.handlers.samples import ask, tap

ARROW_OF = {(0, 1): "→", (1, 0): "↓", (0, -1): "←", (-1, 0): "↑"}
ROOM = "S../.../..."
"""A level with many solutions, which no change to the generator can alter."""


def newest_level(database):
    """Its grid and its solution."""
    with database.engine.connect() as connection:
        row = connection.execute(select(levels).order_by(levels.c.made_at.desc())).first()
    return load_grid(row.puzzle), read_path(row.solution)


def last_attempt(database):
    with database.engine.connect() as connection:
        return attempts.fetch(connection, levels.c.code != "", 1)[0]


def line_now(database):
    return read_path(last_attempt(database).line)


def arrow_to(path, line):
    (row, column), (next_row, next_column) = path[len(line) - 1 : len(line) + 1]
    return ARROW_OF[next_row - row, next_column - column]


async def send(person, board, text="", **what):
    await person.answer(board, text, **what)
    return await board.chat.next_message()


async def finish(person, board, database):
    return (await finish_and_share(person, board, database))[0]


async def finish_and_share(person, board, database):
    """The message with the finished line, and that with the buttons for what comes next."""
    level = last_attempt(database).level
    await person.answer(board, write_moves(read_path(level.solution)))
    # On Discord, an edit of the group's table may come first.
    result = last = await board.chat.message_where(lambda message: "🎉" in message.text)
    if level.day and "✅" not in result.text:
        last = await board.chat.message_where(lambda message: "✅" in message.text)
    assert result.only_for is last.only_for is board.only_for
    return result, last


async def do_the_daily(person, database, which=""):
    return await finish(person, await ask(person, "daily", which), database)


async def see_result(person):
    """Asks for a daily puzzle that is finished."""
    result = await ask(person, "daily")
    if "✅" not in result.text:
        await person.chat.next_message()
    return result


async def press_play(person, post):
    """The board that they get: by a link on Telegram, and in the channel on Discord."""
    if url := post.button("Play").url:
        await person.open_link(url)
        return await person.chat.next_message()
    board = await tap(person, post, "Play")
    assert board.only_for is person or post.chat is person.chat, board
    return board


async def open_room(person, level=ROOM):
    challenge = await tap(person, await ask(person, "solve", level), "Challenge")
    return await press_play(person, challenge)


def scribbled(board, grid, line, **how):
    picture = Image.open(io.BytesIO(board.picture)).convert("RGB")
    return sent(drawn_on(picture, grid, line, random.Random(1), **how))


def wind_to(clock, hour, minute=0):
    """To the next time that it is `hour` o'clock, UTC."""
    clock.advance((hour * 3600 + minute * 60 - clock()) % DAY)
