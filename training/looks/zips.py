"""A Zip level, painted in a look of its own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from solvers.fill.grid import Cell
from training.looks import shapes
from training.looks.boards import Shown, paint_walls
from training.looks.canvas import Canvas
from training.looks.dice import HELD_OUT, WHITE, Colour, Dice, mix
from training.looks.holes import paint_holes
from training.looks.levels import Level
from training.looks.lines import Trail, choose_trail, paint_line, paint_tint
from training.looks.marks import choose_marker
from training.looks.tiles import Tiles, choose_rules, choose_tiles

_STACKINGS = {
    "usual": ("rules", "line", "walls", "numbers"),
    "ruled_over": ("line", "walls", "rules", "numbers"),
    "line_over": ("rules", "walls", "numbers", "line"),
}
"""From the bottom up."""


def paint_zip(
    canvas: Canvas, dice: Dice, level: Level, ground: Colour, labels: Sequence[int] = ()
) -> Shown:
    """`labels` replace the numbers 1, 2, 3 and so on."""
    tiles = choose_tiles(dice, ground, dice.pick(ruled=70, gapped=23, outlined=7))
    if tiles.layout == "ruled" and dice.chance(0.7):
        tiles = replace(tiles, colour=dice.shade(ground, 1, 10), finish="flat")
    trail = _choose_trail(dice, tiles)
    frame = list(product(range(level.rows), range(level.columns)))
    holes = sorted(set(frame) - set(level.cells))
    # Some games take the board away when it is finished, and leave the line.
    is_bare = (
        level.is_finished and trail.kind == "stroke" and trail.width > 0.3 and dice.chance(0.4)
    )
    has_blocks = False
    if is_bare:
        level = replace(level, walls=())
    else:
        tiles.paint(canvas, level.cells, tiles.colour)
        has_blocks = paint_holes(canvas, dice, tiles, holes)
        paint_tint(canvas, dice, tiles, trail, level.line or level.numbers[: dice.chance(0.7)])
    labels = labels or range(1, len(level.numbers) + 1)
    numbers = _choose_numbers(dice, tiles, trail)
    stacking = dice.pick(usual=66, ruled_over=17, line_over=17)
    for layer in _STACKINGS[stacking]:
        if layer == "rules" and tiles.layout == "ruled" and not is_bare:
            _paint_rules(canvas, dice, level, tiles, frame)
        elif layer == "walls":
            paint_walls(canvas, dice, level, tiles)
        elif layer == "numbers":
            numbers.paint(canvas, dice, level, labels, is_on_line=stacking != "line_over")
        elif layer == "line" and level.line:
            # Something of every number must show, or the level could not be known.
            is_slim = trail.kind == "stroke" and trail.width < numbers.size - 0.2
            may_be_solid = is_slim and numbers.kind != "bare"
            is_solid = stacking != "line_over" or (may_be_solid and dice.chance(0.5))
            with canvas.layer(1 if is_solid else dice.uniform(0.3, 0.75)):
                paint_line(canvas.shifted(*_slip(dice, trail)), dice, tiles, trail, level.line)
            if dice.chance(0.12) and not level.is_finished and level.line[-1] not in level.numbers:
                choose_marker(canvas, dice, tiles, trail, has_end=False).head(level.line)
    if dice.chance(0.1):
        _paint_focus(canvas, dice, level, tiles)
    return Shown(level, tuple(holes) if has_blocks else (), trail.shows_order, tuple(labels))


def _choose_trail(dice: Dice, tiles: Tiles) -> Trail:
    if dice.chance(0.2):
        trail = choose_trail(dice, tiles)
        if not trail.is_numbered:
            return trail
    colour = dice.unlike(tiles.colour, tiles.ground)
    tint = mix(tiles.colour, colour, dice.uniform(0.12, 0.45)) if dice.chance(0.6) else None
    fade = mix(colour, dice.vivid(), dice.uniform(0.4, 1)) if dice.chance(0.5) else None
    width = {
        "narrow": dice.uniform(0.08, 0.35),
        "broad": dice.triangular(0.3, 0.78, 0.6),
        "brimming": dice.uniform(0.78, 0.96),
    }[dice.pick(narrow=24, broad=56, brimming=20)]
    return Trail("stroke", tint, colour, fade, width)


def _slip(dice: Dice, trail: Trail) -> tuple[float, float]:
    """How far the line is off, where a game lays it over a board that is not quite as planned."""
    room = max(0, 0.42 - trail.width / 2) * dice.chance(0.25)
    return dice.uniform(-room, room), dice.uniform(-room, room) * dice.chance(0.3)


def _paint_rules(canvas: Canvas, dice: Dice, level: Level, tiles: Tiles, frame: list[Cell]) -> None:
    rules = choose_rules(dice, tiles)
    rules = replace(rules, width=min(rules.width, dice.uniform(0.02, 0.045)))
    rules.paint(canvas, frame)
    if dice.chance(0.5):
        middle = (level.rows - 1) / 2, (level.columns - 1) / 2
        radius = dice.uniform(0.1, 0.45) / min(level.rows, level.columns)
        canvas.stroke([middle], shapes.box(level.columns, 0, level.rows), tiles.ground, 0.1)
        edge = shapes.box(level.columns, radius, level.rows)
        colour = dice.choice([rules.colour, rules.colour, dice.ink(tiles.ground)])
        canvas.stroke([middle], edge, colour, dice.uniform(0.02, 0.08))


def _paint_focus(canvas: Canvas, dice: Dice, level: Level, tiles: Tiles) -> None:
    """A frame round the cell that the game is waiting on, which is no wall."""
    cell = dice.choice([*level.line[-1:], level.numbers[0], dice.choice(level.cells)])
    frame = shapes.box(dice.uniform(0.85, 1), dice.uniform(0, 0.2))
    canvas.stroke([cell], frame, dice.unlike(tiles.colour, dull=0.2), dice.uniform(0.025, 0.08))


@dataclass(frozen=True)
class _Numbers:
    """The look of a level's numbers."""

    kind: str
    size: float
    colour: Colour
    tiles: Tiles
    trail: Trail

    def paint(
        self, canvas: Canvas, dice: Dice, level: Level, labels: Sequence[int], *, is_on_line: bool
    ) -> None:
        kind, size, trail = self.kind, self.size, self.trail
        outline = {"plates": shapes.box(size, 0.2), "hexagons": shapes.polygon(size * 1.1, 6)}.get(
            kind, shapes.disc(size)
        )
        # What lies behind each digit, where that is not the usual.
        backs: dict[Cell, Colour] = {}
        passed = dice.pick(kept=58, recoloured=20, merged=22 * is_on_line)
        if passed == "recoloured":
            special = level.line or (level.numbers[0], level.numbers[-1])[: dice.randint(1, 2)]
            backs = dict.fromkeys(special, dice.choice([trail.colour, dice.unlike(self.colour)]))
        elif passed == "merged" and level.line:
            backs = dict(zip(level.line, trail.colours(trail.colour, len(level.line)), strict=True))
        has_no_disc = passed == "merged" and trail.kind == "stroke" and trail.width > 0.35
        usual = self.tiles.colour if kind in ("rings", "bare") else self.colour
        usual_ink = self.colour if kind in ("rings", "bare") else dice.ink(usual)
        special_ink = dice.ink(next(iter(backs.values()), usual))
        ring, ring_width = dice.choice([trail.colour, dice.ink(usual)]), dice.uniform(0.025, 0.06)
        ringed = dice.choices([(), level.numbers[:1], level.line, level.numbers], [4, 3, 2, 1])[0]
        is_tiny, is_backed = dice.chance(0.3), dice.chance(0.6)
        height = dice.uniform(0.115, 0.2) if is_tiny else size * dice.uniform(0.32, 0.6)
        dots = dice.randint(7, 13) if dice.chance(0.12) else 0
        down, right = (dice.gauss(0, 0.015) for _ in "yx")
        if kind in ("discs", "plates") and dice.chance(0.08):
            backs = {cell: dice.vivid() for cell in level.numbers}
            has_no_disc, special_ink = False, WHITE
        for cell, label in zip(level.numbers, labels, strict=True):
            if cell in backs:
                canvas.fill([] if has_no_disc else [cell], outline, backs[cell])
            elif kind == "rings":
                canvas.fill([cell] if is_backed else [], outline, usual)
                canvas.stroke([cell], outline, self.colour, ring_width)
            elif kind != "bare":
                canvas.fill([cell], outline, usual)
                canvas.stroke([cell] if cell in ringed else [], outline * 1.05, ring, ring_width)
            ink = special_ink if cell in backs else usual_ink
            centre = cell[0] + down, cell[1] + right
            canvas.text(centre, str(label), height, ink, size * 0.85, dots=dots)


def _choose_numbers(dice: Dice, tiles: Tiles, trail: Trail) -> _Numbers:
    kind = dice.pick(discs=60, rings=17, bare=13, plates=10, hexagons=HELD_OUT)
    colour = dice.ink(tiles.colour) if dice.chance(0.7) else dice.unlike(tiles.colour, dull=0.3)
    return _Numbers(kind, dice.triangular(0.36, 0.88, 0.62), colour, tiles, trail)
