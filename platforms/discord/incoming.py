"""Reads an interaction as a request."""

import mimetypes
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import discord

from chat.conversation import Attachment, Chat, Request, User
from handlers.menu import menu

Json = Mapping[str, Any]

TEXT_TYPES = ("text/", "application/json")


def read_request(interaction: discord.Interaction) -> Request | None:
    """None for a kind of interaction that we never ask for."""
    data: Json = interaction.data or {}
    alone = interaction.guild_id is None and not interaction.context.private_channel
    request = Request(
        id=str(interaction.id),
        chat=Chat(str(interaction.channel_id), private=alone),
        user=User(str(interaction.user.id), interaction.user.display_name, str(interaction.locale)),
    )
    match interaction.type:
        case discord.InteractionType.component:
            return replace(request, button=data["custom_id"])
        case discord.InteractionType.modal_submit:
            fields = [label.get("component", {}) for label in data["components"]]
            text = "".join(field.get("value") or "" for field in fields)
            return replace(
                request, answering=data["custom_id"], text=text, attachment=_upload(data)
            )
        case discord.InteractionType.application_command if "target_id" in data:
            return _solve_this(request, data["resolved"]["messages"][data["target_id"]])
        case discord.InteractionType.application_command:
            return replace(
                request, command=data["name"], text=_said(data), attachment=_upload(data)
            )
    return None


def is_member(interaction: discord.Interaction) -> bool:
    """Whether the bot belongs to the chat, and is not there only as a user's app."""
    return (
        interaction.is_guild_integration()
        if interaction.guild_id
        else interaction.context.dm_channel
    )


def can_post(interaction: discord.Interaction) -> bool:
    granted = interaction.app_permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    may_send = granted.send_messages_in_threads if in_thread else granted.send_messages
    allowed = interaction.guild_id is None or (granted.view_channel and may_send)
    return is_member(interaction) and allowed


def _said(data: Json) -> str:
    """A command's options as one text: what was chosen from a list, and then what was typed."""
    string = discord.AppCommandOptionType.string.value
    given = {one["name"]: one["value"] for one in data.get("options", ()) if one["type"] == string}
    options = [option for entry in menu() if entry.name == data["name"] for option in entry.options]
    chosen = [
        given.pop(option.name) for option in options if option.choices and option.name in given
    ]
    return " ".join([*chosen, *given.values()])


def _upload(data: Json) -> Attachment | None:
    files = data.get("resolved", {}).get("attachments", {})
    return next(map(_attachment, files.values()), None)


def _solve_this(request: Request, message: Json) -> Request:
    """The words beside someone's picture were not written for us, so they are no caption."""
    for forwarded in message.get("message_snapshots", ()):
        message = forwarded["message"]
    files = message.get("attachments", ())
    candidates = [
        *(_attachment(file) for file in files if _media_type(file).startswith("image/")),
        *filter(None, map(_embedded_picture, message.get("embeds", ()))),
        *(_attachment(file) for file in files if _media_type(file).startswith(TEXT_TYPES)),
    ]
    if candidates:
        return replace(request, command="solve", attachment=candidates[0])
    return replace(request, command="solve", text=message.get("content", ""))


def _embedded_picture(embed: Json) -> Attachment | None:
    # A link to a picture becomes a thumbnail. That of any other link is only decoration.
    picture = embed.get("thumbnail" if embed.get("type") == "image" else "image", {})
    # Only Discord's copy: `url` is whatever address the author chose.
    return Attachment(picture["proxy_url"]) if picture.get("proxy_url") else None


def _attachment(file: Json) -> Attachment:
    return Attachment(file["url"], file["size"], _media_type(file).startswith("image/"))


def _media_type(file: Json) -> str:
    return file.get("content_type") or mimetypes.guess_type(file["filename"], False)[0] or ""
