"""The websocket that brings interactions, with sessions that can be resumed."""

import contextlib

from aiohttp import WSMsgType, web

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
AUTHENTICATION_FAILED = 4004
DISALLOWED_INTENTS = 4014
CLEAN_CLOSES = (1000, 1001)
PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
HEARTBEAT_MILLISECONDS = 41_250


class Gateway:
    def __init__(self, discord):
        self.identified = 0
        self.resumed = 0
        self._discord = discord
        self._session_id = None
        self._events = []
        """All of the session's, so that a resume can replay those that were missed."""
        self._socket = None
        self._transport = None

    @property
    def connected(self):
        return self._socket is not None

    def drop(self):
        """Cuts the connection without a word. The session can be resumed."""
        self._socket = None
        self._transport.abort()

    async def close(self, code):
        socket, self._socket = self._socket, None
        await socket.close(code=code)

    def forget_session(self):
        self._session_id = None

    async def dispatch(self, name, data):
        """With no session the event is lost, as it would be."""
        event = {"op": DISPATCH, "t": name, "s": len(self._events) + 1, "d": data}
        self._events.append(event)
        if self._socket is not None:
            with contextlib.suppress(ConnectionError):
                await self._socket.send_json(event)

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": HEARTBEAT_MILLISECONDS}})
        try:
            while (frame := await socket.receive()).type is WSMsgType.TEXT:
                await self._receive(socket, request.transport, frame.json())
            if frame.type is WSMsgType.CLOSE and frame.data in CLEAN_CLOSES:
                self.forget_session()
        finally:
            if self._socket is socket:
                self._socket = None
        return socket

    async def _receive(self, socket, transport, frame):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif data["token"] != self._discord.token:
            await socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY and data["intents"] & PRIVILEGED_INTENTS:
            self._discord.violations.append("gateway: asked for a privileged intent")
            await socket.close(code=DISALLOWED_INTENTS)
        elif op == IDENTIFY:
            self._socket, self._transport = socket, transport
            await self._begin_session()
        elif op == RESUME and self._session_id and data["session_id"] == self._session_id:
            for event in self._events[data["seq"] :]:
                await socket.send_json(event)
            self._socket, self._transport = socket, transport
            self.resumed += 1
            await self.dispatch("RESUMED", {})
        else:
            await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def _begin_session(self):
        self.identified += 1
        self._session_id, self._events = f"session-{self.identified}", []
        ready = {
            "v": 10,
            "user": self._discord.bot_json(),
            "guilds": [],
            "session_id": self._session_id,
            "resume_gateway_url": self._discord.gateway_url,
            "application": {"id": self._discord.application_id, "flags": 0},
        }
        await self.dispatch("READY", ready)
