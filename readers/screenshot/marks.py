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
_FACE_RADIUS = 0.36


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
    patch = survey.patches[cell].astype(np.float32)
    face = survey.faces[cell]
    has_figure = (distance(patch[inside], face) > DISTINCT).mean() > _FIGURE_SHARE
    sign = (
        read_sign(survey.window, cell, face, is_on_line=hidden is not None)
        if has_figure and may_have_sign
        else None
    )

    shown = inside & (PATCH_RADIUS < _FACE_RADIUS)
    if hidden is not None:
        shown &= ~hidden & ~np.rot90(hidden)
    lopsided = beyond(patch, np.ascontiguousarray(np.rot90(patch))) > DISTINCT
    is_sprite = sign is None and (lopsided & shown).sum() > _LOPSIDED_SHARE * inside.sum()
    is_sprite = is_sprite and not _is_one_shape(patch, face, inside)

    contrast = distance(patch[inside], plain)
    colour = np.median(patch[inside][contrast >= min(DISTINCT, contrast.max() / 2)], axis=0)
    is_tinted = bool(distance(face, plain) > ALIKE)
    hues = length(patch[..., 1:] - NEUTRAL)[
        (PATCH_RADIUS < _FACE_RADIUS) & (distance(patch, plain) > DISTINCT)
    ]
    is_colourful = chroma(colour) > VIVID or bool(
        (hues > 1.5 * VIVID).sum() > _FIGURE_SHARE * inside.sum()
    )
    return Mark(
        cell, face, colour, is_tinted, is_colourful, bool(has_figure), sign, bool(is_sprite)
    )


def _is_one_shape(patch: Array, face: Array, inside: Array) -> bool:
    """Whether the figure is a single shape in a single colour, as a star or a heart is."""
    contrast = distance(patch, face) * inside
    ink = contrast > contrast.max() / 2
    if not ink.any():
        return True
    is_plain = (off_blend(patch[inside], face, np.median(patch[ink], axis=0)) > DISTINCT).sum() < 3
    return bool(is_plain and len(pieces(ink, corners=True)) == 1)
