"""/snakes, and the buttons under its answer."""

from dataclasses import replace
from functools import partial

from chat.actions import Action, read_action
from chat.context import Context
from chat.conversation import Button, Prompt, Reply
from chat.saved import draft, publish, recall, save
from chat.translation import _, say
from handlers.snakes.answer import SEEDS, answer_cases, remarks_on
from handlers.snakes.saved import with_board
from handlers.snakes.show import AMEND, blank_for, show
from handlers.snakes.unclear import ask_about_words
from readers import as_board
from readers.board import TypedBoard
from readers.board_picture import NO_BOARD
from readers.meanings import Unclear
from readers.message import Meaning
from solvers.snakes.board import Board
from store.saved_answer import PuzzleKind, View

MOST_CASE_BUTTONS = 4


def fresh_seed(context: Context) -> int:
    return context.roll_die(SEEDS)


async def answer(context: Context, typed: TypedBoard | Unclear[TypedBoard]) -> Reply:
    if isinstance(typed, Unclear):
        return await ask_which(context, typed, "choose", _("Solve"))
    saved = blank_for(draft(context, View.ROUTE), typed, fresh_seed(context))
    shown = await context.work(partial(show, saved, context.platform.picture_format))
    noted = remarks_on(replace(typed, cases=()), partial(context.spell, "snakes"))
    remarks = *noted, *shown.remarks, *_how_to_change(typed)
    reply = await publish(context, replace(shown, remarks=remarks))
    if not typed.cases:
        return reply
    summary = await context.work(partial(answer_cases, typed.cases))
    rows = (*reply.buttons, await _case_buttons(context, typed))
    return replace(reply, text=f"{summary}\n{reply.text}", buttons=tuple(filter(None, rows)))


async def ask_which(context: Context, unclear: Unclear[TypedBoard], verb: str, label: str) -> Reply:
    """The best reading, unsolved, with a button of this `verb` for it or for each of its rivals."""
    text, picture = await context.work(
        partial(ask_about_words, unclear, context.platform.picture_format)
    )
    rows = []
    for place, reading in enumerate(unclear.readings):
        saved = blank_for(draft(context, View.ROUTE), reading.value, fresh_seed(context))
        # With a caption, the best is what the user's next words may correct.
        await save(context, replace(saved, listed=False, caption="" if place else text))
        said = say(reading.label) if reading.label and unclear.readings[1:] else label
        rows.append((Action(verb, saved.code).button(said),))
    best = read_action(rows[0][0].data).code
    return Reply(text, picture=picture, buttons=tuple(rows), follow_up=str(Action(AMEND, best)))


def _how_to_change(typed: TypedBoard) -> list[str]:
    hint = _("To change it, reply like this: add 2:4, remove {square}, two dice")
    jumps = () if typed.before or typed.questions else typed.board.jumps[-1:]
    return [hint.format(square=square) for square, _target in jumps]


async def _case_buttons(context: Context, typed: TypedBoard) -> tuple[Button, ...]:
    buttons = []
    for number, case in enumerate(typed.cases[1 : 1 + MOST_CASE_BUTTONS], 2):
        if isinstance(case, Board):
            blank = replace(draft(context, View.ROUTE), listed=False)
            saved = await save(context, with_board(blank, replace(typed, board=case)))
            label = _("Board {number}").format(number=number)
            buttons.append(Action("choose", saved.code).button(label))
    return tuple(buttons)


async def beside_picture(context: Context, caption: Meaning) -> Reply:
    """For a picture that was not read. Unless the caption lists the jumps, ask for them."""
    if isinstance(caption, TypedBoard) and caption.board.jumps:
        return await answer(context, replace(caption, before=None))
    rivals = [it.value for it in caption.readings] if isinstance(caption, Unclear) else []
    if any(isinstance(it, TypedBoard) and it.board.jumps for it in rivals):
        return await answer(context, as_board(caption))
    follow_up = Action("snakes")
    if isinstance(caption, TypedBoard) and caption.before:
        blank = replace(draft(context, View.ROUTE), listed=False)
        follow_up = Action(AMEND, (await save(context, with_board(blank, caption))).code)
    prompt = Prompt(_("Type its snakes and ladders"), "2:38 16:6", takes_picture=True)
    return Reply(say(NO_BOARD), follow_up=str(follow_up), prompt=prompt)


async def odds(context: Context) -> Reply:
    return await _show_as(context, View.ODDS)


async def watch(context: Context) -> Reply:
    return await _show_as(context, View.ANIMATION)


async def simulate(context: Context) -> Reply:
    return await _show_as(context, View.SIMULATION, fresh_seed(context))


async def _show_as(context: Context, view: View, seed: int = 0) -> Reply:
    saved = replace(draft(context, view, await recall(context, PuzzleKind.SNAKES)), seed=seed)
    shown = await context.work(partial(show, saved, context.platform.picture_format))
    return await publish(context, shown)
