"""Taking a puzzle from a request: its text, its file, or the message that it replies to."""

from functools import partial

from chat.context import Context, RefusalError
from chat.conversation import Attachment, DownloadError, Request
from chat.translation import _
from readers import Topic, read
from readers.board import Setting
from readers.message import Meaning
from readers.picture_limits import MAX_PICTURE_BYTES, is_picture, pixel_count, too_large_error
from readers.text import decode_text

_HUGE_PIXELS = 13_000_000
"""More than a screen has, or a phone's ordinary photo."""


async def fetch(context: Context, attachment: Attachment) -> bytes | str:
    """A picture's bytes, or a text file's text."""
    if attachment.size > MAX_PICTURE_BYTES and attachment.is_picture:
        raise too_large_error()
    if attachment.size > MAX_PICTURE_BYTES:
        text = _("That file is too large. The limit is 20 MB for a picture and 256 KiB for text.")
        raise RefusalError(text)
    try:
        data = await context.download(attachment, MAX_PICTURE_BYTES)
    except DownloadError:
        raise RefusalError(_("I could not download that file. Please send it again.")) from None
    return data if attachment.is_picture or is_picture(data) else decode_text(data)


async def read_text(
    context: Context, text: str, *topics: Topic, setting: Setting | None = None
) -> Meaning:
    """`readers.read`, in a worker."""
    job = partial(read, text, *topics, setting=setting)
    return await context.work(job) if text.strip() else job()


def is_huge(picture: bytes) -> bool:
    """Whether it may take seconds to decode."""
    return pixel_count(picture) > _HUGE_PIXELS


def given_input(request: Request) -> tuple[str, Attachment | None]:
    """The request's text and file, with what it lacks taken from the message that it quotes."""
    quote = request.quote
    file = request.attachment or quote.attachment
    if file or request.text.strip() or quote.is_ours:
        return request.text, file
    return quote.text, None
