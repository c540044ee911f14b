"""An attempt as a reply. It is drawn only when the adapter is ready to send it.

So taps that outrun the chat's limit share one picture, and those behind it find nothing to add.
"""

from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context
from chat.conversation import Button, Prompt, Receipt, Reply
from chat.translation import _, speaking
from handlers.play import words
from handlers.play.challenger import challenge_of
from handlers.play.jobs import line_on
from handlers.play.page_button import page_button
from handlers.play.picture import picture_of
from handlers.play.result import other_daily_button, result
from solvers.fill import Path
from solvers.fill.playing import Line
from store import attempts
from store.attempts import Attempt

ARROWS = {"←": "L", "↑": "U", "↓": "D", "→": "R"}
"""A button names its move by its place here."""
ANSWERING = "moves"
"""The verb of the follow-up that a level in play has."""


def can_play_here(context: Context) -> bool:
    """Unseen by others, that is. In a group, a platform with links needs one to a private chat."""
    return context.request.chat.private or not context.platform.link("daily")


def show(
    context: Context, attempt: Attempt, remark: str = "", crossed: Path = (), ringed: Path = ()
) -> Reply:
    """A reply that draws the attempt's newest state, unless the player has already seen that.

    `remark`, and the marks that it refers to, are left out if a later move has outdated them.
    """
    is_tap = bool(context.request.button) and context.action.game == attempt.id
    return Reply(
        latest=partial(_draw, context, attempt, is_tap, remark, (crossed, ringed)),
        notice=remark.partition("\n")[0] if is_tap else "",
        in_place=is_tap,
        private=not context.request.chat.private,
    )


def ways_to_help(attempt: Attempt) -> tuple[Button, Button]:
    return (
        Action("clue", game=attempt.id).button(_("💡 Hint")),
        Action("giveup", game=attempt.id).button(_("Solution")),
    )


async def _draw(
    context: Context, then: Attempt, is_tap: bool, remark: str, marks: tuple[Path, Path]
) -> Reply:
    attempt, chat = await context.database.run(attempts.load, then.id), context.request.chat
    if attempt is None or attempt.shown >= attempt.version:
        return Reply()

    async def on_sent(receipt: Receipt) -> None:
        await context.database.run(attempts.mark_shown, attempt, chat.id, receipt.message_id)

    if attempt.version != then.version:
        remark, marks = "", ((), ())
    with speaking(context.language):
        if attempt.is_finished:
            reply = await result(context, attempt)
        else:
            reply = await _in_play(context, attempt, remark)
    moves_down = not is_tap and chat.private and attempt.chat_id == chat.id
    return replace(
        reply,
        picture=await picture_of(context, attempt.level, attempt.line, *marks),
        in_place=is_tap,
        private=not chat.private,
        supersedes=attempt.message_id if moves_down else "",
        on_sent=on_sent,
    )


async def _in_play(context: Context, attempt: Attempt, remark: str) -> Reply:
    level, line = attempt.level, line_on(attempt.level, attempt.line)
    lines = [words.title(level), words.rule(level), _progress(context, attempt, line), remark]
    if await challenge_of(context, attempt):
        lines.append(_("If you solve it, its sender will be told your name and how you did."))
    if level.day is not None and not attempt.is_on_time:
        late = _("This one's day is over, so it does not count for your streak. Today's: {daily}")
        lines.append(late.format(daily=context.spell("daily")))

    def action(verb: str, detail: int = 0) -> Action:
        return Action(verb, game=attempt.id, detail=detail)

    hint, solution = ways_to_help(attempt)
    # The same buttons in every state, so that none moves from under a quick finger.
    buttons = [
        tuple(action("move", place).button(arrow) for place, arrow in enumerate(ARROWS)),
        (action("undo").button(_("Undo")), action("restart").button(_("Restart")), hint),
        (solution if level.day is None else other_daily_button(context, level),),
    ]
    if draw := page_button(context, level):
        buttons.insert(0, (draw,))
    form = Prompt(_("Type or draw"), _("R2 D1 L3"), takes_picture=True)
    return Reply(
        "\n".join(filter(None, lines)),
        buttons=tuple(buttons),
        follow_up=str(action(ANSWERING)),
        prompt=None if context.platform.hears_bare_messages else form,
    )


def _progress(context: Context, attempt: Attempt, line: Line) -> str:
    if len(line.cells) > 1:
        text = words.progress(line) + (f" · {words.hints(attempt.hints)}" if attempt.hints else "")
        return text if line.ways_on() else text + "\n" + _("No way on from here. Undo, or Restart.")
    if page_button(context, attempt.level):
        return _("Draw it by finger, or tap the arrows: each slides on until there is a choice.")
    arrows = _("Tap the arrows: each slides on until there is a choice.")
    if context.platform.hears_bare_messages:
        others = _("Or type moves such as R2 D1, or draw on the picture and send it.")
    else:
        others = _("“Type or draw” takes moves such as R2 D1, or the picture drawn on.")
    return f"{arrows}\n{others}"
