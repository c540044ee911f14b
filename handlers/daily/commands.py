"""/daily, and the buttons and links that open a daily puzzle."""

import re
from datetime import date
from functools import partial

from chat.context import Context, RefusalError
from chat.conversation import Reply
from chat.translation import _
from handlers.daily import schedule
from handlers.daily.levels import daily_level
from handlers.play import words
from handlers.play.post import offer, post_level
from readers.when import Switch, read_switch, read_when
from solvers.fill import LevelKind
from store.levels import Level, day_of

_KINDS = {kind.value: kind for kind in LevelKind}
_LINK = re.compile(r"daily(?:_(fill|zip))?(?:_([0-9]{1,5}))?")


async def daily(
    context: Context,
    *,
    kind: LevelKind | None = None,
    day: date | int = 0,
    posting: bool | None = None,
    minute: int | None = None,
    zone: str = "",
) -> Reply:
    """Give the puzzle of `day`, a date or so many days ago, or else turn its `posting` on or off.

    `minute` is the time to post at, counted from midnight in `zone`.
    """
    if posting is None:
        wanted = words.day_on(day) if isinstance(day, date) else day_of(context.now()) - day
        return await offer(context, await daily_level(context, wanted, kind))
    if posting:
        return await schedule.turn_on(context, kind, minute, zone)
    return await schedule.turn_off(context)


async def daily_command(context: Context) -> Reply:
    said = context.request.text.lower().split()
    kind = next((_KINDS[word] for word in said if word in _KINDS), None)
    switch, rest = read_switch(" ".join(word for word in said if word != kind))
    if switch:
        minute, zone = await context.work(partial(read_when, rest))
        return await daily(
            context, kind=kind, posting=switch is Switch.ON, minute=minute, zone=zone
        )
    if rest in ("", "yesterday"):
        return await daily(context, kind=kind, day=int(bool(rest)))
    text = _("{daily} gives today's puzzle. {on} has it posted each day, and {off} stops that.")
    on, off = context.spell("daily", _("on 9:00 London")), context.spell("daily", "off")
    raise RefusalError(text.format(daily=context.spell("daily"), on=on, off=off))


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
