"""Taking a puzzle from a request: its text, its file, or the message that it replies to."""

from handlers.answers.snakes import board_in_file
from handlers.context import Context, RefusalError
from handlers.conversation import Attachment, DownloadError, Request
from handlers.translation import _
from readers.picture_limits import MAX_PICTURE_BYTES, is_picture, too_large_error
from readers.text import decode_text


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


def given_input(request: Request) -> tuple[str, Attachment | None]:
    """The request's text and file, with what it lacks taken from the message that it quotes."""
    quote = request.quote
    file = request.attachment or quote.attachment
    if file or request.text.strip() or quote.is_ours:
        return request.text, file
    return quote.text, None


async def board_text(context: Context, *, takes_quoted_text: bool) -> str:
    """A board's text, after that of any file that goes with it."""
    request = context.request
    text, file = given_input(request)
    # A picture that is merely quoted is no board, if it is our own or a board was typed.
    if file and file.is_picture and not request.attachment and (request.quote.is_ours or text):
        file = None
    if file is None:
        return text if takes_quoted_text else request.text
    contents = None if file.is_picture else await fetch(context, file)
    if not isinstance(contents, str):
        raise RefusalError(
            _("I cannot read this game from a picture. Type its jumps, like this: 2:38 16:6")
        )
    return board_in_file(contents, text)
