"""From a saved game to its states. A long one starts from a checkpoint, not from its first roll."""

import asyncio
import json
from collections.abc import Sequence

from cachetools import LRUCache

from solvers.snakes.game import Event, Game, Player, history
from store.games import NO_CHECKPOINT, Checkpoint, SavedGame

KEPT = 100
"""How many events a new checkpoint leaves after it, for the next caption to tell."""
MOST_REPLAYED = 2 * KEPT
_CHECKPOINTED = "turn", "count", "turn_began", "alone", "offer", "unattended"

_replayed: LRUCache[int, tuple[Sequence[Event], Sequence[Game]]] = LRUCache(64)
"""By the game's id: its events when it was last replayed, and the states that they led to."""


def replay(saved: SavedGame) -> list[Game]:
    """The game at its checkpoint, and after each event since."""
    first = _at_checkpoint(saved)
    events, states = _replayed.get(saved.id, ((), [first]))
    if states[0] != first or saved.events[: len(events)] != events:
        events, states = (), [first]
    states = [*states[:-1], *history(states[-1], saved.events[len(events) :])]
    _replayed[saved.id] = saved.events, tuple(states)
    return states


async def replay_aside(saved: SavedGame) -> list[Game]:
    """`replay`, off the event loop if the game is long and has no checkpoint to start from."""
    if len(saved.events) > 2 * MOST_REPLAYED:
        return await asyncio.to_thread(history, _at_checkpoint(saved), saved.events)
    return replay(saved)


def _at_checkpoint(saved: SavedGame) -> Game:
    if not saved.checkpoint.state:
        return Game(saved.board)
    state = json.loads(saved.checkpoint.state)
    players = tuple(Player(**player) for player in state.pop("players"))
    return Game(saved.board, players, offer=tuple(state.pop("offer")), **state)


def next_checkpoint(saved: SavedGame, states: list[Game]) -> Checkpoint:
    """Before the first roll the rules may yet change, and at the end the recap needs it all."""
    if states[-1].over:
        return NO_CHECKPOINT
    if len(saved.events) < MOST_REPLAYED or not (game := states[len(saved.events) - KEPT]).started:
        return saved.checkpoint
    state = {field: getattr(game, field) for field in _CHECKPOINTED}
    state["players"] = [player._asdict() for player in game.players]
    return Checkpoint(game.count, json.dumps(state))
