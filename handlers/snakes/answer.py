"""The answers about a Snakes and Ladders board: its best route, what was asked, a random game."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from PIL.Image import Image

from chat.conversation import Picture
from chat.formats import local_number
from chat.translation import _, ngettext, say
from handlers.snakes.situation import Situation, situation_of
from handlers.snakes.words import (
    describe_move,
    describe_roll,
    describe_rules,
    listing,
    write_number,
)
from readers.board import TypedBoard
from readers.errors import Phrase
from render.encoding import encode
from render.snakes import (
    animate_route,
    draw_board,
    draw_route,
    draw_simulation,
)
from solvers.snakes.board import Board, Move, Rules
from solvers.snakes.questions import From, Question, WhoWins, Within
from solvers.snakes.routes import Route, Unreachable, fewest_rolls, simulate
from solvers.snakes.turns import rolls_from

MOST_LINES, MOST_PLAYED_LINES = 12, 8
SEEDS = 10**6
UNREACHABLE = -1
MOST_FAULTS_TOLD = 2


@dataclass(frozen=True)
class BoardAnswer:
    text: str
    picture: Picture | None
    reachable: bool = True
    chance: float | None = None
    """The probability that was asked for."""
    is_won: bool = False
    """Whether the rolls that were told have ended the game."""


def answer_route(
    board: Board, extension: str | None, questions: Sequence[Question] = ()
) -> BoardAnswer:
    """Whatever was asked, and else the fewest rolls."""
    situation = situation_of(board, questions)
    route = fewest_rolls(board, situation.spot)
    if situation.is_won:
        return _won(situation, extension)
    if questions and (asked := _answer_questions(situation, route, extension)):
        return asked
    if isinstance(route, Unreachable):
        return _unreachable(situation, route, extension)
    rarity = _("There are {count} ways to win that fast. It happens in 1 game in {odds}.")
    if route.count == 1:
        rarity = _("No other rolls win that fast. It happens in 1 game in {odds}.")
    rarity = rarity.format(count=write_number(route.count), odds=_one_in(route))
    lines = [_headline(route), *_move_lines(board, route.moves), rarity]
    played = None
    if situation.is_under_way:
        from handlers.snakes import findings

        lines += [findings.mean_from_there(situation), *findings.assumptions(board)]
        played = len(situation.played)
    text = _caption(situation, lines)
    if extension is None:
        return BoardAnswer(text, None)
    data = _route_file(board, (*situation.played, *route.moves), played, extension)
    return BoardAnswer(text, Picture(data, extension, text))


@lru_cache(maxsize=8)
def _route_file(board: Board, moves: tuple[Move, ...], played: int | None, extension: str) -> bytes:
    """Kept for the named boards, which everyone asks about."""
    return encode(draw_route(board, moves, played=played), extension)


def _answer_questions(
    situation: Situation, route: Route | Unreachable, extension: str | None
) -> BoardAnswer | None:
    """None if they say only where the token is. The first that has a picture gets to show it."""
    from handlers.snakes import findings

    board = situation.board
    if not (found := findings.find_all(situation)):
        return None
    lines = [line for finding in found for line in ("", *finding.lines)][1:]
    lines += findings.assumptions(board)
    draw = next((one.draw for one in found if one.draw), partial(draw_board, board))
    is_a_race = any(isinstance(question, WhoWins) for question in situation.questions)
    if isinstance(route, Unreachable) and not is_a_race:
        lines.append(_why_unreachable(board, route))
        draw = partial(draw_board, board, blocked=route.blocking)
    elif isinstance(route, Route) and not is_a_race:
        lines.append(_headline(route))
    # A race names its squares itself.
    is_placed = not is_a_race or any(isinstance(said, From) for said in situation.questions)
    text = _caption(situation if is_placed else situation_of(board), lines)
    chance = next((one.chance for one in found if one.chance is not None), None)
    return BoardAnswer(text, _picture(text, draw, extension), isinstance(route, Route), chance)


def _won(situation: Situation, extension: str | None) -> BoardAnswer:
    moves = situation.played
    text = _caption(situation, [_("That is the last square: you have won!")])
    draw = partial(draw_route, situation.board, moves, played=len(moves))
    was_asked = any(isinstance(question, Within) for question in situation.questions)
    chance = 1.0 if was_asked else None
    return BoardAnswer(text, _picture(text, draw, extension), chance=chance, is_won=True)


def answer_animation(
    board: Board, extension: str | None, questions: Sequence[Question] = ()
) -> BoardAnswer:
    situation = situation_of(board, questions)
    route = fewest_rolls(board, situation.spot)
    if isinstance(route, Unreachable):
        return _unreachable(situation, route, extension)
    text = "\n".join([*_whereabouts(situation), *[_headline(route)][: len(route.moves)]])
    data = animate_route(board, (*situation.played, *route.moves))
    return BoardAnswer(text, Picture(data, "gif", text))


def answer_odds(
    board: Board, extension: str | None, questions: Sequence[Question] = ()
) -> BoardAnswer:
    from handlers.snakes import findings

    situation = situation_of(board, questions)
    if situation.is_won:
        return _won(situation, extension)
    found = findings.how_long(situation)
    text = _caption(situation, [*found.lines, *findings.assumptions(board)])
    return BoardAnswer(text, _picture(text, found.draw, extension))


def answer_simulation(
    board: Board, extension: str | None, questions: Sequence[Question] = (), *, seed: int
) -> BoardAnswer:
    situation = situation_of(board, questions)
    if situation.is_won:
        return _won(situation, extension)
    roll = partial(random.Random(seed).randint, 1, board.rules.die)
    moves = simulate(board, roll, situation.spot)
    if moves[-1].target == board.size:
        outcome = ngettext(
            "One random game: it finished in {count} roll.",
            "One random game: it finished in {count} rolls.",
            len(moves),
        )
    else:
        outcome = _("One random game: I stopped it at {count} rolls, still on square {square}.")
    lines = (
        outcome.format(count=len(moves), square=moves[-1].target),
        _("Rolls: {rolls}").format(rolls=_rolls(moves)),
        _("Route: {squares}").format(squares=listing(_squares(moves), "→")),
    )
    text = _caption(situation, lines)
    return BoardAnswer(text, _picture(text, partial(draw_simulation, board, moves), extension))


def with_changes(text: str, typed: TypedBoard) -> str:
    """`text`, and then what an edit has done, if there was one."""
    if typed.before is None or typed.before == typed.board:
        return text
    from handlers.snakes import findings

    return "\n".join([text, "", *findings.changes(typed.before, typed.board)])


def remarks_on(typed: TypedBoard, spell: Callable[[str], str]) -> list[str]:
    """What the user should know of how their board was read, and how to `spell` it again."""
    remarks = [say(note) for note in typed.notes]
    if typed.name.startswith("random"):
        remarks.append(_("This board again: {command}").format(command=spell(typed.name)))
    elif typed.name == "default":
        remarks.append(
            _("This is the default board. Try also: {command}").format(command=spell("random"))
        )
    if typed.cases:
        text = _("There are {count} boards here. I took the first.")
        remarks.append(text.format(count=len(typed.cases)))
    return remarks


def game_rules_remark(rules: Rules) -> list[str]:
    """A word on the rules that do not show in one player's rolls, if there are any."""
    said = {
        _("six again"): rules.six_again and not rules.three_sixes,
        _("bump"): rules.bump,
        _("clock off"): not rules.has_clock,
    }
    named = _(", ").join(name for name, is_on in said.items() if is_on)
    text = _("These rules change nothing here, but will apply if you press Play: {rules}.")
    return [text.format(rules=named)] if named else []


def _caption(situation: Situation, lines: Sequence[str]) -> str:
    return "\n".join([*_whereabouts(situation), *lines, describe_rules(situation.board)])


def _whereabouts(situation: Situation) -> list[str]:
    """Where the rest of the answer counts from, unless that is the start."""
    board, square, played = situation.board, situation.spot.square, situation.played
    if played:
        where = _("After {rolls} you are on square {square}.")
        lines = [where.format(rolls=_rolls(played), square=square)]
        lines += _move_lines(board, played, MOST_PLAYED_LINES)
        return lines if situation.is_won else [*lines, "", _("Counting from there:")]
    if not situation.is_under_way:
        return []
    line = _("Counting from square {square}:")
    if (end := board.jump_end.get(square, square)) != square:
        line = _("Counting from square {square} itself, though landing there takes you to {end}:")
    return [line.format(square=square, end=end)]


def _move_lines(board: Board, moves: Sequence[Move], most: int = MOST_LINES) -> list[str]:
    lines = [f"🎲{describe_roll(board, move)}  {describe_move(board, move)}" for move in moves]
    return lines if len(lines) <= most else [*lines[: most - 4], "…", *lines[-3:]]


def _rolls(moves: Sequence[Move]) -> str:
    return listing([move.roll for move in moves], " ")


def _headline(route: Route) -> str:
    return ngettext(
        "The fastest win takes {count} roll: {rolls}",
        "The fastest win takes {count} rolls: {rolls}",
        len(route.moves),
    ).format(count=len(route.moves), rolls=_rolls(route.moves))


def _one_in(route: Route) -> str:
    ratio = 1 / route.chance
    return local_number(f"{float(ratio):.3g}") if ratio < 100 else write_number(ratio)


def _unreachable(situation: Situation, verdict: Unreachable, extension: str | None) -> BoardAnswer:
    text = _caption(situation, [_why_unreachable(situation.board, verdict)])
    draw = partial(draw_board, situation.board, blocked=verdict.blocking)
    return BoardAnswer(text, _picture(text, draw, extension), reachable=False)


def _why_unreachable(board: Board, verdict: Unreachable) -> str:
    why = _(
        "Nobody can reach square {size}, or get past square {furthest}: every roll from there "
        "lands on a snake ({blocking}, marked ✕)."
    )
    if not _is_walled_in(board, verdict):
        why = _("With these rules nobody can reach square {size}, or get past square {furthest}.")
    blocking = listing(verdict.blocking, ", ")
    return why.format(size=board.size, furthest=verdict.furthest, blocking=blocking)


def _is_walled_in(board: Board, verdict: Unreachable) -> bool:
    """Whether snakes are the whole reason. An exact finish with two dice can be another."""
    landings = {verdict.furthest + roll for roll in rolls_from(board, verdict.furthest)}
    return landings <= set(verdict.blocking)


def _squares(moves: Sequence[Move]) -> list[int]:
    return [moves[0].source, *(move.target for move in moves)]


def _picture(text: str, draw: Callable[[], Image] | None, extension: str | None) -> Picture | None:
    return Picture(encode(draw(), extension), extension, text) if draw and extension else None


def answer_cases(cases: Sequence[Board | Phrase]) -> str:
    """What comes before the full answer to the first."""
    answers = [str(_fewest(case)) if isinstance(case, Board) else "?" for case in cases]
    lines = [
        _("The fewest rolls for each of the {count} boards: {answers}").format(
            count=len(cases), answers=", ".join(answers)
        )
    ]
    if str(UNREACHABLE) in answers:
        lines.append(_("-1 means that the last square cannot be reached."))
    faults = [
        _("Board {number}: {fault}").format(number=number, fault=say(case))
        for number, case in enumerate(cases, 1)
        if isinstance(case, Phrase)
    ]
    return "\n".join([*lines, *faults[:MOST_FAULTS_TOLD], "", _("The first board:")])


def _fewest(board: Board) -> int:
    route = fewest_rolls(board)
    return len(route.moves) if isinstance(route, Route) else UNREACHABLE
