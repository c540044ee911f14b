"""Joins, rolls, leaves, timeouts and restarts in any order, beside a plain model of the game."""

import asyncio
import itertools
import math
import re
import tempfile
from contextlib import closing

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from chat.actions import Action
from chat.conversation import Chat, Request, User
from chat.rate_limits import RateLimits
from handlers.game.replay import replay
from handlers.router import Router
from platforms.terminal import Terminal
from store import games
from store.database import Database
from store.migrate import migrate
from tests.harness import Clock

SIZE, JUMPS = 24, {4: 12, 17: 6}
GROUP = Chat("group", private=False)
people, rolls = st.sampled_from("abcd"), st.integers(1, 6)


class Model:
    """The rules as a queue of names, with none of the bot's events or seats."""

    def __init__(self):
        self.squares, self.queue, self.over, self.overdue = {}, [], False, False
        self.missed = {}

    def roll(self, name, roll):
        if name not in self.queue:
            self._sit(name, roll)
        elif len(self.queue) > 1 and name == self.queue[0]:
            self.take_turn(roll)

    def take_turn(self, roll, away=False):
        name = self.queue.pop(0)
        self._move(name, roll)
        self.missed[name] = self.missed[name] + 1 if away else 0
        if self.missed[name] < 3 or self.over:
            self.queue.append(name)
        self.overdue = False

    def leave(self, name):
        if name in self.queue:
            self.overdue &= name != self.queue[0]
            self.queue.remove(name)
            self.over = not self.queue

    def _sit(self, name, roll):
        self.missed[name] = 0
        if name not in self.squares:
            self.squares[name] = 1
            self._move(name, roll)
        self.overdue &= len(self.queue) > 1
        arrivals = [other for other in self.squares if other in (*self.queue, name)]
        first = arrivals.index(self.queue[0]) if self.queue else 0
        self.queue = arrivals[first:] + arrivals[:first]

    def _move(self, name, roll):
        if (landing := self.squares[name] + roll) <= SIZE:
            self.squares[name] = JUMPS.get(landing, landing)
        self.over = self.squares[name] == SIZE


class GameMachine(RuleBasedStateMachine):
    def __init__(self, workers):
        super().__init__()
        self.workers, self.clock, self.ids = workers, Clock(), itertools.count()
        self.folder, self.loop = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.database, self.next_roll, self.applied, self.game_id = None, 1, [], 0

    def teardown(self):
        with self.folder, self.loop, closing(self.database):
            pass

    @initialize()
    def begin(self):
        self.restart()
        self.new_game()

    def new_game(self):
        self.send("a", command="newgame", text=f"size {SIZE} {JUMPS}")
        self.model, self.game_id = Model(), self.game_id + 1

    def send(self, name, **fields):
        request = Request(str(next(self.ids)), GROUP, User(name, name), **fields)
        reply = self.handle(request)
        if reply.latest:
            self.applied.append(request)
        return reply

    def handle(self, request):
        return self.loop.run(self.router.handle(request, Terminal(self.router)))

    def saved(self):
        return self.loop.run(self.database.run(games.load, self.game_id))

    @rule()
    def restart(self):
        if self.database:
            self.database.close()
        self.database = Database(f"sqlite:///{self.folder.name}/game.db")
        self.loop.run(self.database.run(migrate))
        self.router = Router(
            self.database,
            self.workers,
            limits=RateLimits(burst=math.inf),
            roll_die=lambda _faces: self.next_roll,
            now=self.clock,
        )

    @rule(name=people, roll=rolls)
    def roll(self, name, roll):
        self.next_roll = roll
        self.send(name, command="roll")
        self.model.roll(name, roll)

    @precondition(lambda self: self.model.queue)
    @rule(roll=rolls)
    def roll_in_turn(self, roll):
        self.roll(self.model.queue[0], roll)

    @rule(name=people)
    def leave(self, name):
        self.send(name, command="leave")
        self.model.leave(name)

    @rule()
    def wait_a_minute(self):
        self.clock.advance(61)
        self.model.overdue = True

    @rule(name=people, roll=rolls)
    def roll_for_whoever_is_away(self, name, roll):
        self.next_roll, queue = roll, self.model.queue
        self.send(name, button=str(Action("rollfor", "", self.game_id, len(self.saved().events))))
        if len(queue) > 1 and name in queue and (self.model.overdue or name == queue[0]):
            self.model.take_turn(roll, away=name != queue[0])

    @rule(choice=st.data())
    def redeliver(self, choice):
        changes = [request for request in self.applied if request.command != "board"]
        self.handle(choice.draw(st.sampled_from(changes)))

    @precondition(lambda self: self.model.queue)
    @rule()
    def look_at_the_board(self):
        text = self.loop.run(self.send("a", command="board").latest()).text
        shown = {name: int(square) for name, square in re.findall(r"(\w): square (\d+)", text)}
        assert shown == {name: self.model.squares[name] for name in self.model.queue}

    @invariant()
    def the_store_agrees_with_the_model(self):
        saved = self.saved()
        game, names = replay(saved)[-1], [person.name for person in saved.people]
        squares = {name: player.square for name, player in zip(names, game.players, strict=True)}
        assert squares == self.model.squares
        assert game.over == self.model.over != saved.live
        if game.over:
            self.new_game()
        else:
            assert [names[number] for number in game.playing] == self.model.queue


def test_the_game_follows_the_model(workers):
    run_state_machine_as_test(
        lambda: GameMachine(workers), settings=settings(max_examples=25, stateful_step_count=40)
    )
