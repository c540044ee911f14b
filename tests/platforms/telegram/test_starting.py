"""Starting the bot takes nothing from another deployment, or from what its operator wrote."""

import asyncio

import pytest

from handlers.menu import introduction
from platforms.listener import Listener
from platforms.setup_error import SetupError
from platforms.telegram import Webhook, profile, run_telegram
from platforms.telegram.connection import make_bot
from tests.handlers.samples import ask
from tests.harness import on_telegram, running
from tests.standins.telegram import TelegramStandIn
from tests.standins.transcript import until

LIVE = {"url": "https://live.example.org/secret-path"}


@pytest.fixture
async def telegram():
    async with TelegramStandIn() as telegram:
        yield telegram


@pytest.mark.parametrize("trial_url", [None, "https://trial.example.org/hook"])
async def test_a_new_database_leaves_a_live_webhook_alone_however_often(
    telegram, router, trial_url
):
    await telegram.updates.set_webhook(LIVE)
    webhook = trial_url and Webhook(trial_url, "secret", Listener())
    options = {"token": telegram.token, "api_url": telegram.url, "on_health": bool}
    for _trial in range(2):
        with pytest.raises(SetupError, match=r"at live\.example\.org, .*TELEGRAM_TAKE_OVER=true"):
            async with asyncio.timeout(5):
                await run_telegram(router, asyncio.Event(), webhook=webhook, **options)
    assert telegram.updates.webhook == LIVE
    assert not telegram.menus


async def test_the_operator_may_take_it_over(telegram, router):
    await telegram.updates.set_webhook(LIVE)
    async with running(run_telegram, router, telegram, api_url=telegram.url, take_over=True):
        assert (await ask(telegram.person(), "help")).text


@pytest.mark.parametrize("is_first", [True, False])
async def test_a_database_that_has_served_the_bot_removes_its_webhook(telegram, router, is_first):
    if not is_first:
        await router.name_for("telegram", "1")
    async with on_telegram(router, telegram):
        pass
    await telegram.updates.set_webhook(LIVE)
    async with on_telegram(router, telegram):
        await until(lambda: not telegram.updates.webhook)


async def introduce(telegram):
    async with make_bot(telegram.token, telegram.url) as bot:
        await profile.introduce(bot)


async def test_the_operators_description_stays_and_no_translation_hides_it(telegram):
    telegram.descriptions[""] = "The chess club's own bot"
    await introduce(telegram)
    assert telegram.descriptions == {"": "The chess club's own bot"}
    for code, language in ("", "en"), ("zh", "zh_CN"), ("pt", "pt_BR"), ("ru", "ru"):
        assert telegram.short_descriptions[code] == introduction(language)[0]


async def test_an_earlier_releases_description_is_replaced(telegram, monkeypatch):
    telegram.short_descriptions[""] = (
        "Stuck on Fill or Zip? Send a screenshot for a hint or the answer."
    )
    telegram.short_descriptions["zh"] = "棋社的机器人"
    monkeypatch.setattr(profile, "introduction", lambda _language: ("Short", "Full"))
    await introduce(telegram)
    assert telegram.short_descriptions.pop("zh") == "棋社的机器人"
    assert set(telegram.short_descriptions.values()) == {"Short"}
