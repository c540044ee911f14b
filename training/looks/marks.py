"""The start, the end and the head of the line. The odds here are the reader's idea of custom."""

from dataclasses import dataclass, field, replace

import numpy as np

from readers.screenshot.nets import Trait
from solvers.fill.grid import Cell, Path
from training.looks import shapes
from training.looks.canvas import Canvas, Point
from training.looks.creatures import paint_creature, paint_face, paint_pixel_art
from training.looks.dice import BLUE, GOLD, GREEN, HELD_OUT, RED, WHITE, Colour, Dice, mix
from training.looks.lines import Trail, step_between
from training.looks.sigils import paint_sigil
from training.looks.tiles import Tiles

_GOALS = "🏁🚩🏆⭐🎯👑💎🚪🧀🍎💰🎁🏰🔑🌟❤"
_START_WORDS = ["S"] * 12 + ["START", "Start", "GO", "1", "1", "A", "起", "始", "▶", "s"]
_START_WORDS += ["起点", "スタート", "开始"]
_END_WORDS = ["E"] * 9 + ["G"] * 4 + ["END", "End", "GOAL", "F", "B", "终", "★", "⚑"]
_END_WORDS += ["终点", "ゴール", "Goal"]
_CHEQUERS = np.kron(np.indices((4, 4, 1)).sum(axis=0) % 2, np.full((8, 8, 3), 255)).astype(np.uint8)


@dataclass(frozen=True)
class Marker:
    """Paints one game's marks, which share its colours and its way of lettering."""

    canvas: Canvas
    dice: Dice
    tiles: Tiles
    trail: Trail
    is_lettered: bool
    letter_height: float
    letter_offset: Point
    letter_label: Colour | None
    signs: list[Trait] = field(default_factory=list)
    """The marks that it has so far painted as a word, a prize or a creature."""

    def start(self, cell: Cell, *, is_played: bool) -> None:
        dice, tiles, trail = self.dice, self.tiles, self.trail
        below = (trail.tint if is_played else None) or tiles.colour
        hue = dice.choices([GREEN, BLUE, GOLD, RED, None], [37, 15, 9, 13, 26])[0]
        colour = dice.unlike(tiles.colour, below, hue=hue, dull=0.05)
        kind = dice.pick(
            filled=42, knob=26, badge=17, framed=9, lettered=60 * self.is_lettered, home=4,
            sigil=16, brackets=HELD_OUT, crown=HELD_OUT,
        )  # fmt: skip
        if kind == "filled":
            below = self._recolour(cell, colour)
        elif kind == "knob":
            below = self._recolour(cell, trail.tint) if trail.tint else below
            self.canvas.fill(
                [cell], shapes.disc(dice.uniform(trail.width + 0.15, 0.8)), trail.colour
            )
            below = trail.colour
        elif kind == "home":
            self.canvas.emoji(
                [cell], dice.choice("🏠🟢📍🏡⭐🚩🌱▶🔵🔰💡⚡🎈🌀🔋🏳"), dice.uniform(0.5, 0.85)
            )
        elif kind != "lettered":
            if trail.tint and not is_played and dice.chance(0.5):
                below = self._recolour(cell, trail.tint)
            below = self._emblem(cell, kind, dice.choice([colour, colour, dice.ink(below)]), below)
        if kind == "lettered" or (self.is_lettered and kind not in ("home", "sigil")):
            self.letter(cell, self._word(_START_WORDS), below)
            self.signs.append(Trait.START)
        elif kind == "filled" and dice.chance(0.3):
            ink = dice.shade(below, 30, 140)
            self._emblem(cell, dice.pick(badge=3, framed=1, sigil=1), ink, below)

    def _word(self, words: list[str]) -> str:
        """Pillow's own font would draw an empty box, from which nobody could tell what is meant."""
        word = self.dice.choice(words)
        return word if word.isascii() or self.canvas.fonts.for_text(word, "") else words[0]

    def end(self, cell: Cell) -> None:
        dice, below = self.dice, self.tiles.colour
        hue = dice.choices([RED, GOLD, None], [58, 17, 25])[0]
        colour = dice.unlike(below, self.trail.tint or below, hue=hue)
        kind = dice.pick(
            filled=46,
            badge=11,
            framed=11,
            prize=22,
            lettered=60 * self.is_lettered,
            chequered=2,
            bullseye=2,
            sigil=7,
        )
        if dice.chance(0.15):
            colour = mix(colour, below, dice.uniform(0.3, 0.6))
        if kind == "filled" or (kind == "prize" and dice.chance(0.4)):
            below = self._recolour(cell, colour)
        if kind == "prize" and dice.chance(0.5):
            self.canvas.emoji([cell], dice.choice(_GOALS), dice.uniform(0.45, 0.9))
        elif kind == "prize":
            outline = dice.choice([shapes.FLAG, shapes.star(1.1)]) * dice.uniform(0.4, 0.75)
            self.canvas.fill([cell], outline, dice.ink(below) if below == colour else colour)
        elif kind == "chequered":
            self.canvas.paste([cell], _CHEQUERS, self.tiles.size * dice.uniform(0.55, 0.9))
        elif kind == "bullseye":
            for size in 0.2, 0.45, 0.7:
                self.canvas.stroke([cell], shapes.disc(size), colour, 0.05)
        elif kind in ("badge", "framed", "sigil"):
            below = self._emblem(cell, kind, colour, below)
        if is_lettered := self.is_lettered and kind not in ("prize", "sigil"):
            self.letter(cell, self._word(_END_WORDS), below)
        if is_lettered or kind in ("prize", "chequered"):
            self.signs.append(Trait.END)

    def head(self, line: Path, *, is_only_mark: bool = False) -> None:
        """The player's token, which stands on the start until the first move."""
        dice, trail, cell = self.dice, self.trail, line[-1]
        below = trail.tint or self.tiles.colour
        hue = dice.choice([GOLD, GOLD, RED, RED, BLUE, None, None])
        colour = dice.unlike(below, self.tiles.colour, trail.colour, hue=hue, dull=0.2)
        # A game that draws a line, and marks one end with a plain shape, mostly means the start.
        plain = 8 if is_only_mark and trail.shows_order else 20
        kind = dice.pick(
            creature=21, pixels=7, face=10 + 150 * (trail.kind == "body"),
            badge=plain, framed=plain, sigil=plain / 2,
            filled=16 + 14 * (not trail.shows_order), brighter=14 * bool(trail.tint),
            arrow=4 * (len(line) > 1), knob=3 if is_only_mark else 12,
        )  # fmt: skip
        if kind in ("creature", "pixels", "face"):
            self.creature(cell, kind)
        elif kind == "arrow":
            arrow = shapes.ARROW * min(0.9, trail.width + 0.35)
            self.canvas.fill([cell], shapes.facing(arrow, step_between(*line[-2:])), trail.colour)
        elif kind == "knob":
            self.canvas.fill([cell], shapes.disc(min(0.85, trail.width + 0.25)), trail.colour)
        elif kind in ("filled", "brighter"):
            below = self._recolour(cell, colour if kind == "filled" else dice.shade(below, 25, 80))
            if dice.chance(0.3):
                self._emblem(cell, dice.pick(badge=1, framed=1), dice.ink(below), below)
        else:
            self._emblem(cell, kind, dice.choice([colour, colour, dice.ink(below)]), below)

    def creature(self, cell: Cell, kind: str) -> None:
        dice, trail = self.dice, self.trail
        self.signs.append(Trait.HEAD)
        if kind == "pixels":
            paint_pixel_art(self.canvas, dice, cell)
        elif kind == "creature":
            paint_creature(self.canvas, dice, cell)
        else:
            own = dice.unlike(trail.tint or self.tiles.colour, self.tiles.colour, dull=0.2)
            skin = trail.colour if trail.kind == "body" or dice.chance(0.4) else own
            paint_face(self.canvas, dice, cell, skin)

    def tail(self, line: Path) -> None:
        """A small tail that sticks out of the first cell, away from the second."""
        dice = self.dice
        root = self.trail.width / 2 - 0.03
        length, curl = dice.uniform(0.14, 0.36), dice.uniform(-0.12, 0.12)
        points = np.array([(0, root), (0, root + length * 0.6), (curl, root + length)])
        step = step_between(line[1], line[0]) if len(line) > 1 else (-1, 0)
        width = dice.uniform(0.07, 0.18)
        self.canvas.stroke(
            line[:1], shapes.facing(points, step), self.trail.colour, width, closed=False
        )

    def scribble(self, cell: Cell, *, ring_only: bool = False) -> None:
        """What a user draws on a screenshot to point at a cell."""
        dice = self.dice
        pen = dice.unlike(self.tiles.colour, hue=dice.choice([RED, RED, BLUE, None]))
        centre = cell[0] + dice.gauss(0, 0.06), cell[1] + dice.gauss(0, 0.06)
        is_ring = ring_only or dice.chance(0.65)
        radius = (
            dice.uniform(0.48 if ring_only else 0.3, 0.68) if is_ring else dice.uniform(0.05, 0.15)
        )
        angles = np.linspace(0, dice.uniform(5.8, 7.5), 20) + dice.uniform(0, 7)
        radii = radius * (1 + dice.uniform(0, 0.12) * np.sin(angles * dice.uniform(0.5, 2.5)))
        points = np.stack([np.sin(angles) * radii, np.cos(angles) * radii], axis=1)
        width = dice.uniform(0.04, 0.12) if is_ring else 2 * radius
        self.canvas.stroke([centre], points, pen, width, closed=False)

    def ways_on(self, cells: list[Cell]) -> None:
        """A highlight on each cell that the player may move to."""
        dice, tiles = self.dice, self.tiles
        accent = self.trail.tint or self.trail.colour
        match dice.pick(lit=3, rimmed=3, haloed=2, dotted=2):
            case "dotted":
                dot = shapes.disc(min(tiles.size * 1.3, dice.uniform(0.12, 0.35)))
                self.canvas.fill(cells, dot, mix(accent, WHITE, dice.random()))
            case "lit":
                tiles.paint(self.canvas, cells, mix(tiles.colour, accent, dice.uniform(0.1, 0.25)))
            case "rimmed":
                self.canvas.stroke(cells, tiles.outline * 0.95, accent, dice.uniform(0.02, 0.06))
            case "haloed":
                self.canvas.stroke(cells, shapes.disc(dice.uniform(0.2, 0.7)), accent, 0.04)

    def _recolour(self, cell: Cell, colour: Colour) -> Colour:
        if self.dice.chance(0.16):
            with self.canvas.layer(0.6, blur=0.3):
                self.canvas.fill([cell], self.tiles.outline * 1.15, colour)
        growth = 1 + 0.12 * self.dice.chance(0.12)
        replace(self.tiles, outline=self.tiles.outline * growth).paint(self.canvas, [cell], colour)
        return colour

    def _emblem(self, cell: Cell, kind: str, colour: Colour, below: Colour) -> Colour:
        """Returns the colour that is then in the middle of the cell."""
        dice, canvas = self.dice, self.canvas
        size, width = dice.uniform(0.28, 0.82), dice.scale(0.03, 0.11)
        if kind == "brackets":
            for step in shapes.STEPS:
                corner = shapes.facing(np.array([(0.12, 0.36), (0.36, 0.36), (0.36, 0.12)]), step)
                canvas.stroke([cell], corner, colour, 0.09, closed=False)
            return below
        if kind == "crown":
            canvas.fill([cell], shapes.CROWN * max(size, 0.5), colour)
            return below
        if kind == "sigil":
            paint_sigil(canvas, dice, [cell], dice.uniform(0.45, 1.05), colour)
            return below
        if kind == "framed":
            frames = [self.tiles.outline * dice.uniform(0.85, 1.05), shapes.disc(max(size, 0.5))]
            frame = dice.choice([*frames, shapes.box(0.92)])
            canvas.stroke([cell], frame * (1.8 if frame.max() < 0.24 else 1), colour, width)
            if dice.chance(0.3):
                canvas.fill([cell], shapes.disc(dice.uniform(0.15, 0.4)), colour)
            return below
        others = [shapes.box(size, 0.1), shapes.polygon(size, 4), shapes.ARROW * size]
        outline = shapes.disc(size) if dice.chance(0.75) else dice.choice(others)
        canvas.fill([cell], outline, colour)
        if dice.chance(0.25):
            canvas.stroke([cell], outline, dice.ink(colour), width / 2)
        return colour

    def letter(self, cell: Cell, text: str, below: Colour) -> None:
        centre = cell[0] + self.letter_offset[0], cell[1] + self.letter_offset[1]
        if self.letter_label and len(text) == 1:
            below = self.letter_label
            label = shapes.box(self.letter_height * 0.95, 0, self.letter_height * 1.55)
            self.canvas.fill([centre], label, below)
        self.canvas.text(centre, text, self.letter_height, self.dice.ink(below), 0.8)


def choose_marker(
    canvas: Canvas, dice: Dice, tiles: Tiles, trail: Trail, *, has_end: bool
) -> Marker:
    is_small = dice.chance(0.42)
    height = dice.uniform(0.12, 0.26) if is_small else dice.uniform(0.24, 0.55)
    reach = 0.4 if is_small else 0
    offset = dice.uniform(-reach, reach), dice.uniform(-reach, reach)
    label = dice.choice([tiles.ground, dice.vivid()]) if is_small and dice.chance(0.4) else None
    is_lettered = dice.chance(0.5 if has_end else 0.18)
    return Marker(canvas, dice, tiles, trail, is_lettered, height, offset, label)
