"""A Snakes and Ladders board's way to a reply with buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Button, Reply
from chat.intake import fetch, given_input
from chat.saved import draft, keep_file_id, save, share_button
from chat.translation import _
from chat.weight import HEAVY_SQUARES, HEAVY_TEXT
from handlers.snakes import answer as snakes
from readers.board import TypedBoard, read_board, read_typed_board
from readers.board.stored import dump_board
from solvers.snakes.board import Board
from store.answers import SavedAnswer, View


def read_to_store(text: str) -> str:
    return dump_board(read_board(text))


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
    saved = replace(draft(context, view, dump_board(board)), number=seed, caption=answer.text)
    await save(context, saved)
    share = share_button(context, saved)
    return Reply(
        "\n".join((answer.text, *remarks)),
        picture=answer.picture,
        buttons=_buttons(saved, share, rules) if answer.reachable else ((share,),),
        on_sent=keep_file_id(context, saved),
    )


def _buttons(saved: SavedAnswer, share: Button, rules: int) -> tuple[tuple[Button, ...], ...]:
    play = Action("play", saved.code, detail=rules).button(_("Play"))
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


async def board_text(context: Context, *, takes_quoted_text: bool) -> str:
    """A board's text, after that of any file that goes with it."""
    request = context.request
    text, file = given_input(request)
    # A picture that is merely quoted is no board, if it is our own or a board was typed.
    if file and file.is_picture and not request.attachment and (request.quote.is_ours or text):
        file = None
    if file is None:
        return text if takes_quoted_text else request.text
    contents = None if file.is_picture else await fetch(context, file)
    if not isinstance(contents, str):
        raise RefusalError(
            _("I cannot read this game from a picture. Type its jumps, like this: 2:38 16:6")
        )
    return snakes.board_in_file(contents, text)
