"""The daily puzzle in an inline search: one's result, or else an invitation."""

import re

from chat.context import Context
from chat.conversation import Button, Shareable
from chat.translation import _
from handlers.daily.levels import daily_level
from handlers.play import words
from handlers.play.result import daily_link, to_share
from solvers.fill import LevelKind
from store import attempts
from store.levels import day_of

_QUERY = re.compile(r"/?(?:daily|每日(?:一题)?)(?: ?(fill|zip))?(?: ?#?(\d{1,5}))?", re.IGNORECASE)


def is_about_daily(query: str) -> bool:
    return bool(_QUERY.fullmatch(query))


async def shareable_daily(context: Context, query: str) -> Shareable:
    """That of the day which `query` names, or else today's. With no kind, one that is finished."""
    player, today = (context.platform.name, context.request.user.id), day_of(context.now())
    kind, number = named.groups("") if (named := _QUERY.fullmatch(query)) else ("", "")
    day = min(words.day_numbered(int(number)), today) if int(number or 0) else today
    finished = await context.database.run(attempts.finished_kinds, *player, day)
    kind = kind.lower() or (min(finished) if len(finished) == 1 else words.first_kind(day))
    level = await daily_level(context, day, LevelKind(kind))
    attempt = await context.database.run(attempts.find, *player, level)
    text = f"{words.title(level)}\n{words.rule(level)}"
    if attempt and attempt.is_finished:
        text = await to_share(context, attempt)
    play = Button(_("▶️ Play"), url=daily_link(context, level))
    return Shareable(f"daily{day}{kind}", words.title(level), text, ((play,),))
