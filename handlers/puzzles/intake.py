"""Fetching what a user attached, within the limits."""

from handlers.answers.snakes import board_in_file
from handlers.context import Context, RefusalError
from handlers.conversation import Attachment, DownloadError
from handlers.translation import _
from readers.picture_limits import MAX_PICTURE_BYTES, is_picture, too_large_error
from readers.text import decode_text

HEAVY_TEXT = 1000
HEAVY_PICTURE_BYTES = 2_000_000


async def fetch(context: Context, attachment: Attachment) -> bytes | str:
    """A picture's bytes, or a text file's text."""
    if attachment.size > MAX_PICTURE_BYTES and attachment.is_picture:
        raise too_large_error()
    if attachment.size > MAX_PICTURE_BYTES:
        text = _("That file is too large. The limit is 20 MB for a picture and 256 KiB for text.")
        raise RefusalError(text)
    try:
        data = await context.platform.download(attachment, MAX_PICTURE_BYTES)
    except DownloadError:
        raise RefusalError(_("I could not download that file. Please send it again.")) from None
    return data if attachment.is_picture or is_picture(data) else decode_text(data)


async def board_text(context: Context) -> str:
    """The request's text, after that of any file that came with it."""
    request = context.request
    if request.attachment is None:
        return request.text
    contents = None if request.attachment.is_picture else await fetch(context, request.attachment)
    if not isinstance(contents, str):
        raise RefusalError(
            _("I cannot read this game from a picture. Type its jumps, like this: 2:38 16:6")
        )
    return board_in_file(contents, request.text)
