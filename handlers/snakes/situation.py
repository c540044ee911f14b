"""Where a message's questions put the token, or why what they describe cannot be."""

from collections.abc import Sequence
from dataclasses import dataclass

from readers.errors import InputError, phrase
from solvers.snakes.board import Board, Move
from solvers.snakes.game import SEATS
from solvers.snakes.questions import From, Question, Rolled, WhoWins
from solvers.snakes.routes import MAX_SIMULATED_ROLLS
from solvers.snakes.turns import Spot, faces_of, play, rolls_from

MOST_QUESTIONS = 8


@dataclass(frozen=True)
class Situation:
    board: Board
    questions: tuple[Question, ...]
    spot: Spot
    """Where the token is now, and so where every figure counts from."""
    played: tuple[Move, ...]
    """The rolls that are said to have brought it there."""

    @property
    def is_under_way(self) -> bool:
        return bool(self.played) or self.spot != Spot(self.board.rules.start)

    @property
    def is_won(self) -> bool:
        return self.spot.square == self.board.size


def situation_of(board: Board, questions: Sequence[Question] = ()) -> Situation:
    """An impossible question is an `InputError`."""
    rolls = [roll for said in questions if isinstance(said, Rolled) for roll in said.rolls]
    questions = tuple(dict.fromkeys(questions))
    if len(questions) > MOST_QUESTIONS:
        raise InputError(phrase("Ask me up to {most} things at a time.", most=MOST_QUESTIONS))
    squares = [said.square for said in questions if isinstance(said, From)]
    races = [said.squares for said in questions if isinstance(said, WhoWins)]
    if len(squares) > 1:
        raise InputError(
            phrase(
                "Is that from square {one} or from square {other}? Ask about one at a time.",
                one=squares[0],
                other=squares[1],
            )
        )
    for race in races:
        _check_race(race, has_rolls=bool(rolls))
        squares += race
    for square in squares:
        _check_square(board, square)
    played, spot = _play(board, Spot(squares[0] if squares else board.rules.start), rolls)
    return Situation(board, questions, spot, played)


def _check_square(board: Board, square: int) -> None:
    if not 0 <= square <= board.size:
        raise InputError(
            phrase(
                "There is no square {square}: this board's squares are 1 to {size}.",
                square=square,
                size=board.size,
            )
        )
    if square == board.size:
        raise InputError(
            phrase("Square {size} is the last, so whoever is on it has won already.", size=square)
        )


def _check_race(squares: Sequence[int], *, has_rolls: bool) -> None:
    if len(squares) == 1 or len(squares) > SEATS or has_rolls:
        raise InputError(
            phrase(
                "To say who wins I need the squares that 2 to {most} players are on now, like "
                "this: I'm on 12 and she is on 20, who wins?",
                most=SEATS,
            )
        )


def _play(board: Board, spot: Spot, rolls: Sequence[int]) -> tuple[tuple[Move, ...], Spot]:
    if len(rolls) > MAX_SIMULATED_ROLLS:
        raise InputError(
            phrase(
                "I follow up to {most} rolls. Tell me your square instead, like this: I'm on 12",
                most=MAX_SIMULATED_ROLLS,
            )
        )
    moves = []
    for number, roll in enumerate(rolls, 1):
        if spot.square == board.size:
            raise InputError(
                phrase(
                    "Roll {number} wins the game, so none can come after it. Check the rolls.",
                    number=number - 1,
                )
            )
        if roll not in (possible := rolls_from(board, spot.square)):
            raise InputError(
                phrase(
                    "Roll {number} is {roll}, but under these rules it must be from {least} to "
                    "{most}. Check the rolls, or name your dice, like this: die 8",
                    number=number,
                    roll=roll,
                    least=possible[0],
                    most=possible[-1],
                )
            )
        made, spot = play(board, spot, roll, faces_of(board, spot.square, roll))
        moves.append(made)
    return tuple(moves), spot
