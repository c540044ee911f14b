"""Words and names in pictures, in a font that comes with the program and has many scripts."""

import unicodedata
from functools import lru_cache
from itertools import chain
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from render.palette import Colour
from render.pen import Point, pixel

FONT = Path(__file__).with_name("font") / "wqy-microhei.ttf"
SMALLEST = 0.75
"""Text that is too wide shrinks to this share of its size, and is then cut short."""
_NO_CHARACTER = "\uffff"


def write_words(
    image: Image.Image,
    text: str,
    point: Point,
    size: int,
    colour: Colour,
    *,
    width: float,
    is_centred: bool = False,
) -> None:
    """One line of at most `width` pixels, which begins at `point` or is centred on it."""
    natural = max(1, _font(size).getlength(text))
    font = _font(int(size * max(SMALLEST, min(1, 0.97 * width / natural))))
    # The font's own ellipsis is the Chinese one, which floats above the line.
    cuts = (f"{text[:kept].rstrip()}..." for kept in reversed(range(len(text))))
    text = next((line for line in chain([text], cuts) if font.getlength(line) <= width), "")
    anchor = "mm" if is_centred else "lm"
    # The font has one weight, too thin to survive JPEG, so an outline makes it bold.
    ImageDraw.Draw(image).text(pixel(point), text, colour, font, anchor, stroke_width=size / 70)


def drawable(name: str) -> str:
    """`name` without its emoji, or nothing if the font lacks one of its letters."""
    name = unicodedata.normalize("NFKC", name)
    lacking = {character for character in name if not _has_glyph(character)}
    if any(map(str.isalnum, lacking)):
        return ""
    return " ".join("".join(character for character in name if character not in lacking).split())


def _has_glyph(character: str) -> bool:
    return bytes(_font(16).getmask(character)) != bytes(_font(16).getmask(_NO_CHARACTER))


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont:
    # Only some builds of Pillow have another engine, and every build should draw the same.
    return ImageFont.truetype(FONT, size, layout_engine=ImageFont.Layout.BASIC)
