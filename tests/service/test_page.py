"""The page's settings, as an operator meets them."""

import socket

import aiohttp
import pytest

from platforms.setup_error import SetupError
from service.page import local_page
from service.settings import Settings
from tests.handlers.samples import ask
from tests.harness import BotProcess, free_port, telegram_settings
from tests.platforms.page.visiting import PAGE_URL, Visit, address


async def test_with_an_address_the_bot_serves_it_and_a_kill_loses_no_stroke(telegram, tmp_path):
    person, port = telegram.person(), free_port()
    settings = telegram_settings(telegram) | {"page_url": PAGE_URL, "page_port": port}
    async with BotProcess(tmp_path, **settings) as bot, aiohttp.ClientSession() as session:
        await telegram.bot_is_listening()
        visit = Visit(session, address(person, await ask(person, "daily"), port))
        await visit.open()
        hinted = (await visit.send("", "hint")).body["attempt"]["moves"]
        await visit.send(hinted[:-1])
        await bot.kill()
        await bot.start()
        await ask(person, "help")
        assert (await visit.open()).body["attempt"]["moves"] == hinted[:-1]
    assert "set PAGE_URL" not in bot.output


async def test_without_one_start_up_says_how_to_get_it_and_no_port_is_opened(telegram, tmp_path):
    port = free_port()
    async with BotProcess(tmp_path, **telegram_settings(telegram), page_port=port) as bot:
        await ask(telegram.person(), "help")
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
    assert bot.output.count("set PAGE_URL") == 1


async def test_check_tries_the_address(telegram, tmp_path):
    settings = telegram_settings(telegram) | {"page_url": telegram.url, "page_port": free_port()}
    async with BotProcess(tmp_path, "check", **settings) as bot:
        assert await bot.exit_status() == 2
    assert f"FIX  page: {telegram.url} is not the page" in bot.output


@pytest.mark.parametrize(
    "settings",
    [
        {"page_url": "http://page.example"},
        {"page_url": "http://localhost.example"},
        {"page_url": "http://localhost:8081", "telegram_bot_token": "1:a"},
    ],
)
def test_an_address_that_would_break_every_board_or_expose_a_key_is_refused(settings):
    with pytest.raises(SetupError, match="https://"):
        Settings(**settings)


async def test_a_second_terminal_finds_a_port_unless_one_was_asked_for(router):
    port = free_port()
    by_default = Settings.model_construct(set(), page_port=port)
    async with local_page(by_default, router) as first, local_page(by_default, router) as second:
        assert first.url == f"http://127.0.0.1:{port}" != second.url
        with pytest.raises(SetupError, match="PAGE_PORT"):
            async with local_page(Settings(page_port=port), router):
                pass
