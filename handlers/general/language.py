"""/language: one language for a whole chat, or each user's own."""

import unicodedata
from dataclasses import replace

from chat.actions import Action
from chat.context import Context
from chat.conversation import Reply
from chat.translation import (
    ENGLISH,
    _,
    closest_language,
    in_every_language,
    languages,
    own_names,
    speaking,
)
from store import chats

AUTOMATIC = "auto"
IN_A_ROW = 2


async def language(context: Context) -> Reply:
    wanted = _plain(context.request.text)
    if wanted in {AUTOMATIC, *map(_plain, in_every_language("Automatic").values())}:
        return await _set(context, None)
    if chosen := _named(wanted):
        return await _set(context, chosen)
    choices = {**own_names(), AUTOMATIC: _("Automatic")}
    buttons = [Action("language", code.lower()).button(name) for code, name in choices.items()]
    return Reply(
        _("Which language shall I use in this chat? Automatic follows each person's app."),
        buttons=tuple(
            tuple(buttons[at : at + IN_A_ROW]) for at in range(0, len(buttons), IN_A_ROW)
        ),
    )


async def choose(context: Context) -> Reply:
    return replace(await _set(context, closest_language(context.action.code)), in_place=True)


def _named(wanted: str) -> str | None:
    """The language that a tag such as `zh`, or a name such as `Chinese` or `chino`, means."""
    from babel import Locale

    for code, name in own_names().items():
        if wanted in (_plain(name), *_plain(name).split()):
            return code
    for reader in map(Locale.parse, languages()):
        for tag, name in reader.languages.items():
            if wanted == _plain(name):
                return closest_language(tag)
    # Chinese has no spaces between its words, so 繁體 is only a part of a name.
    if len(wanted) > 1 and not wanted.isascii():
        return next((code for code, name in own_names().items() if wanted in _plain(name)), None)
    return closest_language(wanted)


def _plain(name: str) -> str:
    """Without the capitals and accents that people leave out on a phone."""
    letters = unicodedata.normalize("NFKD", name.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


async def _set(context: Context, chosen: str | None) -> Reply:
    request = context.request
    await context.database.run(chats.set_language, context.platform.name, request.chat.id, chosen)
    with speaking(chosen or closest_language(request.user.language) or ENGLISH):
        if chosen:
            return Reply(_("I will use English in this chat."))
        return Reply(_("I will answer each person in the language of their app."))
