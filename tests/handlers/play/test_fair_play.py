"""However the bot is asked to solve today's puzzle, it counts as help and reaches nobody else."""

import asyncio
import io
from itertools import product

import pytest
from PIL import Image, ImageOps
from sqlalchemy import select

from chat.actions import Action
from chat.daily_secret import gives_away
from handlers.play.jobs import made_level
from readers.grid import write_grid
from solvers.fill import Grade, Grid, LevelKind, dump_grid, load_grid, solve_grid
from solvers.fill.stored_path import write_path
from store.level import Level
from store.levels import DAY, day_of
from store.saved_answer import SavedAnswer, View
from store.tables.answers import answers
from tests.handlers.play.playing import (
    do_the_daily,
    last_attempt,
    newest_level,
    press_play,
    scribbled,
    see_result,
)
from tests.handlers.samples import LEVEL_TEXT, ask, saved, says

HELPED = "with the bot's help"


def redrawn(grid, place, size=None, covered=()):
    """`grid` with each cell moved to `place(cell)`, and with holes where it is `covered`."""
    cells = {place(cell) for cell in grid.open_cells if cell not in covered[:-1]}
    start = place(covered[-1] if covered else grid.start)
    height, width = size or (1 + max(ends) for ends in zip(*cells, strict=True))
    rows = [
        "".join("S" if (r, c) == start else "." if (r, c) in cells else "#" for c in range(width))
        for r in range(height)
    ]
    ahead = [place(cell) for cell in grid.numbers if cell not in covered and cell != grid.start]
    walls = frozenset((place(a), place(b)) for a, b in grid.walls)
    return Grid(tuple(rows), (start, *ahead) if ahead else (), walls)


def disguises(grid, path):
    size = height, width = grid.height, grid.width
    return {
        "turned": redrawn(grid, lambda c: (c[1], height - 1 - c[0])),
        "mirrored": redrawn(grid, lambda c: (c[0], width - 1 - c[1])),
        "padded": redrawn(grid, lambda c: (c[0] + 1, c[1] + 2)),
        "what is left": redrawn(grid, lambda c: c, size, path[: len(path) // 2]),
        "backwards": Grid(grid.rows, grid.numbers[::-1], grid.walls)
        if grid.numbers
        else grid.with_symbol(path[-1], "S").with_symbol(path[0], "E"),
    }


def answer_to(grid):
    path = write_path(solve_grid(grid).path)
    return SavedAnswer("", "", "", "", View.SOLUTION, dump_grid(grid), path=path)


def test_a_level_is_known_in_any_disguise_and_no_other_is_taken_for_it():
    made = [made_level(kind, grade, str(n)) for kind, grade, n in product(LevelKind, Grade, (1, 2))]
    for level in made:
        grid = load_grid(level.puzzle)
        for disguised in disguises(grid, solve_grid(grid).path).values():
            assert [other for other in made if gives_away(answer_to(disguised), other)] == [level]


def test_the_same_path_past_other_numbers_is_another_level():
    path = solve_grid(Grid(("S....",) + (".....",) * 4)).path

    def numbered_at(*steps):
        return dump_grid(Grid((".....",) * 5, tuple(path[step] for step in (0, *steps, 24))))

    level = Level("", numbered_at(4, 9, 14, 19), write_path(path))
    for steps, is_same in ((4, 9, 14, 20), True), ((4, 9, 14), True), ((4, 7, 12, 21), False):
        answer = SavedAnswer(
            "", "", "", "", View.SOLUTION, numbered_at(*steps), path=level.solution
        )
        assert gives_away(answer, level) == is_same


@pytest.fixture(params=[0, 1], ids=["fill", "zip"])
def clock(request, clock):
    clock.advance((day_of(clock()) + request.param) % 2 * DAY)
    return clock


@pytest.fixture
async def todays(telegram, database):
    """Someone else has opened it."""
    board = await ask(telegram.person("Early Bird"), "daily")
    return board, *newest_level(database)


def newest_code(database):
    with database.engine.connect() as connection:
        return connection.scalar(select(answers.c.code).order_by(answers.c.made_at.desc()))


async def test_every_route_counts_as_help(telegram, database, todays):
    board, grid, path = todays
    text, group = write_grid(grid), telegram.group()
    turned = write_grid(disguises(grid, path)["turned"])
    picture = Image.open(io.BytesIO(board.picture))
    routes = {
        "typed": lambda one: says(one, text),
        "turned": lambda one: ask(one, "solve", turned),
        "hint": lambda one: ask(one, "hint", text),
        "half played": lambda one: ask(one, "hint", write_grid(grid, path[:9])),
        "screenshot": lambda one: ask(one, "solve", picture=board.picture),
        "drawn on": lambda one: ask(
            one, "hint", picture=scribbled(board, grid, path[:4], width=0.05)
        ),
        "group": lambda one: ask(one, "solve", text, chat=group),
        "inline": lambda one: one.inline(text.replace("\n", "/")),
    }
    if not grid.numbers:
        routes["mirrored"] = lambda one: ask(one, "solve", picture=saved(ImageOps.mirror(picture)))
    for name, route in routes.items():
        one = telegram.person(name)
        await route(one)
        assert HELPED in (await do_the_daily(one, database)).text, name


async def test_what_gives_nothing_away_is_no_help(telegram, database, todays):
    _board, grid, path = todays
    one = telegram.person()
    assert "daily" not in (await ask(one, "solve", LEVEL_TEXT)).text
    assert "counts as help" not in (await ask(one, "solve", write_grid(grid, path))).text
    assert HELPED not in (await do_the_daily(one, database)).text
    assert "counts as help" not in (await ask(one, "solve", write_grid(grid))).text
    assert HELPED not in (await see_result(one)).text


async def test_giving_up_counts_as_help(telegram, database, todays):
    one = telegram.person()
    await ask(one, "daily")
    assert "counts as help" in (await says(one, "I give up")).text
    assert last_attempt(database).helped


async def test_no_code_or_link_gives_it_away_until_the_day_is_over(
    telegram, database, todays, clock
):
    _board, grid, _path = todays
    one, two = telegram.person(), telegram.person("Player Two")
    answer = await ask(one, "solve", write_grid(grid))
    assert answer.labels == ["As text"]
    code = newest_code(database)
    for command, text in product(("start", "solve", "hint"), (code, f"{code}_solution")):
        refusal = await ask(two, command, text)
        assert "not to be passed on" in refusal.text
        assert not refusal.picture
    assert "not to be passed on" in (await one.press(answer, data=f"challenge:{code}:0:0")).notice
    assert (await one.inline()).results == []
    for query in code, write_grid(grid).replace("\n", "/"):
        (result,) = (await one.inline(query)).results
        assert result.text.startswith("📅 Daily puzzle")
        assert [button.url.rpartition("=")[2] for button in result.buttons] == ["daily"]
    assert HELPED not in (await do_the_daily(two, database)).text
    clock.advance(DAY)
    assert (await ask(two, "start", code)).picture == answer.picture


async def test_in_a_group_only_the_one_who_asked_sees_it(standin, database):
    one, two, group = standin.person(), standin.person("Player Two"), standin.group()
    post = await ask(one, "daily", chat=group)
    grid, _path = newest_level(database)
    answer = await ask(one, "solve", write_grid(grid), chat=group)
    code = newest_code(database)
    assert "counts as help" in answer.text
    if not answer.only_for:
        await one.open_link(answer.button("Open").url)
        answer = await one.chat.next_message()
    assert "Solved!" in answer.text
    for verb, person in product(
        ("steps", "more", "share", "choose", "confirm", "reveal"), (one, two)
    ):
        await person.press(post, data=str(Action(verb, code, detail=1)))
    await asyncio.sleep(0.5)
    for message in group.history[1:]:
        assert message.only_for is one or not (message.picture or "\n" in message.copyable)


@pytest.mark.parametrize("order", ["daily", "puzzle fill 1", "puzzle zip easy 1"])
async def test_a_line_drawn_on_a_groups_post_is_played_and_not_solved(
    telegram, database, clock, order
):
    one, two, three = map(telegram.person, ("Whole", "Half", "None"))
    group = telegram.group()
    post = await ask(one, *order.split(maxsplit=1), chat=group)
    grid, path = newest_level(database)
    await ask(one, "puzzle", "zip easy 2", chat=telegram.group())
    await one.send_photo(scribbled(post, grid, path))
    await one.chat.message_where(lambda message: "🎉" in message.text)
    await three.send_photo(post.picture)
    answer = (await three.chat.next_message()).text
    assert "Solved! " in answer
    assert ("counts as help" in answer) == (order == "daily")

    clock.advance(DAY)
    await two.send_photo(scribbled(post, grid, path[:10]))
    assert "not finished yet" in (await two.chat.next_message()).text
    assert not last_attempt(database).helped
    await press_play(one, post)
    await group.message_where(lambda table: "Whole" in table.text)


async def test_another_played_level_of_a_posts_size_is_still_solved(telegram, database):
    one = telegram.person()
    elsewhere = await ask(telegram.person(), "puzzle", "zip easy 1")
    grid, path = newest_level(database)
    await ask(one, "puzzle", "zip easy 2", chat=telegram.group())
    await one.send_photo(scribbled(elsewhere, grid, path[:10]))
    assert "on track" in (await one.chat.next_message()).text
