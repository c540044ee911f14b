"""`@bot` typed in any chat: a user's recent answers, one by its code, or a puzzle typed there."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from chat.codes import read_code
from chat.context import Context
from chat.conversation import Button, Reply, Shareable
from chat.fair_play import is_secret, save_fairly
from chat.saved import draft
from chat.translation import _
from handlers.daily.inline import is_about_daily, shareable_daily
from handlers.sharing.challenge import challenge_buttons
from handlers.sharing.kinds import KINDS
from handlers.snakes.intake import fresh_seed
from readers.errors import InputError
from store import answers
from store.saved_answer import SavedAnswer, View

MOST_RESULTS = 20


async def search(context: Context) -> Reply:
    text, user = context.request.text.strip(), (context.platform.name, context.request.user.id)
    await context.database.run(answers.drop_half_typed, *user, text, context.now())
    if is_about_daily(text):
        return Reply(results=(await shareable_daily(context, text),))
    if not text:
        found = await context.database.run(answers.recent, *user, MOST_RESULTS)
    elif code := read_code(text):
        saved = await context.database.run(answers.find, code[0], context.now())
        found = [saved] if saved else []
    else:
        found = await _answer_typed(context, text)
    # Recent answers are never secret, since those are not listed.
    if text and found and await is_secret(context, found[0]):
        title = _("That is today's daily puzzle, so I will not give it away here")
        return Reply(results=(replace(await shareable_daily(context, ""), title=title),))
    return Reply(results=tuple(_shareable(context, saved) for saved in found))


async def _answer_typed(context: Context, text: str) -> list[SavedAnswer]:
    blank = draft(context, View.SOLUTION)
    blank = replace(blank, chat_id="", listed=False, asked_in=answers.TYPING + text)
    fresh = await context.work(partial(_answer_in_words, text, blank, fresh_seed(context)))
    if fresh is None:
        return []
    if drawn := await context.database.run(answers.with_picture, fresh):
        fresh = replace(fresh, file_id=drawn.file_id, caption=drawn.caption)
    saved, _secret = await context.database.run(save_fairly, fresh, context.now())
    return [saved]


def _answer_in_words(query: str, blank: SavedAnswer, seed: int) -> SavedAnswer | None:
    """None for what is no puzzle of any kind, as most text is while it is being typed."""
    command, _space, text = query.removeprefix("/").partition(" ")
    named = [kind for kind in KINDS.values() if kind.command == command.replace("hint", "solve")]
    for kind in named or [kind for kind in KINDS.values() if kind.could_be(query)]:
        view = View.HINT if command == "hint" else kind.first_view
        with suppress(InputError):
            saved = kind.read(replace(blank, view=view), text if named else query, seed)
            return kind.show(saved, None).saved
    return None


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
