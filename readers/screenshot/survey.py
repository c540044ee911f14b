"""What is at each cell of a window: measurements only, with no opinion on what they mean."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from readers.screenshot.cells import grown, mask_of
from readers.screenshot.colours import ALIKE, DISTINCT, Array, Palette, distance, families, length
from readers.screenshot.ground import find_ground
from readers.screenshot.links import Link, degrees, find_links, true_links
from readers.screenshot.window import PATCH_RADIUS, Window

_FAINTEST_EDGE = 4
_MIDDLE, _VERY_MIDDLE = 0.3, 0.1
"""Radii, in cells."""
_MOSTLY = 0.7
_BARE_RIM = 0.35
_SALIENT_SHARE = 0.2
_INKED_SHARE = 0.02
_STEEPEST_SHADING = 25


@dataclass(frozen=True)
class Survey:
    """Each array has an entry for each cell."""

    window: Window
    patches: Array
    faces: Array
    """The colour of the tile, taken near its edge, where marks and lines cover least."""
    shading: Array
    """How much of that colour is owed to a gradient across the board."""
    tiled: Array
    """Whether the outline of a tile is there."""
    cut: Array
    """Whether it is there as far as the picture's edge lets it be."""
    groundlike: Array
    salient: Array
    """For each sample of the patch, whether it is far from every colour of the ground."""
    filled: Array
    """Whether much of the cell is salient."""
    dotted: Array
    """Whether its very middle is."""
    inked: Array
    """Whether something is drawn in the middle of the cell."""
    links: list[Link]
    linked: Array
    merged: Array
    """Whether the cell is part of something larger that ignores the lattice."""

    @cached_property
    def gap_colour(self) -> Array:
        """What shows at the tiles' corners."""
        corners = self.patches[self.tiled if self.tiled.any() else self.window.core][
            :, [0, 0, -1, -1], [0, -1, 0, -1]
        ]
        colour: Array = np.median(corners.reshape(-1, 3), axis=0)
        return colour

    def looks(self) -> list[Array]:
        """The tiles grouped by colour, the commonest first."""
        if not self.tiled.any():
            return []
        labels = np.full(self.tiled.shape, -1)
        labels[self.tiled] = families((self.faces - self.shading)[self.tiled], ALIKE)
        # Tiles that are only outlines have whatever colour lies behind them.
        hollow = self.tiled & self.groundlike & ~self.filled
        if (hollow & self.window.seeds).sum() > (self.tiled & self.window.seeds).sum() / 3:
            labels[hollow] = np.bincount(labels[hollow]).argmax()
        looks = [labels == label for label in np.unique(labels[self.tiled])]
        return sorted(
            looks, key=lambda look: -(look & self.window.seeds & grown(self.window.core)).sum()
        )


def survey(window: Window) -> Survey:
    patches = window.patches()
    rims = _thinned(patches, window.rim)
    faces = np.sort(rims.astype(np.float32), axis=2)[:, :, rims.shape[2] // 2]
    middles = patches[:, :, window.inside & (PATCH_RADIUS < _MIDDLE)]

    ground = find_ground(window)
    palette = Palette(ground.samples, ALIKE)
    groundlike = palette.holds(_thinned(patches, window.inside)).mean(-1) > _MOSTLY
    salient = ~Palette(ground.samples, DISTINCT).holds(patches)
    filled = salient[:, :, window.inside].mean(-1) > _SALIENT_SHARE
    # Half of a button that straddles two cells leaves the rest of the rim bare.
    is_solid = groundlike | ~filled | (palette.holds(rims).mean(-1) < _BARE_RIM)

    outlined = _outlined_sides(window, groundlike)
    sides = outlined.sum(-1)
    # A tile may have the colour of a header or a panel, but it stands out from its own corners.
    apart = (sides == 4) & ground.is_apart(faces)
    groundlike &= ~apart

    links, merged = find_links(window, (~groundlike | (sides == 4)) & window.whole)
    links = _not_ground(links, palette, distinct=(sides >= 3) & ~groundlike)
    links = true_links(links, patches, faces, window.seeds)
    sides = _with_links(outlined, links).sum(-1)
    is_outlined = is_solid & (sides >= np.where(groundlike, 4, 3))
    # Where tiles are mere outlines, a sprite that spills over hides one side of its neighbour.
    if (groundlike & window.seeds).sum() > window.seeds.sum() / 2:
        is_outlined |= (sides == 3) & (~outlined & _on_each_side(filled)).any(-1)
    tiled = (apart | is_outlined | (window.seeds & ~groundlike)) & window.whole
    return Survey(
        window,
        patches,
        faces,
        shading=_shading(faces, tiled),
        tiled=tiled,
        cut=(sides == 4) & ~groundlike & ~window.whole,
        groundlike=groundlike,
        salient=salient,
        filled=filled | apart,
        dotted=salient[:, :, PATCH_RADIUS < _VERY_MIDDLE].mean(-1) > _MOSTLY,
        inked=(distance(middles, faces[:, :, None]) > DISTINCT).mean(-1) > _INKED_SHARE,
        links=links,
        linked=mask_of(degrees(links), tiled),
        merged=mask_of(merged, tiled),
    )


def _not_ground(links: list[Link], ground: Palette, distinct: Array) -> list[Link]:
    """A line has the ground's colour only if most of it has, and then only on `distinct` tiles."""
    coloured = [link for link in links if not ground.holds(link.colour)]
    possible = [
        link
        for link in links
        if not ground.holds(link.colour) or all(distinct[cell] for cell in link.cells)
    ]
    return coloured if len(coloured) > 3 * (len(possible) - len(coloured)) else possible


def _with_links(outlined: Array, links: list[Link]) -> Array:
    """`outlined`, counting as edges the sides that a line has covered."""
    outlined = outlined.copy()
    for first, second in (link.cells for link in links):
        side = 2 * (second[0] - first[0])
        outlined[first][side] = outlined[second][side + 1] = True
    return outlined


def _on_each_side(mask: Array) -> Array:
    """`mask` at each cell's neighbours to the right, left, bottom and top."""
    wide = np.pad(mask, 1)
    return np.stack([wide[1:-1, 2:], wide[1:-1, :-2], wide[2:, 1:-1], wide[:-2, 1:-1]], -1)


def _thinned(patches: Array, zone: Array) -> Array:
    """Every third sample of each patch within `zone`."""
    rows, columns = np.nonzero(zone)
    return patches[:, :, rows[::3], columns[::3]]


def _outlined_sides(window: Window, groundlike: Array) -> Array:
    """Whether each cell has a tile's edge on its right, left, bottom and top."""
    half, corner = window.tile / 2, window.corner
    along = np.linspace(-0.75, 0.75, 8) * half
    round_by = np.maximum(abs(along) - half + corner, 0)
    out = half - corner + np.sqrt(corner**2 - round_by**2)
    right = np.stack([out, along], -1)[:, None] * np.array([[0.93], [1], [1.05]])
    outline = np.stack([right, -right, right[..., ::-1], -right[..., ::-1]])

    edges = cv2.dilate(window.scene.edges, np.ones((3, 3)))
    # A tight crop cuts along the tiles' sides.
    edges[[0, -1]] = edges[:, [0, -1]] = 255
    strengths = np.sort(window.sample(edges, outline).max(-1), -1)[..., 2]
    usual = np.percentile(strengths[window.seeds], 30, axis=0) if window.seeds.any() else 0
    # A coloured tile may have a fainter edge than most, but a hollow one is nothing but its edge.
    needed = np.clip(0.4 * usual, _FAINTEST_EDGE, np.where(groundlike, 255, 2 * ALIKE)[..., None])
    sides: Array = strengths >= needed
    return sides


def _shading(faces: Array, tiled: Array) -> Array:
    """The steady change of colour from row to row and column to column, if the tiles have one."""
    shading = np.zeros_like(faces)
    for axis in 0, 1:
        places = np.indices(tiled.shape)[axis]
        both = np.delete(tiled, 0, axis) & np.delete(tiled, -1, axis)
        steps = np.diff(faces, axis=axis)[both]
        if len(steps) >= 3:
            usual = np.median(steps, axis=0)
            agreeing = length(steps - usual) <= ALIKE / 2
            if agreeing.mean() > 0.55 and length(usual) < _STEEPEST_SHADING:
                shading += (places - places[tiled].mean())[..., None] * steps[agreeing].mean(0)
    return shading
