"""Replies in Telegram's shapes, and within its limits. No markup is ever parsed."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from telegram import (
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResult,
    InlineQueryResultArticle,
    InlineQueryResultCachedGif,
    InlineQueryResultCachedPhoto,
    InputTextMessageContent,
    LinkPreviewOptions,
    MessageEntity,
    User,
    WebAppInfo,
)
from telegram.constants import MessageLimit

from chat.conversation import Button, Mention, Reply, Shareable
from chat.lengths import cut, length
from chat.mentions import pieces

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_MENTION = re.compile(r"(?<!\w)@(?=\w)")


class Words(NamedTuple):
    text: str
    entities: tuple[MessageEntity, ...] = ()
    overflow: str = ""
    """The copyable part, if there was no room for it."""


def words_of(reply: Reply) -> Words:
    limit = MessageLimit.CAPTION_LENGTH if reply.picture else MessageLimit.MAX_TEXT_LENGTH
    text, mentions = _with_mentions(reply, limit)
    lead = f"{text}\n\n" if text else ""
    if not reply.copyable or length(lead + reply.copyable) > limit:
        return Words(text, mentions, overflow=reply.copyable)
    kind = MessageEntity.PRE if "\n" in reply.copyable else MessageEntity.CODE
    block = reply.copyable
    if reply.spoiler:
        # Code cannot be covered, so digit-wide spaces keep the columns straight in its place.
        kind, block = MessageEntity.SPOILER, block.replace(" ", "\N{FIGURE SPACE}")
    return Words(lead + block, (*mentions, MessageEntity(kind, length(lead), length(block))))


def _with_mentions(reply: Reply, limit: int) -> tuple[str, tuple[MessageEntity, ...]]:
    """A message notifies all whom it mentions or none, so a quiet mention may be left a name."""
    text, entities = "", []
    for piece in pieces(reply):
        words = fit(piece.name if isinstance(piece, Mention) else piece, limit)
        start, size = length(text), length(words)
        fits = words.strip() and start + size < limit
        if isinstance(piece, Mention) and fits and piece.notifies == reply.notifies:
            user = User(int(piece.user_id), piece.name, is_bot=False)
            entities.append(MessageEntity(MessageEntity.TEXT_MENTION, start, size, user=user))
        text += words
    return fit(text, limit), tuple(entities)


def fit(text: str, limit: int) -> str:
    """`text` cut to `limit`, with nothing in it that Telegram would turn into a ping."""
    return cut(_MENTION.sub("@\N{WORD JOINER}", text), limit)


def keyboard(rows: Sequence[Sequence[Button]]) -> InlineKeyboardMarkup | None:
    return InlineKeyboardMarkup([list(map(_button, row)) for row in rows]) if rows else None


def inline_result(item: Shareable) -> InlineQueryResult:
    markup = keyboard(item.buttons)
    if item.file_id:
        kind = InlineQueryResultCachedGif if item.animated else InlineQueryResultCachedPhoto
        caption = fit(item.text, MessageLimit.CAPTION_LENGTH)
        return kind(item.id, item.file_id, title=item.title, caption=caption, reply_markup=markup)
    text = fit(item.text, MessageLimit.MAX_TEXT_LENGTH)
    content = InputTextMessageContent(text, link_preview_options=NO_PREVIEW)
    return InlineQueryResultArticle(item.id, item.title, content, reply_markup=markup)


def _button(button: Button) -> InlineKeyboardButton:
    return InlineKeyboardButton(
        button.label,
        callback_data=button.data or None,
        url=button.url or None,
        switch_inline_query=button.share or None,
        web_app=WebAppInfo(button.web_app) if button.web_app else None,
    )
