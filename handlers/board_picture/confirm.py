"""A picture of a board comes, its reading is confirmed, or it is changed in words."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from chat.context import Context, RefusalError
from chat.conversation import Attachment, Reply
from chat.intake import fetch, is_huge
from chat.saved import draft, in_place, is_senders, publish, recall
from chat.translation import _
from handlers.board_picture.saved import Seen, seen_in, typed_in, with_seen
from handlers.board_picture.show import read_again, show, show_new
from handlers.snakes.commands import fresh_seed
from handlers.snakes.saved import board_of
from handlers.snakes.show import blank_for
from readers.board import TypedBoard
from readers.errors import InputError, phrase
from readers.message import Meaning
from store.saved_answer import PuzzleKind, SavedAnswer, View


async def ask_about(
    context: Context, file: Attachment, data: bytes, caption: str, *, is_for_game: bool = False
) -> Reply | None:
    """None if the picture shows no such board, or the caption gives a whole board of its own."""
    blank = replace(draft(context, View.ROUTE), screenshot=file.ref, seed=fresh_seed(context))
    extension = context.platform.picture_format
    job = partial(show_new, blank, data, caption, extension, is_for_game=is_for_game)
    shown = await context.work(job, heavy=is_huge(data))
    return await publish(context, shown) if shown else None


async def right(context: Context) -> Reply:
    saved, _seen = await pressed(context)
    return in_place(await accept(context, saved))


async def accept(context: Context, saved: SavedAnswer) -> Reply:
    seen = _own(context, saved)
    accepted = replace(seen, doubtful=(), loose_heads=(), is_confirmed=True)
    return await show_again(context, saved, typed_in(saved), accepted)


async def amend(context: Context, saved: SavedAnswer | None, typed: Meaning) -> Reply | None:
    """None unless `typed` changes or asks about the board in the sender's own picture."""
    seen = seen_by_sender(context, saved) if saved else None
    if saved is None or seen is None or not isinstance(typed, TypedBoard):
        return None
    earlier = board_of(saved)
    if earlier.board not in (typed.before, typed.board):
        return None
    if typed.board.size != earlier.board.size:
        return None if seen.is_confirmed else await _recount(context, saved, typed, seen)
    seen = seen.after(earlier.board, typed.board)
    if not seen.is_confirmed:
        # What a misread board would have given is of no interest.
        typed = replace(typed, before=None, questions=typed.questions or earlier.questions)
    return await show_again(context, saved, typed, seen)


async def _recount(context: Context, saved: SavedAnswer, typed: TypedBoard, seen: Seen) -> Reply:
    data, found = await fetch_picture(context, saved), None
    if data is not None:
        found = await context.work(partial(read_again, data, typed), heavy=is_huge(data))
    if found is None:
        raise InputError(
            phrase(
                "I cannot find {size} squares in that picture. Send a clearer one, or type the "
                "board like this: 2:38 16:6 size {size}",
                size=typed.board.size,
            )
        )
    typed, anew = found
    return await show_again(context, saved, typed, replace(anew, is_for_game=seen.is_for_game))


async def show_again(context: Context, saved: SavedAnswer, typed: TypedBoard, seen: Seen) -> Reply:
    blank = replace(draft(context, View.ROUTE), screenshot=saved.screenshot)
    data = await fetch_picture(context, saved)
    changed = with_seen(blank_for(blank, typed, fresh_seed(context)), seen)
    job = partial(show, changed, context.platform.picture_format, data)
    return await publish(context, await context.work(job, heavy=is_huge(data or b"")))


async def fetch_picture(context: Context, saved: SavedAnswer) -> bytes | None:
    """None if the platform no longer has it."""
    with suppress(RefusalError):
        data = await fetch(context, Attachment(saved.screenshot))
        return data if isinstance(data, bytes) else None
    return None


async def pressed(context: Context) -> tuple[SavedAnswer, Seen]:
    saved = await recall(context, PuzzleKind.SNAKES)
    return saved, _own(context, saved)


def seen_by_sender(context: Context, saved: SavedAnswer) -> Seen | None:
    """None unless it is of a picture that they sent themselves."""
    return seen_in(saved) if is_senders(context, saved) else None


def _own(context: Context, saved: SavedAnswer) -> Seen:
    seen = seen_in(saved)
    if seen is None:
        raise RefusalError(_("That button does not belong to this answer."))
    if not is_senders(context, saved):
        raise RefusalError(_("Only the one who sent the picture can confirm or correct it."))
    return seen
