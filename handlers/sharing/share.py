"""Answers that travel: opening one by its code, the Share button, and challenges."""

from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.codes import read_code
from chat.context import Context, RefusalError
from chat.conversation import Button, Reply
from chat.saved import draft, keep_file_id, recall, recall_grid, save, share_button
from chat.translation import _
from handlers.fill.answer import unsolved_picture
from handlers.fill.replies import answer_again, grid_of
from handlers.snakes.replies import answer_board
from readers.board.stored import load_board
from store import answers
from store.answers import SavedAnswer, View

REVEALED = (View.HINT, View.SOLUTION)
"""What a challenge leads to. A link names one by its value, and a button by its place here."""


async def open_code(context: Context, text: str, *, as_hint: bool = False) -> Reply:
    """Show the answer whose code is in `text`. Whoever has the code may see it."""
    saved = await find_by_code(context, text)
    _code, suffix = read_code(text) or ("", "")
    wanted = View.HINT if as_hint else suffix
    if saved.view.of_grid and wanted in REVEALED:
        saved = replace(saved, view=View(wanted), number=0)
    return await _show(context, saved)


async def find_by_code(context: Context, text: str) -> SavedAnswer:
    code, _suffix = read_code(text) or ("", "")
    saved = await context.database.run(answers.find, code, context.now())
    if saved is None:
        raise RefusalError(
            _("I have no answer with that code. It may be mistyped, or its owner deleted it.")
        )
    return saved


async def choose(context: Context) -> Reply:
    return await _show(context, await recall(context))


async def share(context: Context) -> Reply:
    saved = await recall(context)
    if saved.screenshot and context.platform.shares_inline:
        redrawn = await answer_again(context, saved)
        remark = _("Redrawn, so that your screenshot stays private. Press Share to send it on.")
        return replace(redrawn, text=f"{redrawn.text}\n{remark}")
    if link := context.platform.link(saved.code):
        return Reply(_("Anyone who opens this link gets the picture:\n{link}").format(link=link))
    command = context.spell("solve" if saved.view.of_grid else "snakes", saved.code)
    text = _("Send this in any chat where I am, and I will show the picture there:")
    return Reply(text, copyable=command, private=True)


async def challenge(context: Context) -> Reply:
    return await _pose(context, await recall_grid(context))


async def reveal(context: Context) -> Reply:
    """A challenge's hint or solution, on a platform that can show it to one person."""
    view = REVEALED[context.action.detail % len(REVEALED)]
    saved = replace(await recall_grid(context), view=view, number=0)
    return replace(await answer_again(context, saved), private=True)


def challenge_buttons(context: Context, saved: SavedAnswer) -> tuple[Button, ...]:
    """Links where there are any, since they open in private and so spoil nothing."""
    labels = {View.HINT: _("Hint"), View.SOLUTION: _("Solution")}
    return tuple(
        Button(labels[view], url=link)
        if (link := context.platform.link(f"{saved.code}_{view}"))
        else Action("reveal", saved.code, detail=number).button(labels[view])
        for number, view in enumerate(REVEALED)
    )


async def _show(context: Context, saved: SavedAnswer) -> Reply:
    if saved.view is View.CHALLENGE:
        return await _pose(context, saved)
    if saved.view.of_grid:
        return await answer_again(context, saved)
    return await answer_board(context, load_board(saved.puzzle), saved.view, seed=saved.number)


async def _pose(context: Context, solved: SavedAnswer) -> Reply:
    job = partial(unsolved_picture, grid_of(solved), context.platform.picture_format)
    picture = await context.work(job)
    text = _("A challenge: can you draw one line through every cell?")
    saved = replace(draft(context, View.CHALLENGE, solved.puzzle), path=solved.path, caption=text)
    await save(context, saved)
    return Reply(
        text,
        picture=picture,
        buttons=(challenge_buttons(context, saved), (share_button(context, saved),)),
        on_sent=keep_file_id(context, saved),
    )
