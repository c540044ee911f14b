"""/puzzle: a level made to order."""

from functools import partial

from chat.actions import Action
from chat.context import Context
from chat.conversation import Reply
from chat.intake import read_text
from chat.translation import _, say
from handlers.play.jobs import made_level
from handlers.play.post import offer
from handlers.play.progress import no_such_level, once
from handlers.play.result import SORTS, puzzle_button, sort_of
from readers import Topic
from readers.meanings import Reading, Unclear
from readers.orders import Order
from solvers.fill import Grade, LevelKind
from store import attempts, levels
from store.level import Level

SEEDS = 999_999


@once
async def make_puzzle(context: Context) -> Reply:
    if context.request.button:
        return await offer(
            context, await order_level(context, Order(*SORTS[context.action.detail % len(SORTS)]))
        )
    match await read_text(context, context.request.text, Topic.NEW_PUZZLE):
        case Order() as order:
            return await offer(context, await order_level(context, order))
        case Unclear([Reading(Order() as order)]) as unclear:
            return await _ask_about_seed(context, order, say(unclear.question))
    raise AssertionError("An order has a reading.")


@once
async def one_more(context: Context) -> Reply:
    """Of the kind and grade that the sender played last."""
    player = context.platform.name, context.request.user.id
    latest = await context.database.run(attempts.latest, *player)
    order = Order(*sort_of(latest[0].level)) if latest else Order()
    return await offer(context, await order_level(context, order))


@once
async def open_seeded(context: Context) -> Reply:
    level = await context.database.run(levels.find, context.action.code)
    if level is None or not level.seed:
        raise no_such_level(context)
    return await offer(context, level)


async def _ask_about_seed(context: Context, order: Order, doubt: str) -> Reply:
    """A word that we do not know may be a seed, or "hard" in another language."""
    seeded = Action("seeded", (await order_level(context, order)).code)
    kind = order.kind or LevelKind.FILL
    labels = {Grade.EASY: _("easy"), Grade.MEDIUM: _("medium"), Grade.HARD: _("hard")}
    grades = tuple(
        puzzle_button(label.capitalize(), kind, grade) for grade, label in labels.items()
    )
    text = _("Choose how hard, or use it as a seed, which gives the same puzzle each time.")
    return Reply(f"{doubt}\n{text}", buttons=(grades, (seeded.button(_("Use it as the seed")),)))


async def order_level(context: Context, order: Order) -> Level:
    seed = order.seed or str(context.roll_die(SEEDS))
    job = partial(made_level, order.kind or LevelKind.FILL, order.grade or Grade.MEDIUM, seed)
    level = (await context.work(job))._replace(seed=seed)
    return await context.database.run(levels.add, level, context.now())
