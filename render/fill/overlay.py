"""A grid drawn over the screenshot that it was read from, so that a misread shows at a glance."""

from collections.abc import Sequence

from PIL import Image, ImageStat

from render.fill import sprites
from render.fill.layout import Layout
from render.fill.marks import (
    TILE_ROUNDNESS,
    TILE_SIDE,
    Highlights,
    draw_highlights,
    draw_labels,
    split_line,
)
from render.lettering import stamp
from render.palette import GROUND, INK, WHITE
from render.scaling import Box, recoloured_part
from solvers.fill.grid import Cell, Grid

_OUTLINE = 0.025
# The game keeps this much of its colour, so that a line already drawn there does not rival ours.
_SATURATION = 0.45
_LUMA = 0.299, 0.587, 0.114
_MUTING = [
    [weight * (1 - _SATURATION) + _SATURATION * (old == new) for old, weight in enumerate(_LUMA)]
    for new in range(3)
]
_UNCHANGED = [[float(old == new) for old in range(3)] for new in range(3)]


def draw_over(
    picture: Image.Image,
    board_box: Box,
    grid: Grid,
    *,
    path: Sequence[Cell] = (),
    marked: Sequence[Cell] = (),
    noted: Sequence[Cell] = (),
    chessboard: bool = False,
    labelled: bool = False,
    candidates: Sequence[Cell] = (),
    line: Sequence[Cell] = (),
    keep: int | None = None,
) -> Image.Image:
    """Like `draw_grid`, on the part of `picture` around `board_box`, which bounds all the cells."""
    shown = Highlights(
        path, marked, noted, chessboard, labelled, candidates, *split_line(line, keep)
    )
    layout = Layout.of(grid, labelled=labelled, chessboard=chessboard)
    image = Image.new("RGB", layout.size, GROUND)
    image.paste(_framed(picture, board_box, layout, _MUTING), layout.frame[:2])
    if not chessboard:
        _outline(image, layout, set(grid.open_cells) - {*path, *line})
    draw_highlights(image, layout, grid, shown)
    return image


def draw_screenshot(picture: Image.Image, board_box: Box, grid: Grid) -> Image.Image:
    """The board as the game showed it, with nothing added but the numbers of rows and columns."""
    layout = Layout.of(grid, labelled=True, chessboard=False)
    image = Image.new("RGB", layout.size, GROUND)
    image.paste(_framed(picture, board_box, layout, _UNCHANGED), layout.frame[:2])
    draw_labels(image, layout, grid)
    return image


def _framed(
    picture: Image.Image, board_box: Box, layout: Layout, mixing: list[list[float]]
) -> Image.Image:
    """The board and its margin, scaled so that its cells lie on the layout's."""
    width, height = layout.frame[2] - layout.frame[0], layout.frame[3] - layout.frame[1]
    left, right, x1, x2 = _span(board_box[0], board_box[2], picture.width, width, layout.margin)
    top, bottom, y1, y2 = _span(board_box[1], board_box[3], picture.height, height, layout.margin)
    if picture.mode != "RGB":
        picture = picture.convert("RGB")
    part = recoloured_part(picture, (left, top, right, bottom), (x2 - x1, y2 - y1), mixing)
    if part.size == (width, height):
        return part
    # A tight crop has no margin of its own, so the colour along its top stands in for one.
    backdrop = ImageStat.Stat(part.crop((0, 0, part.width, 1))).median
    framed = Image.new("RGB", (width, height), tuple(backdrop))
    framed.paste(part, (x1, y1))
    return framed


def _span(
    low: float, high: float, available: int, length: int, margin: int
) -> tuple[float, float, int, int]:
    """Along one axis: the stretch of the picture to take, and where in the frame it goes."""
    scale = (high - low) / (length - 2 * margin)
    origin = low - margin * scale
    first = max(0, round(-origin / scale))
    last = min(length, round((available - origin) / scale))
    return max(0, origin + first * scale), min(available, origin + last * scale), first, last


def _outline(image: Image.Image, layout: Layout, cells: set[Cell]) -> None:
    """Show that `cells` were read as open, in both dark and light so as to suit any game."""
    dark = sprites.tile(layout.pitch, TILE_SIDE, TILE_ROUNDNESS, _OUTLINE)
    light = sprites.tile(layout.pitch, TILE_SIDE, TILE_ROUNDNESS, 2 * _OUTLINE)
    for cell in cells:
        stamp(image, light, layout.centre(cell), WHITE)
        stamp(image, dark, layout.centre(cell), INK)
