"""`@bot` typed in any chat: a user's recent answers, one by its code, or a puzzle typed there."""

from dataclasses import replace
from functools import partial

from chat.codes import read_code
from chat.context import Context
from chat.conversation import Button, Reply, Shareable
from chat.daily_secret import is_secret, save_fairly
from chat.saved import draft
from chat.translation import _
from handlers.daily.inline import is_about_daily, shareable_daily
from handlers.sharing.challenge import TRY_SUFFIX, challenge_buttons
from handlers.sharing.query import answer_in_words
from handlers.snakes.commands import fresh_seed
from solvers.fill import load_grid
from store import answers
from store.saved_answer import SavedAnswer, View

MOST_RESULTS = 20


async def search(context: Context) -> Reply:
    text, user = context.request.text.strip(), (context.platform.name, context.request.user.id)
    await context.database.run(answers.drop_half_typed, *user, text, context.now())
    if is_about_daily(text):
        return Reply(results=(await shareable_daily(context, text),))
    doubt = ""
    if not text:
        found = await context.database.run(answers.recent, *user, MOST_RESULTS)
    elif code := read_code(text):
        saved = await context.database.run(answers.find, code[0], context.now())
        found = [saved] if saved else []
    else:
        found, doubt = await _answer_typed(context, text)
    # Recent answers are never secret, since those are not listed.
    if text and found and await is_secret(context, found[0]):
        title = _("That is today's daily puzzle, so I will not give it away here")
        return Reply(results=(replace(await shareable_daily(context, ""), title=title),))
    results = [result for saved in found for result in _results(context, saved)]
    if doubt:
        title = _("A guess. {doubt}").format(doubt=doubt)
        results = [replace(result, title=f"{title} {result.title}") for result in results]
    return Reply(results=tuple(results))


async def _answer_typed(context: Context, text: str) -> tuple[list[SavedAnswer], str]:
    """The answer, if there is one, and what was unclear."""
    blank = draft(context, View.SOLUTION)
    blank = replace(blank, chat_id="", listed=False, asked_in=answers.TYPING + text)
    fresh, doubt = await context.work(partial(answer_in_words, text, blank, fresh_seed(context)))
    if fresh is None:
        return [], ""
    if drawn := await context.database.run(answers.with_picture, fresh):
        fresh = replace(fresh, file_id=drawn.file_id, caption=drawn.caption)
    saved, _secret = await context.database.run(save_fairly, fresh, context.now())
    return [saved], doubt


def _results(context: Context, saved: SavedAnswer) -> list[Shareable]:
    """Telegram cannot cover a picture that is shared inline, so an invitation comes first."""
    if saved.view is not View.SOLUTION or not saved.path:
        return [_shareable(context, saved)]
    grid = load_grid(saved.puzzle)
    text = _("🧩 Can you solve this {size} one-line puzzle?").format(
        size=f"{grid.height}×{grid.width}"
    )
    labels = {TRY_SUFFIX: _("▶️ Play"), View.HINT: _("Hint"), View.SOLUTION: _("Solution")}
    links = (
        Button(label, url=context.platform.link(f"{saved.code}_{it}"))
        for it, label in labels.items()
    )
    title = _("Invite them to try it, with no spoiler")
    return [
        Shareable(f"{saved.code}_{TRY_SUFFIX}", title, text, (tuple(links),)),
        _shareable(context, saved),
    ]


def _shareable(context: Context, saved: SavedAnswer) -> Shareable:
    link = context.platform.link(saved.code)
    # A file id means nothing on another platform.
    file_id = saved.file_id if saved.platform == context.platform.name else ""
    buttons = (Button(_("Open in the bot") if file_id else _("Open the picture"), url=link),)
    is_challenge = saved.view is View.CHALLENGE
    return Shareable(
        id=saved.code,
        title=saved.caption.partition("\n")[0].rstrip(":：.。") or _("Open the picture"),
        text=saved.caption if file_id else f"{saved.caption}\n{link}",
        buttons=challenge_buttons(context, saved) if is_challenge else (buttons,),
        file_id=file_id,
        animated=saved.view is View.ANIMATION,
    )
