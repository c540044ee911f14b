"""The command menu, and the descriptions on the bot's profile and a new chat's first screen."""

import hashlib
import logging
from functools import partial

from telegram import Bot, BotCommand
from telegram.error import BadRequest

from chat.translation import ENGLISH, closest_language, languages
from handlers.menu import introduction, menu
from platforms.setup_error import SetupError
from platforms.telegram.connection import persist

RELEASED = {
    "0decdf766c6830e8",
    "35d06022da86649a",
    "e8ee7ffb0572c54c",
    "c30ea8af0c51293a",
}
"""The fingerprints of the descriptions that earlier releases set. Add those that you reword."""

log = logging.getLogger(__name__)


async def introduce(bot: Bot) -> None:
    codes = _language_codes()
    try:
        for language, code in codes.items():
            commands = [BotCommand(entry.name, entry.descriptions[language]) for entry in menu()]
            await persist(partial(bot.set_my_commands, commands, language_code=code))
        for is_short in True, False:
            for language, code in codes.items():
                short, full = introduction(language)
                is_ours = await _describe(bot, short if is_short else full, code, is_short=is_short)
                if language == ENGLISH and not is_ours:
                    break  # Our translations would hide the operator's own from their readers.
    except BadRequest as error:
        log.warning("Telegram refused the menu or the description: %s", error)
    # The library reports a method that an older Bot API server lacks as a refused token.
    except SetupError:
        log.warning("The Bot API server would not set the description.")


def _language_codes() -> dict[str, str | None]:
    """Telegram knows a language by two letters, so the two kinds of Chinese share a menu."""
    codes = {one: one.partition("_")[0] for one in languages() if one != ENGLISH}
    return {ENGLISH: None} | {
        one: code for one, code in codes.items() if closest_language(code) == one
    }


async def _describe(bot: Bot, text: str, code: str | None, *, is_short: bool) -> bool:
    """False, with nothing changed, if the operator has written one."""
    if is_short:
        present = (await persist(partial(bot.get_my_short_description, code))).short_description
    else:
        present = (await persist(partial(bot.get_my_description, code))).description
    is_current = any(present in introduction(language) for language in languages())
    is_ours = not present or is_current or fingerprint(present) in RELEASED
    if is_ours and present != text:
        write = bot.set_my_short_description if is_short else bot.set_my_description
        await persist(partial(write, text, code))
    return is_ours


def fingerprint(description: str) -> str:
    return hashlib.sha256(description.encode()).hexdigest()[:16]
