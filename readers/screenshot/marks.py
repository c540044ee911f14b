"""Describing a cell that stands out."""

from dataclasses import dataclass

import numpy as np

from readers.screenshot.cells import pieces
from readers.screenshot.colours import (
    ALIKE,
    DISTINCT,
    NEUTRAL,
    VIVID,
    Array,
    chroma,
    distance,
    length,
    off_blend,
)
from readers.screenshot.ink import beyond
from readers.screenshot.signs import Sign, read_sign
from readers.screenshot.survey import Survey
from readers.screenshot.window import PATCH_RADIUS
from solvers.fill.grid import Cell

_FIGURE_SHARE = 0.015
_LOPSIDED_SHARE = 0.025
_FACE = PATCH_RADIUS < 0.36


@dataclass(frozen=True, eq=False)
class Mark:
    cell: Cell
    face: Array
    colour: Array
    """Of what stands out most from an ordinary tile."""
    is_tinted: bool
    """Whether the tile itself is unlike an ordinary one."""
    is_colourful: bool
    has_figure: bool
    sign: Sign | None
    is_sprite: bool
    """Whether it is a picture of something, and not a colour, a dot, a ring or a sign."""
    is_scribble: bool = False

    @property
    def is_drab(self) -> bool:
        """Whether it is grey and says nothing, as a block would."""
        return not self.is_colourful and self.sign in (None, Sign.CROSS)


def describe(
    survey: Survey,
    cell: Cell,
    plain: Array,
    hidden: Array | None = None,
    *,
    may_have_sign: bool = True,
) -> Mark:
    """The mark on `cell`, given the `plain` tile's colour and the samples that a line hides."""
    inside = survey.window.inside
    patch, face = survey.patches[cell].astype(np.float32), survey.faces[cell]
    has_figure = bool((distance(patch[inside], face) > DISTINCT).mean() > _FIGURE_SHARE)
    sign = None
    if has_figure and may_have_sign:
        sign = read_sign(survey.window, cell, face, is_on_line=hidden is not None)

    contrast = distance(patch, plain)
    standing_out = inside & (contrast >= min(DISTINCT, contrast[inside].max() / 2))
    colour = np.median(patch[standing_out], axis=0)
    vivid = _FACE & (contrast > DISTINCT) & (length(patch[..., 1:] - NEUTRAL) > 1.5 * VIVID)
    return Mark(
        cell,
        face,
        colour,
        is_tinted=bool(distance(face, plain) > ALIKE),
        is_colourful=bool(chroma(colour) > VIVID or vivid.sum() > _FIGURE_SHARE * inside.sum()),
        has_figure=has_figure,
        sign=sign,
        is_sprite=not sign
        and _is_lopsided(patch, inside, hidden)
        and not _is_one_shape(patch, face, inside),
    )


def _is_lopsided(patch: Array, inside: Array, hidden: Array | None) -> bool:
    """Whether a quarter turn changes it, as it does a face but not a dot or a ring."""
    changed = inside & _FACE & (beyond(patch, np.ascontiguousarray(np.rot90(patch))) > DISTINCT)
    if hidden is not None:
        changed &= ~hidden & ~np.rot90(hidden)
    return bool(changed.sum() > _LOPSIDED_SHARE * inside.sum())


def _is_one_shape(patch: Array, face: Array, inside: Array) -> bool:
    """Whether the figure is a single shape in a single colour, as a star or a heart is."""
    contrast = distance(patch, face) * inside
    ink = contrast > contrast.max() / 2
    if not ink.any():
        return True
    is_plain = (off_blend(patch[inside], face, np.median(patch[ink], axis=0)) > DISTINCT).sum() < 3
    return bool(is_plain and len(pieces(ink, corners=True)) == 1)
