"""Games: who sits at them, and the list of events that is each one's whole state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    bindparam,
    case,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)
from sqlalchemy.exc import IntegrityError

from solvers.snakes.board import Board
from solvers.snakes.game import Event, EventKind, Game
from solvers.snakes.stored import dump_board, load_board
from store.database import ConflictError
from store.statements import matching
from store.tables import games as tables

games, players, events = tables.games, tables.players, tables.events

FORGOTTEN = ""
"""The user id and the name of someone who asked to be forgotten."""
BOT = "bot"
"""The user id of the bot, where it plays."""


class Place(NamedTuple):
    """Where at most one game is live."""

    platform: str
    chat_id: str
    topic: str


class Person(NamedTuple):
    user_id: str
    name: str


class Checkpoint(NamedTuple):
    """A long game as it stood after `at` events, which then need not be loaded."""

    at: int = 0
    state: str = ""


NO_CHECKPOINT = Checkpoint()


@dataclass(frozen=True)
class SavedGame:
    id: int
    place: Place
    board: Board
    first_board: Board
    """The board before any button changed the rules."""
    starter_id: str
    live: bool
    active_at: float
    people: tuple[Person, ...] = ()
    """By player number."""
    events: tuple[Event, ...] = ()
    """Those after `checkpoint`."""
    times: tuple[float, ...] = ()
    """When each of them happened."""
    shown: int = -1
    """How many of the events the chat has been told of, or -1 before the first board."""
    message_id: str = ""
    checkpoint: Checkpoint = NO_CHECKPOINT

    @property
    def count(self) -> int:
        """How many events there have been."""
        return self.checkpoint.at + len(self.events)


class Seat(NamedTuple):
    chat_id: str
    topic: str
    game_id: int
    player: int


class Standing(NamedTuple):
    person: Person
    games: int
    wins: int


_BY_ID = select(games).where(matching(games, "id"))
_LIVE = select(games).where(matching(games, *Place._fields), games.c.live)
_EVENTS = select(events).where(matching(events, "game_id"), events.c.number >= bindparam("since"))
_EVENTS = _EVENTS.order_by(events.c.number)
_PEOPLE = select(players).where(matching(players, "game_id")).order_by(players.c.number)
_THEIR_GAME = players.c.game_id == games.c.id
_STARTED_BY = select(games.c.id).where(matching(games, "cause"))
_CHANGE_ONE = update(games).where(games.c.id == bindparam("this"))
_STILL_LIVE = _CHANGE_ONE.where(games.c.live)
_NOT_BEHIND = _CHANGE_ONE.where(games.c.shown <= bindparam("count"))
_CHANGED_BY = _STARTED_BY.union(select(events.c.game_id).where(matching(events, "cause")))


def load(connection: Connection, game_id: int) -> SavedGame | None:
    return _whole(connection, connection.execute(_BY_ID, {"id": game_id}).first())


def load_live(connection: Connection, place: Place) -> SavedGame | None:
    return _whole(connection, connection.execute(_LIVE, place._asdict()).first())


def last_board(connection: Connection, place: Place) -> Board | None:
    """That of the chat's latest game that is over and was played, in any topic."""
    was_played = exists().where(events.c.game_id == games.c.id, events.c.roll > 0)
    row = connection.execute(
        select(games)
        .filter_by(platform=place.platform, chat_id=place.chat_id, live=None)
        .where(was_played)
        .order_by(games.c.id.desc())
        .limit(1)
    ).first()
    return _board_in(row) if row else None


def live_seats(connection: Connection, platform: str, user_id: str) -> list[Seat]:
    """Wherever the user has sat down in a game that is still going on."""
    rows = connection.execute(
        select(games.c.chat_id, games.c.topic, games.c.id, players.c.number)
        .join_from(players, games)
        .where(players.c.user_id == user_id, _is_on(platform), games.c.live)
    )
    return [Seat(*row) for row in rows]


def mark_left_chat(connection: Connection, platform: str, chat_id: str, user_id: str) -> None:
    is_here = exists().where(_THEIR_GAME, _is_on(platform), games.c.chat_id == chat_id)
    connection.execute(
        update(players).filter_by(user_id=user_id).where(is_here).values(left_chat=True)
    )


def forget(connection: Connection, platform: str, user_id: str) -> list[Seat]:
    """Delete the games that were the user's alone, and take their id and name out of the rest.

    Gives their seats in games that go on, which are still to be given up.
    """
    sat_at = select(players.c.game_id).filter_by(user_id=user_id)
    is_shared = exists().where(_THEIR_GAME, players.c.user_id.not_in((user_id, BOT)))
    connection.execute(delete(games).where(games.c.id.in_(sat_at), _is_on(platform), ~is_shared))
    # On Telegram a private chat's id is its user's, so even an empty game there points to them.
    connection.execute(delete(games).filter_by(platform=platform, chat_id=user_id))
    seats = live_seats(connection, platform, user_id)
    theirs = update(players).filter_by(user_id=user_id)
    theirs = theirs.where(exists().where(_THEIR_GAME, _is_on(platform)))
    connection.execute(theirs.values(user_id=FORGOTTEN, name=FORGOTTEN))
    started = update(games).filter_by(starter_id=user_id).where(_is_on(platform))
    connection.execute(started.values(starter_id=FORGOTTEN))
    return seats


def left_chat(connection: Connection, game_id: int) -> set[str]:
    """The ids of a game's players who have left its chat since they sat down."""
    leavers = select(players.c.user_id).filter_by(game_id=game_id, left_chat=True)
    return set(connection.scalars(leavers))


def changed_by(connection: Connection, cause: str) -> int | None:
    """The game that the update `cause` has already started or changed, if any."""
    return max(connection.scalars(_CHANGED_BY, {"cause": cause}), default=None)


def start(
    connection: Connection,
    place: Place,
    board: Board,
    *,
    starter_id: str,
    cause: str,
    now: float,
    replacing: SavedGame | None = None,
) -> SavedGame:
    """Start a game with nobody seated, and end the one that it replaces, if that has not moved."""
    if replacing:
        moved = (events.c.game_id == replacing.id) & (events.c.number == replacing.count)
        connection.execute(
            update(games).where(games.c.id == replacing.id, ~exists().where(moved)), {"live": None}
        )
    row = place._asdict() | _columns_of(board)
    row |= {"live": True, "starter_id": starter_id, "cause": cause, "active_at": now}
    row |= {"shown": -1, "noticed_turn": -1, "finished": False, "first_board": row["board"]}
    # The new game's first board removes the old game's last.
    row["message_id"] = replacing.message_id if replacing else ""
    try:
        game_id: int = connection.execute(insert(games).returning(games.c.id), row).scalar_one()
    except IntegrityError:
        raise ConflictError from None
    saved = SavedGame(game_id, place, board, board, starter_id, True, now)
    return replace(saved, message_id=row["message_id"])


def append(
    connection: Connection,
    saved: SavedGame,
    new_events: Sequence[Event],
    newcomers: Sequence[Person],
    *,
    result: Game,
    cause: str,
    now: float,
    checkpoint: Checkpoint = NO_CHECKPOINT,
) -> None:
    """Add events that lead to `result`. If another process added any first, it is a conflict."""
    summary = _columns_of(saved.board) | {
        "checkpoint_at": checkpoint.at,
        "checkpoint": checkpoint.state,
        "first_board": dump_board(saved.first_board),
        "live": None if result.over else True,
        "finished": result.finisher is not None,
        "winner": result.winner,
        # Never back, or a clock that was behind for a while would have the game pruned.
        "active_at": max(now, saved.active_at),
    }
    if not connection.execute(_STILL_LIVE, summary | {"this": saved.id}).rowcount:
        raise ConflictError
    event_rows = [
        event._asdict() | {"game_id": saved.id, "number": number, "cause": cause, "at": now}
        for number, event in enumerate(new_events, saved.count)
    ]
    try:
        connection.execute(insert(events), event_rows)
    except IntegrityError:
        raise ConflictError from None
    for number, person in enumerate(newcomers, len(saved.people)):
        row = person._asdict() | {"game_id": saved.id, "number": number}
        connection.execute(insert(players), row)


def mark_shown(connection: Connection, game_id: int, count: int, message_id: str) -> None:
    news = {"shown": count, "message_id": message_id}
    connection.execute(_NOT_BEHIND, {"this": game_id, "count": count, **news})


def claim_notice(connection: Connection, game_id: int, turn_began: int) -> bool:
    """True for the first to ask in each turn."""
    first = update(games).where(games.c.id == game_id, games.c.noticed_turn != turn_began)
    return bool(connection.execute(first, {"noticed_turn": turn_began}).rowcount)


def claim_reminder(connection: Connection, game_id: int, reminder: int) -> bool:
    """True for the first to ask. A game's reminders are numbered upwards, from 1."""
    first = update(games).where(games.c.id == game_id, games.c.reminded < reminder)
    return bool(connection.execute(first, {"reminded": reminder}).rowcount)


def rewind(connection: Connection, saved: SavedGame, now: float) -> SavedGame:
    """The clock has stepped back, so say that the events that lie in its future happened now."""
    recent = update(events).filter_by(game_id=saved.id)
    recent = recent.where(events.c.number >= saved.checkpoint.at, events.c.at > now)
    connection.execute(recent.values(at=now))
    return replace(saved, times=tuple(min(time, now) for time in saved.times))


def standings(connection: Connection, platform: str, chat_id: str, most: int) -> list[Standing]:
    """The chat's best players by wins, under their latest names, from games played to the end."""
    played, wins = func.count(), func.count(case((players.c.number == games.c.winner, 1)))
    totals = (
        select(players.c.user_id, played.label("played"), wins.label("wins"))
        .add_columns(func.max(games.c.id).label("latest"))
        .join_from(games, players)
        .where(games.c.platform == platform, games.c.chat_id == chat_id, games.c.finished)
        .where(players.c.user_id != FORGOTTEN)
        .group_by(players.c.user_id)
        .subquery()
    )
    latest_seat = (players.c.game_id == totals.c.latest) & (players.c.user_id == totals.c.user_id)
    rows = connection.execute(
        select(players.c.user_id, players.c.name, totals.c.played, totals.c.wins)
        .join_from(totals, players, latest_seat)
        .order_by(totals.c.wins.desc(), totals.c.played, players.c.game_id, players.c.number)
        .limit(most)
    )
    return [Standing(Person(row.user_id, row.name), row.played, row.wins) for row in rows]


def _is_on(platform: str) -> ColumnElement[bool]:
    """Spelt so that no index serves it: the one by platform would read nearly every game."""
    return games.c.platform + "" == platform


def _whole(connection: Connection, game: Row[*tuple[object, ...]] | None) -> SavedGame | None:
    if game is None:
        return None
    # Events are read before players, so that a commit in between leaves no unknown player.
    happened = connection.execute(_EVENTS, {"game_id": game.id, "since": game.checkpoint_at}).all()
    people = connection.execute(_PEOPLE, {"game_id": game.id})
    return SavedGame(
        id=game.id,
        place=Place(game.platform, game.chat_id, game.topic),
        board=_board_in(game),
        first_board=load_board(game.first_board or game.board),
        starter_id=game.starter_id,
        live=bool(game.live),
        active_at=game.active_at,
        people=tuple(Person(row.user_id, row.name) for row in people),
        events=tuple(
            Event(EventKind(row.kind), row.player, row.roll, row.other_die) for row in happened
        ),
        times=tuple(row.at for row in happened),
        shown=game.shown,
        message_id=game.message_id,
        checkpoint=Checkpoint(game.checkpoint_at, game.checkpoint),
    )


def _columns_of(board: Board) -> dict[str, Any]:
    rules = board.rules
    repeated = {"six_again": rules.six_again, "bump": rules.bump, "clock": rules.has_clock}
    return {"board": dump_board(board), **repeated}


def _board_in(game: Row[*tuple[object, ...]]) -> Board:
    """Games stored by release 1.0 or 1.1 have three of their rules only in columns."""
    clock = None if game.clock else False
    return load_board(game.board).with_rules(six_again=game.six_again, bump=game.bump, clock=clock)
