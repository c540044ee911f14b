"""The workers' jobs: a board in, and its answer out, with buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.kinds import Shown
from chat.translation import _
from handlers.snakes import answer
from handlers.snakes.saved import board_of, with_board
from readers.board import TypedBoard
from solvers.snakes.board import Board
from solvers.snakes.questions import HowLong, Question
from store.saved_answer import SavedAnswer, View

AMEND = "amend"
"""The follow-up of an answer, to which a reply may bring changes."""


def blank_for(blank: SavedAnswer, typed: TypedBoard, seed: int) -> SavedAnswer:
    """`blank`, ready to show what `typed` asks for."""
    saved = replace(with_board(blank, typed), view=View.ROUTE)
    return replace(saved, view=View.SIMULATION, seed=seed) if typed.simulate else saved


def show(saved: SavedAnswer, extension: str | None) -> Shown:
    typed = board_of(saved)
    board = typed.board
    views: dict[View, Callable[[Board, str | None, Sequence[Question]], answer.BoardAnswer]] = {
        View.ROUTE: answer.answer_route,
        View.ODDS: answer.answer_odds,
        View.ANIMATION: answer.answer_animation,
        View.SIMULATION: partial(answer.answer_simulation, seed=saved.seed),
    }
    answered = views[saved.view](board, extension, typed.questions)
    text = answer.with_changes(answered.text, typed) if saved.view is View.ROUTE else answered.text
    shown = Shown(
        replace(saved, caption=text),
        answered.picture,
        remarks=tuple(answer.game_rules_remark(board.rules)),
        follow_up=str(Action(AMEND, saved.code)),
    )
    if not answered.reachable:
        return shown
    play = Action("play", saved.code).button(_("Play"))
    simulate = Action("simulate", saved.code).button(_("Simulate"))
    if answered.is_won:
        return replace(shown, buttons=((play,),))
    if saved.view is not View.ROUTE:
        return replace(shown, buttons=((simulate, play),))
    odds = Action("odds", saved.code).button(_("Odds"))
    watch = Action("watch", saved.code).button(_("Watch"))
    first_row = (watch, simulate) if HowLong() in typed.questions else (odds, watch, simulate)
    return replace(shown, buttons=(first_row, (play,)))
