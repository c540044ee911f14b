"""The answers about a Snakes and Ladders board: its best route, its odds, and a random game."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from PIL.Image import Image

from chat.conversation import Picture
from chat.translation import _, ngettext, say
from handlers.snakes.words import (
    describe_move,
    describe_roll,
    describe_rules,
    percent,
    write_number,
)
from readers.board import TypedBoard
from readers.errors import InputError, Phrase, phrase
from render.encoding import encode
from render.snakes import (
    MEAN_SYMBOL,
    MEDIAN_SYMBOL,
    NINETY_SYMBOL,
    animate_route,
    draw_board,
    draw_odds,
    draw_route,
    draw_simulation,
)
from solvers.snakes.board import Board, Dice, Move, Rules
from solvers.snakes.routes import Route, Unreachable, fewest_rolls, simulate
from solvers.snakes.turns import rolls_from

MOST_LINES = 12
MOST_ROLLS = 60
SEEDS = 10**6
UNREACHABLE = -1
MOST_FAULTS_TOLD = 2


@dataclass(frozen=True)
class BoardAnswer:
    board: Board
    text: str
    picture: Picture | None
    reachable: bool = True


def answer_route(board: Board, extension: str | None) -> BoardAnswer:
    route = fewest_rolls(board)
    if isinstance(route, Unreachable):
        return _unreachable(board, route, extension)
    lines = [
        f"🎲{describe_roll(board, move)}  {describe_move(board, move)}" for move in route.moves
    ]
    if len(lines) > MOST_LINES:
        lines = [*lines[: MOST_LINES - 4], "…", *lines[-3:]]
    rarity = _("There are {count} ways to win that fast. It happens in 1 game in {odds}.")
    if route.count == 1:
        rarity = _("No other rolls win that fast. It happens in 1 game in {odds}.")
    rarity = rarity.format(count=write_number(route.count), odds=_one_in(route))
    text = "\n".join([_headline(route), *lines, rarity, describe_rules(board)])
    if extension is None:
        return BoardAnswer(board, text, None)
    picture = Picture(_route_file(board, tuple(route.moves), extension), extension, text)
    return BoardAnswer(board, text, picture)


@lru_cache(maxsize=8)
def _route_file(board: Board, moves: tuple[Move, ...], extension: str) -> bytes:
    """Kept for the named boards, which everyone asks about."""
    return encode(draw_route(board, moves), extension)


def answer_animation(board: Board, extension: str | None) -> BoardAnswer:
    route = fewest_rolls(board)
    if isinstance(route, Unreachable):
        return _unreachable(board, route, extension)
    text = _headline(route)
    return BoardAnswer(board, text, Picture(animate_route(board, route.moves), "gif", text))


def answer_odds(board: Board, extension: str | None) -> BoardAnswer:
    from solvers.snakes.odds import odds

    figures = odds(board)
    lines = [_("How many rolls it takes to finish:")]
    if figures.can_be_trapped:
        lines.append(_trapped(figures.finish_chance))
    elif figures.mean is not None:
        mean = f"{figures.mean:,.2f}" if figures.mean < 10**6 else write_number(figures.mean)
        lines.append(_("{mark} On average: {rolls}").format(mark=MEAN_SYMBOL, rolls=mean))
    points = (
        (_("{mark} Half of all games end within: {rolls}"), MEDIAN_SYMBOL, figures.median),
        (_("{mark} 9 in 10 end within: {rolls}"), NINETY_SYMBOL, figures.ninety),
        (_("Most often: {rolls}"), "", figures.mode),
    )
    lines += [
        line.format(mark=mark, rolls=write_number(rolls)) for line, mark, rolls in points if rolls
    ]
    if not figures.can_be_trapped and not all(rolls for _line, _mark, rolls in points):
        lines.append(_("Games on this board are too long for me to work out the other figures."))
    if board.rules.dice is Dice.CHOOSE:
        lines.append(_("That is for a player who always picks the die that is best on average."))
    text = "\n".join([*lines, describe_rules(board)])
    return _answer(board, text, partial(draw_odds, figures), extension)


def answer_simulation(board: Board, extension: str | None, seed: int) -> BoardAnswer:
    moves = simulate(board, partial(random.Random(seed).randint, 1, board.rules.die))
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
        _("Rolls: {rolls}").format(rolls=_listing([move.roll for move in moves], " ")),
        _("Route: {squares}").format(squares=_listing(_squares(moves), "→")),
        describe_rules(board),
    )
    return _answer(board, "\n".join(lines), partial(draw_simulation, board, moves), extension)


def board_in_file(contents: str, caption: str) -> str:
    """The text to read. No text at all means the default board, but an empty file is a slip."""
    if not contents.strip():
        raise InputError(
            phrase("That file is empty. Put the snakes and ladders in it, like this: 2:38 16:6")
        )
    return f"{contents}\n{caption}"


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
    text = _("Kept for a game, though one player's rolls are the same without: {rules}.")
    return [text.format(rules=named)] if named else []


def _headline(route: Route) -> str:
    return ngettext(
        "The fastest win takes {count} roll: {rolls}",
        "The fastest win takes {count} rolls: {rolls}",
        len(route.moves),
    ).format(count=len(route.moves), rolls=_listing([move.roll for move in route.moves], " "))


def _one_in(route: Route) -> str:
    ratio = 1 / route.chance
    return f"{float(ratio):.3g}" if ratio < 100 else write_number(ratio)


def _trapped(finish_chance: float) -> str:
    if math.isnan(finish_chance):
        return _("A player can get stuck for ever, so there is no average.")
    return _(
        "A player can get stuck for ever, so there is no average. "
        "The chance of finishing is {chance}."
    ).format(chance=percent(finish_chance) if finish_chance else "0%")


def _unreachable(board: Board, verdict: Unreachable, extension: str | None) -> BoardAnswer:
    why = _(
        "Nobody can reach square {size}, or get past square {furthest}: every roll from there "
        "lands on a snake ({blocking}, marked ✕)."
    ).format(size=board.size, furthest=verdict.furthest, blocking=_listing(verdict.blocking, ", "))
    if not _is_walled_in(board, verdict):
        why = _("With these rules nobody can reach square {size}, or get past square {furthest}.")
        why = why.format(size=board.size, furthest=verdict.furthest)
    draw = partial(draw_board, board, blocked=verdict.blocking)
    return _answer(board, f"{why}\n{describe_rules(board)}", draw, extension, reachable=False)


def _is_walled_in(board: Board, verdict: Unreachable) -> bool:
    """Whether snakes are the whole reason. An exact finish with two dice can be another."""
    landings = {verdict.furthest + roll for roll in rolls_from(board, verdict.furthest)}
    return landings <= set(verdict.blocking)


def _squares(moves: Sequence[Move]) -> list[int]:
    return [moves[0].source, *(move.target for move in moves)]


def _listing(numbers: Sequence[int], separator: str) -> str:
    words = list(map(str, numbers))
    if len(words) > MOST_ROLLS:
        words = [*words[: MOST_ROLLS - 12], "…", *words[-6:]]
    return separator.join(words)


def _answer(
    board: Board,
    text: str,
    draw: Callable[[], Image],
    extension: str | None,
    *,
    reachable: bool = True,
) -> BoardAnswer:
    picture = Picture(encode(draw(), extension), extension, text) if extension else None
    return BoardAnswer(board, text, picture, reachable)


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
