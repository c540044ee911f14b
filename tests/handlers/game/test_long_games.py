"""However long a game or slow a file, the chat's next roll does not wait for it."""

import random
from dataclasses import replace

import pytest

from chat.conversation import Chat, Request, User
from handlers.game.replay import MOST_REPLAYED, next_checkpoint, replay
from platforms.terminal import Terminal
from solvers.snakes.board import Board, Dice
from solvers.snakes.game import Event, EventKind, Game, apply, history
from store import games
from store.games import Checkpoint, Person, Place, SavedGame
from tests.handlers.game.party import turn

ENDLESS = Board(tuple((head, 1) for head in range(9, 2400, 3)), 2500)
HERE = Place("terminal", "group", "")
PEOPLE = Person("1", "P One"), Person("2", "P Two")


def played(board, count):
    """Two players' game of so many events."""
    dice = random.Random(1)
    events = [Event(EventKind.SEATED, 0), Event(EventKind.SEATED, 1), Event(EventKind.AUTO_ON, 1)]
    saved = SavedGame(1, HERE, board, board, "1", True, 0, PEOPLE, tuple(events))
    game = replay(saved)[-1]
    while len(events) < count:
        event = Event(EventKind.ROLLED, game.turn, *game.offer or (dice.choice((1, 5, 6, 6)),))
        if game.board.rules.dice is Dice.CHOOSE and not game.offer:
            event = Event(EventKind.OFFERED, game.turn, dice.randint(1, 6), dice.randint(1, 6))
        events.append(event)
        game = apply(game, event)
    return replace(saved, events=tuple(events))


@pytest.mark.parametrize("rules", [{"three_sixes": True}, {"dice": Dice.CHOOSE}])
def test_a_checkpoint_gives_the_same_game_as_every_event(rules):
    board = ENDLESS.with_rules(bump=True, **rules)
    for count in range(MOST_REPLAYED, MOST_REPLAYED + 30):
        saved = played(board, count)
        states = replay(saved)
        checkpoint = next_checkpoint(saved, states)
        assert checkpoint != Checkpoint()
        resumed = replace(saved, checkpoint=checkpoint, events=saved.events[checkpoint.at :])
        assert replay(resumed)[2:] == states[checkpoint.at + 2 :]


async def test_after_one_roll_a_long_game_loads_only_its_latest_events(router, clock):
    whole, run = played(ENDLESS, 3000), router.database.run
    game = replay(whole)[-1]
    saved = await run(games.start, HERE, whole.board, starter_id="1", cause="", now=clock())
    await run(games.append, saved, whole.events, PEOPLE, result=game, cause="", now=clock())
    for number in range(MOST_REPLAYED):
        user = User(*PEOPLE[0 if number else game.turn])
        request = Request(str(number), Chat("group", private=False), user, command="roll")
        reply = await router.handle(request, Terminal(router))
        saved = await run(games.load, 1)
        assert len(saved.events) <= MOST_REPLAYED + 2
    assert saved.count > 3000 + MOST_REPLAYED
    assert "P Two rolled" in (await reply.latest()).text


async def test_a_slow_file_for_newgame_does_not_hold_up_the_game(telegram, party):
    await party.begin()
    stuck = telegram.faults.hang("getFile")
    command = f"/newgame@{telegram.username}"
    await party.three.send_document(b"2:38 16:6", "board.txt", command, chat=party.group)
    await stuck.struck()
    assert turn(await party.roll(party.one)) == "P Two"
    stuck.release()
    assert "A game is in progress" in (await party.group.next_message()).text


def test_a_replay_does_not_go_on_from_events_that_were_never_stored():
    saved = played(ENDLESS, 3)
    replay(replace(saved, events=(*saved.events, Event(EventKind.ROLLED, 0, 3))))
    other = replace(saved, events=(*saved.events, Event(EventKind.ROLLED, 0, 5)))
    assert replay(other) == history(Game(saved.board), other.events)
