"""Following, judging and choosing, on maps and candidates that are made by hand."""

import math
from itertools import combinations

import numpy as np
import pytest

from readers.board_picture.choosing import Candidate, chances_of, chosen
from readers.board_picture.following import ways_in
from readers.board_picture.judging import among_rivals
from readers.board_picture.layout import Layout
from readers.board_picture.nets import DIRECTIONS, HEAD, SKIN, TAIL
from readers.board_picture.seeing import Sight, Traces, traces_in
from training.boards.marking import marked

TEN = Layout(10, 10)


def candidate(start, end, chance, *, shift=0):
    places = np.linspace(TEN.place_of(start), TEN.place_of(end) + shift, 40)
    return Candidate(start < end, places, chance, TEN)


def jumps_of(*candidates):
    return {jump for jump, _ in chosen(candidates)}


def test_every_layout_numbers_each_square_once_and_finds_it_again():
    layouts = Layout(3, 4).rivals
    assert layouts[0].squares == [[9, 10, 11, 12], [8, 7, 6, 5], [1, 2, 3, 4]]
    assert len({str(layout.squares) for layout in layouts}) == 8
    for layout in layouts:
        assert [layout.square_at(layout.place_of(n) + 0.4) for n in range(1, 13)] == [*range(1, 13)]


def test_a_way_goes_straight_on_at_a_crossing_and_over_a_gap():
    ends = np.array([10 + 10j, 50 + 10j, 50 + 50j, 10 + 50j])
    lines = np.zeros((DIRECTIONS, 60, 60), np.float32)
    for step in {*range(10, 51)} - {*range(38, 41)}:
        lines[2, step, step] = lines[6, step, 60 - step] = 0.8
    nothing, sure = np.zeros((60, 60), np.float32), np.full(4, 0.8)
    ways = ways_in(Traces(False, lines, nothing, nothing, ends, sure, sure), lines[:6] * 0)
    cheapest = np.argsort(ways.costs)[:2]
    assert sorted(ways.ends[cheapest].tolist()) == [[0, 2], [1, 3]]
    assert abs(np.diff(ways.points[cheapest])).sum(axis=1).max() < 1.02 * abs(40 + 40j)


def test_a_faint_tail_beside_another_snakes_head_is_an_end_too():
    rows, columns = np.indices((40, 40))
    odds = np.full((SKIN.start, 40, 40), -9, np.float32)
    odds[HEAD] = 2 - np.hypot(rows - 20, columns - 20)
    odds[TAIL] = -2 - np.hypot(rows - 20, columns - 24) ** 2
    _ladders, snakes = traces_in(Sight(None, odds, None))
    assert snakes.ends.tolist() == pytest.approx([20 + 20j, 24 + 20j], abs=1)


def test_rivals_get_the_chances_that_counting_every_matching_gives():
    # With no ring among the ways, belief propagation is exact.
    weights = {(0, 1): 6, (1, 2): 3, (2, 3): 0.5, (1, 4): 1}
    odds = np.zeros((5, 5))
    for pair, weight in weights.items():
        odds[pair] = odds[pair[::-1]] = weight
    sets = [ways for count in range(3) for ways in combinations(weights, count)]
    matchings = {
        ways: math.prod(map(weights.get, ways))
        for ways in sets
        if len({end for way in ways for end in way}) == 2 * len(ways)
    }
    for pair in weights:
        exact = sum(w for ways, w in matchings.items() if pair in ways) / sum(matchings.values())
        assert 1 - 1 / (1 + among_rivals(odds)[pair]) == pytest.approx(exact, abs=0.01)


def test_a_square_starts_one_jump_and_the_last_square_none():
    rivals = candidate(62, 19, 0.9), candidate(62, 98, 0.6), candidate(100, 60, 0.9)
    assert jumps_of(*rivals) == {(62, 19)}


def test_a_part_of_a_snake_is_no_second_snake():
    assert jumps_of(candidate(81, 1, 0.9), candidate(61, 21, 0.8)) == {(81, 1)}


def test_no_loop_is_closed():
    assert jumps_of(candidate(20, 60, 0.9), candidate(60, 20, 0.8)) == {(20, 60)}


def test_an_end_between_two_squares_is_doubtful_and_avoids_the_one_in_use():
    between = candidate(85, 45, 1, shift=0.48)
    chances = chances_of([between])
    assert 0.4 < chances[85, 46] < chances[85, 45] < 0.6
    assert jumps_of(between) == {(85, 45)}
    assert jumps_of(candidate(45, 78, 1), between) == {(45, 78), (85, 46)}


def test_marking_forgives_only_a_neighbour_of_an_ambiguous_end():
    assert marked([(62, 18)], [(62, 19)], TEN).corrections == 1
    assert marked([(62, 18)], [(62, 19)], TEN, [(62, 19)]).corrections == 0
    assert marked([(62, 17)], [(62, 19)], TEN, [(62, 19)]).corrections == 1
    assert marked([(5, 9), (7, 30)], [], TEN).corrections == 2
