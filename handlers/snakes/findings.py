"""The odds in words: how long a game takes, who wins it, and what each jump or edit is worth.

Only a worker or the command line imports this, as it loads NumPy.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PIL.Image import Image

from chat.formats import local_number
from chat.translation import _, ngettext
from handlers.snakes.situation import Situation
from handlers.snakes.words import listing, percent, precise_percent, write_mean, write_number
from render.snakes import TOKEN_SYMBOLS, draw_board, draw_game, draw_odds
from render.snakes.chart import Mark, Symbol, Titles
from solvers.snakes.board import Board, Dice
from solvers.snakes.odds import Odds, Prospect, odds, prospect
from solvers.snakes.questions import BestLadder, HowLong, WhoWins, Within, WorstSnake
from solvers.snakes.race import win_chances
from solvers.snakes.routes import Route, fewest_rolls
from solvers.snakes.worth import Jump, slowness, without_each

MOST_JUMPS_RANKED = 3
MOST_CHANGES_TOLD = 6


class Finding(NamedTuple):
    lines: Sequence[str]
    draw: Callable[[], Image] | None = None
    chance: float | None = None
    """The probability that was asked for."""


def find_all(situation: Situation) -> list[Finding]:
    """What the questions ask beyond the fewest rolls, in their order."""
    findings = []
    for question in situation.questions:
        match question:
            case Within(rolls):
                findings.append(_chance_within(situation, rolls))
            case HowLong():
                findings.append(how_long(situation))
            case WhoWins(squares):
                findings.append(_who_wins(situation.board, squares))
            case WorstSnake() | BestLadder():
                findings.append(_rank_jumps(situation, of_snakes=question == WorstSnake()))
    return findings


def how_long(situation: Situation) -> Finding:
    figures = odds(situation.board, situation.spot)
    marks = _length_marks(figures)
    lines = [_("How many rolls one player needs to finish:")]
    lines += [f"{mark.symbol} {mark.words}" for mark in marks]
    if figures.mode:
        lines.append(_("Most often: {rolls}").format(rolls=write_number(figures.mode)))
    if figures.can_be_trapped:
        lines.append(_trapped(figures.finish_chance))
    elif not all((figures.median, figures.ninety, figures.mode)):
        lines.append(_("Games on this board are too long for me to work out the other figures."))
    return Finding(lines, partial(_chart, situation, shows_lengths=True))


def mean_from_there(situation: Situation) -> str:
    length = _length(prospect(situation.board, situation.spot))
    return _("The rest of the game: {length}.").format(length=length)


def assumptions(board: Board) -> list[str]:
    text = _("That is for a player who always picks the die that is best on average.")
    return [text] if board.rules.dice is Dice.CHOOSE else []


def changes(before: Board, after: Board) -> list[str]:
    """What an edit did to the jumps, and to the length of a game."""
    told = (
        (_("Added: {jumps}"), set(after.jumps) - set(before.jumps)),
        (_("Removed: {jumps}"), set(before.jumps) - set(after.jumps)),
    )
    return [
        *(line.format(jumps=_some_of(sorted(jumps))) for line, jumps in told if jumps),
        _("A whole game before this change: {length}.").format(length=_length(prospect(before))),
        _("A whole game now: {length}.").format(length=_length(prospect(after))),
    ]


def _some_of(jumps: Sequence[Jump]) -> str:
    told = ", ".join(f"{source}→{target}" for source, target in jumps[:MOST_CHANGES_TOLD])
    return told + ", …" * (len(jumps) > MOST_CHANGES_TOLD)


def _chance_within(situation: Situation, rolls: int) -> Finding:
    route = fewest_rolls(situation.board, situation.spot)
    is_possible = isinstance(route, Route) and len(route.moves) <= rolls
    chance = odds(situation.board, situation.spot).within(rolls) if is_possible else 0.0
    if chance is None:
        text = _("Games on this board are too long for me to work out that chance.")
        return Finding([text])
    # A chance can be too small for floating point, and yet not nil.
    line = _within(rolls, precise_percent(chance) if is_possible else local_number("0%"))
    if 1e-300 < chance < 0.1:
        line = _("{chance} (1 game in {odds})").format(chance=line, odds=write_number(1 / chance))
    draw = partial(_chart, situation, shows_lengths=HowLong() in situation.questions)
    return Finding([line], draw, chance)


def _within(rolls: int, chance: str) -> str:
    return ngettext(
        "Chance to finish within {count} roll: {chance}",
        "Chance to finish within {count} rolls: {chance}",
        rolls,
    ).format(count=write_number(rolls), chance=chance)


def _chart(situation: Situation, *, shows_lengths: bool) -> Image:
    """The first number of rolls that was asked about is marked too."""
    figures = odds(situation.board, situation.spot)
    marks = _length_marks(figures) if shows_lengths else []
    for rolls in [said.rolls for said in situation.questions if isinstance(said, Within)][:1]:
        if chance := figures.within(rolls):
            marks = [Mark(Symbol.ASKED, rolls, _within(rolls, precise_percent(chance))), *marks]
    title = _("How long a game takes")
    if situation.is_under_way:
        title = _("How long it takes from square {square}").format(square=situation.spot.square)
    axes = _("Rolls, for one player"), _("Share of games that end on that roll")
    return draw_odds(figures, Titles(title, *axes, local_number), marks or _length_marks(figures))


def _length_marks(figures: Odds) -> list[Mark]:
    marks = []
    if figures.mean is not None:
        words = _("On average: {rolls} rolls").format(rolls=write_mean(figures.mean))
        marks.append(Mark(Symbol.MEAN, figures.mean, words))
    if rolls := figures.median:
        words = ngettext(
            "Half of all games end within {count} roll",
            "Half of all games end within {count} rolls",
            rolls,
        )
        marks.append(Mark(Symbol.MEDIAN, rolls, words.format(count=write_number(rolls))))
    if rolls := figures.ninety:
        words = ngettext(
            "9 in 10 games end within {count} roll", "9 in 10 games end within {count} rolls", rolls
        )
        marks.append(Mark(Symbol.NINETY, rolls, words.format(count=write_number(rolls))))
    if figures.can_be_trapped and not math.isnan(figures.finish_chance):
        share = (
            percent(1 - figures.finish_chance) if figures.finish_chance else local_number("100%")
        )
        words = _("{share} of games never end").format(share=share)
        marks.append(Mark(Symbol.NEVER, math.inf, words))
    return marks


def _trapped(finish_chance: float) -> str:
    if math.isnan(finish_chance):
        return _("A player can get stuck for ever, so there is no average.")
    return _(
        "A player can get stuck for ever, so there is no average. "
        "The chance of finishing is {chance}."
    ).format(chance=percent(finish_chance) if finish_chance else local_number("0%"))


def _length(game: Prospect) -> str:
    if game.mean is not None:
        return _("{rolls} rolls on average").format(rolls=write_mean(game.mean))
    if not game.can_be_trapped or math.isnan(game.finish_chance):
        return _("too long to work out")
    if not game.finish_chance:
        return _("no way to finish")
    return _("a {chance} chance of ever finishing").format(chance=percent(game.finish_chance))


def _who_wins(board: Board, squares: Sequence[int]) -> Finding:
    """With no squares given, two players at the start."""
    squares = squares or [board.rules.start] * 2
    draw = partial(draw_game, board, dict(enumerate(squares)))
    chances = win_chances(board, squares)
    if chances is None:
        return Finding(
            [_("Games on this board are too long for me to work out that chance.")], draw
        )
    lines = [_("The chances of winning, if {player} rolls next:").format(player=TOKEN_SYMBOLS[0])]
    for token, square, chance in zip(TOKEN_SYMBOLS, squares, chances, strict=False):
        line = _("{player} on square {square}: {chance}")
        lines.append(line.format(player=token, square=square, chance=percent(chance)))
    on_a_jump = _("I counted from square {square} itself, though landing there takes you to {end}.")
    for square in dict.fromkeys(squares):
        if (end := board.jump_end.get(square, square)) != square:
            lines.append(on_a_jump.format(square=square, end=end))
    if (nobody := 1 - sum(chances)) >= 0.001:
        lines.append(_("Everyone gets stuck for ever: {chance}").format(chance=percent(nobody)))
    if board.rules.bump:
        lines.append(_("That is without bump: I cannot work out exact chances with it."))
    return Finding(lines, draw, None if board.rules.bump else chances[0])


def _rank_jumps(situation: Situation, *, of_snakes: bool) -> Finding:
    board, origin = situation.board, situation.spot
    jumps = [
        jump for jump in board.jumps if jump[0] != jump[1] and (jump[1] < jump[0]) == of_snakes
    ]
    if not jumps:
        return Finding(
            [_("This board has no snakes.") if of_snakes else _("This board has no ladders.")]
        )
    ranked = without_each(board, jumps, origin)
    if ranked is None:
        text = _("That is too many to compare. Remove one, and I will tell you what that does.")
        return Finding([text])
    now = prospect(board, origin)
    if of_snakes:
        mark, makes_a_difference = "🐍", slowness(ranked[0][1]) < slowness(now)
        headline = _("The snake that hurts most is {jump}.")
        if not makes_a_difference:
            headline = _("No one snake makes the game longer.")
    else:
        ranked.sort(key=lambda game: slowness(game[1]), reverse=True)
        mark, makes_a_difference = "🪜", slowness(ranked[0][1]) > slowness(now)
        headline = _("The ladder that helps most is {jump}.")
        if not makes_a_difference:
            headline = _("No one ladder makes the game shorter.")
    first = ranked[0][0]
    lines = [
        headline.format(jump=listing(first, "→")),
        _("With every snake and ladder: {length}.").format(length=_length(now)),
        *(
            _("Without {jump}: {length}.").format(
                jump=f"{mark} {listing(jump, '→')}", length=_length(game)
            )
            for jump, game in ranked[:MOST_JUMPS_RANKED]
        ),
    ]
    featured = first[:1] if makes_a_difference else ()
    return Finding(lines, partial(draw_board, board, featured=featured))
