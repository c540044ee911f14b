"""`@bot` typed in any chat: a user's recent answers, one by its code, or a puzzle typed there."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from chat.codes import read_code
from chat.context import Context
from chat.conversation import Button, Reply, Shareable
from chat.saved import draft, save
from chat.translation import _
from handlers.fill.answer import Wanted, answer_text
from handlers.fill.moves import write_path
from handlers.fill.replies import stored_form
from handlers.sharing.share import challenge_buttons
from handlers.snakes.answer import answer_route
from handlers.snakes.replies import fresh_seed
from readers.board import read_typed_board
from readers.board.stored import dump_board
from readers.errors import InputError
from store import answers
from store.answers import SavedAnswer, View

MOST_RESULTS = 20


async def search(context: Context) -> Reply:
    text = context.request.text.strip()
    if not text:
        found = await context.database.run(
            answers.recent, context.platform.name, context.request.user.id, MOST_RESULTS
        )
    elif code := read_code(text):
        saved = await context.database.run(answers.find, code[0], context.now())
        found = [saved] if saved else []
    else:
        found = await _answer_typed(context, text)
    return Reply(results=tuple(_shareable(context, saved) for saved in found))


async def _answer_typed(context: Context, text: str) -> list[SavedAnswer]:
    blank = replace(draft(context, View.SOLUTION), chat_id="", listed=False)
    fresh = await context.work(partial(_answer_in_words, text, blank, fresh_seed(context)))
    if fresh is None:
        return []
    drawn = await context.database.run(
        answers.with_picture, context.platform.name, fresh.view, fresh.puzzle
    )
    # The words must describe the picture, and a grid may have more than one path.
    if drawn and (drawn.path, drawn.number) == (fresh.path, fresh.number):
        fresh = replace(fresh, file_id=drawn.file_id)
    return [await save(context, fresh)]


def _answer_in_words(query: str, blank: SavedAnswer, seed: int) -> SavedAnswer | None:
    """None for what is neither a grid nor a board, as most text is while it is being typed."""
    command, _space, text = query.removeprefix("/").partition(" ")
    if command not in ("solve", "hint", "snakes"):
        command, text = "", query
    with suppress(InputError):
        if command != "snakes":
            answer = answer_text(text, Wanted(None, hint=command == "hint"))
            return replace(
                blank,
                view=View.HINT if answer.hint_moves else View.SOLUTION,
                puzzle=stored_form(answer.grid),
                path=write_path(answer.path),
                number=answer.hint_moves,
                caption=answer.text,
            )
    with suppress(InputError):
        # Only a grid has slashes.
        if command in ("", "snakes") and "/" not in text:
            board = read_typed_board(text, fresh_seed=seed).board
            caption = answer_route(board, None).text
            return replace(blank, view=View.ROUTE, puzzle=dump_board(board), caption=caption)
    return None


def _shareable(context: Context, saved: SavedAnswer) -> Shareable:
    link = context.platform.link(saved.code)
    # A file id means nothing on another platform.
    file_id = saved.file_id if saved.platform == context.platform.name else ""
    buttons = (Button(_("Open in the bot") if file_id else _("Open the picture"), url=link),)
    is_challenge = saved.view is View.CHALLENGE
    return Shareable(
        id=saved.code,
        title=saved.caption.partition("\n")[0].rstrip(":：") or _("Open the picture"),
        text=saved.caption if file_id else f"{saved.caption}\n{link}",
        buttons=(challenge_buttons(context, saved) if is_challenge else buttons,),
        file_id=file_id,
        animated=saved.view is View.ANIMATION,
    )
