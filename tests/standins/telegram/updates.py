"""The queue of updates, and its two ways out: long polling and a webhook."""

import asyncio
import itertools
import re
from urllib.parse import urlsplit

import aiohttp

from tests.standins.server import HOST, RefusalError
from tests.standins.telegram.errors import require

RIVAL_POLLER = (
    "Conflict: terminated by other getUpdates request; "
    "make sure that only one bot instance is running"
)
WEBHOOK_IS_ACTIVE = (
    "Conflict: can't use getUpdates method while webhook is active; "
    "use deleteWebhook to delete the webhook first"
)
FIRST_UPDATE_ID = 500_000
MAX_BATCH = 100
MAX_SECRET = 256
WEBHOOK_CONNECTIONS = 40
WEBHOOK_RETRY_SECONDS = 0.1


class Updates:
    def __init__(self):
        self.pending = {}
        """By id, those that the bot has not confirmed."""
        self.last = None
        self.allowed = []
        self.webhook = {}
        """The parameters of `setWebhook`, while one is set."""
        self.webhook_route = None
        """A loopback URL to post to instead of the webhook's, as a reverse proxy would."""
        self.webhook_statuses = []
        """The outcome of each delivery: its status, or None if the connection failed."""
        self.polls_open = 0
        self._ids = itertools.count(FIRST_UPDATE_ID)
        self._repeats = []
        self._poller = None
        self._changed = asyncio.Event()
        self._courier = None

    def add(self, kind, content):
        if kind not in self.allowed and (self.allowed or kind == "chat_member"):
            return None
        self.last = {"update_id": next(self._ids), kind: content}
        self.pending[self.last["update_id"]] = self.last
        self._changed.set()
        return self.last

    def repeat(self, update):
        if self.webhook:
            self.pending[update["update_id"]] = update
        else:
            self._repeats.append(update)
        self._changed.set()

    def interrupt_poller(self):
        """What a second instance of the bot does to the first."""
        self._poller = object()
        self._changed.set()

    async def poll(self, params):
        if self.webhook:
            raise RefusalError(409, WEBHOOK_IS_ACTIVE)
        self.allowed = params.get("allowed_updates", self.allowed)
        self._confirm(params.get("offset", 0))
        self.interrupt_poller()
        this_poller = self._poller
        self.polls_open += 1
        try:
            async with asyncio.timeout(params.get("timeout", 0)):
                while self._poller is this_poller and not (self.pending or self._repeats):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            pass
        finally:
            self.polls_open -= 1
        if self._poller is not this_poller:
            raise RefusalError(409, RIVAL_POLLER)
        repeats, self._repeats = self._repeats, []
        limit = min(params.get("limit", MAX_BATCH), MAX_BATCH)
        return [*repeats, *itertools.islice(self.pending.values(), limit)]

    def _confirm(self, offset):
        if offset < 0:
            offset = min(list(self.pending)[offset:], default=0)
        for update_id in [update_id for update_id in self.pending if update_id < offset]:
            del self.pending[update_id]

    async def set_webhook(self, params):
        url, secret = params.get("url", ""), params.get("secret_token", "")
        require(len(secret) <= MAX_SECRET, "secret token is too long")
        require(re.fullmatch(r"[\w-]*", secret, re.A), "secret token contains unallowed characters")
        # The real service takes only HTTPS. Plain loopback is let through so that tests can run.
        require(
            not url or url.startswith("https://") or _is_loopback(url),
            "bad webhook: An HTTPS URL must be provided for webhook",
        )
        await self.stop_courier()
        self.allowed = params.get("allowed_updates", self.allowed)
        if params.get("drop_pending_updates"):
            self.pending.clear()
        self.webhook = params if url else {}
        if url:
            self.interrupt_poller()
            self._courier = asyncio.create_task(self._deliver_for_ever())

    async def stop_courier(self):
        if courier := self._courier:
            self._courier = None
            courier.cancel()
            await asyncio.wait([courier])

    async def _deliver_for_ever(self):
        on_the_way = set()
        connector = aiohttp.TCPConnector(
            limit=self.webhook.get("max_connections", WEBHOOK_CONNECTIONS)
        )
        async with aiohttp.ClientSession(connector=connector) as http, asyncio.TaskGroup() as tasks:
            while True:
                self._changed.clear()
                for update_id in sorted(self.pending.keys() - on_the_way):
                    on_the_way.add(update_id)
                    tasks.create_task(self._deliver(http, update_id, on_the_way))
                await self._changed.wait()

    async def _deliver(self, http, update_id, on_the_way):
        while not await self._post(http, self.pending[update_id]):  # noqa: ASYNC110
            await asyncio.sleep(WEBHOOK_RETRY_SECONDS)
        del self.pending[update_id]
        on_the_way.remove(update_id)

    async def _post(self, http, update):
        url, secret = self.webhook_route or self.webhook["url"], self.webhook.get("secret_token")
        if not _is_loopback(url):
            return False
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        try:
            async with http.post(url, json=update, headers=headers, allow_redirects=False) as reply:
                status = reply.status
        except (aiohttp.ClientError, TimeoutError):
            status = None
        self.webhook_statuses.append(status)
        return status is not None and 200 <= status < 300


def _is_loopback(url):
    return urlsplit(url).hostname == HOST
