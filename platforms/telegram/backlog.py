"""The replies that wait for each chat's flood limit, of which no chat or user may pile up many."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from chat.conversation import Reply, Request
from chat.memory import Tally

MOST_FOR_USER = 15
MOST_PICTURES_FOR_USER = 40
"""Pictures come by the album, so there is more room for them."""
CROWDED = 20
"""A minute of a group's allowance. From here on, repeats are dropped."""
MOST_IN_CHAT = 60


class Backlog:
    """Boards have a queue of their own in each chat, and so are counted apart."""

    def __init__(self) -> None:
        self._waiting = Tally()

    def has_room(self, request: Request, reply: Reply) -> bool:
        most = MOST_PICTURES_FOR_USER if reply.picture else MOST_FOR_USER
        is_in_share = reply.latest or reply.then or self._waiting[_sender(request)] < most
        return bool(is_in_share) and self._waiting[_queue(request, reply)] < MOST_IN_CHAT

    def is_repeat(self, request: Request, reply: Reply) -> bool:
        """Whether the chat is crowded, and a reply that says the same is yet to be sent."""
        is_crowded = self._waiting[_queue(request, reply)] >= CROWDED
        # A board on its way was drawn before this request, so it takes a second to cover it.
        enough = 2 if reply.latest else 1
        return is_crowded and not reply.then and self._waiting[_gist(request, reply)] >= enough

    @contextmanager
    def holding(self, request: Request, reply: Reply) -> Iterator[None]:
        count = self._waiting.counting
        with count(_sender(request)), count(_queue(request, reply)), count(_gist(request, reply)):
            yield


def _sender(request: Request) -> Hashable:
    return request.chat.id, request.user.id


def _queue(request: Request, reply: Reply) -> Hashable:
    return request.chat.id, bool(reply.latest)


def _gist(request: Request, reply: Reply) -> Hashable:
    """What two replies share if either will do for both."""
    if reply.latest:
        return request.chat, request.user.id, request.command, request.text, request.button
    is_personal = reply.awaits_answer or reply.in_place
    return request.chat, reply.text, reply.copyable, reply.picture, is_personal and request.id
