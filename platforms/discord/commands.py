"""Registers the menu as slash commands, and "Solve this" as a message command."""

import logging
from http import HTTPStatus
from typing import Any

import discord

from chat.conversation import MenuEntry, MenuOption
from chat.translation import ENGLISH, closest_language, in_every_language
from handlers.menu import menu
from platforms.discord.failures import ENTRY_POINT_MISSING, describe

SERVER_INSTALL = {"integration_types": [0], "contexts": [0, 1]}
"""In servers and in the bot's own direct messages."""
ANY_INSTALL = {"integration_types": [0, 1], "contexts": [0, 1, 2]}
"""Also wherever someone goes who has added the app to their account."""
ENTRY_POINT = 4
"""The type of the command that an app with Activities is given, and that a sync must keep."""

log = logging.getLogger(__name__)


async def register_commands(client: discord.Client, application_id: int) -> None:
    """A refusal is only logged, as the commands of an earlier run still stand."""

    async def register(install: dict[str, list[int]]) -> None:
        commands = [*map(_slash_command, menu()), _message_command()]
        payload = [command | install for command in commands]
        try:
            await client.http.bulk_upsert_global_commands(application_id, payload)
        except discord.HTTPException as error:
            if error.code != ENTRY_POINT_MISSING:
                raise
            present = await client.http.get_global_commands(application_id)
            payload += [dict(command) for command in present if command.get("type") == ENTRY_POINT]
            await client.http.bulk_upsert_global_commands(application_id, payload)

    try:
        try:
            await register(ANY_INSTALL)
        except discord.HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST:
                raise
            await register(SERVER_INSTALL)
            log.warning(
                "Only servers can add the Discord app. To let people add it too, tick "
                "User Install under Installation in the developer portal, then restart."
            )
    except discord.DiscordServerError:
        raise
    except (discord.HTTPException, discord.RateLimited) as error:
        log.warning("Discord did not take the list of commands (%s).", describe(error))


def _slash_command(entry: MenuEntry) -> dict[str, Any]:
    return {
        "type": discord.AppCommandType.chat_input.value,
        "name": entry.name,
        **_localised("description", entry.descriptions),
        "options": [_option(option) for option in entry.options],
    }


def _option(option: MenuOption) -> dict[str, Any]:
    kinds = discord.AppCommandOptionType
    choices = [
        {"value": value, **_localised("name", names)} for value, names in option.choices.items()
    ]
    return {
        "type": (kinds.attachment if option.is_attachment else kinds.string).value,
        "name": option.name,
        **_localised("description", option.descriptions),
        "required": False,
        **({"choices": choices} if choices else {}),
    }


def _message_command() -> dict[str, Any]:
    names = in_every_language("Solve this")
    return {"type": discord.AppCommandType.message.value, **_localised("name", names)}


def _localised(field: str, by_language: dict[str, str]) -> dict[str, Any]:
    """Each of Discord's locales gets the language in which its users will be answered."""
    languages = {locale.value: closest_language(locale.value) for locale in discord.Locale}
    translations = {
        locale: by_language[language]
        for locale, language in languages.items()
        if language in by_language and language != ENGLISH
    }
    return {field: by_language[ENGLISH], f"{field}_localizations": translations}
