"""A game's rules beyond its board, as the bits of a button's detail."""

from readers.board import TypedBoard
from store.games import Setup

SIX_AGAIN, NO_CLOCK = 1, 2


def pack_rules(rules: Setup | TypedBoard) -> int:
    return SIX_AGAIN * rules.six_again + NO_CLOCK * (rules.clock is False)


def setup_from(board: str, packed: int) -> Setup:
    return Setup(board, six_again=bool(packed & SIX_AGAIN), clock=not packed & NO_CLOCK)
