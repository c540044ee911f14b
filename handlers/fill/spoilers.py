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
    r"full|whole))*[ -]|"
    r"(?:不要|不用|不想|不需要|无需|别|別|勿|不|无)[给給看要告诉訴我说直接完整全部的]*"
)


def _phrases(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{pattern})(?![a-z])", re.IGNORECASE)


# The first that matches decides, so the denials come first.
_WISHES = (
    (_phrases(rf"(?:{_NO})(?:{_ANSWER})|spoiler[ -]free"), View.HINT),
    (_phrases(rf"(?:{_NO})(?:{_HINT})"), View.SOLUTION),
    (_phrases(rf"{_HINT}|next (?:move|step)|on (?:the right )?track|下一步"), View.HINT),
    (_phrases(r"solutions?|answer|solve|show all|答案|解法|求解|显示全部"), View.SOLUTION),
)


def wish_in(text: str) -> View | None:
    """What words such as "hint please" or "不要剧透" ask for."""
    return next((view for pattern, view in _WISHES if pattern.search(text)), None)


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
