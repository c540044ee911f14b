"""Pictures for a question about a reading, drawn so that the eye goes to what is in doubt."""

from collections.abc import Collection, Sequence

from PIL import Image, ImageDraw

from render.fill import sprites
from render.fill.layout import Layout
from render.fill.line import direction
from render.lettering import stamp
from render.palette import AMBER, GROUND, INK
from render.panels import draw_panels
from render.scaling import fitted, scaled
from solvers.fill.grid import Cell, Grid

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

# In cells.
_FRAME_WIDTH = 0.09
_CLEARANCE = 0.12
"""Between a spot and its frame, which must hide neither the spot nor its edges."""
_CLOSE_UP_SPAN = 3.6
_POINTER = 0.13, 0.05
_POINTER_DISTANCE = 0.8

# In pixels.
_CLOSE_UP = 900, 750
_OVERVIEW = 900, 480
_GAP = 12


def draw_doubt(grid: Grid, picture: Image.Image, cells: Sequence[Cell]) -> Image.Image:
    """One cell, or the edge between two, close up and above the whole board.

    `picture` is a labelled drawing of a grid the size of `grid`.
    """
    layout = Layout.of(grid, labelled=True, chessboard=False)
    overview = picture.copy()
    _frame(overview, _box_around(layout, cells), layout.pitch)
    overview = fitted(overview, _OVERVIEW)
    width, height = _CLOSE_UP
    image = Image.new("RGB", (width, height + _GAP + overview.height), GROUND)
    image.paste(_close_up(picture, layout, cells))
    image.paste(INK, (0, height, width, height + _GAP // 2))
    image.paste(overview, ((width - overview.width) // 2, height + _GAP))
    return image


def draw_choices(
    grid: Grid, pictures: Sequence[Image.Image], disputed: Collection[Cell]
) -> Image.Image:
    """`pictures` are labelled drawings of grids the size of `grid`, which differ in `disputed`."""
    layout = Layout.of(grid, labelled=True, chessboard=False)
    framed = [picture.copy() for picture in pictures]
    for cells in _clusters(disputed):
        for picture in framed:
            _frame(picture, _box_around(layout, cells), layout.pitch)
    return draw_panels(framed)


def _close_up(picture: Image.Image, layout: Layout, cells: Sequence[Cell]) -> Image.Image:
    """The marks are drawn after enlarging, so that they are sharp."""
    (width, height), (x, y) = _CLOSE_UP, layout.between(cells[0], cells[-1])
    pitch = round(width / _CLOSE_UP_SPAN)
    part = Image.new("RGB", (width * layout.pitch // pitch, height * layout.pitch // pitch), GROUND)
    part.paste(picture, (part.width // 2 - x, part.height // 2 - y))
    part = scaled(part, _CLOSE_UP)
    x, y = width // 2, height // 2
    if len(cells) == 1:
        _frame(part, (x - pitch // 2, y - pitch // 2, x + pitch // 2, y + pitch // 2), pitch)
        return part
    # A frame would look like more walls, so two arrows point along the edge instead.
    down, right = direction(*cells)
    reach, rounding = _POINTER
    for side in -1, 1:
        away = round(side * pitch * _POINTER_DISTANCE)
        for colour, bulk in (INK, 2 * rounding), (AMBER, rounding):
            arrow = sprites.arrowhead(pitch, (-side * right, -side * down), reach, bulk)
            stamp(part, arrow, (x + away * right, y + away * down), colour)
    return part


def _clusters(cells: Collection[Cell]) -> list[list[Cell]]:
    """Cells that touch, even at a corner, go together."""
    clusters: list[list[Cell]] = []
    for row, column in sorted(cells):
        touching = [
            cluster
            for cluster in clusters
            if any(abs(row - r) <= 1 and abs(column - c) <= 1 for r, c in cluster)
        ]
        clusters = [cluster for cluster in clusters if cluster not in touching]
        clusters.append([(row, column), *(cell for cluster in touching for cell in cluster)])
    return sorted(clusters, key=min)


def _box_around(layout: Layout, cells: Sequence[Cell]) -> Box:
    xs, ys = zip(*map(layout.centre, cells), strict=True)
    half = layout.pitch // 2
    return min(xs) - half, min(ys) - half, max(xs) + half, max(ys) + half


def _frame(picture: Image.Image, spot: Box, pitch: int) -> None:
    left, top, right, bottom = spot
    width, clearance = round(pitch * _FRAME_WIDTH), round(pitch * _CLEARANCE)
    rim = max(2, width // 5)
    for colour, extra in (INK, rim), (AMBER, 0):
        out = clearance + width + extra
        around = left - out, top - out, right + out, bottom + out
        ImageDraw.Draw(picture).rounded_rectangle(
            around, pitch // 4 + extra, outline=colour, width=width + 2 * extra
        )
