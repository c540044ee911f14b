"""From the bytes of a file to an upright RGB picture of modest size, in bounded memory."""

import io
import warnings

import numpy as np
from PIL import ExifTags, Image, ImageStat
from pillow_heif import register_heif_opener

from readers.errors import InputError, NotAPuzzleError, phrase
from readers.picture_limits import MAX_PICTURE_BYTES, MAX_PIXELS, format_of, too_large_error

LONGEST_SIDE = 1600
_SHORTEST_SIDE = 16
_STRIP_PIXELS = 2_000_000
_WHITE, _CHARCOAL = (255, 255, 255), (32, 32, 32)
_NEARLY_WHITE = 225
_JPEG_END = b"\xff\xd9"
_FILLERS = b"", b"\x55" * 256, b"\xaa" * 256
_UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(data: bytes) -> Image.Image:
    """The picture in `data`. One over a limit is refused from its header alone."""
    if len(data) > MAX_PICTURE_BYTES:
        raise too_large_error()
    try:
        with warnings.catch_warnings(action="ignore"):
            return _decode_mended(data) if format_of(data) == "JPEG" else _decode(data)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large_error() from None
    # The decoders document no list of what they raise on a damaged file.
    except Exception as error:
        raise InputError(
            phrase("That picture is damaged or cut off, so I can't open it. Please send it again.")
        ) from error


def _decode(data: bytes) -> Image.Image:
    with _open(data) as image:
        _check_size(image)
        picture = _flatten(_shrink(image))
        turn = _uprighting(image)
    return picture if turn is None else picture.transpose(turn)


def _decode_mended(jpeg: bytes) -> Image.Image:
    """A JPEG that lacks only its end marker is whole: no filler in its place changes a pixel."""
    try:
        return _decode(jpeg)
    except OSError:
        body = jpeg.removesuffix(_JPEG_END[:1])
        picture, *others = (_decode(body + filler + _JPEG_END) for filler in _FILLERS)
        if any(other != picture for other in others):
            raise
        return picture


def _open(data: bytes) -> Image.Image:
    name = format_of(data)
    if name is None:
        raise InputError(
            phrase("I can't open that file. Send the picture as a PNG, JPEG, WebP or HEIC.")
        )
    if name == "HEIF":
        register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return Image.open(io.BytesIO(data), formats=[name])


def _check_size(image: Image.Image) -> None:
    if image.width * image.height > MAX_PIXELS:
        raise too_large_error()
    if min(image.size) * min(1, LONGEST_SIDE / max(image.size)) < _SHORTEST_SIDE:
        raise NotAPuzzleError(
            phrase("That picture is too small or too narrow to read. Send a whole screenshot.")
        )


def _uprighting(image: Image.Image) -> Image.Transpose | None:
    try:
        return _UPRIGHTING.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    # Damaged metadata is no reason to refuse good pixels.
    except Exception:
        return None


def _shrink(image: Image.Image) -> Image.Image:
    scale = LONGEST_SIDE / max(image.size)
    if scale >= 1:
        return _in_colour(image)
    size = round(image.width * scale), round(image.height * scale)
    image.draft(None, size)
    # Strip by strip, so that a huge picture is never in memory twice.
    factor = max(1, max(image.size) // LONGEST_SIDE)
    step = factor * max(1, _STRIP_PIXELS // (image.width * factor))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    reduced = Image.new(mode, (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, image.height, step):
        strip = image.crop((0, top, image.width, min(top + step, image.height)))
        reduced.paste(_in_colour(strip).reduce(factor), (0, top // factor))
    return reduced.resize(size, Image.Resampling.HAMMING)


def _in_colour(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit greys, where they need scaling.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _flatten(image: Image.Image) -> Image.Image:
    """`image` on a ground that its opaque parts show against."""
    if image.mode == "RGB":
        return image
    alpha = image.getchannel("A")
    is_pale = ImageStat.Stat(image.convert("L"), alpha).median[0] > _NEARLY_WHITE
    ground = Image.new("RGB", image.size, _CHARCOAL if is_pale else _WHITE)
    ground.paste(image, mask=alpha)
    return ground
