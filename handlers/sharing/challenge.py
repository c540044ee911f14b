"""A challenge: the unsolved grid, with a hint and the solution a private tap away."""

from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context
from chat.conversation import Button, Reply
from chat.kinds import Shown
from chat.saved import draft, publish, recall
from chat.translation import _
from handlers.fill.canvas import Canvas
from handlers.fill.position import position_of
from handlers.fill.solve import show_again
from store.saved_answer import PuzzleKind, SavedAnswer, View

REVEALED = (View.HINT, View.SOLUTION)
"""What a challenge leads to. A link names one by its value, and a button by its place here."""


async def challenge(context: Context) -> Reply:
    return await pose(context, await recall(context, PuzzleKind.FILL))


async def reveal(context: Context) -> Reply:
    """A challenge's hint or solution, on a platform that can show it to one person."""
    view = REVEALED[context.action.detail % len(REVEALED)]
    saved = draft(context, view, await recall(context, PuzzleKind.FILL))
    return replace(await show_again(context, saved), private=True, spoiler=False)


async def pose(context: Context, solved: SavedAnswer) -> Reply:
    # The friend starts afresh, without the sender's line.
    saved = replace(draft(context, View.CHALLENGE, solved), reading="")
    canvas = Canvas(position_of(saved), context.platform.picture_format)
    grid = canvas.position.grid
    text = _("A challenge: can you draw one line through every cell?")
    if grid.numbers:
        text = _(
            "A challenge: can you draw one line through every cell, with the numbers in order?"
        )
    description = _("The unsolved {rows}×{columns} grid")
    job = partial(canvas.picture, description.format(rows=grid.height, columns=grid.width))
    buttons = challenge_buttons(context, saved), ()
    shown = Shown(replace(saved, caption=text), await context.work(job), buttons)
    return await publish(context, shown)


def challenge_buttons(context: Context, saved: SavedAnswer) -> tuple[Button, ...]:
    """Links where there are any, since they open in private and so spoil nothing."""
    labels = {View.HINT: _("Hint"), View.SOLUTION: _("Solution")}
    return tuple(
        Button(labels[view], url=link)
        if (link := context.platform.link(f"{saved.code}_{view}"))
        else Action("reveal", saved.code, detail=place).button(labels[view])
        for place, view in enumerate(REVEALED)
    )
