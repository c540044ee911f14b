"""A challenge: the unsolved grid, to be played, with a hint and the solution a private tap away."""

from dataclasses import replace

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Button, Reply
from chat.daily_secret import check_may_pass_on
from chat.kinds import Shown
from chat.saved import draft, find_by_code, publish, recall
from chat.translation import _
from handlers.fill.solve import show_again
from handlers.play.picture import picture_of
from handlers.play.post import play_button
from handlers.play.progress import open_level
from handlers.play.show import can_play_here
from solvers.fill import dump_grid, is_solution, load_grid
from solvers.fill.grid import START
from solvers.fill.stored_path import read_path
from store import attempts, levels
from store.level import Level
from store.saved_answer import PuzzleKind, SavedAnswer, View

REVEALED = (View.HINT, View.SOLUTION)
"""What a challenge leads to. A link names one by its value, and a button by its place here."""
TRY_SUFFIX = "try"
"""A link with it opens a solved level unsolved, to be played."""
ANSWERING = "challenged"
"""The verb of a challenge's follow-up."""


async def challenge(context: Context) -> Reply:
    """Make a challenge of a solved grid. The friend starts afresh, without the sender's line."""
    solved = await recall(context, PuzzleKind.FILL)
    await check_may_pass_on(context, solved)
    saved = replace(draft(context, View.CHALLENGE, solved), reading="")
    level = await _level_of(context, saved, context.language)
    saved = replace(saved, puzzle=level.puzzle, caption=_caption(level))
    posed = await _pose(context, saved, level)
    return await publish(
        context, Shown(saved, posed.picture, posed.buttons, follow_up=posed.follow_up)
    )


async def open_challenge(context: Context, saved: SavedAnswer) -> Reply:
    """By its code. It stays its sender's, so that they hear who solves it."""
    level = await _level_of(context, saved)
    if context.request.chat.private:
        return await open_level(context, level)
    return await _pose(context, saved, level)


async def accept(context: Context) -> Reply:
    """Play, on a platform that has no links."""
    level = await named_level(context)
    if not can_play_here(context):
        raise RefusalError(_("That button does not belong to this answer."))
    return await open_level(context, level)


async def named_level(context: Context) -> Level:
    """That of the challenge which a button or a follow-up names."""
    return await _level_of(context, await _named_challenge(context))


async def reveal(context: Context) -> Reply:
    """A challenge's hint or solution, on a platform that can show it to one person."""
    view = REVEALED[context.action.detail % len(REVEALED)]
    reply = await help_with(context, await _named_challenge(context), view)
    return replace(reply, private=True, spoiler=False)


async def help_with(context: Context, saved: SavedAnswer, view: View) -> Reply:
    """It counts as help even before Play is pressed."""
    level, player = (
        await _level_of(context, saved),
        (context.platform.name, context.request.user.id),
    )
    if not context.request.user.anonymous:
        await context.database.run(attempts.mark_helped, *player, level, context.now())
    reply = await show_again(context, draft(context, view, saved))
    play = (play_button(context, "accept", saved.code),)
    return replace(reply, buttons=(*reply.buttons, play)) if view is View.HINT else reply


def challenge_buttons(context: Context, saved: SavedAnswer) -> tuple[tuple[Button, ...], ...]:
    """Links where there are any, since they open in private and so spoil nothing."""
    labels = {View.HINT: _("Hint"), View.SOLUTION: _("Solution")}
    helps = tuple(
        Button(labels[view], url=link)
        if (link := context.platform.link(f"{saved.code}_{view}"))
        else Action("reveal", saved.code, detail=place).button(labels[view])
        for place, view in enumerate(REVEALED)
    )
    return (play_button(context, "accept", saved.code),), helps


async def _pose(context: Context, saved: SavedAnswer, level: Level) -> Reply:
    takes_replies = context.platform.hears_bare_messages
    return Reply(
        _caption(level),
        picture=await picture_of(context, level),
        buttons=challenge_buttons(context, saved),
        follow_up=str(Action(ANSWERING, saved.code)) if takes_replies else "",
    )


def _caption(level: Level) -> str:
    text = _("A challenge: can you draw one line through every cell?")
    if load_grid(level.puzzle).numbers:
        text = _(
            "A challenge: can you draw one line through every cell, with the numbers in order?"
        )
    return text + "\n" + _("If you solve it, its sender will be told your name and how you did.")


async def _named_challenge(context: Context) -> SavedAnswer:
    """Its code is all that is needed, since a challenge travels from chat to chat."""
    saved = await find_by_code(context, context.action.code)
    if saved.view is not View.CHALLENGE:
        raise RefusalError(_("That button does not belong to this answer."))
    return saved


async def _level_of(context: Context, saved: SavedAnswer, language: str = "") -> Level:
    """A grid that leaves the start free is given that of its solution, for a line to begin on."""
    grid, path = load_grid(saved.puzzle), read_path(saved.path)
    if not is_solution(grid, path):
        raise RefusalError(_("That button does not belong to this answer."))
    started = grid if grid.start else grid.with_symbol(path[0], START)
    level = Level(saved.code, dump_grid(started), saved.path, language=language)
    return await context.database.run(levels.add, level, context.now())
