"""What is kept for each chat: its language, its new id, and our messages that await an answer."""

from sqlalchemy import Connection, delete, exists, select, update

from store import alarms, posts
from store.statements import insert_new, matching, upsert
from store.tables.answers import answers, chats
from store.tables.delivery import follow_ups, moved_chats
from store.tables.games import games

_LANGUAGE = select(chats.c.language).where(matching(chats, "platform", "chat_id"))
_NEW_ID = select(moved_chats.c.new_id).where(matching(moved_chats, "platform", "old_id"))


def language(connection: Connection, platform: str, chat_id: str) -> str | None:
    return connection.scalar(_LANGUAGE, {"platform": platform, "chat_id": chat_id}) or None


def set_language(connection: Connection, platform: str, chat_id: str, chosen: str | None) -> None:
    connection.execute(delete(chats).filter_by(platform=platform, chat_id=chat_id))
    if chosen:
        row = {"platform": platform, "chat_id": chat_id, "language": chosen}
        insert_new(connection, chats, row)


def follow_up(connection: Connection, platform: str, chat_id: str, message_id: str) -> str:
    query = select(follow_ups.c.follow_up)
    query = query.filter_by(platform=platform, chat_id=chat_id, message_id=message_id)
    return connection.scalar(query) or ""


def set_follow_up(
    connection: Connection, platform: str, chat_id: str, message_id: str, value: str, now: float
) -> None:
    key = {"platform": platform, "chat_id": chat_id, "message_id": message_id}
    upsert(connection, follow_ups, key, {"follow_up": value, "at": now})


def forget(connection: Connection, platform: str, chat_id: str) -> None:
    """Delete what is kept for a private chat."""
    for table in chats, follow_ups:
        connection.execute(delete(table).filter_by(platform=platform, chat_id=chat_id))
    alarms.cancel_all(connection, platform, chat_id)
    posts.drop_chat(connection, platform, chat_id)


def moved_to(connection: Connection, platform: str, chat_id: str) -> str | None:
    return connection.scalar(_NEW_ID, {"platform": platform, "old_id": chat_id}) or None


def move(connection: Connection, platform: str, old_id: str, new_id: str) -> bool:
    """Follow a chat to its new id. True if a live game moved; a second call changes nothing."""
    was_here = {"platform": platform, "chat_id": old_id}
    is_news = moved_to(connection, platform, old_id) is None
    row = {"platform": platform, "old_id": old_id, "new_id": new_id}
    insert_new(connection, moved_chats, row)
    if chosen := language(connection, platform, old_id):
        set_language(connection, platform, new_id, chosen)
        set_language(connection, platform, old_id, None)
    connection.execute(update(answers).filter_by(**was_here).values(chat_id=new_id))
    alarms.move(connection, platform, old_id, new_id)
    posts.move(connection, platform, old_id, new_id)

    if not is_news and _has_game(connection, platform, new_id):
        # Another replica started this one under the old id while the real game was moving.
        connection.execute(update(games).filter_by(**was_here).values(live=None))
    if has_game := _has_game(connection, platform, old_id):
        # End any game that was started under the new id before we heard of the move.
        usurper = update(games).filter_by(platform=platform, chat_id=new_id, topic="")
        connection.execute(usurper.values(live=None))
    connection.execute(update(games).filter_by(**was_here).values(chat_id=new_id, message_id=""))
    return has_game


def _has_game(connection: Connection, platform: str, chat_id: str) -> bool:
    live = select(games).filter_by(platform=platform, chat_id=chat_id, live=True)
    return bool(connection.scalar(select(exists(live))))
