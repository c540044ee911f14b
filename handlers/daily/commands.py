"""/daily, and the buttons and links that open a daily puzzle."""

import re
from datetime import date

from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.intake import read_text
from chat.translation import _
from handlers.daily import schedule
from handlers.daily.levels import daily_level
from handlers.play import words
from handlers.play.post import offer, post_level
from readers import Topic
from readers.orders import DailyOrder
from solvers.fill import LevelKind
from store.level import Level
from store.levels import day_of

_KINDS = {kind.value: kind for kind in LevelKind}
_LINK = re.compile(r"daily(?:_(fill|zip))?(?:_([0-9]{1,5}))?")


async def daily_command(context: Context) -> Reply:
    match await read_text(context, context.request.text, Topic.DAILY):
        case DailyOrder(posting=True) as order:
            return await schedule.turn_on(context, order.kind, order.minute, order.zone)
        case DailyOrder(posting=False):
            return await schedule.turn_off(context)
        case DailyOrder() as order:
            return await offer(
                context, await daily_level(context, _day(context, order), order.kind)
            )
    text = _("{daily} gives today's puzzle. {on} has it posted each day, and {off} stops that.")
    on, off = context.spell("daily", _("on 9:00 London")), context.spell("daily", _("off"))
    raise RefusalError(text.format(daily=context.spell("daily"), on=on, off=off))


def _day(context: Context, order: DailyOrder) -> int:
    if order.number is not None:
        return words.day_numbered(order.number)
    if isinstance(order.day, date):
        return words.day_on(order.day)
    return day_of(context.now()) - (order.day or 0)


async def follow_daily_link(context: Context, code: str) -> Reply | None:
    """None if `code` is not that of a link to a daily puzzle."""
    if not (link := _LINK.fullmatch(code)):
        return None
    day = words.day_numbered(int(link[2])) if link[2] else day_of(context.now())
    return await offer(context, await daily_level(context, day, _KINDS.get(link[1])))


async def press_daily(context: Context) -> Reply:
    return await offer(context, await _pressed_level(context))


async def press_post(context: Context) -> Reply:
    """Under a group's post: the day's other puzzle gets a post and a table of its own."""
    level = await _pressed_level(context)
    return await (offer if context.request.chat.private else post_level)(context, level)


async def _pressed_level(context: Context) -> Level:
    action = context.action
    return await daily_level(
        context, action.detail or day_of(context.now()), _KINDS.get(action.code)
    )
