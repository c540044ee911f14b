"""One interaction from start to finish: ask the router, keep the deadline, deliver."""

import asyncio
import logging
from dataclasses import replace
from http import HTTPStatus

import discord

from handlers.conversation import Platform, Receipt, Reply, Request
from handlers.discord.failures import CALL_ERRORS, describe
from handlers.discord.forms import read_opener
from handlers.discord.outgoing import needs_upload
from handlers.discord.responder import Responder, Stage
from handlers.router import Router
from handlers.translation import ENGLISH, _, closest_language, speaking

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
        self._board_order = board_order
        self._responder = Responder(interaction)

    async def run(self, router: Router, platform: Platform) -> None:
        language = asyncio.create_task(router.language_for(self._request, platform))
        if opened := read_opener(self._request.button, self._pressed):
            # A form cannot be deferred, so it does not wait long for the chat's language.
            await asyncio.wait([language], timeout=PATIENCE_SECONDS)
            clients_own = closest_language(self._request.user.language) or ENGLISH
            with speaking(language.result() if language.done() else clients_own):
                await self._responder.open_form(*opened)
            await language
            return
        handling = asyncio.gather(router.handle(self._request, platform), language)
        await asyncio.wait([handling], timeout=PATIENCE_SECONDS)
        try:
            if not handling.done():
                await self._responder.defer(in_place=self._pressed is not None)
        finally:
            reply, chat_language = await handling
        with speaking(chat_language):
            await self._deliver(reply)
        if self._responder.stage is Stage.EXPIRED:
            log.warning("A Discord interaction expired before it could be acknowledged.")

    async def _deliver(self, reply: Reply) -> None:
        responder = self._responder
        if reply.prompt and responder.can_open_form and not (reply.picture or reply.copyable):
            await responder.open_form(reply.prompt, reply.follow_up)
        elif reply.latest:
            await self._show_board(reply)
        else:
            await self._show(self._placed(reply))

    async def _show_board(self, reply: Reply) -> None:
        """A move is already made, so the board goes out even if the interaction has expired."""
        assert reply.latest is not None
        # A board inside a message that only one player sees would hide the game from the rest.
        shared = self._pressed is not None and not self._pressed.flags.ephemeral
        await self._responder.defer(in_place=reply.in_place and shared)
        async with self._board_order:
            board = await reply.latest()
            if board.has_message:
                await self._send(replace(board, in_place=reply.in_place and shared))
        await self._tidy_up(board)

    async def _show(self, reply: Reply) -> None:
        responder = self._responder
        # An upload may outlast the deadline, so it waits until the interaction is acknowledged.
        quick = reply.has_message and not (needs_upload(reply) or reply.on_sent)
        if quick and responder.stage is Stage.UNANSWERED:
            await responder.answer_at_once(reply)
        else:
            await responder.defer(in_place=reply.in_place, private=reply.private)
            if reply.has_message and responder.stage is not Stage.EXPIRED:
                await self._send(reply)
        if responder.stage is not Stage.EXPIRED:
            await self._tidy_up(reply)

    def _placed(self, reply: Reply) -> Reply:
        """The reply with its place settled. A notice, or silence, is for the sender alone."""
        if reply.has_message:
            return replace(reply, in_place=reply.in_place and self._pressed is not None)
        silent_press = self._pressed is not None and not reply.notice
        return Reply(reply.notice, private=True, in_place=silent_press)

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

    async def _tidy_up(self, reply: Reply) -> None:
        try:
            await self._responder.remove_placeholder()
            if reply.supersedes:
                await self._responder.remove(reply.supersedes)
        except CALL_ERRORS as error:
            log.info("An old Discord message was left standing (%s).", describe(error))
