"""Which level a link to the page means."""

import re

from chat.codes import read_code
from chat.context import Context, RefusalError
from chat.translation import _
from handlers.daily.levels import todays_level
from handlers.play.page_button import LONGEST_SIDE, fits_page
from handlers.play.post import PLAY_SUFFIX, enter
from handlers.play.progress import no_such_level
from handlers.play.puzzle import order_level
from handlers.play.result import sort_of
from readers.orders import Order
from solvers.fill import Grade, LevelKind
from store import levels, posts
from store.level import Level

_DAILY = re.compile(r"(?:daily(?:_(fill|zip))?)?")
"""The empty code too, which is what the app's button in the bot's profile gives."""
_NEW = re.compile(r"new_(fill|zip)_(easy|medium|hard)")


class ElsewhereError(RefusalError):
    """The page cannot show that level. The chat behind `link`, if there is one, may."""

    def __init__(self, text: str, link: str = "") -> None:
        super().__init__(text)
        self.link = link


def daily_code(kind: LevelKind) -> str:
    return f"daily_{kind}"


def code_for_another(level: Level) -> str:
    kind, grade = sort_of(level)
    return f"new_{kind}_{grade}"


async def level_named(context: Context, code: str) -> tuple[Level, str]:
    """With what the player should know of it. A post's code also enters them in its group."""
    if daily := _DAILY.fullmatch(code):
        return await todays_level(context, LevelKind(daily[1]) if daily[1] else None), ""
    if order := _NEW.fullmatch(code):
        return await order_level(context, Order(LevelKind(order[1]), Grade(order[2]))), ""
    post = await context.database.run(posts.find, code)
    if post and post.platform == context.platform.name:
        return post.level, await enter(context, post)
    level = await context.database.run(levels.find, code)
    if level and fits_page(level):
        return level, ""
    # The chat can also play a challenge that is older than its level is kept.
    in_chat = context.platform.link(f"{code}_{PLAY_SUFFIX}") if read_code(code) else ""
    if level is None:
        raise ElsewhereError(str(no_such_level(context)), in_chat)
    text = _("This page holds up to {side}×{side} cells. Play this one in the chat.")
    raise ElsewhereError(text.format(side=LONGEST_SIDE), in_chat)
