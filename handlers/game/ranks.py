"""Which squares are better to stand on, for a game in which players choose their die."""

from collections.abc import Sequence
from functools import partial

from cachetools import LRUCache

from chat.context import Context
from handlers.game.jobs import ranking_of
from solvers.snakes.board import Board, Dice

_rankings: LRUCache[Board, Sequence[int]] = LRUCache(64)


async def ranks_for(context: Context, board: Board) -> Sequence[int]:
    """The board's `ranking`, or nothing if its rules offer no choice. It is worked out once."""
    if board.rules.dice is not Dice.CHOOSE:
        return ()
    if board not in _rankings:
        _rankings[board] = await context.work(partial(ranking_of, board))
    return _rankings[board]
