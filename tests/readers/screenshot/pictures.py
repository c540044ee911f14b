"""Small pictures made to order, for tests that need one thing just so."""

import io
from itertools import count, product

from PIL import Image

from tests.readers.screenshot.brush import BLACK, WHITE, Brush

GROUND, TILE, ACCENT = (248, 247, 243), (200, 204, 210), (230, 90, 60)
LEVEL = ("..#..", ".....", ".S...", "#....", ".....", "...#.")


def board(rows=LEVEL, *, pitch=80, margin=60, ground=GROUND):
    """A picture of `rows` with a coloured start, and a brush for drawing more on it."""
    size = len(rows[0]) * pitch + 2 * margin, len(rows) * pitch + 2 * margin
    image = Image.new("RGBA" if len(ground) == 4 else "RGB", size, ground)
    brush = Brush(image, margin, margin, pitch)
    for row, column in product(range(len(rows)), range(len(rows[0]))):
        if rows[row][column] != "#":
            brush.box((row, column), 0.88, ACCENT if rows[row][column] == "S" else TILE, 0.15)
    return image, brush


def zip_board(grid, line=(), labels=None):
    image, brush = board(("#" * grid.width,) * grid.height)
    for cell in grid.open_cells:
        brush.box(cell, 1, WHITE, outline=(170, 170, 170), stroke=0.015)
    if line:
        brush.line(line, 0.55, ACCENT)
    for (top, left), (bottom, right) in grid.walls:
        width, height = (0.14, 1) if top == bottom else (1, 0.14)
        brush.box(((top + bottom) / 2, (left + right) / 2), width, BLACK, height=height)
    for cell, label in zip(grid.numbers, labels or count(1), strict=False):
        brush.box(cell, 0.62, BLACK, 0.5)
        brush.text(cell, str(label), 0.38, WHITE, bold=True)
    return image, brush


def unmarked(rows):
    return tuple(row.replace("S", ".").replace("E", ".") for row in rows)


def saved(image, file_format="PNG", **options):
    file = io.BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()
