"""What any message does: one with /solve, /hint or /snakes, with no command, or in reply to ours.

The message is read once, and what it means is matched against what is going on.
"""

from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Attachment, Reply
from chat.intake import fetch, given_input, read_text
from chat.translation import _, say
from handlers.board_picture import confirm as pictured
from handlers.fill import correct, solve
from handlers.fill.position import Position
from handlers.game.board import board as live_board
from handlers.general import talk
from handlers.general.scene import Scene, scene_of
from handlers.play import messages as play
from handlers.play.progress import repeated
from handlers.snakes import commands as snakes
from handlers.snakes.show import AMEND
from readers import Topic, as_board, as_level
from readers.board import Setting, TypedBoard
from readers.errors import InputError, NotAPuzzleError
from readers.grid import Corrections, Moves, TypedLevel
from readers.grid.reading import FaultyLevelError
from readers.meanings import Talk, Unclear
from readers.message import Meaning, likeliest
from solvers.snakes.board import Board
from solvers.snakes.questions import HowLong, WhoWins


async def understand(context: Context) -> Reply:
    scene = await scene_of(context)
    if scene.play and (reply := await repeated(context)):
        return reply
    text, file = _given(context, scene)
    try:
        contents = await fetch(context, file) if file else ""
        if file and isinstance(contents, bytes):
            return await _picture(context, scene, file, contents, text)
        if file and not contents.strip():
            raise RefusalError(_("That file is empty. Put the puzzle in it, and send it again."))
        setting = scene.setting(snakes.fresh_seed(context))
        if scene.board and scene.board.screenshot:
            # After a picture, "62 goes to 19" corrects it even if it is sent as no reply.
            setting = setting._replace(is_expected=True)
        meaning = await read_text(context, f"{contents!s}\n{text}", *scene.topics, setting=setting)
        return await _respond(context, scene, meaning)
    except InputError as error:
        return _refusal(context, scene, error)


async def _respond(context: Context, scene: Scene, meaning: Meaning) -> Reply:
    match likeliest(meaning):
        case Moves() as moves if scene.play:
            return await play.typed(context, scene.play, moves)
        case _ if scene.is_overheard and scene.play:
            return Reply()
        case TypedBoard(name="default", questions=[WhoWins((1, 1)) | HowLong()]) if (
            scene.is_in_game
        ):
            return await live_board(replace(context, is_turn=True))
        case TypedBoard():
            on_picture = await pictured.amend(context, scene.board, meaning)
            return on_picture or await snakes.answer(context, as_board(meaning))
        case Corrections() as corrections if scene.level and _corrects(scene, corrections):
            return await correct.amend(context, scene.level, meaning)
        case TypedLevel() | Corrections():
            return await solve.answer(context, as_level(meaning), wants_hint=scene.wants_hint)
        case Talk() as said:
            return await talk.reply_to(context, scene, said)
        case Unclear() as unclear:
            return await talk.not_followed(context, scene, unclear)
    return Reply()


async def _picture(
    context: Context, scene: Scene, file: Attachment, data: bytes, caption: str
) -> Reply:
    """A line drawn on a level in play, a board, or a screenshot to solve."""
    if scene.asked_for not in ("solve", "hint") and not context.request.command:
        if reply := await play.drawn(context, data, scene.play if scene.is_reply else None):
            return reply
        if scene.is_overheard and scene.play:
            return Reply()
    caption = caption or context.request.album_caption.removeprefix("/solve").removeprefix("/hint")
    as_pictured_board = partial(pictured.ask_about, context, file, data, caption)
    is_board = context.request.command == "snakes"
    if is_board and (reply := await as_pictured_board()):
        return reply
    topics = (Topic.BOARD,) if is_board else (Topic.LEVEL, Topic.BOARD)
    setting = Setting(Board(), is_board, snakes.fresh_seed(context))
    meaning = await read_text(context, caption, *topics, setting=setting)
    match likeliest(meaning):
        case _ if is_board:
            return await snakes.beside_picture(context, meaning)
        case TypedBoard():
            return await as_pictured_board() or await snakes.beside_picture(context, meaning)
        case TypedLevel():
            return await solve.answer(context, as_level(meaning), wants_hint=scene.wants_hint)

    async def instead(seen: Position | None) -> Reply | None:
        read_as = seen.grid if seen and not seen.doubtful else None
        is_unasked = not context.request.command and scene.asked_for != "solve"
        reply = await play.drawn_on_post(context, data, read_as) if is_unasked else None
        return reply or (None if seen else await as_pictured_board())

    return await solve.answer_screenshot(
        context, file, data, meaning, wants_hint=scene.wants_hint, instead=instead
    )


def _given(context: Context, scene: Scene) -> tuple[str, Attachment | None]:
    """A command may take its puzzle from the message that it quotes."""
    request = context.request
    text, file = given_input(request) if request.command else (request.text, request.attachment)
    is_quoted_picture = file and file.is_picture and not request.attachment
    if scene.asked_for == "snakes" and is_quoted_picture and (request.quote.is_ours or text):
        return text, None
    return text, file


def _corrects(scene: Scene, corrections: Corrections) -> bool:
    """A size begins a new, empty grid, except after a screenshot."""
    if corrections.size is None:
        return True
    return bool(scene.level and scene.level.screenshot) and (
        scene.is_reply or not corrections.edits
    )


def _refusal(context: Context, scene: Scene, error: InputError) -> Reply:
    """It awaits another try, which is then taken as this one would have been."""
    reply = Reply(say(error.phrase), private=True)
    wants_hint = scene.wants_hint or (isinstance(error, FaultyLevelError) and error.wants_hint)
    if isinstance(error, NotAPuzzleError) and scene.is_overheard:
        return Reply()
    if scene.board and not context.request.attachment:
        return replace(reply, follow_up=str(Action(AMEND, scene.board.code)))
    if scene.level and not isinstance(error, FaultyLevelError) and not context.request.attachment:
        return correct.with_other_ways(reply, scene.level)
    if scene.asked_for == "snakes" or wants_hint:
        return replace(reply, follow_up=str(Action("hint" if wants_hint else "snakes")))
    return (
        reply if solve.needs_no_command(context) else replace(reply, follow_up=str(Action("solve")))
    )
