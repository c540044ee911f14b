"""The one spelling in which boards and questions are stored. It is strict, and may only gain.

    size 12 start 0 die 6 overshoot stay entry 1,6 chain bump 3:9 11:2
    from 7; rolled 4 2; within 20

It shares no code with the forgiving reader, so that no change there can alter a saved game.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import astuple
from functools import lru_cache

from solvers.snakes.board import Board, Dice, Overshoot, Rules
from solvers.snakes.questions import (
    BestLadder,
    From,
    HowLong,
    Question,
    Rolled,
    WhoWins,
    Within,
    WorstSnake,
)

_SWITCHES = "chain", "three_sixes", "six_again", "bump"
_CLOCKS = {"": None, " clock on": True, " clock off": False}
_STORED = re.compile(
    r"size (?P<size>\d+) start (?P<start>\d+) die (?P<die>\d+) overshoot (?P<overshoot>\w+)"
    r"(?: dice (?P<dice>two|choose))?(?: entry (?P<entry>\d+(?:,\d+)*))?"
    + "".join(f"(?P<{switch}> {switch})?" for switch in _SWITCHES)
    + r"(?P<clock> clock (?:on|off))?(?: no jumps|(?P<jumps>(?: \d+:\d+)+))",
    re.ASCII,
)
_QUESTIONS: dict[str, type[Question]] = {
    "from": From,
    "rolled": Rolled,
    "within": Within,
    "how_long": HowLong,
    "who_wins": WhoWins,
    "worst_snake": WorstSnake,
    "best_ladder": BestLadder,
}
_NAMES = {kind: name for name, kind in _QUESTIONS.items()}


def dump_board(board: Board) -> str:
    rules = board.rules
    parts = (
        f"size {board.size} start {rules.start} die {rules.die} overshoot {rules.overshoot}",
        f"dice {rules.dice}" if rules.dice is not Dice.ONE else "",
        f"entry {','.join(map(str, rules.entry))}" if rules.entry else "",
        *(switch for switch in _SWITCHES if getattr(rules, switch)),
        "" if rules.clock is None else f"clock {'on' if rules.clock else 'off'}",
        " ".join(f"{source}:{target}" for source, target in board.jumps) or "no jumps",
    )
    return " ".join(filter(None, parts))


@lru_cache(maxsize=256)  # A game needs its board at every roll.
def load_board(stored: str) -> Board:
    """The board that `dump_board` wrote. Anything else is a `ValueError`."""
    match = _STORED.fullmatch(stored)
    if match is None:
        raise ValueError("not a stored board")
    parts = match.groupdict("")
    rules = Rules(
        start=int(parts["start"]),
        die=int(parts["die"]),
        overshoot=Overshoot(parts["overshoot"]),
        dice=Dice(parts["dice"] or Dice.ONE),
        entry=tuple(int(roll) for roll in parts["entry"].split(",") if roll),
        clock=_CLOCKS[parts["clock"]],
        **{switch: bool(parts[switch]) for switch in _SWITCHES},
    )
    pairs = (jump.split(":") for jump in parts["jumps"].split())
    jumps = tuple((int(source), int(target)) for source, target in pairs)
    return Board(jumps, int(parts["size"]), rules)


def dump_questions(questions: Iterable[Question]) -> str:
    parts = []
    for question in questions:
        [value] = astuple(question) or [()]
        numbers = value if isinstance(value, tuple) else (value,)
        parts.append(" ".join((_NAMES[type(question)], *map(str, numbers))))
    return "; ".join(parts)


def load_questions(stored: str) -> tuple[Question, ...]:
    """The questions that `dump_questions` wrote."""
    questions = []
    for name, *words in (part.split() for part in stored.split("; ") if part):
        make: Callable[..., Question] = _QUESTIONS[name]
        numbers = tuple(map(int, words))
        questions.append(make(numbers) if make in (Rolled, WhoWins) else make(*numbers))
    return tuple(questions)
