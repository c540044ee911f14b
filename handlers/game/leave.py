"""Giving up a seat, by /leave, /remove or leaving the group; or the whole game, by /endgame."""

from collections.abc import Iterable

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Chat, Reply
from chat.translation import _
from handlers.game.show import show_again
from handlers.game.story import player_label
from handlers.game.table import Table, at_table, live_table
from handlers.game.words import CaptionOptions
from solvers.snakes.game import EventKind
from store import games
from store.games import Seat


@at_table
async def leave(context: Context, table: Table | None) -> Reply:
    table = live_table(context, table)
    if context.request.user.anonymous:
        raise RefusalError(
            _("I cannot tell anonymous admins apart. Send this under your own name.")
        )
    if table.sender is None or table.sender not in table.game.playing:
        raise RefusalError(_("You are not in this game."))
    table.add(EventKind.LEFT, table.sender)
    return await table.commit()


async def member_left(context: Context) -> Reply:
    platform, chat, user = context.platform.name, context.request.chat, context.request.user
    await context.database.run(games.mark_left_chat, platform, chat.id, user.id)
    seats = await context.database.run(games.live_seats, platform, user.id)
    await _give_up(context, [seat for seat in seats if seat.chat_id == chat.id])
    return Reply()


async def forget_player(context: Context) -> None:
    """For /forget: take the sender out of every game, past or in progress."""
    seats = await context.database.run(games.forget, context.platform.name, context.request.user.id)
    await _give_up(context, seats)


async def _give_up(context: Context, seats: Iterable[Seat]) -> None:
    """They may be in other chats and topics, and an alarm is the way to speak in each."""
    for chat_id, topic, game_id, player in seats:
        chat = Chat(chat_id, private=False, topic=topic)
        await context.set_alarm(f"gone:{player}", Action("gone", "", game_id, player), chat=chat)


@at_table
async def gone(context: Context, table: Table | None) -> Reply:
    """The alarm that `_give_up` sets."""
    table, player = live_table(context, table), context.action.detail
    if player not in table.game.playing:
        return Reply()
    table.add(EventKind.LEFT, player)
    return await table.commit()


@at_table
async def remove(context: Context, table: Table | None) -> Reply:
    """Removes the one player who is named, or else asks whom."""
    table = await _in_charge(context, table)
    saved, game = table.saved, table.game
    if not game.playing:
        raise RefusalError(_("Nobody has taken a seat yet."))
    if len(named := _named(table, context.request.text)) == 1:
        table.add(EventKind.REMOVED, named[0])
        return await table.commit()
    offered = [
        Action("remove", "", saved.id, number).button(player_label(saved, game, number))
        for number in sorted(game.playing)
    ]
    rows = tuple(tuple(offered[first : first + 2]) for first in range(0, len(offered), 2))
    return Reply(_("Whom shall I remove from the game?"), buttons=rows)


@at_table
async def remove_chosen(context: Context, table: Table | None) -> Reply:
    table, player = await _in_charge(context, table), context.action.detail
    if player not in table.game.playing:
        raise RefusalError(_("That player has already left the game."))
    table.add(EventKind.REMOVED, player)
    await table.commit()
    text = _("{player} was removed from the game.")
    return Reply(
        text.format(player=player_label(table.saved, table.game, player)),
        in_place=True,
        then=(show_again(context, table.saved, CaptionOptions()),),
    )


async def _in_charge(context: Context, table: Table | None) -> Table:
    table = live_table(context, table)
    if not await table.sender_is_in_charge():
        raise RefusalError(_("Only an admin, or whoever started the game, can remove a player."))
    return table


def _named(table: Table, text: str) -> list[int]:
    """Those whose whole name, or one word of it, is `text`."""
    wanted = " ".join(text.casefold().replace("@", " ").split())
    named = []
    for number in table.game.playing:
        name = table.saved.people[number].name.casefold().split()
        if wanted and wanted in (" ".join(name), *name):
            named.append(number)
    return named


@at_table
async def endgame(context: Context, table: Table | None) -> Reply:
    table = live_table(context, table)
    await check_may_end(table)
    table.add(EventKind.ENDED)
    return await table.commit()


async def check_may_end(table: Table) -> None:
    if await table.sender_may_end():
        return
    if table.saved.board.rules.has_clock:
        raise RefusalError(
            _("Ask an admin or whoever started it. Anyone can end it after 10 quiet minutes.")
        )
    raise RefusalError(
        _("Ask an admin or whoever started it. Anyone can end it after a quiet day.")
    )
