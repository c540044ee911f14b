"""/start and /help: teaching by examples that can be tapped or copied."""

from dataclasses import replace

from chat.actions import Action
from chat.context import Context
from chat.conversation import Reply
from chat.translation import _
from handlers.fill.solve import solve
from handlers.sharing import share
from handlers.snakes.commands import snakes

EXAMPLE = "S..../.#.../...#./....."
FILL_EXAMPLE, SNAKES_EXAMPLE = range(2)
TAUGHT = "solve", "hint", "snakes", "roll", "newgame", "stats", "language", "forget"


async def start(context: Context) -> Reply:
    """A share link arrives as /start with a code."""
    if context.request.text.strip() not in ("", "help"):
        return await share.open_code(context, context.request.text)
    return await show_help(context)


async def show_help(context: Context) -> Reply:
    spelt = {command: context.spell(command) for command in TAUGHT}
    private = context.request.chat.private
    if private and context.platform.hears_bare_messages:
        how = _("🧩 Stuck on a one-line puzzle? Send me a screenshot and I will draw the path.")
    else:
        how = _("🧩 Stuck on a one-line puzzle? Send {solve}, then give me a screenshot.")
    if private:
        game = _("🎲 {roll}: play Snakes and Ladders against me, or add me to a group.")
    else:
        game = _("🎲 {roll} or the Roll button: join a game of Snakes and Ladders.")
    lines = (
        how,
        _("{hint} shows only the first few moves."),
        "",
        _("🐍 {snakes}: the fewest rolls that finish a board. Add classic, random, or 2:38 16:6."),
        "",
        game,
        _("{newgame} changes the board or the rules, and {stats} counts the wins."),
        "",
        _("{language} changes my language. {forget} deletes what I saved about you."),
        "",
        _("You can type a puzzle too: S start, . open, # hole, / next row."),
    )
    examples = (
        Action("example", detail=FILL_EXAMPLE).button(_("Try /solve")),
        Action("example", detail=SNAKES_EXAMPLE).button(_("Try /snakes")),
        Action("roll").button(_("🎲 Roll")),
    )
    text = "\n".join(lines).format_map(spelt)
    return Reply(text, copyable=context.spell("solve", EXAMPLE), buttons=(examples,))


async def example(context: Context) -> Reply:
    if context.action.detail == FILL_EXAMPLE:
        return await solve(replace(context, request=replace(context.request, text=EXAMPLE)))
    return await snakes(context)
