"""The workers' jobs: a board in, and its answer out, with buttons."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.kinds import Shown
from chat.translation import _
from chat.weight import HEAVY_SQUARES, leave_fast_lane
from handlers.snakes import answer
from readers.board import read_typed_board
from readers.board.stored import dump_board, load_board
from solvers.snakes.board import Board
from store.saved_answer import PuzzleKind, SavedAnswer, View


def with_board(blank: SavedAnswer, board: Board) -> SavedAnswer:
    return replace(blank, kind=PuzzleKind.SNAKES, puzzle=dump_board(board))


def read(blank: SavedAnswer, text: str, seed: int) -> SavedAnswer:
    return with_board(blank, read_typed_board(text, fresh_seed=seed).board)


def show(saved: SavedAnswer, extension: str | None, rules: int = 0) -> Shown:
    """`rules` are those of the game that Play would start, packed."""
    board = load_board(saved.puzzle)
    if board.size > HEAVY_SQUARES:
        leave_fast_lane()
    views: dict[View, Callable[[Board, str | None], answer.BoardAnswer]] = {
        View.ROUTE: answer.answer_route,
        View.ODDS: answer.answer_odds,
        View.ANIMATION: answer.answer_animation,
        View.SIMULATION: partial(answer.answer_simulation, seed=saved.seed),
    }
    answered = views[saved.view](board, extension)
    shown = Shown(replace(saved, caption=answered.text), answered.picture)
    if not answered.reachable:
        return shown
    play = Action("play", saved.code, detail=rules).button(_("Play"))
    simulate = Action("simulate", saved.code).button(_("Simulate"))
    if saved.view is not View.ROUTE:
        return replace(shown, buttons=((simulate, play),))
    odds = Action("odds", saved.code).button(_("Odds"))
    watch = Action("watch", saved.code).button(_("Watch"))
    return replace(shown, buttons=((odds, watch, simulate), (play,)))
