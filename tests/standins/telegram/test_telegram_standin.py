"""The stand-in is only worth having if it refuses what Telegram refuses."""

import asyncio
import io

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Site
from PIL import Image
from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InlineQueryResultCachedPhoto,
    InputMediaPhoto,
    MessageEntity,
    error,
)
from telegram.request import HTTPXRequest

from tests.shared_data import needs_shared
from tests.standins.pictures import plain_picture
from tests.standins.telegram import TelegramStandIn
from tests.standins.telegram.spec import value_problem
from tests.standins.transcript import until

pytestmark = pytest.mark.filterwarnings("ignore::telegram.warnings.PTBDeprecationWarning")


@pytest.fixture
async def telegram():
    async with TelegramStandIn() as telegram:
        yield telegram


def bot_for(telegram):
    # Plain HTTP needs no certificates, and loading them would take most of each test's time.
    request = HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})
    urls = {"base_url": f"{telegram.url}/bot", "base_file_url": f"{telegram.url}/file/bot"}
    return Bot(telegram.token, request=request, get_updates_request=request, **urls)


@pytest.fixture
async def bot(telegram):
    async with bot_for(telegram) as bot:
        yield bot


def keyboard(data):
    return InlineKeyboardMarkup([[InlineKeyboardButton("More", callback_data=data)]])


async def test_a_conversation(telegram, bot):
    one = telegram.person()
    await one.command("hint", "start 1,1", picture=plain_picture(1000, 2000))
    [update] = await bot.get_updates()
    file = await update.message.photo[-1].get_file()
    assert Image.open(io.BytesIO(await file.download_as_bytearray())).size == (640, 1280)

    await update.message.reply_photo(
        plain_picture(), "12", filename="a.png", reply_markup=keyboard("m")
    )
    hint = await one.chat.next_message()
    assert (hint.text, hint.picture, hint.labels) == ("12", plain_picture(), ["More"])

    press = await one.press(hint, "More", wait=False)
    [update] = await bot.get_updates(offset=update.update_id + 1)
    await update.callback_query.answer("Here")
    media = InputMediaPhoto(plain_picture(9, 9), filename="b.png")
    await update.callback_query.edit_message_media(media)
    edit = await one.chat.next_message()
    assert (await press.answered()).notice == "Here"
    assert (edit.id, edit.edited, edit.picture) == (hint.id, True, plain_picture(9, 9))
    with pytest.raises(error.BadRequest, match="too old"):
        await update.callback_query.answer()

    query = await one.inline(wait=False)
    file_id = hint.raw["photo"][-1]["file_id"]
    await bot.answer_inline_query(query.id, [InlineQueryResultCachedPhoto("1", file_id)])
    assert [result.picture for result in query.results] == [plain_picture()]


@pytest.mark.parametrize(
    ("method", "arguments", "description"),
    [
        ("send_message", {"text": "🐍" * 2049}, "too long"),
        ("send_message", {"text": " "}, "empty"),
        ("send_message", {"text": "a", "reply_markup": keyboard("é" * 33)}, "data_invalid"),
        ("send_message", {"text": "ab", "entities": [MessageEntity("pre", 1, 2)]}, "entities"),
        ("send_message", {"text": "🐍b", "entities": [MessageEntity("pre", 1, 2)]}, "entities"),
        ("send_photo", {"photo": plain_picture(), "caption": "a" * 1025}, "caption is too long"),
        ("send_photo", {"photo": plain_picture(210, 10), "filename": "a.png"}, "dimensions"),
        ("send_photo", {"photo": plain_picture(9500, 501), "filename": "a.png"}, "dimensions"),
        ("send_photo", {"photo": plain_picture()}, "ext_invalid"),
        ("send_photo", {"photo": b"words", "filename": "a.png"}, "process_failed"),
        pytest.param(
            "send_message", {"text": "a", "api_kwargs": {"txet": 1}}, "txet", marks=needs_shared
        ),
    ],
)
async def test_a_broken_rule_is_refused_and_fails_the_test(method, arguments, description):
    with pytest.raises(AssertionError, match="broke the platform's rules"):
        async with TelegramStandIn() as telegram, bot_for(telegram) as bot:
            with pytest.raises(error.BadRequest, match=f"(?i){description}"):
                await getattr(bot, method)(telegram.person().id, **arguments)


@needs_shared
async def test_its_own_updates_follow_the_specification(telegram):
    one, topic = telegram.person(), telegram.group(forum=True).topic()
    said = await one.command("roll", chat=topic, anonymous=True)
    await one.edit(said, f"/board@{telegram.username}")
    await one.forward(said)
    await one.send_album([plain_picture()] * 2, "/solve")
    await one.send_document(b"S.", "grid.txt")
    await one.press(said, data="x", wait=False)
    await one.inline("S.", wait=False)
    telegram.group().migrate()
    updates = list(telegram.updates.pending.values())
    assert len(updates) == 10
    assert value_problem(updates, ["Array of Update"], "update") is None


async def test_privacy_mode(telegram, bot):
    one, group = telegram.person(), telegram.group()
    for unheard in ("hello", "/roll", "/roll@other_bot"):
        await one.say(unheard, chat=group)
    await bot.send_message(group.id, "Send a grid")
    await one.answer(await group.next_message(), "S..")
    await one.say("/board", chat=group)
    assert [update.message.text for update in await bot.get_updates()] == ["S..", "/board"]


async def test_what_can_befall_a_chat(telegram, bot):
    one, group, forum = telegram.person(), telegram.group(), telegram.group(forum=True)
    sent = await bot.send_message(group.id, "a")
    with pytest.raises(error.BadRequest, match="not modified"):
        await sent.edit_text("a")
    group.delete(await group.next_message())
    with pytest.raises(error.BadRequest, match="to edit not found"):
        await sent.edit_text("b")
    group.allows_photos = False
    with pytest.raises(error.BadRequest, match="enough rights"):
        await bot.send_photo(group.id, plain_picture(), filename="a.png")
    group.migrate()
    with pytest.raises(error.ChatMigrated):
        await bot.send_message(sent.chat_id, "a")
    with pytest.raises(error.BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "a", message_thread_id=1)
    one.chat.blocked = True
    with pytest.raises(error.Forbidden):
        await bot.send_message(one.id, "a")


async def test_updates_repeat_until_confirmed_and_pollers_conflict(telegram, bot):
    await telegram.person().say("a")
    [update] = await bot.get_updates()
    assert await bot.get_updates() == (update,)
    first = asyncio.create_task(bot.get_updates(offset=update.update_id + 1, timeout=5))
    await telegram.bot_is_listening()
    assert await bot.get_updates() == ()
    with pytest.raises(error.Conflict):
        await first
    telegram.redeliver()
    assert await bot.get_updates(offset=update.update_id + 1) == (update,)


async def test_a_webhook_is_retried_until_it_succeeds(telegram, bot):
    secrets = []

    async def receive(request):
        secrets.append(request.headers["X-Telegram-Bot-Api-Secret-Token"])
        return web.Response(status=500 if len(secrets) == 1 else 200)

    application = web.Application()
    application.router.add_post("/", receive)
    async with Site(application) as site:
        await bot.set_webhook(str(site.make_url("/")), secret_token="abc")
        await telegram.person().say("a")
        await until(lambda: not telegram.updates.pending)
    assert secrets == ["abc", "abc"]
    with pytest.raises(error.Conflict, match="webhook is active"):
        await bot.get_updates()


async def test_flood_control_is_by_chat():
    async with TelegramStandIn(flood_control=True) as telegram, bot_for(telegram) as bot:
        busy, quiet = telegram.group(), telegram.group()
        for _ in range(20):
            await bot.send_message(busy.id, "a")
        with pytest.raises(error.RetryAfter):
            await bot.send_message(busy.id, "a")
        await bot.send_message(quiet.id, "a")


async def test_faults(telegram, bot):
    one = telegram.person()
    telegram.faults.fail("sendMessage")
    telegram.faults.drop("sendMessage")
    telegram.faults.drop("sendMessage", after_effect=True)
    telegram.faults.hang("sendMessage")
    for text in "abcd":
        with pytest.raises(error.NetworkError):
            await bot.send_message(one.id, text, read_timeout=0.2)
    await telegram.go_offline()
    with pytest.raises(error.NetworkError):
        await bot.send_message(one.id, "e")
    await telegram.come_back()
    await bot.send_message(one.id, "f")
    assert [message.text for message in one.chat.messages] == ["c", "f"]
