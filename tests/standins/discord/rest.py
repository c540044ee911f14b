"""The REST routes that the bot may call."""

from typing import NamedTuple

from tests.standins.discord.channels import EPHEMERAL
from tests.standins.discord.errors import bad_luck, require
from tests.standins.discord.limits import ENTRY_POINT, check_commands
from tests.standins.discord.people import USER_INSTALL

WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"
MESSAGES = "/channels/{channel_id}/messages"

# By method of `RestApi`. The paths are spelt as in the specification.
ROUTES = {
    "get_user": ("GET", "/users/@me"),
    "get_application": ("GET", "/oauth2/applications/@me"),
    "get_gateway": ("GET", "/gateway/bot"),
    "get_commands": ("GET", "/applications/{application_id}/commands"),
    "put_commands": ("PUT", "/applications/{application_id}/commands"),
    "callback": ("POST", "/interactions/{interaction_id}/{interaction_token}/callback"),
    "follow_up": ("POST", WEBHOOK),
    "edit_original": ("PATCH", WEBHOOK + "/messages/@original"),
    "delete_original": ("DELETE", WEBHOOK + "/messages/@original"),
    "edit_follow_up": ("PATCH", WEBHOOK + "/messages/{message_id}"),
    "delete_follow_up": ("DELETE", WEBHOOK + "/messages/{message_id}"),
    "create_dm": ("POST", "/users/@me/channels"),
    "create_message": ("POST", MESSAGES),
    "edit_message": ("PATCH", MESSAGES + "/{message_id}"),
    "delete_message": ("DELETE", MESSAGES + "/{message_id}"),
}


class RestCall(NamedTuple):
    body: object
    uploads: dict
    interaction: object
    channel: object
    message_id: str | None


class RestApi:
    def __init__(self, discord):
        self._discord = discord
        self._by_nonce = {}

    def get_user(self, call):
        return self._discord.bot_json()

    def get_application(self, call):
        return {
            "id": self._discord.application_id,
            "name": self._discord.username,
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": self._discord.bot_json(),
            "verify_key": "",
        }

    def get_gateway(self, call):
        return {"url": self._discord.gateway_url, "shards": 1, "session_start_limit": {}}

    def get_commands(self, call):
        return list(self._discord.commands.values())

    def put_commands(self, call):
        check_commands(call.body)
        kept = {command["name"] for command in call.body}
        present = self._discord.commands.items()
        if any(one["type"] == ENTRY_POINT and name not in kept for name, one in present):
            raise bad_luck("You cannot remove this app's Entry Point command")
        for_users = any(USER_INSTALL in one.get("integration_types", ()) for one in call.body)
        if for_users and not self._discord.user_installs:
            raise bad_luck("Invalid Form Body")
        commands = [{**command, "id": self._discord.new_id()} for command in call.body]
        self._discord.commands = {command["name"]: command for command in commands}
        return commands

    def callback(self, call):
        return call.interaction.acknowledge(call.body, call.uploads)

    def follow_up(self, call):
        return call.interaction.follow_up(call.body, call.uploads)

    def edit_original(self, call):
        return call.interaction.edit_original(call.body, call.uploads)

    def delete_original(self, call):
        call.interaction.delete_original()

    def edit_follow_up(self, call):
        return call.channel.edit(call.interaction.own(call.message_id), call.body, call.uploads)

    def delete_follow_up(self, call):
        call.channel.erase(call.interaction.own(call.message_id))

    def create_dm(self, call):
        person = self._discord.people[str(call.body["recipient_id"])]
        if not person.chat.bot_is_member:
            raise bad_luck("Cannot send messages to this user due to having no mutual guilds")
        return person.chat.as_json() | {"recipients": [person.as_json()]}

    def create_message(self, call):
        require(not call.body.get("flags", 0) & EPHEMERAL, "only an interaction can be ephemeral")
        if not _reachable(call).bot_may_post:
            raise bad_luck("Missing Permissions")
        nonce = call.body.get("nonce")
        if not (call.body.get("enforce_nonce") and nonce in self._by_nonce):
            self._by_nonce[nonce] = call.channel.post(call.body, call.uploads)
        return self._by_nonce[nonce]

    def edit_message(self, call):
        return _reachable(call).edit(call.message_id, call.body, call.uploads)

    def delete_message(self, call):
        _reachable(call).erase(call.message_id)


def _reachable(call):
    """The channel, if the bot's own token is good for it and for the message."""
    if call.channel is None or not (call.channel.bot_is_member and call.channel.bot_may_view):
        raise bad_luck("Missing Access")
    if call.channel.blocked:
        is_direct = call.channel.server_id is None
        raise bad_luck("Cannot send messages to this user" if is_direct else "Unknown Channel")
    if call.message_id and call.channel.find(call.message_id)["flags"] & EPHEMERAL:
        raise bad_luck("Unknown Message")
    return call.channel
