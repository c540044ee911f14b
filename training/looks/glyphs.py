"""Text and emoji as pixels. Fonts are inputs to training, and are not part of the project."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from readers.screenshot.pixels import Pixels

PACKAGES = (
    "fonts-comic-neue fonts-crosextra-carlito fonts-dejavu fonts-inter fonts-league-spartan "
    "fonts-liberation2 fonts-noto-color-emoji fonts-open-sans fonts-quicksand "
    "fonts-roboto-unhinted fonts-wqy-microhei"
)
TEXT_SIZE = 56
_EMOJI_SIZE = 109  # The only size that the font has.
_FAMILIES = (
    "Carlito ComicNeue DejaVuSans DejaVuSansMono DejaVuSerif Inter LeagueSpartan LiberationMono "
    "LiberationSans LiberationSerif OpenSans Quicksand Roboto RobotoCondensed"
)
_WEIGHTS = "", "-Regular", "-Medium", "-Semibold", "-SemiBold", "-Bold", "-Black"


@dataclass(frozen=True)
class Fonts:
    """Paths of font files. An empty one stands for Pillow's own font."""

    latin: tuple[str, ...] = ("",)
    chinese: str = ""
    symbols: str = ""
    emoji: str = ""

    def for_text(self, text: str, latin: str) -> str:
        if text.isascii():
            return latin
        return self.chinese if max(text) >= "\u3000" else self.symbols


BUILT_IN = Fonts()
"""The same on every machine, and so what the tests use."""


@cache
def installed_fonts() -> Fonts:
    found = {path.stem: str(path) for path in Path("/usr/share/fonts").rglob("*.[ot]t[fc]")}
    names = [family + weight for family in _FAMILIES.split() for weight in _WEIGHTS]
    try:
        special = found["wqy-microhei"], found["DejaVuSans"], found["NotoColorEmoji"]
    except KeyError:
        raise SystemExit(f"Fonts are missing. On Debian: apt-get install {PACKAGES}") from None
    return Fonts(("", *(found[name] for name in names if name in found)), *special)


@lru_cache(20_000)
def text_mask(text: str, font_path: str) -> Pixels:
    font = _font(font_path, TEXT_SIZE)
    left, top, right, bottom = map(round, font.getbbox(text))
    mask = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(mask).text((1 - left, 1 - top), text, 255, font)
    return np.asarray(mask)


@cache
def emoji_sprite(character: str, font_path: str) -> Pixels:
    """In RGBA."""
    sprite = Image.new("RGBA", (136, 128))
    font = _font(font_path, _EMOJI_SIZE)
    ImageDraw.Draw(sprite).text((0, 0), character, "gray", font, embedded_color=True)
    return np.asarray(sprite.reduce(2))


@cache
def _font(path: str, size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.truetype(path, size) if path else ImageFont.load_default(size)
