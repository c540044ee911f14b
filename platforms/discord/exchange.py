"""One interaction from start to finish: ask the router, keep the deadline, deliver."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from http import HTTPStatus

import discord

from chat.conversation import Platform, Prompt, Receipt, Reply, Request
from chat.translation import ENGLISH, _, closest_language, speaking
from handlers.router import Router, apology
from handlers.routes import handling_of
from platforms.discord.failures import CALL_ERRORS, describe
from platforms.discord.forms import read_opener
from platforms.discord.outgoing import needs_upload
from platforms.discord.responder import Responder, Stage

PATIENCE_SECONDS = 1.0
"""How long to hope for a direct answer. The rest of Discord's 3 s is for the network."""
UPLOAD_REFUSED = (HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

log = logging.getLogger(__name__)


class Exchange:
    def __init__(
        self, interaction: discord.Interaction, request: Request, board_order: asyncio.Lock
    ) -> None:
        self._request = request
        self._pressed = interaction.message if request.button else None
        # A press on an ephemeral message, such as a hint, gets an ephemeral reply.
        self._in_private = bool(interaction.message and interaction.message.flags.ephemeral)
        self._board_order = board_order
        self._responder = Responder(interaction)

    async def run(self, router: Router, platform: Platform) -> None:
        language = asyncio.create_task(router.language_for(self._request, platform))
        if opened := read_opener(self._request.button, self._pressed):
            await self._open_form(*opened, language)
        else:
            answering = asyncio.gather(router.handle(self._request, platform), language)
            await asyncio.wait([answering], timeout=PATIENCE_SECONDS)
            try:
                if not answering.done():
                    # Otherwise the bot is shown to be thinking, in a message of its own.
                    in_place = self._pressed is not None and _answers_in_place(self._request)
                    await self._responder.defer(in_place=in_place, private=self._in_private)
            finally:
                reply, chat_language = await answering
            with speaking(chat_language):
                await self._deliver_or_apologise(reply)
        if self._responder.stage is Stage.EXPIRED:
            log.warning("A Discord interaction expired before it could be acknowledged.")

    async def _open_form(self, prompt: Prompt, follow_up: str, language: asyncio.Task[str]) -> None:
        """A form cannot be deferred, so it does not wait long for the chat's language."""
        await asyncio.wait([language], timeout=PATIENCE_SECONDS)
        clients_own = closest_language(self._request.user.language) or ENGLISH
        with speaking(language.result() if language.done() else clients_own):
            await self._responder.open_form(prompt, follow_up)

    async def _deliver_or_apologise(self, reply: Reply) -> None:
        """If the reply is refused, apologise, or the bot would seem to think for 15 minutes."""
        try:
            await self._deliver(reply)
        except discord.HTTPException as error:
            log.warning("Discord refused a reply (%s).", describe(error))
            await self._show(Reply(notice=apology()))

    async def _deliver(self, reply: Reply) -> None:
        if reply.prompt and self._responder.can_open_form and not reply.picture:
            await self._responder.open_form(reply.prompt, reply.follow_up)
        elif reply.latest:
            if not await self._show_board(reply.latest, in_place=reply.in_place):
                await self._show(Reply(notice=reply.notice))
        else:
            await self._show(reply)

    async def _show_board(self, latest: Callable[[], Awaitable[Reply]], *, in_place: bool) -> bool:
        """Show a game's board, even if the interaction has expired. False if there was none."""
        in_place = in_place and self._pressed is not None and not self._in_private
        await self._responder.defer(in_place=in_place)
        # Held until the old board is removed, so that the next press cannot be drawn into it.
        async with self._board_order:
            try:
                board = await latest()
            except Exception:
                log.exception("A board could not be drawn.")
                return False
            if board.has_message:
                await self._send(replace(board, in_place=in_place))
        return board.has_message

    async def _show(self, reply: Reply) -> None:
        responder, reply = self._responder, self._placed(reply)
        # An upload may outlast the deadline, so it waits until the interaction is acknowledged.
        quick = reply.has_message and not (needs_upload(reply) or reply.on_sent or reply.supersedes)
        if quick and responder.stage is Stage.UNANSWERED:
            await responder.answer_at_once(reply)
            return
        await responder.defer(in_place=reply.in_place, private=reply.private)
        if reply.has_message and responder.stage is not Stage.EXPIRED:
            await self._send(reply)
        await responder.remove_placeholder()

    def _placed(self, reply: Reply) -> Reply:
        """The reply with its place settled. A notice, or silence, is for the sender alone."""
        pressed = self._pressed is not None
        if not reply.has_message:
            return Reply(reply.notice, private=True, in_place=pressed and not reply.notice)
        private = reply.private or self._in_private
        return replace(reply, in_place=reply.in_place and pressed, private=private)

    async def _send(self, reply: Reply) -> None:
        try:
            message_id = await self._responder.send(reply)
        except discord.HTTPException as error:
            if reply.picture is None or error.status not in UPLOAD_REFUSED:
                raise
            apology = _("I could not attach the picture here.")
            text = f"{reply.text}\n\n{apology}".lstrip()
            message_id = await self._responder.send(replace(reply, text=text, picture=None))
        if reply.on_sent:
            await reply.on_sent(Receipt(str(message_id)))
        if reply.supersedes not in ("", str(message_id)):
            try:
                await self._responder.remove(reply.supersedes)
            except CALL_ERRORS as error:
                log.info("An old Discord message was left standing (%s).", describe(error))


def _answers_in_place(request: Request) -> bool:
    handling = handling_of(request)
    return handling is None or handling.in_place
