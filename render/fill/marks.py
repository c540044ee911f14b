"""All that is drawn on top of a board, whether of plain tiles or from a screenshot."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from render.fill import sprites
from render.fill.layout import Layout, Point
from render.fill.line import CASING, KEPT, SHADES, direction, draw_line, draw_undone, number_steps
from render.lettering import stamp, write
from render.palette import AMBER, BLUE, FAINT_INK, INK, RED, WHITE, Colour
from solvers.fill.grid import Cell, Grid

# In cells.
TILE_SIDE = 0.9
TILE_ROUNDNESS = 0.17
_BADGE_SIDE = 0.7
_NUMBER_SIZES = {1: 0.48, 2: 0.42, 3: 0.3, 4: 0.23, 5: 0.19}
"""By the count of digits."""
_WALL_WIDTH = 0.16
_DOT_SIDE = 0.26
_PLAY_SYMBOL = 0.13, 0.06
_FLAG = 0.2, 0.065
_CROSS_REACH = 0.19
_RING_SIDE = 0.54
_RING_RIM = 0.1
_CROSS_STROKE = 0.12
_CANDIDATE_NUMBER_SIZE = 0.44
_CORNER_OFFSET = 0.3

# In heights of the footer, or widths of the gutter.
_SWATCH_OFFSETS = -1.4, 0.6
_SWATCH_SIZE = 0.66
_COUNT_OFFSET = 0.85
_COUNT_SIZE = 0.55
_LONG_COUNT_SIZE = 0.4
_LABEL_SIZE = 0.62

# On a board this large a cross is a speck, so a few get a frame that leads the eye there.
_VAST_SIDE = 30
_MOST_FRAMES = 6
_FRAMES_ACROSS = 12
_FRAME_RIM = 0.07

_DISC = 0.5
_CHESSBOARD = (226, 208, 166), (84, 94, 120)


@dataclass(frozen=True)
class Highlights:
    path: Sequence[Cell]
    marked: Sequence[Cell]
    noted: Sequence[Cell]
    chessboard: bool
    labelled: bool
    candidates: Sequence[Cell]
    kept: Sequence[Cell]
    """The played cells that can stay, from the start."""
    undone: Sequence[Cell]
    """The played cells after those."""


def split_line(line: Sequence[Cell], keep: int | None) -> tuple[Sequence[Cell], Sequence[Cell]]:
    return (line, ()) if keep is None else (line[:keep], line[keep:])


def draw_highlights(image: Image.Image, layout: Layout, grid: Grid, shown: Highlights) -> None:
    if shown.chessboard:
        _draw_chessboard(image, layout, grid)
    if shown.labelled:
        draw_labels(image, layout, grid)
    draw_undone(image, layout, [*shown.kept[-1:], *shown.undone])
    taken = _draw_path(image, layout, grid, shown)
    _draw_walls(image, layout, grid)

    def place(cell: Cell) -> tuple[Point, int]:
        """A mark's centre and scale: small and in the corner, if it would hide something."""
        x, y = layout.centre(cell)
        if cell not in taken:
            return (x, y), layout.pitch
        offset = round(layout.pitch * _CORNER_OFFSET)
        return (x + offset, y - offset), layout.pitch * 2 // 3

    for cell in shown.noted:
        _draw_ring(image, *place(cell))
    for cell in shown.marked:
        _draw_cross(image, *place(cell))
    _frame_specks(image, layout, grid, shown.marked)
    for number, cell in enumerate(shown.candidates, 1):
        _draw_candidate(image, *place(cell), number)


def _draw_path(image: Image.Image, layout: Layout, grid: Grid, shown: Highlights) -> set[Cell]:
    """Draw the path from where the player goes on, and all badges. Returns the cells so used."""
    path, pitch, length = shown.path, layout.pitch, len(grid.open_cells)
    # A finished line is shown whole.
    kept = shown.kept if len(shown.kept) < length else ()
    behind = max(len(kept) - 1, 0)
    ahead = path[behind:] or kept[-1:]
    draw_line(image, layout, ahead, length - behind)
    if not grid.numbers:  # Step numbers would be mistaken for the level's own.
        number_steps(image, layout, path, skipped=behind + 1)

    start = next(iter(kept or path), grid.start)
    head = ahead[0] if ahead else start
    end = path[-1] if len(path) == length else grid.end
    if end and end != start and end not in grid.numbers:
        _draw_end(image, layout.centre(end), pitch)
    if start and start != head and not grid.numbers:
        _draw_start(image, layout.centre(start), pitch, direction(*kept[:2]), KEPT)
    if head and head not in grid.numbers:
        heading = direction(*ahead[:2]) if len(ahead) > 1 else None if kept else (1, 0)
        _draw_start(image, layout.centre(head), pitch, heading, SHADES[0])
    for number, cell in enumerate(grid.numbers, 1):
        colour = SHADES[0] if kept and cell == head else INK
        _draw_number(image, layout.centre(cell), pitch, number, colour)
    return {*filter(None, (start, head, end)), *grid.numbers, *ahead}


def draw_tile(image: Image.Image, centre: Point, pitch: int, colour: Colour) -> None:
    stamp(image, sprites.tile(pitch, TILE_SIDE, TILE_ROUNDNESS), centre, colour)


def _draw_badge(
    image: Image.Image, centre: Point, pitch: int, roundness: float, colour: Colour, casing: Colour
) -> None:
    stamp(image, sprites.tile(pitch, _BADGE_SIDE + 2 * CASING, roundness), centre, casing)
    stamp(image, sprites.tile(pitch, _BADGE_SIDE, roundness), centre, colour)


def _draw_start(
    image: Image.Image, centre: Point, pitch: int, heading: sprites.Direction | None, colour: Colour
) -> None:
    """With no `heading` it has a dot, so as not to suggest a move."""
    _draw_badge(image, centre, pitch, _DISC, colour, WHITE)
    if heading:
        stamp(image, sprites.arrowhead(pitch, heading, *_PLAY_SYMBOL), centre, WHITE)
    else:
        stamp(image, sprites.tile(pitch, _DOT_SIDE, _DISC), centre, WHITE)


def _draw_number(
    image: Image.Image, centre: Point, pitch: int, number: int, colour: Colour
) -> None:
    _draw_badge(image, centre, pitch, _DISC, colour, WHITE)
    write(image, str(number), centre, round(pitch * _NUMBER_SIZES[len(str(number))]), WHITE)


def _draw_walls(image: Image.Image, layout: Layout, grid: Grid) -> None:
    # All casings go first, so that walls which meet merge.
    for width, colour in (_WALL_WIDTH + 2 * CASING, WHITE), (_WALL_WIDTH, INK):
        for wall in sorted(grid.walls):
            x, y = direction(*wall)
            # Its ends overhang the cell, so it is drawn on a mask twice the size.
            bar = sprites.bar(2 * layout.pitch, (y, x), 1 / 2, width / 2)
            stamp(image, bar, layout.between(*wall), colour)


def _draw_end(image: Image.Image, centre: Point, pitch: int) -> None:
    _draw_badge(image, centre, pitch, TILE_ROUNDNESS, SHADES[-1], WHITE)
    stamp(image, sprites.flag(pitch, *_FLAG), centre, WHITE)


def _draw_candidate(image: Image.Image, centre: Point, pitch: int, number: int) -> None:
    _draw_badge(image, centre, pitch, _DISC, AMBER, INK)
    write(image, str(number), centre, round(pitch * _CANDIDATE_NUMBER_SIZE), INK)


def _draw_cross(image: Image.Image, centre: Point, pitch: int) -> None:
    for extra, colour in (2 * CASING, WHITE), (0, RED):
        stamp(image, sprites.cross(pitch, _CROSS_REACH, _CROSS_STROKE + extra), centre, colour)


def _frame_specks(image: Image.Image, layout: Layout, grid: Grid, marked: Sequence[Cell]) -> None:
    if max(grid.height, grid.width) >= _VAST_SIDE and 0 < len(marked) <= _MOST_FRAMES:
        frame = sprites.tile(max(image.size) // _FRAMES_ACROSS, 1, TILE_ROUNDNESS, _FRAME_RIM)
        for cell in marked:
            stamp(image, frame, layout.centre(cell), RED)


def _draw_ring(image: Image.Image, centre: Point, pitch: int) -> None:
    stamp(image, sprites.tile(pitch, _RING_SIDE + 2 * CASING, _DISC), centre, WHITE)
    stamp(image, sprites.tile(pitch, _RING_SIDE, _DISC, _RING_RIM), centre, BLUE)


def _draw_chessboard(image: Image.Image, layout: Layout, grid: Grid) -> None:
    counts = [0, 0]
    for cell in grid.open_cells:
        counts[sum(cell) % 2] += 1
        draw_tile(image, layout.centre(cell), layout.pitch, _CHESSBOARD[sum(cell) % 2])
    unit = layout.footer
    y = layout.frame[3] + unit // 2
    size = round(unit * (_COUNT_SIZE if max(counts) < 100 else _LONG_COUNT_SIZE))
    for offset, colour, count in zip(_SWATCH_OFFSETS, _CHESSBOARD, counts, strict=True):
        x = image.width // 2 + round(offset * unit)
        draw_tile(image, (x, y), round(unit * _SWATCH_SIZE), colour)
        write(image, str(count), (x + round(unit * _COUNT_OFFSET), y), size, INK)


def draw_labels(image: Image.Image, layout: Layout, grid: Grid) -> None:
    size = round(layout.gutter * _LABEL_SIZE)
    left, top = (edge - layout.gutter // 2 for edge in layout.frame[:2])
    for row in range(grid.height):
        write(image, str(row + 1), (left, layout.centre((row, 0))[1]), size, FAINT_INK)
    for column in range(grid.width):
        write(image, str(column + 1), (layout.centre((0, column))[0], top), size, FAINT_INK)
