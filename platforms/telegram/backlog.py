"""No chat or user may pile up work: neither updates in hand, nor replies that wait to be sent."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from chat.conversation import Reply, Request
from chat.memory import Tally

MOST_FOR_USER = 15
MOST_PICTURES_FOR_USER = 40
"""Pictures come by the album, so there is more room for them."""
CROWDED = 20
"""A minute of a group's allowance. From here on, repeats are dropped."""
MOST_IN_CHAT = 60
CROWDED_UPDATES, MOST_UPDATES_IN_CHAT = 200, 1000


class UpdatesInHand:
    """It looks only at the JSON, so that a flood costs next to nothing to turn away."""

    def __init__(self) -> None:
        self._in_hand = Tally()

    def has_room(self, update: Mapping[str, Any]) -> bool:
        chat, said = _chat_and_words(update)
        if chat is None:
            return True
        # In a private chat, the same words again may well be the next move.
        is_repeat = chat < 0 and self._in_hand[said] > 0
        return self._in_hand[chat] < (CROWDED_UPDATES if is_repeat else MOST_UPDATES_IN_CHAT)

    @contextmanager
    def holding(self, update: Mapping[str, Any]) -> Iterator[None]:
        chat, said = _chat_and_words(update)
        with self._in_hand.counting(chat), self._in_hand.counting(said):
            yield


class WaitingReplies:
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


def _chat_and_words(update: Mapping[str, Any]) -> tuple[int | None, Hashable]:
    """The chat is None for what nobody can repeat at will, such as a group's change of id."""
    press = update.get("callback_query", {})
    event = press or update.get("message") or update.get("edited_message") or {}
    content = [event.get(part) for part in ("text", "caption", "photo", "document", "data")]
    chat = press.get("message", event).get("chat", {}).get("id") if any(content) else None
    about = event.get("message_thread_id"), event.get("reply_to_message")
    return chat, (chat, hash(str((event.get("from"), content, about))))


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
