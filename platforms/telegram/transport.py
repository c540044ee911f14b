"""The library's HTTP calls, made with aiohttp, which takes far less processor time than httpx."""

import asyncio
import io
import json
from typing import Any

import aiohttp
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

from platforms.network import OnDate, connector_for, telling_dates

CONNECTIONS = 32
CONNECT_SECONDS = 5.0
READ_SECONDS = 10.0
"""How long Telegram may be silent once it has the whole request."""
CALL_SECONDS = 120.0

_NEVER_ARRIVED = aiohttp.ConnectionTimeoutError, ProxyConnectionError, ProxyError, ProxyTimeoutError
_FAILURES = aiohttp.ClientError, OSError, EOFError, *_NEVER_ARRIVED


class AnswerLostError(NetworkError):
    """The call may have arrived, but its answer is late, cut short, or not Telegram's own."""


class Transport(BaseRequest):
    def __init__(self, api_url: str, on_date: OnDate | None = None) -> None:
        # Not the connector's own limit, since waiting for that would count towards a timeout.
        self._room = asyncio.Semaphore(CONNECTIONS)
        self._session = aiohttp.ClientSession(
            connector=connector_for(api_url), trace_configs=[telling_dates(on_date)]
        )

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        """The session connects when it is first used."""

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        *_other_timeouts: object,
        **_named_timeouts: object,
    ) -> tuple[int, bytes]:
        timeout = _timeout(read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS)
        body = await _form(request_data) if request_data else None
        try:
            async with (
                self._room,
                self._session.request(
                    method, url, data=body, timeout=timeout, allow_redirects=False
                ) as response,
            ):
                return response.status, await response.read()
        except _NEVER_ARRIVED as error:
            raise NetworkError("no connection") from error
        except (TimeoutError, aiohttp.ClientPayloadError) as error:
            raise AnswerLostError("no whole answer") from error
        except _FAILURES as error:
            raise NetworkError("the call failed") from error

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library's own would log the payload, and not count the failure as the network's."""
        try:
            answer: dict[str, Any] = json.loads(payload.decode(errors="replace"))
        except ValueError:
            raise AnswerLostError("invalid JSON") from None
        return answer

    async def fetch(self, url: str, limit: int) -> bytes:
        """A file, or any more than `limit` bytes of it."""
        data, timeout = io.BytesIO(), _timeout(READ_SECONDS, total=None)
        try:
            async with self._room, self._session.get(url, timeout=timeout) as response:
                response.raise_for_status()
                while data.tell() <= limit and (chunk := await response.content.readany()):
                    data.write(chunk)
        except _FAILURES as error:
            raise NetworkError("the download failed") from error
        return data.getvalue()


def _timeout(read_seconds: float, total: float | None = CALL_SECONDS) -> aiohttp.ClientTimeout:
    return aiohttp.ClientTimeout(total=total, connect=CONNECT_SECONDS, sock_read=read_seconds)


async def _form(request: RequestData) -> aiohttp.Payload:
    form = aiohttp.FormData(request.json_parameters)
    if not request.contains_files:
        return form()
    for name, (filename, content, mime_type) in request.multipart_data.items():
        file = io.BytesIO(content) if isinstance(content, bytes) else content
        form.add_field(name, file, filename=filename, content_type=mime_type)
    # In one piece, or every part and boundary would be a packet of its own.
    parts = form()
    return aiohttp.BytesIOPayload(
        io.BytesIO(await parts.as_bytes()), content_type=parts.content_type
    )
