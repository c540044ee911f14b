"""Takes a request to its handler, in the right language, and turns any failure into a reply."""

import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial
from typing import TypeVar

from chat import metrics
from chat.actions import read_action
from chat.alarms import Alarms
from chat.context import Context, RefusalError
from chat.conversation import Platform, Reply, Request
from chat.handling import Handling, Queue
from chat.memory import Tally
from chat.queues import Downloads, Queues
from chat.rate_limits import BusyError, RateLimits
from chat.translation import ENGLISH, _, closest_language, say, speaking
from chat.workers import WorkerLostError, Workers
from handlers.routes import BUTTONS, COMMANDS, handling_of, spelt_out
from readers.errors import InputError
from store import alarms, bots, chats
from store.database import ConflictError, Database, UnavailableError

T = TypeVar("T")

CONFLICT_RETRIES = 20

log = logging.getLogger(__name__)


class _Outcome(StrEnum):
    ANSWERED = auto()
    REFUSED = auto()
    BUSY = auto()
    FAILED = auto()


def secure_roll(faces: int) -> int:
    return 1 + secrets.randbelow(faces)


def apology() -> str:
    return _("Something went wrong on my side, not yours. Please try again in a minute.")


class Router:
    def __init__(
        self,
        database: Database,
        workers: Workers,
        *,
        limits: RateLimits | None = None,
        roll_die: Callable[[int], int] = secure_roll,
        now: Callable[[], float] = time.time,
        operator_chats: Mapping[str, str] | None = None,
    ) -> None:
        """`operator_chats` has the operator's chat, if any, for `telegram` and for `discord`."""
        self.database = database
        self.alarms = Alarms(database, now)
        self.workers = workers
        self._operator_chats = operator_chats or {}
        self._in_hand = Tally()
        self._limits = limits or RateLimits()
        self._queues = Queues(self._limits)
        self._roll_die = roll_die
        self.now = now

    async def handle(self, request: Request, platform: Platform) -> Reply:
        """The reply to `request`, which is empty when there is nothing to say. Never raises."""
        request = spelt_out(request)
        if request.bot_was_removed:
            with suppress(UnavailableError):
                await self.database.run(alarms.cancel_all, platform.name, request.chat.id)
        handling = handling_of(request)
        if handling is None:
            return Reply()
        route = _route(request)
        metrics.AHEAD.observe(self._in_hand.total)
        try:
            with (
                self._in_hand.counting(route),
                metrics.IN_HAND.track_inprogress(),
                metrics.HANDLING.labels(platform.name, route).time(),
            ):
                reply, outcome = await self._take_turn(handling, request, platform)
        except BusyError:
            reply, outcome = await self.busy(request, platform), _Outcome.BUSY
        metrics.REQUESTS.labels(platform.name, route, outcome).inc()
        if request.alarm and outcome is _Outcome.FAILED:
            self.alarms.ring_again(request)
        return reply if outcome is _Outcome.ANSWERED or not request.is_event else Reply()

    async def perform(
        self,
        job: Callable[[Context], Awaitable[T]],
        request: Request,
        platform: Platform,
        cost: float,
    ) -> T:
        """For the page, which wants no `Reply`: do `job` as the user's move. It may raise."""
        async with self._queues.take(Queue.MOVES, cost, request, platform.name) as downloads:
            context = await self._context(request, platform, downloads, Queue.MOVES)
            with speaking(context.language):
                return await _run(job, context)

    async def name_for(self, platform: str, bot_id: str) -> str:
        """What a bot's rows are stored under: another's message and file ids are no use to it."""
        name = await self.database.run(bots.name_for, platform, bot_id)
        if name != platform:
            log.warning("This database was another bot's first, so %s starts afresh in it.", name)
        return name

    async def busy(self, request: Request, platform: Platform) -> Reply:
        typed = not (request.button or request.inline)
        aloud = typed and self._limits.should_tell(f"{platform.name}:{request.user.id}")
        with speaking(await self.language_for(request, platform)):
            text = _(
                "I am busy just now. In a few seconds, please send again whatever got no answer."
            )
        return Reply(text, private=True) if aloud else Reply(notice=text)

    async def language_for(self, request: Request, platform: Platform) -> str:
        try:
            chosen = await self.database.run(chats.language, platform.name, request.chat.id)
        except UnavailableError:
            chosen = None
        return closest_language(chosen or request.user.language) or ENGLISH

    async def _take_turn(
        self, handling: Handling, request: Request, platform: Platform
    ) -> tuple[Reply, _Outcome]:
        async with self._queues.take(
            handling.queue, handling.cost, request, platform.name
        ) as downloads:
            new_id = await self._moved_to(request, platform)
            if new_id is None:
                context = await self._context(request, platform, downloads, handling.queue)
                reply, outcome = await _answer(handling, context)
                return replace(reply, language=context.language), outcome
        forwarded = replace(request, chat=replace(request.chat, id=new_id))
        return await self._take_turn(handling, forwarded, platform)

    async def _context(
        self, request: Request, platform: Platform, downloads: Downloads, queue: Queue
    ) -> Context:
        return Context(
            request,
            platform,
            await self.language_for(request, platform),
            self.database,
            self.workers,
            self._roll_die,
            self.now,
            self.alarms,
            partial(downloads.download, platform),
            is_turn=queue is Queue.CHAT,
            operator_chat=self._operator_chats.get(bots.platform_of(platform.name), ""),
        )

    async def _moved_to(self, request: Request, platform: Platform) -> str | None:
        """The new id of a group that has moved since the request was sent."""
        if not (request.chat.private or request.bot_was_removed):
            with suppress(UnavailableError):
                return await self.database.run(chats.moved_to, platform.name, request.chat.id)
        return None


async def _answer(handling: Handling, context: Context) -> tuple[Reply, _Outcome]:
    with speaking(context.language):
        try:
            return await _run(handling.handler, context), _Outcome.ANSWERED
        except RefusalError as error:
            return _refusal(context.request, str(error)), _Outcome.REFUSED
        except InputError as error:
            return _refusal(context.request, say(error.phrase)), _Outcome.REFUSED
        except WorkerLostError as error:
            log.warning("A worker was lost (%s) and has been replaced.", error)
            text = _("That was too much for me, and I had to stop. Try again, or a smaller one.")
        except Exception:
            log.exception("A request failed.")
            text = apology()
        return Reply(text, private=True), _Outcome.FAILED


def _route(request: Request) -> str:
    """A name for the metrics, from a fixed few whatever the user has typed or forged."""
    if request.is_event:
        return "alarm" if request.alarm else "event"
    if request.button:
        verb = read_action(request.button).verb
        return f"button {verb if verb in BUTTONS else 'unknown'}"
    if request.command:
        return f"/{request.command if request.command in COMMANDS else 'unknown'}"
    return "inline" if request.inline else "picture" if request.attachment else "message"


def _refusal(request: Request, text: str) -> Reply:
    return Reply(notice=text) if request.button else Reply(text, private=True)


async def _run(job: Callable[[Context], Awaitable[T]], context: Context) -> T:
    for _attempt in range(CONFLICT_RETRIES):
        try:
            return await job(context)
        except ConflictError:
            continue
    return await job(context)
