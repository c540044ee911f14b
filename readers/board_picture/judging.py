"""How likely each way is to be a whole jump. A small net reads what lies along it."""

from typing import Any

import cv2
import numpy as np

from readers.board_picture import nets
from readers.board_picture.following import CLEAR_LINE, WAY_POINTS, Ways
from readers.board_picture.seeing import Points, Sight, Traces, at, line_at
from readers.screenshot.nets import probability
from readers.screenshot.pixels import Floats

FEATURES = 26
BEYOND = 6
"""So many points past each end are read too: a jump that goes on there was cut short."""
_STEP_BEYOND = 1.5
_ROUNDS = 12
_FOR_A_SQUARE, _FOR_A_WAY = 0.4, 0.5
"""Log-odds gained for each square's length of clear line, and lost for being one more jump.

Real snakes show more false ends than generated ones, so the net alone would often cut them short.
"""


def judged(sight: Sight, traces: Traces, ways: Ways) -> Floats:
    """The chance of each way."""
    if not len(ways.ends):
        return np.zeros(0)
    first, last = ways.ends.T
    odds = np.zeros((len(traces.ends), len(traces.ends)))
    strips = strips_of(sight, traces, ways)
    clarity = (strips[:, 0, BEYOND:-BEYOND] / CLEAR_LINE).clip(max=1).mean(axis=1)
    explained = clarity * abs(np.diff(sight.view.places_of(ways.points))).sum(axis=1)
    log_odds = nets.run("judge", strips)[:, 0] + _FOR_A_SQUARE * explained - _FOR_A_WAY
    odds[first, last] = np.exp(log_odds.clip(max=15))
    odds = among_rivals(odds + odds.T)[first, last]
    return np.asarray(odds / (1 + odds))


def among_rivals(odds: Any) -> Any:
    """From the odds of a way between each two ends, those given that no end has two ways.

    This is belief propagation. Training runs it too, on tensors.
    """
    free = odds * 0 + 1
    for _ in range(_ROUNDS):
        claims = odds * free.T
        free = (free / (1 + (claims.sum(1)[:, None] - claims).clip(min=0))) ** 0.5
    return odds * free * free.T


def strips_of(sight: Sight, traces: Traces, ways: Ways) -> Floats:
    """For each way, the `FEATURES` at each of its points."""
    inner = np.s_[BEYOND:-BEYOND]
    points = _extended(ways.points)
    headings = np.gradient(points, axis=1) + 1e-6
    headings /= abs(headings)
    length = abs(np.diff(ways.points)).sum(axis=1)
    chord = ways.points[:, -1] - ways.points[:, 0]

    def grown(plane: Floats, side: int = 3) -> Floats:
        return np.asarray(cv2.dilate(plane, np.ones((side, side))))

    def unusual(planes: Floats) -> list[Floats]:
        """How far each value is from the way's usual one, and from those of its two ends."""
        values = at(planes, points)
        parts = values[..., inner], values[..., inner][..., 2:12], values[..., inner][..., -14:-4]
        usual = (part.mean(axis=2, keepdims=True) for part in parts)
        return [np.log1p(((values - one) ** 2).sum(axis=0)) for one in usual]

    lines = np.array([grown(line) for line in traces.lines])
    own = line_at(lines, points, headings)
    branches = [line_at(lines, points, headings * turn) for turn in (1 + 1j, 1j, 1 - 1j)]
    size = traces.heat.shape[::-1]
    colours = cv2.resize(sight.view.pixels, size, interpolation=cv2.INTER_AREA) / np.float32(50)
    along = [
        own,
        np.log(own + 0.005) / 3,
        np.maximum(branches[0], branches[2]),
        branches[1],
        at(grown(lines.max(axis=0), 5), points),
        at(grown(traces.other_lines, 5), points),
        at(grown(traces.heat), points),
        at(grown(probability(sight.odds[nets.HEAD])), points),
        abs(np.angle(np.roll(headings, 1, axis=1) / headings)) * (np.arange(points.shape[1]) > 0),
        *unusual(sight.skin),
        *unusual(colours.transpose(2, 0, 1)),
        np.isin(np.arange(points.shape[1]), np.arange(WAY_POINTS) + BEYOND),
    ]
    whole = [
        np.full(len(length), traces.is_ladder),
        np.log(length / 30),
        np.log(length / abs(chord)),
        chord.imag / abs(chord),
        np.log1p(ways.costs) / 2 - 1,
        *(
            np.log(odds[end] + 0.01) / 2 + 1
            for odds in (traces.heads, traces.tails)
            for end in ways.ends.T
        ),
        np.full(len(length), np.sort(traces.heads + traces.tails)[-8:].mean()),
    ]
    features = np.broadcast_arrays(*along, *(feature[:, None] for feature in whole))
    return np.stack(features, axis=1, dtype=np.float32)


def _extended(points: Points) -> Points:
    steps = np.arange(1, BEYOND + 1) * _STEP_BEYOND
    before, after = (
        points[:, [end]] + steps * np.exp(1j * np.angle(points[:, [end]] - points[:, [near]]))
        for end, near in ((0, 3), (-1, -4))
    )
    return np.hstack([before[:, ::-1], points, after])
