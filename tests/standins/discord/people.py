"""What a person can do on Discord."""

import io

from PIL import Image

from tests.standins.discord.channels import LONG_AGO, MAX_UPLOAD_BYTES
from tests.standins.discord.interactions import COMMAND, PRESS, SUBMISSION, Interaction
from tests.standins.discord.limits import MAX_FORM_TEXT, MAX_OPTION_TEXT, form_fields

STRING_OPTION, ATTACHMENT_OPTION = 3, 11
BUTTON, TEXT_INPUT, LABEL, FILE_UPLOAD = 2, 4, 18, 19
ADMINISTRATOR, SEND_MESSAGES = 1 << 3, 1 << 11
VIEW_CHANNEL, SEND_IN_THREADS = 1 << 10, 1 << 38
SERVER_INSTALL, USER_INSTALL = 0, 1


class Person:
    """Whatever reaches the bot returns its `Interaction`.

    That has been acknowledged, unless `wait` is false or it is `expired` on arrival.
    A `file` is a pair of a name and bytes.
    """

    def __init__(self, discord, name, language, chat):
        self.id = discord.new_id()
        self.name = name
        self.language = language
        self.chat = chat
        """The direct messages with the bot."""
        self._discord = discord
        discord.people[self.id] = self

    def as_json(self):
        names = {"username": f"player{self.id}", "global_name": self.name, "discriminator": "0"}
        return {"id": self.id, "avatar": None, **names}

    async def say(self, text="", *, picture=None, file=None, chat=None, **fields):
        """Posts an ordinary message, which the bot does not see, and returns it."""
        chat = chat or self.chat
        attachments = list(self._upload(picture, file).values())
        return chat.view(
            chat.store(self.as_json(), content=text, attachments=attachments, **fields)
        )

    async def command(self, name, text="", *, picture=None, file=None, chat=None, chosen=(), **how):
        """`text` goes in the first option. `chosen` has the others' values by name."""
        assert len(text) <= MAX_OPTION_TEXT, "No client can send that much"
        chat = chat or self.chat
        command = self._registered(name, chat)
        uploads = self._upload(picture, file)
        values = {STRING_OPTION: text, ATTACHMENT_OPTION: next(iter(uploads), "")}
        offered = {option["name"]: option for option in command.get("options", ())}
        names = {option["type"]: name for name, option in reversed(offered.items())}
        assert all(kind in names for kind in values if values[kind]), f"/{name} has no such option"
        options = [
            {"type": kind, "name": names[kind], "value": value}
            for kind, value in values.items()
            if value
        ]
        options += [{"type": STRING_OPTION, "name": one, "value": chosen[one]} for one in chosen]
        for option in options:
            values = [choice["value"] for choice in offered[option["name"]].get("choices", ())]
            assert not values or option["value"] in values, "That is not among the choices"
        data = _invoked(command) | ({"options": options} if options else {}) | _resolved(uploads)
        return await self._interact(COMMAND, data, chat, **how)

    async def use_on(self, message, name="Solve this", **how):
        """Picks a command from a message's Apps menu."""
        target = {str(message.id): message.raw}
        data = _invoked(self._registered(name, message.chat))
        data |= {"target_id": str(message.id), "resolved": {"messages": target}}
        return await self._interact(COMMAND, data, message.chat, **how)

    async def press(self, message, label=None, *, data=None, **how):
        """Presses a button of `message` as it looked then, or forges a press with `data`."""
        assert message.only_for in (None, self), "That message is someone else's"
        data = message.button(label).data if data is None else data
        assert data, "That button sends nothing to the bot"
        current = message.chat.stored.get(str(message.id), message.raw)
        content = {"component_type": BUTTON, "custom_id": data}
        return await self._interact(PRESS, content, message.chat, current, **how)

    async def answer(self, message, text="", *, picture=None, file=None, **how):
        """Submits a form. Given an ordinary message, opens the form with its last button."""
        if not message.prompts:
            opening = await self.press(message, message.labels[-1], shows_form=False)
            assert opening.form, f"{message.labels[-1]!r} opens no form"
            message = opening.form
        assert len(text) <= MAX_FORM_TEXT, "No client can send that much"
        uploads, fields = self._upload(picture, file), form_fields(message.raw)
        assert not uploads or FILE_UPLOAD in [field["type"] for field in fields], "No upload field"
        data = {
            "custom_id": message.raw["custom_id"],
            "components": [_filled(field, text, uploads) for field in fields],
            **_resolved(uploads),
        }
        origin = message.chat.stored.get(message.raw["opened_from"])
        return await self._interact(SUBMISSION, data, message.chat, origin, **how)

    async def remove_bot(self, chat=None):
        """Puts the bot out of a server, or by default blocks it. Discord does not tell it so."""
        (chat or self.chat).blocked = True

    def _registered(self, name, chat):
        command = self._discord.commands.get(name)
        assert command, f"The bot has not registered {name!r}"
        assert chat.context in command["contexts"], f"{name!r} is not offered in such a chat"
        assert _install(chat) in command["integration_types"], f"{name!r} is not installed here"
        return command

    def _upload(self, picture, file):
        if picture is not None:
            file = f"picture.{Image.open(io.BytesIO(picture)).format.lower()}", picture
        if file is None:
            return {}
        attachment = self._discord.keep_file(file[1], file[0])
        return {attachment["id"]: attachment}

    async def _interact(
        self, kind, data, chat, message=None, *, wait=True, expired=False, shows_form=True
    ):
        discord, pressed_id = self._discord, message and message["id"]
        interaction = Interaction(
            discord.new_id(), kind, self, chat, pressed_id, expired=expired, shows_form=shows_form
        )
        discord.interactions[interaction.token] = interaction
        event = {
            "id": interaction.id,
            "token": interaction.token,
            "application_id": discord.application_id,
            "type": kind,
            "version": 1,
            "data": data,
            "locale": self.language,
            "context": chat.context,
            "channel_id": chat.id,
            "channel": chat.as_json(),
            "app_permissions": str(
                VIEW_CHANNEL | SEND_MESSAGES | SEND_IN_THREADS if chat.bot_may_post else 0
            ),
            "attachment_size_limit": MAX_UPLOAD_BYTES,
            "authorizing_integration_owners": {str(_install(chat)): chat.server_id or self.id},
            **self._identity(chat),
            **({"message": message} if message else {}),
        }
        await discord.gateway.dispatch("INTERACTION_CREATE", event)
        return await interaction.answered() if wait and not expired else interaction

    def _identity(self, chat):
        if chat.server_id is None:
            return {"user": self.as_json()}
        permissions = SEND_MESSAGES | (ADMINISTRATOR if self in chat.admins else 0)
        member = {"user": self.as_json(), "roles": [], "flags": 0, "joined_at": LONG_AGO}
        return {"guild_id": chat.server_id, "member": member | {"permissions": str(permissions)}}


def _install(chat):
    return SERVER_INSTALL if chat.bot_is_member else USER_INSTALL


def _invoked(command):
    return {key: command[key] for key in ("id", "name", "type")}


def _resolved(uploads):
    return {"resolved": {"attachments": uploads}} if uploads else {}


def _filled(field, text, uploads):
    value = {"value": text} if field["type"] == TEXT_INPUT else {"values": list(uploads)}
    assert all(value.values()) or not field.get("required", True), "A required field is empty"
    component = {"type": field["type"], "custom_id": field["custom_id"], **value}
    return {"type": LABEL, "component": component}
