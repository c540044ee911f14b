"""Mentions, further messages, edits by id, buried boards and private play, on every platform."""

import asyncio
from dataclasses import replace

import pytest

from chat.actions import Action
from chat.conversation import Mention, Picture, Reply
from chat.handling import move
from platforms import recent_messages
from tests.handlers.conftest import AtTheTerminal, serving
from tests.standins.pictures import plain_picture
from tests.standins.transcript import until

PICTURE = Picture(plain_picture(), "png", "A board", as_text="S . .")
TAP = ((Action("test").button("Tap"),),)


def always(reply):
    async def answer(*_context):
        return reply

    return answer


@pytest.mark.parametrize("picture", [None, PICTURE])
@pytest.mark.parametrize("notifies", [False, True])
async def test_a_mention_reaches_its_user_alone(standin, route, notifies, picture):
    one, namesake = standin.person("*😀 @everyone_"), standin.person("*😀 @everyone_")
    mention = Mention(str(one.id), one.name, notifies)
    bot = Mention("bot", "The bot", notifies)
    text = f"😀 {namesake.name} <@{namesake.id}> {bot} passed. {mention}, roll!"
    route(always(Reply(text, picture=picture, mentions=(bot, mention))))
    await namesake.command("newgame", chat=(group := standin.group()))
    message = await group.next_message()
    assert (message.mentioned, message.notified) == ((one,), (one,) * notifies)
    seen = message.text.replace("\N{WORD JOINER}", "")
    assert seen == f"😀 {one.name} <@{namesake.id}> The bot passed. {one.name}, roll!"


async def test_a_quiet_mention_stays_quiet_beside_a_loud_one(standin, route):
    quiet, loud = standin.person("Kim"), standin.person("Kim")
    mentions = Mention(str(quiet.id), "Kim"), Mention(str(loud.id), "Kim", notifies=True)
    route(always(Reply("{} then {}".format(*mentions), mentions=mentions)))
    await quiet.command("newgame", chat=(group := standin.group()))
    assert (await group.next_message()).notified == (loud,)


async def test_the_terminal_shows_names_characters_and_every_message(router, route, tmp_path):
    mention = Mention("terminal", "Kim", notifies=True)
    route(
        always(Reply(f"{mention} won", "", PICTURE, mentions=(mention,), then=(Reply("Again?"),)))
    )
    one = AtTheTerminal(router, tmp_path)
    await one.command("newgame")
    lines = (await one.chat.next_message()).text.splitlines()
    assert [*lines[:2], lines[3]] == ["Kim won", "S . .", "Again?"]


async def test_a_board_is_edited_and_then_the_win_is_posted(standin, route):
    one, group = standin.person(), standin.group()
    route(always(Reply("Board", picture=PICTURE, buttons=TAP)))
    await one.command("newgame", chat=group)
    board = await group.next_message()
    final = Reply("Final", picture=PICTURE, in_place=True, then=(Reply("Win", picture=PICTURE),))
    nothing, last = Reply(latest=always(Reply())), Reply(latest=always(Reply("Last")))
    route(always(Reply(in_place=True, latest=always(final), then=(nothing, last))))
    await one.press(board, "Tap")
    shown = [await group.next_message() for _ in range(3)]
    assert [(one.text, one.edited, one.only_for) for one in shown] == [
        ("Final", True, None),
        ("Win", False, None),
        ("Last", False, None),
    ]


class Counter:
    """One message that counts the requests, and is edited by its id."""

    def __init__(self, *, by_alarm=False, **fields):
        self.count, self.shown, self.message_id = 0, 0, ""
        self._by_alarm, self._fields = by_alarm, fields

    async def __call__(self, context):
        if self._by_alarm and not context.request.alarm:
            await context.set_alarm("count", Action("test"))
            return Reply()
        self.count += 1
        return Reply(latest=self._draw, in_place=bool(context.request.button), **self._fields)

    async def _draw(self):
        count = self.count

        async def on_sent(receipt):
            self.shown, self.message_id = count, receipt.message_id

        reply = Reply(str(count), "", PICTURE, TAP, edits=self.message_id, on_sent=on_sent)
        return replace(reply, stays_in_view=True) if count > self.shown else Reply()

    async def reaches(self, count):
        await until(lambda: self.shown == count)


@pytest.mark.parametrize("by_alarm", [False, True])
async def test_a_message_is_edited_by_its_id_or_else_posted_again(standin, route, by_alarm):
    counter, one, group = route(Counter(by_alarm=by_alarm)), standin.person(), standin.group()
    for count in 1, 2:
        await one.command("newgame", chat=group)
        await counter.reaches(count)
    first, second = group.history
    assert (second.text, second.id) == ("2", first.id)
    group.delete(second)
    await one.command("newgame", chat=group)
    await counter.reaches(3)
    assert [(message.text, str(message.id)) for message in group.messages] == [
        ("3", counter.message_id)
    ]


async def tap(person, chat, counter):
    """True if the message was posted anew."""
    (old,) = chat.messages
    count = counter.count
    await person.press(old, "Tap")
    await counter.reaches(count + 1)
    await until(lambda: len(chat.messages) == 1)
    return chat.messages[0].id != old.id


async def test_a_board_is_posted_again_once_it_is_buried(standin, route):
    counter, one, group = route(Counter()), standin.person(), standin.group()
    group.bot_is_admin = True
    await one.command("newgame", chat=group)
    await counter.reaches(1)
    moved = []
    for _ in range(recent_messages.BURIED_UNDER + 1):
        await one.say("Nice weather", chat=group)
        moved.append(await tap(one, group, counter))
    assert moved == [False, False, False, True, False]


async def test_talk_that_the_bot_cannot_hear_buries_a_board_in_time(standin, route, monkeypatch):
    counter, one, group = route(Counter()), standin.person(), standin.group()
    await one.command("newgame", chat=group)
    await counter.reaches(1)
    for _ in range(10):
        await one.say("Nice weather", chat=group)
    assert not await tap(one, group, counter)
    monkeypatch.setattr(recent_messages, "UNSEEN_SECONDS", 0)
    assert await tap(one, group, counter)


async def test_a_supergroups_message_ids_count_what_was_not_heard(telegram, route):
    counter, one, group = route(Counter()), telegram.person(), telegram.group(supergroup=True)
    await one.command("newgame", chat=group)
    await counter.reaches(1)
    for _ in range(3):
        await one.say("Nice weather", chat=group)
    await one.command("newgame", chat=group)
    await counter.reaches(2)
    assert group.history[0].id != group.history[1].id


async def test_as_a_users_app_old_boards_do_not_pile_up(router, route, monkeypatch):
    monkeypatch.setattr(recent_messages, "UNSEEN_SECONDS", 0)
    counter = route(Counter())
    async with serving("discord", router) as discord:
        one, group = discord.person(), discord.group(bot_is_member=False)
        await one.command("newgame", chat=group)
        await counter.reaches(1)
        for _ in range(3):
            await one.say("Nice weather", chat=group)
            assert await tap(one, group, counter)


async def test_private_play_on_discord_is_one_ephemeral_message(router, route):
    async with serving("discord", router) as discord:
        one, group = discord.person(), discord.group(bot_is_member=False)
        route(always(Reply("Play", buttons=TAP)))
        await one.command("newgame", chat=group)
        poster = await group.next_message()
        counter = route(Counter(private=True), move)
        await one.press(poster, "Tap")
        mine = await group.next_message()
        held = discord.faults.hang("edit_original")
        for _ in range(20):
            await one.press(mine, "Tap")
            await held.struck()
        held.release()
        await counter.reaches(21)
    assert [(one.text, one.id) for one in group.history[1:]] == [
        (text, mine.id) for text in ("1", "2", "21")
    ]
    assert group.messages[0] == poster
    assert (group.messages[1].only_for, group.messages[1].picture) == (one, PICTURE.data)


async def test_taps_that_outrun_the_flood_limit_share_a_picture(telegram, route):
    counter, one = route(Counter(), move), telegram.person()
    await one.command("newgame")
    board = await one.chat.next_message()
    held = telegram.faults.hang("editMessageMedia")
    await one.press(board, "Tap")
    await held.struck()
    await asyncio.gather(*(one.press(board, "Tap") for _ in range(40)))
    held.release()
    await counter.reaches(42)
    assert [message.text for message in one.chat.history] == ["1", "2", "42"]


async def test_a_press_may_end_in_a_new_message_that_replaces_the_board(standin, route):
    one, group = standin.person(), standin.group()
    route(always(Reply("Board", picture=PICTURE, buttons=TAP)))
    await one.command("newgame", chat=group)
    board = await group.next_message()
    route(always(Reply(in_place=True, latest=always(Reply("Win", supersedes=str(board.id))))))
    await one.press(board, "Tap")
    win = await group.next_message()
    await until(lambda: group.messages == [win])
    assert win.id != board.id
