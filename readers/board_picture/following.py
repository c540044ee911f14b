"""The cheapest smooth way between each two ends, along the middle lines that the net saw.

The lines are cut into short darts, each with a point and a heading. A way hops from dart to dart,
and a hop costs more the more it bends and the less of a line lies under it. Since a way keeps its
heading, it goes straight on where two jumps cross.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from readers.board_picture.nets import DIRECTIONS
from readers.board_picture.seeing import Points, Traces, at, line_at
from readers.screenshot.pixels import Floats

WAY_POINTS = 40
CLEAR_LINE = 0.5

_FAINTEST_LINE = 0.03
_MOST_DARTS = 520
_LONGEST_HOP, _SHORTEST_WAY = 20, 5
"""In points."""
_HOPS_TO_A_DART = 10
_MOST_ROUNDS = 70
_WAYS_AN_END = 7
_NO_WAY = np.float32(1e6)
_LADDER_STIFFNESS, _SNAKE_STIFFNESS = 40, 4
_STRANGE_SKIN = 0.12
"""The cost of a point's length on a skin that is quite unlike the one at the way's start."""


@dataclass(frozen=True)
class Ways:
    ends: np.ndarray
    """For each, the indices of its two ends among the traces'."""
    points: Points
    """`WAY_POINTS` for each, evenly spread."""
    costs: Floats

    def only(self, which: np.ndarray) -> "Ways":
        return Ways(self.ends[which], self.points[which], self.costs[which])


def ways_in(traces: Traces, skin: Floats) -> Ways:
    ends, (points, headings) = traces.ends, _darts(traces.lines)
    if len(ends) < 2 or len(points) < _HOPS_TO_A_DART:
        return Ways(np.zeros((0, 2), int), np.zeros((0, WAY_POINTS), complex), np.zeros(0))
    # Each dart is there twice, the second time reversed.
    points, headings = np.tile(points, 2), np.concatenate([headings, -headings])
    hops = _hop_costs(traces, (points, headings), (points, headings)).T
    sources = np.argpartition(hops, _HOPS_TO_A_DART, axis=1)[:, :_HOPS_TO_A_DART].T
    hops = np.take_along_axis(hops.T, sources, 0)[..., None]
    if not traces.is_ladder:
        lengths = abs(points[sources] - points).astype(np.float32)
        hops = hops + lengths[..., None] * _strangeness(skin, points, ends, traces.lines)
    setting_out = _hop_costs(traces, (ends, None), (points, headings)).T
    costs, before = _cheapest(setting_out, sources, hops)

    arriving = np.roll(setting_out, len(points) // 2, axis=0)
    totals = costs[:, :, None] + arriving[:, None, :]
    last_darts, totals = totals.argmin(axis=0), totals.min(axis=0)
    first, last = _promising(traces, totals)
    corners = _walked_back(before, points, last_darts[first, last], first, ends)
    spread = _evenly(np.column_stack([corners, ends[last]]))
    return Ways(np.column_stack([first, last]), spread, totals[first, last])


def _darts(lines: Floats) -> tuple[Points, Points]:
    """Points on the crests of the lines, about two apart, and their headings."""
    before, after = np.roll(lines, 1, axis=0), np.roll(lines, -1, axis=0)
    is_best = (lines > _FAINTEST_LINE) & (lines >= before) & (lines > after)
    found = directions, rows, columns = is_best.nonzero()
    strengths = lines[found]
    between = (after[found] - before[found]) / (before[found] + strengths + after[found])
    headings = np.exp(1j * np.pi * (directions + between) / DIRECTIONS)
    points = columns + 1j * rows
    left, right = (line_at(lines, points + side * headings, headings) for side in (-1j, 1j))
    points = points + 1j * headings * (right - left) / (left + strengths + right)

    crests = np.flatnonzero(strengths >= np.maximum(left, right))
    is_near_one = np.zeros((DIRECTIONS, lines.shape[1] + 2, lines.shape[2] + 2), bool)
    kept: list[int] = []
    for index in crests[np.argsort(-strengths[crests])].tolist():
        direction, row, column = directions[index], rows[index], columns[index]
        if not is_near_one[direction, row + 1, column + 1] and len(kept) < _MOST_DARTS:
            kept.append(index)
            for alike in direction - 1, direction, (direction + 1) % DIRECTIONS:
                is_near_one[alike, row : row + 3, column : column + 3] = True
    return points[kept].astype(np.complex64), headings[kept].astype(np.complex64)


def _hop_costs(
    traces: Traces, starts: tuple[Points, Points | None], darts: tuple[Points, Points]
) -> Floats:
    """From each of `starts` to each of `darts`. An end has no heading, and may set out any way."""
    chords = darts[0] - starts[0][:, None].astype(np.complex64)
    lengths = abs(chords)
    start, dart = ((lengths < _LONGEST_HOP) & (lengths > 0.7)).nonzero()
    chords, lengths = chords[start, dart], lengths[start, dart]
    arriving = np.angle(darts[1][dart] / chords)
    leaving = -arriving if starts[1] is None else np.angle(starts[1][start] / chords)
    ahead = np.flatnonzero(np.maximum(abs(leaving), abs(arriving)) < 1.2)
    start, dart, chords, lengths = start[ahead], dart[ahead], chords[ahead], lengths[ahead]
    leaving, arriving = leaving[ahead], arriving[ahead]

    # The hop is the cubic that leaves and arrives at those angles to its chord.
    share = np.linspace(0.1, 0.9, 5, dtype=np.float32)[:, None]
    aside = share * (1 - share) * (leaving * (1 - share) - arriving * share)
    slope = leaving * (1 - share) * (1 - 3 * share) + arriving * share * (3 * share - 2)
    places = starts[0][start] + chords * (share + 1j * aside)
    wide: Floats = np.array(
        [cv2.dilate(line, np.ones((2, 2)), anchor=(0, 0)) for line in traces.lines]
    )
    seen = line_at(wide, places - (0.5 + 0.5j), chords * (1 + 1j * slope))
    # Under a jump of the other kind, no more can be expected than a faint line.
    seen = seen + 0.06 * at(traces.other_lines, places) + 0.004
    faintness = -np.log(np.minimum(seen / CLEAR_LINE, 1)).mean(axis=0)
    bending = (leaving**2 + leaving * arriving + arriving**2) * 4 / (lengths + 2)
    stiffness = _LADDER_STIFFNESS if traces.is_ladder else _SNAKE_STIFFNESS
    costs = np.full((len(starts[0]), len(darts[0])), _NO_WAY)
    costs[start, dart] = lengths * (faintness + 0.03 + 0.004 * lengths) + stiffness * bending / 2
    return costs


def _strangeness(skin: Floats, points: Points, ends: Points, lines: Floats) -> Floats:
    """For each point and each end, the cost of how unlike their skins are."""
    nearness = np.exp(-(abs(points[:, None] - ends) ** 2) / 18) + 1e-30
    nearness *= at(lines.max(axis=0), points)[:, None] + 0.01
    skins = at(skin, points)
    own = skins @ nearness / nearness.sum(axis=0)
    apart = ((skins[:, :, None] - own[:, None]) ** 2).sum(axis=0)
    return np.asarray(_STRANGE_SKIN * (apart / 4 - 0.25).clip(0, 2), np.float32)


def _cheapest(setting_out: Floats, sources: np.ndarray, hops: Floats) -> tuple[Floats, np.ndarray]:
    """For each dart and each end, the cost of the way there, and the dart before it or -1.

    This is Bellman and Ford's method, for all the ends at once.
    """
    costs = setting_out.copy()
    for _ in range(_MOST_ROUNDS):
        earlier = costs.copy()
        for source, hop in zip(sources, hops, strict=True):
            np.minimum(costs, costs.take(source, axis=0) + hop, out=costs)
        if np.array_equal(costs, earlier):
            break
    before = np.take_along_axis(sources.T, (costs[sources] + hops).argmin(axis=0), 1)
    return costs, np.where(costs < setting_out, before, -1)


def _promising(traces: Traces, totals: Floats) -> tuple[np.ndarray, np.ndarray]:
    """The pairs of ends that are among the best few for either of them."""
    spans = abs(traces.ends - traces.ends[:, None])
    is_possible = np.triu((spans > _SHORTEST_WAY) & (totals < 45 + 1.2 * spans))
    faintness = -np.log(traces.heads + traces.tails + 1e-3)
    flaws = np.where(is_possible, totals / (spans + 15) * 6, _NO_WAY)
    flaws = np.minimum(flaws, flaws.T) + faintness + faintness[:, None]
    is_among_best = flaws.argsort(axis=1).argsort(axis=1) < _WAYS_AN_END
    first, last = (is_possible & (is_among_best | is_among_best.T)).nonzero()
    return first, last


def _walked_back(
    before: np.ndarray, points: Points, darts: np.ndarray, first: np.ndarray, ends: Points
) -> Points:
    """The corners of each way up to its last dart. Shorter ways repeat their first end."""
    corners = []
    while (darts >= 0).any():
        corners.append(np.where(darts >= 0, points[darts], ends[first]))
        darts = np.where(darts >= 0, before[darts, first], -1)
    return np.column_stack([ends[first], *corners[::-1]])


def _evenly(corners: Points) -> Points:
    gone = np.cumsum(abs(np.diff(corners, prepend=corners[:, :1])), axis=1)
    shares = np.linspace(0, 1, WAY_POINTS)
    spread = [np.interp(shares * far[-1], far, way) for far, way in zip(gone, corners, strict=True)]
    return np.reshape(spread, (-1, WAY_POINTS))
