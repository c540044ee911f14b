"""What can be said of a picture file without decoding it, and so outside a worker."""

import io
import re
from contextlib import suppress

from readers.errors import InputError, phrase

MAX_PICTURE_BYTES = 20 * 1024 * 1024
MAX_PIXELS = 50_000_000
MOST_CHOICES = 4
"""How many readings of an unclear picture are offered."""

_HEADER_BYTES = 256 * 1024
_READ_FORMATS = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8",
    "WEBP": rb".{8}WEBP",
    "HEIF": rb".{4}ftyp.{0,21}he[iv]",
}
_SIGNATURE = re.compile(
    rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*"
    rb"|....ftyp(?:he[iv][cxms]|m[is]f1|avi[fs])|\xff\x0a|\0\0\0\x0c(?:JXL|jP ) ",
    re.DOTALL,
)


def is_picture(data: bytes) -> bool:
    """Whether `data` begins as a picture in a common format, be it one that we read or not."""
    return _SIGNATURE.match(data) is not None


def format_of(data: bytes) -> str | None:
    """Pillow's name for the format, if it is one that we read."""
    return next((name for name, sign in _READ_FORMATS.items() if re.match(sign, data, re.S)), None)


def pixel_count(data: bytes) -> int:
    """0 if the header does not say, or says more than we would decode."""
    import imagesize  # It brings an HTTP client with it, which a typed grid need not wait for.

    if format_of(data):
        # The library documents no list of what it raises on a damaged file.
        with suppress(Exception):
            width, height = map(int, imagesize.get(io.BytesIO(data[:_HEADER_BYTES])))
            return width * height if width > 0 and 0 < width * height <= MAX_PIXELS else 0
    return 0


def too_large_error() -> InputError:
    return InputError(
        phrase(
            "That picture is too large: the limit is {megabytes} MB and {megapixels} megapixels. "
            "Send an ordinary screenshot, or crop it.",
            megabytes=MAX_PICTURE_BYTES // 1024**2,
            megapixels=MAX_PIXELS // 1_000_000,
        )
    )
