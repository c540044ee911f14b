"""From a saved game to its states. A long one starts from a checkpoint, not from its first roll."""

import asyncio
import json
from dataclasses import replace

from solvers.snakes.game import Game, Player, history
from store.games import NO_CHECKPOINT, Checkpoint, SavedGame

KEPT = 100
"""How many events a new checkpoint leaves after it, for the next caption to tell."""
MOST_REPLAYED = 2 * KEPT
_CHECKPOINTED = "turn", "count", "turn_began", "alone", "offer", "unattended"


def replay(saved: SavedGame) -> list[Game]:
    """The game at its checkpoint, and after each event since."""
    game = Game(saved.board)
    if saved.checkpoint.state:
        state = json.loads(saved.checkpoint.state)
        players = tuple(Player(**player) for player in state.pop("players"))
        offer = tuple(state.pop("offer"))
        game = replace(game, players=players, offer=offer, **state)
    return history(game, saved.events)


async def replay_aside(saved: SavedGame) -> list[Game]:
    """`replay`, off the event loop if the game is long and has no checkpoint to start from."""
    if len(saved.events) > 2 * MOST_REPLAYED:
        return await asyncio.to_thread(replay, saved)
    return replay(saved)


def next_checkpoint(saved: SavedGame, states: list[Game]) -> Checkpoint:
    """Before the first roll the rules may yet change, and at the end the recap needs it all."""
    if states[-1].over:
        return NO_CHECKPOINT
    if len(saved.events) < MOST_REPLAYED or not (game := states[len(saved.events) - KEPT]).started:
        return saved.checkpoint
    state = {field: getattr(game, field) for field in _CHECKPOINTED}
    state["players"] = [player._asdict() for player in game.players]
    return Checkpoint(game.count, json.dumps(state))
