"""Ladders, from two bare strokes to planks on poles."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from training.boards.colours import blended, colour, darker, visible_on
from training.boards.curves import Curve, Finish, Ribbon, covered
from training.looks.canvas import Canvas
from training.looks.dice import BLACK, WHITE, Colour, Dice

_CLOSEST_RUNGS = 4.5
"""In pixels."""


@dataclass(frozen=True)
class LadderStyle:
    width: float
    """In squares."""
    rail: float
    """A rail's thickness, as a share of the width."""
    rung: float
    """A rung's thickness, as a multiple of a rail's. 0 for no rungs."""
    spacing: float
    """Between rungs, in widths."""
    count: int
    """If not 0, every ladder has this many rungs, as when one picture is stretched to fit."""
    spare: float
    """How far the rails go beyond the last rungs, in spacings."""
    overhang: float
    """How far the rungs go beyond the rails, in half widths."""
    tone: Colour | None
    """None where each ladder has a colour of its own."""
    rungs: str
    edge: float
    ink: Colour
    bow: float
    taper: float
    shading: float
    skew: float
    is_level: bool
    """Whether the rungs lie level however the ladder leans."""
    roughness: float
    backing: float
    """How much is hidden of what lies between the rungs."""


def choose_ladder(dice: Dice, palette: Sequence[Colour]) -> LadderStyle:
    def sometimes(chance: float, low: float, high: float) -> float:
        return dice.uniform(low, high) if dice.chance(chance) else 0

    tone = visible_on(dice, palette, "wood wood wood wood black black dark vivid vivid grey muted")
    return LadderStyle(
        width=dice.scale(0.2, 0.95),
        rail=dice.choice([dice.uniform(0.06, 0.26), dice.uniform(0.09, 0.42)]),
        rung=0 if dice.chance(0.04) else dice.uniform(0.5, 1.25) + sometimes(0.12, 0, 1.2),
        spacing=dice.scale(0.3, 1.1) if dice.chance(0.85) else dice.uniform(1, 2.2),
        count=round(sometimes(0.17, 3, 13)),
        spare=sometimes(0.65, 0, 0.8),
        overhang=sometimes(0.3, 0.1, 0.7),
        tone=None if dice.chance(0.2) else tone,
        rungs=dice.pick(same=60, darker=17, other=15, rainbow=8),
        edge=dice.choice([0, 0, 1, dice.uniform(0.5, 1.5)]),
        ink=dice.choice([BLACK, BLACK, darker(tone, 0.6), WHITE]),
        bow=sometimes(0.17, 0.05, 0.3),
        taper=sometimes(0.25, 0, 0.5),
        shading=sometimes(0.5, 0, 0.6),
        skew=sometimes(0.25, -0.5, 0.5),
        is_level=dice.chance(0.1),
        roughness=sometimes(0.25, 0, 0.2),
        backing=sometimes(0.08, 0.3, 1),
    )


def paint_ladder(
    canvas: Canvas, dice: Dice, curve: Curve, style: LadderStyle, finish: Finish
) -> None:
    half = max(3.5, style.width * canvas.pitch[0] / 2 * dice.uniform(0.85, 1.15))
    halves = half * (1 + style.taper * np.linspace(-0.5, 0.5, len(curve)))
    rail = max(0.55, style.rail * half)
    ribbon = Ribbon(canvas, curve, halves * (1 + style.overhang) + rail)
    length, across, reach = ribbon.length, ribbon.across, halves[ribbon.nearest].astype(np.float32)
    lean = curve[-1] - curve[0]
    skew = np.clip(lean.real / (abs(lean.imag) + 0.02), -1, 1) if style.is_level else style.skew
    along = ribbon.along - across * np.float32(skew)

    spacing = length / style.count if style.count else style.spacing * 2 * half
    spacing = max(spacing, _CLOSEST_RUNGS, rail * (1 + 2.2 * style.rung))
    spare = min(style.spare * spacing, length * 0.12, canvas.pitch[0] * 0.3)
    count = max(2, round((length - 2 * spare) / spacing))
    spacing = (length - 2 * spare) / count
    rung = ((along - spare) // spacing).clip(0, count - 1).astype(int)
    slants = np.array([dice.gauss(0, style.roughness) for _ in range(count)])
    off_rung = abs(along - spare - (rung + 0.5) * spacing + across * slants[rung])
    in_rung = np.minimum(rail * style.rung - off_rung, reach * (1 + style.overhang) - abs(across))
    in_rung -= 0 if style.rung else 9
    in_rail = np.minimum(rail - abs(abs(across) - reach), length / 2 - abs(along - length / 2))

    tone = style.tone or colour(dice, "vivid vivid muted")
    rung_colours = {
        "same": [tone] * count,
        "darker": [darker(tone, 0.3)] * count,
        "other": [colour(dice)] * count,
        "rainbow": [colour(dice, "vivid") for _ in range(count)],
    }[style.rungs]
    on_rail = covered(in_rail) * (covered(-in_rung) if style.overhang else 1)
    shade = style.shading * (0.5 + (across - np.sign(across) * reach) / rail / 2).clip(0, 1)
    colours = blended(np.array(rung_colours)[rung], blended(tone, BLACK, shade), on_rail)
    depth = np.maximum(in_rail, in_rung)
    if style.edge and rail > 1:
        colours = blended(colours, style.ink, covered(min(style.edge, rail / 2) - depth))
    cover = covered(depth)
    if style.backing:
        colours = blended(darker(tone, 0.4), colours, cover)
        cover = np.maximum(cover, style.backing * (abs(across) < reach))
    ribbon.paint(colours, cover, finish)
