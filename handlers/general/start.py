"""/start, /help and greetings: teaching by examples that can be tapped or copied."""

from dataclasses import replace

from chat.actions import Action
from chat.context import Context
from chat.conversation import Button, Reply
from chat.saved import draft
from chat.translation import _
from handlers.daily.commands import follow_daily_link
from handlers.fill import solve
from handlers.fill.position import Position, with_position
from handlers.play.result import puzzle_button
from handlers.sharing import share
from handlers.snakes import commands as snakes
from readers.board import TypedBoard
from readers.grid import TypedLevel, write_grid
from solvers.fill import Grade, Grid, LevelKind
from solvers.snakes.named import DEFAULT
from store.saved_answer import View

FILL_EXAMPLE, SNAKES_EXAMPLE, ZIP_EXAMPLE = range(3)
FILL = "S..../.#.../...#./....."
ZIP = Grid(
    (".....",) * 5,
    numbers=((0, 0), (4, 2), (0, 4), (2, 1), (3, 3), (2, 2)),
    walls=frozenset({((1, 1), (1, 2)), ((2, 2), (3, 2))}),
)
TAUGHT = "hint", "daily", "puzzle", "snakes", "roll", "newgame", "stats", "language", "forget"


async def start(context: Context) -> Reply:
    """A share link arrives as /start with a code."""
    if reply := await follow_daily_link(context, context.request.text.strip()):
        return reply
    if context.request.text.strip() not in ("", "help"):
        return await share.open_code(context, context.request.text)
    return await show_help(context)


async def show_help(context: Context) -> Reply:
    """First the three things that people come for, a paragraph each."""
    if context.request.chat.private:
        game = _("🎲 {roll}: play Snakes and Ladders against me, or add me to a group.")
    else:
        game = _("🎲 {roll} or the Roll button: join a game of Snakes and Ladders.")
    lines = (
        _("Half played is fine. For only a nudge, use {hint}."),
        "",
        _("📅 {daily}: today's Fill and Zip, the same for everyone. Keep a streak going!"),
        "",
        game,
        _("{snakes} finds the fastest win on a board, even from a photo of it."),
        "",
        _("{puzzle}: a new puzzle, as hard as you like"),
        _("{newgame}: a game with another board or rules"),
        _("{stats}: wins and streaks"),
        _("{language}: change my language"),
        _("{forget}: delete what I saved about you"),
        "",
        _("You can type a puzzle too: S start, . open, # hole, / next row."),
    )
    # Tapping a command in our message addresses it to us, so these need no name.
    text = "\n".join(lines).format_map({command: f"/{command}" for command in TAUGHT})
    return Reply(
        f"{_how_to_solve(context)}\n{text}",
        copyable=context.spell("solve", FILL),
        buttons=_things_to_try(),
    )


async def greet_group(context: Context) -> Reply:
    return offer(
        context,
        _("Hello, everyone! Race on the daily puzzle, or press Roll for Snakes and Ladders."),
    )


def offer(context: Context, opening: str) -> Reply:
    """`opening`, and what to try."""
    return Reply(f"{opening}\n{_how_to_solve(context)}", buttons=_things_to_try())


async def example(context: Context) -> Reply:
    if context.action.detail == SNAKES_EXAMPLE:
        return await snakes.answer(context, TypedBoard(DEFAULT, name="default"))
    if context.action.detail == ZIP_EXAMPLE:
        saved = with_position(draft(context, View.SOLUTION), Position(ZIP))
        reply = await solve.show_again(context, saved)
        if reply.spoiler:
            return reply
        how = _("Send me a screenshot of yours, or type it like this:")
        return replace(reply, text=f"{reply.text}\n{how}", copyable=write_grid(ZIP))
    return await solve.answer(context, TypedLevel(Grid(tuple(FILL.split("/")))))


def _how_to_solve(context: Context) -> str:
    if context.request.chat.private and context.platform.hears_bare_messages:
        return _("🧩 Stuck on Fill, Zip or another one-line puzzle? Send me a screenshot.")
    text = _("🧩 Stuck on Fill, Zip or another one-line puzzle? Send {solve}, then a screenshot.")
    return text.format(solve=context.spell("solve"))


def _things_to_try() -> tuple[tuple[Button, ...], ...]:
    return (
        (
            Action("daily").button(_("📅 Daily puzzle")),
            puzzle_button(_("🧩 New puzzle"), LevelKind.FILL, Grade.EASY),
        ),
        (
            Action("example", detail=FILL_EXAMPLE).button(_("Try /solve")),
            Action("example", detail=ZIP_EXAMPLE).button(_("Try Zip")),
        ),
        (
            Action("example", detail=SNAKES_EXAMPLE).button(_("Try /snakes")),
            Action("roll").button(_("🎲 Roll")),
        ),
    )
