"""Someone's standing choice to get a hint before the whole answer."""

from chat.actions import Action
from chat.context import Context
from chat.conversation import Button, Reply
from chat.translation import _
from store import preferences


async def is_wanted(context: Context) -> bool:
    user = context.request.user
    return await context.database.run(preferences.hints_first, context.platform.name, user.id)


def switch(*, is_on: bool) -> Button:
    """The button that changes the choice from what it is now."""
    label = _("Back to full answers") if is_on else _("Always hint first")
    return Action("hintsfirst", detail=int(not is_on)).button(label)


async def press(context: Context) -> Reply:
    return await choose(context, wanted=bool(context.action.detail))


async def choose(context: Context, *, wanted: bool) -> Reply:
    request = context.request
    await context.database.run(
        preferences.set_hints_first, context.platform.name, request.user.id, wanted
    )
    if wanted:
        text = _("From now on you get a hint first. “Show all” gives the rest.")
    else:
        text = _("From now on you get the full answer, unless you ask for a hint.")
    if not request.chat.private:
        return Reply(notice=text) if request.button else Reply(text, private=True)
    return Reply(text, buttons=((switch(is_on=wanted),),))
