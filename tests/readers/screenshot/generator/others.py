"""Pictures that are no level of this puzzle, though many of them are grids."""

import random

import numpy as np
from PIL import Image, ImageFilter

from tests.readers.screenshot.generator.brush import (
    BLACK,
    WHITE,
    Brush,
    bright_colour,
    hsv,
    ink_for,
    mix,
    moved,
)
from tests.readers.screenshot.generator.screens import sent

_WORDS = ["see", "you", "at", "the", "station", "tomorrow", "ok", "thanks", "where", "lunch"]


def other_picture(kind, seed):
    rng = random.Random(seed)
    ground = rng.choice([WHITE, (242, 242, 247), (24, 24, 28), hsv(rng.random(), 0.3, 0.5)])
    image = Image.new("RGB", (720, 1280), ground)
    KINDS[kind](image, rng, ground)
    return sent(rng, image)


def _across(image, columns, top=280):
    return Brush(image, 30, top, 660 / columns)


def _photo(image, rng, ground):
    noise = np.random.default_rng(rng.getrandbits(32))
    for side, share in (3, 1), (9, 0.5), (40, 0.25), (200, 0.1):
        layer = Image.fromarray(noise.integers(0, 255, (side, side, 3), np.uint8))
        image.paste(Image.blend(image, layer.resize(image.size, Image.Resampling.BICUBIC), share))
    brush = _across(image, 20)
    for _ in range(rng.randint(0, 25)):
        at = rng.uniform(0, 28), rng.uniform(0, 20)
        brush.box(at, rng.uniform(1, 6), bright_colour(rng), rng.choice([0, 0.5]), height=3)
    image.paste(image.filter(ImageFilter.BoxBlur(1)))


def _chat(image, rng, ground):
    brush, accent = _across(image, 10, top=60), bright_colour(rng, ground)
    step = rng.choice([1.2, 1.5, 2])
    for row in range(int(17 / step)):
        is_mine, length = rng.random() < 0.4, rng.randint(1, 4)
        colour = accent if is_mine else mix(ground, ink_for(ground), 0.15)
        at = row * step, 9 - length * 0.9 if is_mine else 0.8 + length * 0.9
        brush.box(at, length * 1.8, colour, 0.3, height=1)
        brush.text(at, " ".join(rng.sample(_WORDS, length)), 0.42, ink_for(colour))
        if not is_mine:
            brush.box((at[0], 0), 0.9, rng.choice([accent, (150, 150, 160)]), 0.5)


def _chessboard(image, rng, ground):
    brush = _across(image, 8)
    squares = rng.choice([(WHITE, BLACK), ((240, 217, 181), (181, 136, 99))])
    for cell in np.ndindex(8, 8):
        brush.box(cell, 1, squares[sum(cell) % 2])
    for cell in rng.sample(list(np.ndindex(8, 8)), rng.choice([0, 1, 2, 12, 32])):
        colour = rng.choice([(250, 250, 240), (50, 45, 45)])
        brush.polygon(cell, [(0.35, -0.3), (-0.2, 0), (0.35, 0.3)], colour)
        brush.box(moved(cell, -0.15, 0), 0.3, colour, 0.5, outline=BLACK, stroke=0.02)


def _ruled(image, rng, ground, side):
    brush = _across(image, side)
    size, tile = rng.choice([1.02, 0.9]), mix(ground, ink_for(ground), rng.choice([0.03, 0.2]))
    for cell in np.ndindex(side, side):
        brush.box(cell, size, tile, outline=(140, 140, 140), stroke=0.02)
    return brush, list(np.ndindex(side, side))


def _sudoku(image, rng, ground):
    brush, cells = _ruled(image, rng, ground, 9)
    for cell in rng.sample(cells, rng.randint(17, 70)):
        brush.text(cell, str(rng.randint(1, 9)), 0.6, ink_for(ground))


def _numbered(image, rng, ground):
    brush, cells = _ruled(image, rng, ground, rng.randint(5, 8))
    badge = rng.choice([0, 0.5, None])
    for number, cell in enumerate(rng.sample(cells, rng.randint(3, 12)), 1):
        if badge is not None:
            brush.box(cell, 0.65 if badge else 0.9, ink_for(ground), badge)
        brush.text(cell, str(number), 0.36, ink_for(ground) if badge is None else ground, bold=True)


def _pairs(image, rng, ground):
    brush, cells = _ruled(image, rng, ground, rng.randint(5, 9))
    count = rng.randint(3, 7)
    for index, cell in enumerate(rng.sample(cells, 2 * count)):
        brush.box(cell, 0.7, hsv(index // 2 / count, 0.9, 0.95), 0.5)


def _walls(image, rng, ground):
    brush, cells = _ruled(image, rng, ground, rng.randint(5, 8))
    brush.box(rng.choice(cells), 0.6, bright_colour(rng, ground), 0.5)
    for row, column in rng.sample([cell for cell in cells if min(cell)], rng.randint(3, 9)):
        end = rng.choice([(row + 0.5, column - 0.5), (row - 0.5, column + 0.5)])
        brush.line([(row - 0.5, column - 0.5), end], 0.14, ink_for(ground))


def _keyboard(image, rng, ground):
    rows = rng.choice([["qwertyuiop", "asdfghjkl", "zxcvbnm"], ["789/", "456*", "123-", "0.=+"]])
    brush, key = _across(image, len(rows[0]), top=560), mix(ground, ink_for(ground), 0.2)
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            at = row, column + (len(rows[0]) - len(letters)) / 2
            brush.box(at, 0.88, key, 0.15)
            brush.text(at, letter, 0.45, ink_for(key))


def _calendar(image, rng, ground):
    brush, first, today = _across(image, 7), rng.randrange(7), rng.randint(1, 30)
    for day in range(1, 31):
        colour = (230, 60, 50) if day == today else mix(ground, ink_for(ground), 0.15)
        brush.box(divmod(first + day - 1, 7), 0.9, colour, 0.2)
        brush.text(divmod(first + day - 1, 7), str(day), 0.35, ink_for(colour))


def _home_screen(image, rng, ground):
    brush = _across(image, 4, top=100)
    for cell in list(np.ndindex(6, 4))[: rng.randint(6, 24)]:
        colour = rng.choice([WHITE, bright_colour(rng), bright_colour(rng)])
        brush.box(cell, 0.68, colour, 0.22)
        brush.text(cell, rng.choice("AMWS@#&Z"), 0.4, bright_colour(rng, colour), bold=True)
        brush.text(moved(cell, 0.44, 0), rng.choice(_WORDS), 0.12, ink_for(ground))


def _gems(image, rng, ground):
    brush, count = _across(image, 8), rng.randint(4, 6)
    for cell in np.ndindex(8, 8):
        brush.box(cell, 0.88, hsv(rng.randrange(count) / count, 0.8, 0.9), 0.25)


def _crossword(image, rng, ground):
    brush, number = _across(image, 11), 0
    for cell in np.ndindex(11, 11):
        is_black = rng.random() < 0.2
        brush.box(cell, 1.02, BLACK if is_black else WHITE, outline=BLACK, stroke=0.02)
        if not is_black and rng.random() < 0.3:
            number += 1
            brush.text(moved(cell, -0.3, -0.27), str(number), 0.26, BLACK)


def _code(image, rng, ground):
    brush = _across(image, 29)
    for cell in np.ndindex(29, 29):
        if rng.random() < 0.5:
            brush.box(cell, 1, ink_for(ground))


KINDS = {
    "photo": _photo,
    "chat": _chat,
    "chessboard": _chessboard,
    "sudoku": _sudoku,
    "numbered": _numbered,
    "pairs": _pairs,
    "walls": _walls,
    "keyboard": _keyboard,
    "calendar": _calendar,
    "home screen": _home_screen,
    "gems": _gems,
    "crossword": _crossword,
    "QR code": _code,
}
