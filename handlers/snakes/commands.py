"""/snakes, and the buttons under its answer."""

from dataclasses import replace
from functools import partial

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.saved import ask_which, draft, publish, recall
from chat.translation import _, say
from handlers.snakes.answer import remarks_on
from handlers.snakes.house_rules import pack_rules
from handlers.snakes.intake import board_text, fresh_seed, read_typed
from handlers.snakes.kind import SNAKES
from handlers.snakes.show import show, with_board
from readers.errors import AmbiguousInputError, InputError, NotAPuzzleError
from store.saved_answer import PuzzleKind, View


async def snakes(context: Context) -> Reply:
    try:
        typed = await read_typed(context, await board_text(context, takes_quoted_text=True))
    except AmbiguousInputError as error:
        return await ask_which(context, error, SNAKES, View.ROUTE)
    except (InputError, RefusalError) as error:
        if isinstance(error, NotAPuzzleError) and not context.request.command:
            raise
        # So that the next try needs no command.
        text = say(error.phrase) if isinstance(error, InputError) else str(error)
        return Reply(text, private=True, follow_up=str(Action("snakes")))
    remarks = remarks_on(typed, partial(context.spell, "snakes"))
    if rules := pack_rules(typed):
        remarks.append(_("“six again” and “clock” count only in a game: press Play."))
    saved = with_board(draft(context, View.ROUTE), typed.board)
    if typed.simulate:
        saved = replace(saved, view=View.SIMULATION, seed=fresh_seed(context))
    shown = await context.work(partial(show, saved, context.platform.picture_format, rules))
    return await publish(context, replace(shown, remarks=tuple(remarks)))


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
