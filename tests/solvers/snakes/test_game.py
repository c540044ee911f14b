import pytest

from solvers.snakes.board import Board, Overshoot, Rules
from solvers.snakes.game import SEATS, Event, EventKind, Game, history
from tests.shared_data import needs_shared, shared_records


def seated(count):
    return [Event(EventKind.SEATED, player) for player in range(count)]


def play(events, size=100, six_again=False):
    return history(Game(Board(size=size).with_rules(six_again=six_again)), events)[-1]


@needs_shared
@pytest.mark.parametrize("record", shared_records("snakes/games.jsonl"), ids=lambda r: r["name"])
def test_published_games_replay_exactly(record):
    jumps = tuple(sorted((int(source), target) for source, target in record["jumps"].items()))
    board = Board(
        jumps,
        record["size"],
        Rules(start=record["start"], overshoot=Overshoot(record["overshoot"])),
    )
    game = history(
        Game(board.with_rules(six_again=record["six_rolls_again"])), seated(record["players"])
    )[-1]
    moves = []
    for roll in record["rolls"]:
        before, game = history(game, [Event(EventKind.ROLLED, game.turn, roll)])
        if not before.over:
            moves.append([before.turn + 1, game.players[before.turn].square])
    if "moves" in record:
        assert moves == record["moves"]
    else:
        assert [player.square for player in game.players] == record["final_squares"]


def test_an_opening_roll_leaves_the_turn_where_it_is():
    events = [
        *seated(2),
        Event(EventKind.ROLLED, 0, 3),
        Event(EventKind.SEATED, 2),
        Event(EventKind.OPENED, 2, 5),
    ]
    game = play(events)
    assert game.playing == [1, 2, 0]
    assert [player.square for player in game.players] == [4, 1, 6]


@pytest.mark.parametrize(("six_again", "turn"), [(True, 0), (False, 1)])
def test_a_six_rolls_again_only_by_that_rule(six_again, turn):
    assert play([*seated(2), Event(EventKind.ROLLED, 0, 6)], six_again=six_again).turn == turn


def test_leaving_passes_the_turn_and_coming_back_keeps_the_square():
    events = [
        *seated(3),
        Event(EventKind.ROLLED, 0, 3),
        Event(EventKind.OPENED, 1, 4),
        Event(EventKind.LEFT, 1),
    ]
    game = play([*events, Event(EventKind.SEATED, 1)])
    assert game.playing == [2, 0, 1]
    assert game.players[1].square == 5


def test_a_vacated_seat_goes_to_a_newcomer_only_when_no_other_is_free():
    assert (
        play([*seated(2), Event(EventKind.LEFT, 0), Event(EventKind.SEATED, 2)]).players[2].seat
        == 2
    )
    full = play([*seated(SEATS), Event(EventKind.LEFT, 3), Event(EventKind.SEATED, SEATS)])
    assert full.players[SEATS].seat == 3


def test_the_last_player_left_finishes_but_does_not_win():
    game = play([*seated(2), Event(EventKind.LEFT, 1), Event(EventKind.ROLLED, 0, 4)], size=5)
    assert (game.over, game.finisher, game.winner) == (True, 0, None)


def test_the_game_ends_when_everyone_has_left():
    assert play([*seated(2), Event(EventKind.LEFT, 0), Event(EventKind.LEFT, 1)]).over
