"""A Snakes and Ladders board's way to a reply with buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from handlers.actions import Action
from handlers.answers import snakes
from handlers.answers.weight import HEAVY_SQUARES, HEAVY_TEXT
from handlers.context import Context
from handlers.conversation import Button, Reply
from handlers.puzzles.saved import draft, keep_file_id, save, share_button
from handlers.translation import _
from readers.board import TypedBoard, read_board, read_typed_board, write_board
from solvers.snakes.board import Board
from store.answers import SavedAnswer, View

stored_board = lru_cache(maxsize=256)(read_board)
"""The board that `write_board` wrote. Cached, because a game needs it at every roll."""


def read_to_store(text: str) -> str:
    return write_board(read_board(text))


def fresh_seed(context: Context) -> int:
    return context.roll_die(snakes.SEEDS)


async def read_typed(context: Context, text: str) -> TypedBoard:
    job = partial(read_typed_board, text, fresh_seed=fresh_seed(context))
    return await context.work(job, heavy=len(text) > HEAVY_TEXT)


async def answer_board(
    context: Context,
    board: Board,
    view: View,
    *,
    seed: int = 0,
    remarks: Sequence[str] = (),
    rules: int = 0,
) -> Reply:
    """`rules` are those of the game that Play would start."""
    jobs: dict[View, Callable[[Board, str], snakes.BoardAnswer]] = {
        View.ROUTE: snakes.answer_route,
        View.ODDS: snakes.answer_odds,
        View.ANIMATION: snakes.answer_animation,
        View.SIMULATION: partial(snakes.answer_simulation, seed=seed),
    }
    answer = await context.work(
        partial(jobs[view], board, context.platform.picture_format),
        heavy=board.size > HEAVY_SQUARES,
    )
    saved = replace(draft(context, view, write_board(board)), number=seed, caption=answer.text)
    await save(context, saved)
    share = share_button(context, saved)
    return Reply(
        "\n".join((answer.text, *remarks)),
        picture=answer.picture,
        buttons=_buttons(saved, share, rules) if answer.reachable else ((share,),),
        on_sent=keep_file_id(context, saved),
    )


def _buttons(saved: SavedAnswer, share: Button, rules: int) -> tuple[tuple[Button, ...], ...]:
    play = Action("play", saved.code, number=rules).button(_("Play"))
    odds, watch, simulate = (
        Action(verb, saved.code).button(label)
        for verb, label in (
            ("odds", _("Odds")),
            ("watch", _("Watch")),
            ("simulate", _("Simulate")),
        )
    )
    if saved.view is View.ROUTE:
        return (odds, watch, simulate), (play, share)
    return ((simulate, play, share),)
