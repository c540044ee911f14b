"""Digits in Pillow's built-in font, so that no picture depends on the system's."""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image, ImageDraw, ImageFont

from render.palette import INK, WHITE, Colour

# The built-in font has one weight, too thin to survive JPEG, so an outline makes it bold.
_BOLDNESS = 0.03
_SUPERSAMPLING = 2
_SMALL_AREA = 1500
_COMMON = WHITE, INK
_READY_PIXELS = 1_000_000


@lru_cache(maxsize=64)
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@lru_cache(maxsize=2048)
def lettering(text: str, size: int) -> Image.Image:
    """A mask of `text` in bold, cut to its ink."""
    large = size * _SUPERSAMPLING
    mask = Image.new("L", (large * (len(text) + 1), large * 2))
    ImageDraw.Draw(mask).text(
        (large // 2, large // 4), text, 255, font(large), stroke_width=large * _BOLDNESS
    )
    return mask.crop(mask.getbbox()).reduce(_SUPERSAMPLING)


class _Ink(NamedTuple):
    """The part of a mask that is not blank, since Pillow blends every pixel that it is given."""

    mask: Image.Image
    box: tuple[int, int, int, int]
    left: int
    top: int
    whole: Image.Image
    """Kept so that its id, by which this is cached, is given to no other."""


@cached(LRUCache(1024), key=id, lock=Lock())
def _ink_of(mask: Image.Image) -> _Ink:
    box = mask.getbbox() or (0, 0, 1, 1)
    return _Ink(mask.crop(box), box, box[0] - mask.width // 2, box[1] - mask.height // 2, mask)


def _area(ready: tuple[Image.Image, _Ink]) -> int:
    return ready[0].width * ready[0].height


@cached(LRUCache(_READY_PIXELS, _area), key=lambda ink, colour: (id(ink), colour), lock=Lock())
def _ready(ink: _Ink, colour: Colour) -> tuple[Image.Image, _Ink]:
    """With its colour multiplied in, a sprite is pasted in less than half the time."""
    sprite = Image.new("RGBA", ink.mask.size, colour)
    sprite.putalpha(ink.mask)
    return sprite.convert("RGBa"), ink


def stamp(
    image: Image.Image, mask: Image.Image, centre: tuple[int, int], paint: Colour | Image.Image
) -> None:
    """Paint `image` through `mask`, centred on `centre`. A mask must never change.

    `paint` is a colour, or a picture the size of the mask.
    """
    ink = _ink_of(mask)
    corner, size = (centre[0] + ink.left, centre[1] + ink.top), ink.mask.size
    if isinstance(paint, Image.Image):
        image.paste(paint.crop(ink.box), corner, ink.mask)
    elif paint in _COMMON and image.mode == "RGB":
        sprite, _ = _ready(ink, paint)
        image.paste(sprite, corner, sprite)
    else:
        # Pillow blends a picture faster than a colour, but it takes time to make one.
        is_large = size[0] * size[1] > _SMALL_AREA
        image.paste(Image.new(image.mode, size, paint) if is_large else paint, corner, ink.mask)


def write(
    image: Image.Image, text: str, centre: tuple[int, int], size: int, colour: Colour
) -> None:
    stamp(image, lettering(text, size), centre, colour)
