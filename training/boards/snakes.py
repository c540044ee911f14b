"""Snakes, and the chutes and plain lines that stand in for them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from readers.screenshot.pixels import Floats
from training.boards.colours import YELLOW, blended, colour, darker, lighter, visible_on
from training.boards.curves import Curve, Finish, Ribbon, covered, sign
from training.boards.heads import Head, HeadStyle, choose_head, facing_of
from training.looks.canvas import Canvas
from training.looks.dice import BLACK, WHITE, Colour, Dice

Skin = tuple[Colour, Colour, Colour]
"""The colours of the body, its markings and its belly."""


@dataclass(frozen=True)
class SnakeStyle:
    width: float
    """In squares."""
    taper: float
    """The share of the body that narrows to the tail."""
    neck: float
    tip: float
    """These two as shares of the width."""
    pattern: str
    period: float
    """Of the pattern, in widths."""
    boldness: float
    belly: float
    twists: bool
    shading: float
    gloss: float
    edge: float
    """In pixels."""
    ink: Colour | None
    """The edge's, or None for a darker shade of the body."""
    head: HeadStyle | None


def choose_snake(dice: Dice) -> SnakeStyle:
    return SnakeStyle(
        width=dice.scale(0.14, 0.58) if dice.chance(0.88) else dice.scale(0.045, 0.14),
        taper=dice.choice([dice.uniform(0.06, 0.3), dice.uniform(0.2, 0.5), dice.uniform(0.4, 1)]),
        neck=dice.uniform(0.4, 1.1),
        tip=dice.choice([0, 0, 0, dice.uniform(0, 0.4), dice.uniform(0, 0.9)]),
        pattern=dice.pick(
            plain=16, bands=12, rings=6, spots=12, blotches=8, grain=8, diamonds=5, zigzag=6,
            stripe=6, scales=5, chevrons=4, fading=4, beads=3, saddles=8,
        ),
        period=dice.scale(0.5, 3),
        boldness=dice.uniform(0.12, 0.6),
        belly=dice.choice([0, dice.uniform(0.1, 0.75)]),
        twists=dice.chance(0.5),
        shading=dice.choice([0, 0, dice.uniform(0.1, 0.7)]),
        gloss=dice.choice([0, 0, dice.uniform(0.1, 0.6)]),
        edge=dice.choice([0, 0, 0.7, 1, dice.uniform(0.6, 2.2)]),
        ink=dice.choice([BLACK, BLACK, BLACK, None, None, None, colour(dice, "dark"), WHITE]),
        head=choose_head(dice),
    )  # fmt: skip


def as_chute(dice: Dice, style: SnakeStyle) -> SnakeStyle:
    """Headless and of even width, with raised sides."""
    pattern = dice.pick(plain=1, stripe=2, bands=0.3)
    wide = style.width * 1.4
    return replace(style, width=wide, tip=1, pattern=pattern, boldness=0.7, belly=0, head=None)


def as_line(dice: Dice, style: SnakeStyle) -> SnakeStyle:
    """As a simple program draws a snake: a stroke, perhaps with a dot or a point at one end."""
    end = HeadStyle(dice.pick(arrow=2, oval=1), dice.uniform(2, 4), dice.choice([0, 0.3]), 0)
    return replace(
        style,
        width=dice.scale(0.035, 0.2),
        tip=1,
        neck=1,
        pattern="plain",
        belly=0,
        edge=0,
        head=dice.choice([None, end]),
    )


def as_print(dice: Dice, style: SnakeStyle) -> SnakeStyle:
    """In two flat colours that twist about each other, with a small head, as on old boards."""
    head = HeadStyle(dice.pick(jaws=2, side=2, oval=1, blunt=1), dice.uniform(1, 1.7), 0.15, 0.5)
    width, belly = dice.uniform(0.16, 0.36), dice.uniform(0.35, 0.7)
    return replace(style, width=width, tip=0, belly=belly, twists=True, gloss=0, head=head)


def printed_skin(dice: Dice, palette: Sequence[Colour]) -> Skin:
    """In the inks of the squares' `palette`, so that the snake is lost against them in parts."""
    inks = dice.sample([*palette, colour(dice, "vivid"), colour(dice), WHITE], 3)
    base, marking, belly = (darker(ink, dice.choice([0, dice.uniform(0, 0.3)])) for ink in inks)
    return base, marking, belly


def choose_skin(dice: Dice, palette: Sequence[Colour]) -> Skin:
    if dice.chance(0.15):
        return printed_skin(dice, palette)
    base = visible_on(dice, palette, "vivid " * 6 + "leaf leaf leaf dark wood wood pastel muted")
    kin = darker(base, dice.uniform(0.2, 0.7)), lighter(base, dice.uniform(0.3, 0.9))
    marking = dice.choice([*kin, *kin, colour(dice, "vivid"), colour(dice), BLACK, YELLOW])
    belly = dice.choice(
        [kin[1], lighter(YELLOW, dice.random()), colour(dice, "pastel"), colour(dice)]
    )
    return base, marking, belly


def paint_snake(
    canvas: Canvas, dice: Dice, curve: Curve, style: SnakeStyle, skin: Skin, finish: Finish
) -> None:
    """Its head is at the curve's start."""
    pitch, (base, marking, belly) = canvas.pitch[0], skin
    stoutness = dice.uniform(0.85, 1.15) * np.clip((len(curve) / 80) ** 0.25, 0.65, 1.15)
    half = max(0.9, style.width * pitch / 2 * stoutness)
    girths = half * _girths(dice, curve, style) + 0.3
    ribbon = Ribbon(canvas, curve, girths)
    girth = girths[ribbon.nearest].astype(np.float32)
    across, depth = ribbon.across / girth, girth - abs(ribbon.across)
    along = ribbon.along / (2 * half * style.period)

    colours = blended(base, marking, covered(_markings(dice, style, along, across) * half))
    if style.belly:
        side = sign(dice) * np.ones_like(across)
        if style.twists:
            side = np.sin(ribbon.along / (pitch * dice.uniform(0.3, 0.9)) + dice.uniform(0, 7))
            side = (side * dice.uniform(1, 2.5)).clip(-1, 1)
        plates = blended(belly, BLACK, (ribbon.along % 4 < 1) * dice.choice([0, 0.35]))
        colours = blended(colours, plates, covered((across * side - 1 + 1.4 * style.belly) * half))
    if style.shading:
        roundness = np.clip(across + dice.uniform(-0.4, 0.4), -1, 1) ** 2
        colours = blended(colours, BLACK, style.shading * roundness)
    if style.gloss:
        colours = blended(colours, WHITE, style.gloss * np.exp(-((across * 4 - 1.2) ** 2)))
    ink = style.ink or darker(base, 0.6)
    if style.edge:
        colours = blended(colours, ink, covered(style.edge * 0.8 - depth))
    ribbon.paint(colours, covered(depth), finish)

    if style.head:
        own = dice.choice([base] * 14 + [marking, belly, lighter(base, 0.6), colour(dice)])
        own = style.head.colour or own
        facing = facing_of(dice, style.head, curve, half / pitch)
        edge = ink if style.edge else None
        Head(canvas, dice, style.head, curve[0], facing, (own, marking, belly), edge).paint()


def _girths(dice: Dice, curve: Curve, style: SnakeStyle) -> Floats:
    """At each point, as a share of the widest."""
    shares = np.linspace(0, 1, len(curve))
    tail = np.minimum(1, (1 - shares) / style.taper) ** dice.uniform(0.45, 1.25)
    neck = np.interp(shares, [0, dice.uniform(0.1, 0.4)], [style.neck, 1])
    girths = np.maximum(tail, style.tip) * neck
    if style.head and dice.chance(0.06):
        hood = np.arange(len(curve)) / (20 * style.width) - 1.5
        girths += dice.uniform(0.5, 1.2) * np.exp(-(hood**2))
    if dice.chance(0.25):
        # A picture of a snake that has been stretched to fit is thicker where it runs one way.
        headings = np.angle(np.gradient(curve) / (curve[-1] - curve[0]))
        girths *= 1 - dice.uniform(-0.2, 0.4) * np.cos(2 * headings)
    return np.asarray(girths)


def _markings(dice: Dice, style: SnakeStyle, along: Floats, across: Floats) -> Floats:
    """How far inside a marking each pixel is, in half widths. `along` counts the periods."""
    bold, off = style.boldness, abs(along % 1 - 0.5)
    alternating = np.cos(np.floor(along) * np.pi)
    match style.pattern:
        case "bands" | "rings" | "chevrons":
            bend = {"bands": across * dice.gauss(0, 0.1), "rings": across**2 * 0.2}
            depth = bold - 2 * abs((along + bend.get(style.pattern, abs(across) * 0.4)) % 1 - 0.5)
        case "spots":
            aside = alternating * dice.choice([0, 0.3, 0.5])
            depth = 0.15 + bold - np.hypot(off * max(1, style.period) * 2, across - aside)
        case "saddles":
            aside = dice.choice([abs(alternating), alternating]) * sign(dice)
            depth = 0.5 + bold - np.hypot(off * 3, across - aside)
        case "scales":
            rows = along * 2.5
            depth = 0.3 + bold - np.hypot(rows % 1 * 2 - 1, (across * 1.5 + rows // 1) % 2 - 1)
        case "blotches" | "grain":
            fineness = 4 if style.pattern == "blotches" else 12
            noise = np.random.default_rng(dice.getrandbits(32)).random((fineness, 100), np.float32)
            texture = cv2.resize(noise, (800, 32), interpolation=cv2.INTER_CUBIC)
            at = (
                (across * 14 + 16).astype(int).clip(0, 31),
                (along * fineness * 4).astype(int) % 800,
            )
            depth = (texture[at] - 0.55) * dice.choice([0.3, 2])
        case "diamonds":
            depth = 0.9 - abs(across) - 2 * off
        case "zigzag":
            depth = bold - abs(across - off * 2.4 + 0.6)
        case "stripe":
            depth = bold - abs(across)
        case "fading":
            depth = np.sin(along / 1.5) * 0.06
        case "beads":
            depth = alternating
        case _:
            depth = np.full_like(along, -1)
    return np.asarray(depth)
