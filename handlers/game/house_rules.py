"""A game's rules beyond its board, as the bits of a button's number."""

from readers.board import TypedBoard
from store.games import Setup

SIX_AGAIN, NO_CLOCK = 1, 2


def rules_number(rules: Setup | TypedBoard) -> int:
    return SIX_AGAIN * rules.six_again + NO_CLOCK * (rules.clock is False)


def setup_from(board: str, number: int) -> Setup:
    return Setup(board, six_again=bool(number & SIX_AGAIN), clock=not number & NO_CLOCK)
