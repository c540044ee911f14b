"""Whether someone wants a hint or the whole answer: by their words, or by their standing choice."""

import re

from chat.actions import Action
from chat.context import Context
from chat.conversation import Button, Reply
from chat.translation import _
from store import preferences
from store.saved_answer import View

_HINT = r"hints?|clues?|nudge|tips?|提示|线索|線索|提点"
_ANSWER = r"spoil\w*|answers?|solutions?|剧透|劇透|答案"
_NO = (
    r"(?:no|not|non|without|don['’]?t|never)(?:[ -](?:a|an|any|the|me|give|show|tell|want|need|"
    r"full|whole)){0,6}[ -]|"
    r"(?:不要|不用|不想|不需要|无需|别|別|勿|不|无)[给給看要告诉訴我说直接完整全部的]{0,8}"
)


_BEFORE = r"(?:(?:just|only|give|me|a|an|one|please|pls) |[只再要给給来來我点點个個一些请]){0,6}"
_AFTER = r"(?:,? (?:please|pls|plz|only)|[一下就好行吧呗])*[!?！？]*"


def _phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z]){_BEFORE}(?:{pattern})(?![a-z]){_AFTER}", re.IGNORECASE)


# The first that matches decides, so the denials come first.
_WISHES = (
    (_phrase(rf"(?:{_NO})(?:{_ANSWER})|spoiler[ -]free"), View.HINT),
    (_phrase(rf"(?:{_NO})(?:{_HINT})"), View.SOLUTION),
    (_phrase(rf"{_HINT}|next (?:move|step)|on (?:the right )?track|下一步"), View.HINT),
)
_WHOLE = _phrase(r"solutions?|answer|solve|show all|答案|解法|求解|显示全部")


def wish_in(text: str) -> View | None:
    """What words such as "hint please" or "不要剧透" ask for."""
    wishes = *_WISHES, (_WHOLE, View.SOLUTION)
    return next((view for pattern, view in wishes if pattern.search(text)), None)


def without_wishes(text: str) -> str:
    """`text` less any words about hints, which beside a row would be taken for cells."""
    for pattern, _view in _WISHES:
        text = pattern.sub("", text)
    return text


async def wants_hints_first(context: Context) -> bool:
    user = context.request.user
    return await context.database.run(preferences.hints_first, context.platform.name, user.id)


def preference_button(hints_first: bool) -> Button:
    """The button that changes the choice from what it is now."""
    label = _("Back to full answers") if hints_first else _("Always hint first")
    return Action("hintsfirst", detail=int(not hints_first)).button(label)


async def set_preference(context: Context) -> Reply:
    request, wanted = context.request, bool(context.action.detail)
    await context.database.run(
        preferences.set_hints_first, context.platform.name, request.user.id, wanted
    )
    if wanted:
        text = _("From now on you get a hint first. “Show all” gives the rest.")
    else:
        text = _("From now on you get the full answer, unless you ask for a hint.")
    if not request.chat.private:
        return Reply(notice=text)
    return Reply(text, buttons=((preference_button(wanted),),))
