"""/language: one language for a whole chat, or each user's own."""

from dataclasses import replace

from chat.actions import Action
from chat.context import Context
from chat.conversation import Reply
from chat.translation import ENGLISH, _, closest_language, in_every_language, speaking
from store import chats

AUTOMATIC = "auto"


def own_names() -> dict[str, str]:
    # Translators: the name of your language, in your language.
    return in_every_language("English")


async def language(context: Context) -> Reply:
    wanted = context.request.text.strip().casefold()
    if wanted in {AUTOMATIC, *in_every_language("Automatic").values(), "automatic"}:
        return await _set(context, None)
    if chosen := _named(wanted):
        return await _set(context, chosen)
    choices = {**own_names(), AUTOMATIC: _("Automatic")}
    buttons = (Action("language", code.lower()).button(name) for code, name in choices.items())
    return Reply(
        _("Which language shall I use in this chat?"),
        buttons=tuple((button,) for button in buttons),
    )


async def choose(context: Context) -> Reply:
    return replace(await _set(context, closest_language(context.action.code)), in_place=True)


def _named(wanted: str) -> str | None:
    """The language that a tag such as `zh` or a name such as `中文` or `Chinese` means."""
    from babel import Locale

    for code, name in own_names().items():
        in_english = Locale.parse(code).get_language_name(ENGLISH) or ""
        if wanted in (in_english.casefold(), name.casefold()):
            return code
        if len(wanted) > 1 and not wanted.isascii() and wanted in name:
            return code
    return closest_language(wanted)


async def _set(context: Context, chosen: str | None) -> Reply:
    request = context.request
    await context.database.run(chats.set_language, context.platform.name, request.chat.id, chosen)
    with speaking(chosen or closest_language(request.user.language) or ENGLISH):
        if chosen:
            return Reply(_("I will use English in this chat."))
        return Reply(_("I will answer each person in the language of their app."))
