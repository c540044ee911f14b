"""The server: it decodes each call, checks it, and hands it to the method of that name."""

import contextlib
import itertools
import json
import re
from http import HTTPStatus

from aiohttp import web

from tests.standins.server import Call, LoopbackServer, RefusalError, ViolationError, read_form
from tests.standins.telegram.chats import SUPERGROUP_BASE, Chat
from tests.standins.telegram.errors import require
from tests.standins.telegram.files import Files
from tests.standins.telegram.flood import FloodControl, too_many_requests
from tests.standins.telegram.methods import MEDIA, BotApi
from tests.standins.telegram.people import Person
from tests.standins.telegram.spec import call_problem
from tests.standins.telegram.updates import RIVAL_POLLER, Updates
from tests.standins.transcript import PATIENCE, until

# A form carries only strings. These stay so even when they look like JSON.
STRING_FIELDS = {
    "text",
    "caption",
    "callback_query_id",
    "inline_query_id",
    "file_id",
    "next_offset",
    "secret_token",
}


class Params(dict):
    """A call's parameters, with its uploads beside them so that they can be let go."""

    def __init__(self, values, uploads):
        super().__init__(values, **{key: uploads[key] for key in MEDIA if key in uploads})
        self.uploads = uploads


class TelegramStandIn(LoopbackServer):
    """`time_scale=0.1` makes flood control's minute last six seconds."""

    username = "snakeline_test_bot"

    def __init__(
        self,
        *,
        inline=True,
        main_mini_app="",
        privacy_mode=True,
        flood_control=False,
        time_scale=1,
        keep_pictures=True,
        bot_id=7_000_000_001,
    ):
        super().__init__()
        self.bot_id = bot_id
        self.token = f"{bot_id}:stand-in-token-that-opens-nothing-00"
        """Change it, and the bot's has been revoked."""
        self.inline = inline
        self.main_mini_app = main_mini_app
        """Its address, if the bot has one."""
        self.privacy_mode = privacy_mode
        self.flood_control = FloodControl(time_scale) if flood_control else None
        self.files = Files(keep_pictures)
        self.updates = Updates()
        self.menus = {}
        """By language code, each command's description."""
        self.descriptions = {}
        self.short_descriptions = {}
        self.people = {}
        self.chats = {}
        self.queries = {}
        self._api = BotApi(self)
        self.ids = itertools.count(1001)

    async def __aexit__(self, *failure):
        await self.updates.stop_courier()
        await super().__aexit__(*failure)

    def person(self, name="Player One", language="en"):
        user_id = next(self.ids)
        self.chats[user_id] = chat = Chat(self, user_id, "private")
        self.people[user_id] = person = Person(self, user_id, name, language, chat)
        return person

    def group(self, *, admins=(), forum=False, supergroup=False):
        kind = "supergroup" if forum or supergroup else "group"
        chat_id = (SUPERGROUP_BASE if kind == "supergroup" else 0) - next(self.ids)
        self.chats[chat_id] = chat = Chat(self, chat_id, kind, admins=admins, forum=forum)
        return chat

    def redeliver(self, update=None):
        """Sends an update again under the same id: by default `updates.last`."""
        self.updates.repeat(update or self.updates.last)

    async def bot_is_listening(self, within=PATIENCE):
        """Waits until the bot is in a long poll or has set a webhook."""
        await until(lambda: self.updates.polls_open or self.updates.webhook, within)

    def new_id(self):
        return str(next(self.ids))

    def bot_json(self):
        names = {"first_name": "Snakeline", "username": self.username}
        return {"id": self.bot_id, "is_bot": True, **names}

    def routes(self):
        return [
            web.route("*", "/bot{token}/{method}", self._on_call),
            web.get("/file/bot{token}/{folder}/{file_id}", self._on_download),
        ]

    def refusal_response(self, refusal):
        body = {"ok": False, "error_code": refusal.status, "description": refusal.description}
        if refusal.details:
            body["parameters"] = refusal.details
        return web.json_response(body, status=refusal.status)

    def injected_refusal(self, fault):
        if fault.status == HTTPStatus.TOO_MANY_REQUESTS:
            return too_many_requests(fault.retry_after)
        usual = RIVAL_POLLER if fault.status == 409 else HTTPStatus(fault.status).phrase
        return RefusalError(fault.status, fault.description or usual)

    async def _on_call(self, request):
        method = request.match_info["method"]
        values, uploads = await _read_call(request)

        async def perform():
            self._check_token(request)
            handler = getattr(self._api, re.sub("([A-Z])", r"_\1", method).lower(), None)
            if handler is None:
                raise ViolationError(404, "Not Found")
            params = Params(values, uploads)
            problem = call_problem(method, params)
            require(problem is None, problem)
            return web.json_response({"ok": True, "result": await handler(params)})

        chat = self.chats.get(values.get("chat_id"))
        return await self.serve(request, Call(method, values), chat, perform)

    async def _on_download(self, request):
        """Faults know this as the method `download`."""

        async def perform():
            self._check_token(request)
            data = self.files.data(request.match_info["file_id"])
            if data is None:
                raise RefusalError(404, "Not Found")
            return web.Response(body=data)

        call = Call("download", {"file_id": request.match_info["file_id"]})
        return await self.serve(request, call, None, perform)

    def _check_token(self, request):
        if request.match_info["token"] != self.token:
            raise RefusalError(401, "Unauthorized")


async def _read_call(request):
    if request.headers.get("Content-Type", "").startswith("application/json"):
        return await request.json(), {}
    fields, uploads = await read_form(request)
    values = {**request.query, **fields}
    for key in values.keys() - STRING_FIELDS:
        with contextlib.suppress(ValueError):
            values[key] = json.loads(values[key])
    return values, uploads
