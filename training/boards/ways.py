"""What the judge is shown and told: the ways that the reader finds on generated boards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain

import cv2
import numpy as np

from readers.board_picture.following import ways_in
from readers.board_picture.judging import strips_of
from readers.board_picture.seeing import Points, Sight, look_at, traces_in
from training.boards.batches import Batch, pooled, viewed_board
from training.boards.scenes import Drawn
from training.looks.dice import Dice

_NEAR_ENOUGH = 0.55
"""Between a way's end and a jump's, in squares."""


def judge_batches(first: int) -> Iterator[Batch]:
    for dice, boards in pooled("judge", first, _ways_of_a_board, 3, 2000):
        strips, truths, ends = zip(*chain.from_iterable(dice.sample(boards, 2)), strict=True)
        # Ends are numbered through the batch, so that ways on different boards are no rivals.
        offsets = np.cumsum([0, *(pairs.max(initial=0) + 1 for pairs in ends[:-1])])
        numbered = [pairs + offset for pairs, offset in zip(ends, offsets, strict=True)]
        yield np.concatenate(strips, dtype=np.float32), np.concatenate(truths), np.vstack(numbered)


def _ways_of_a_board(dice: Dice) -> list[Batch]:
    scene, view = viewed_board(dice)
    return labelled(_less_sure(dice, look_at(view)), scene.drawn)


def labelled(sight: Sight, drawn: Sequence[Drawn]) -> list[Batch]:
    """The ladders' ways, and the snakes'."""
    batches: list[Batch] = []
    for traces in traces_in(sight):
        ways = ways_in(traces, sight.skin)
        ends = sight.view.places_of(traces.ends[ways.ends])
        jumps = [jump for jump in drawn if (jump.kind == "ladder") == traces.is_ladder]
        strips = strips_of(sight, traces, ways).astype(np.float16)
        batches.append((strips, _nearest(ends, jumps), ways.ends))
    return batches


def _nearest(ends: Points, jumps: Sequence[Drawn]) -> np.ndarray:
    """1 for each jump's nearest way, if that is near enough."""
    truth = np.zeros(len(ends), np.float32)
    for jump in jumps if len(ends) else ():
        errors = np.minimum(*(abs(ends - jump.curve[pair]).max(1) for pair in ([0, -1], [-1, 0])))
        truth[errors.argmin()] = errors.min() < _NEAR_ENOUGH
    return truth


def _less_sure(dice: Dice, sight: Sight) -> Sight:
    """Real boards are seen less clearly than those of the generator that taught the net."""
    noise = np.random.default_rng(dice.getrandbits(32)).normal(size=(5, 14, 14))
    size = sight.odds.shape[:0:-1]
    slips = np.array([cv2.resize(plane, size) for plane in noise], np.float32)
    slips = slips.repeat([1, 1, 1, 8, 8], axis=0) * dice.uniform(0, 0.9) - dice.uniform(0, 0.4)
    return replace(sight, odds=sight.odds + slips)
