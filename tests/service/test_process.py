"""bot.py as a process of its own, against the stand-ins."""

import asyncio
import re
from contextlib import closing

import aiohttp
import psutil
from aiohttp import web
from prometheus_client.parser import text_string_to_metric_families

from platforms.listener import Listener
from store.database import Database
from tests.handlers.samples import LEVEL_TEXT, SMALL, ask, screenshot, tap
from tests.harness import ROOT, BotProcess, discord_settings, free_port, telegram_settings
from tests.standins.transcript import until

BREAK_WORKERS = "from chat import worker; worker._PROGRAM = 'raise SystemExit(1)'; bot.main()"


async def http(method, port, path, **options):
    async with (
        aiohttp.ClientSession() as session,
        session.request(method, f"http://127.0.0.1:{port}{path}", **options) as response,
    ):
        return response.status, await response.text()


async def test_a_whole_visit_leaves_no_secret_message_or_picture_behind(telegram, tmp_path):
    async with BotProcess(tmp_path, **telegram_settings(telegram), log_level="debug") as bot:
        one, two, group = telegram.person(), telegram.person("Player Two"), telegram.group()
        telegram.faults.fail("download", 502)
        assert (await ask(one, "solve", picture=screenshot())).picture
        assert (await ask(one, "snakes")).picture
        await ask(one, "solve", "confidential")
        await ask(one, "newgame", "size 12 3:9 overshoot win", chat=group)
        board, turns = await ask(one, "roll", chat=group), [two, one] * 12
        while "wins!" not in board.text:
            board = await tap(turns.pop(0), board, "🎲 Roll")
        assert {"solve", "snakes", "roll"} < set(telegram.menus["zh"])
        assert await bot.stop() == 0
    assert not re.search("stand-in-token|confidential|Player|Traceback", bot.output)
    assert {file.suffix for file in tmp_path.iterdir()} == {".db", ".log"}


async def test_after_sigkill_nothing_is_lost_or_repeated(telegram, tmp_path):
    one, two = telegram.person(), telegram.person("Player Two")
    async with BotProcess(tmp_path, **telegram_settings(telegram)) as bot:
        hint = await ask(one, "hint", LEVEL_TEXT)
        telegram.faults.hang("sendPhoto", times=2)
        await one.command("roll")
        await two.command("solve", SMALL)
        await until(lambda: len(telegram.calls_to("sendPhoto")) == 3)
        unsent = [call.params["caption"] for call in telegram.calls_to("sendPhoto")]
        workers = psutil.Process(bot.process.pid).children()
        await bot.kill()
        await bot.start()
        assert (await one.chat.next_message()).text in unsent
        assert (await two.chat.next_message()).text in unsent
        assert (await one.inline(hint.button("Share").share)).results[0].picture == hint.picture
        assert (await tap(one, hint, "More")).edited
        await until(lambda: not any(map(is_alive, workers)))


def is_alive(process):
    return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


async def test_sigterm_finishes_the_work_in_hand(telegram, tmp_path):
    one = telegram.person()
    async with BotProcess(tmp_path, **telegram_settings(telegram)) as bot:
        slow = telegram.faults.hang("getFile", seconds=1)
        await one.send_photo(screenshot())
        await slow.struck()
        assert await bot.stop() == 0
    assert "Solved!" in (await one.chat.next_message()).text


async def test_a_refused_token_gets_one_sentence(telegram, tmp_path):
    settings = telegram_settings(telegram) | {"telegram_bot_token": "12:wrong-token"}
    async with BotProcess(tmp_path, **settings) as bot:
        assert await bot.exit_status() == 2
    assert len(bot.output.splitlines()) == 1
    assert "@BotFather" in bot.output
    assert "wrong-token" not in bot.output


async def test_both_platforms_share_codes_and_outlast_each_other(telegram, discord, tmp_path):
    port = free_port()
    settings = telegram_settings(telegram) | discord_settings(discord)
    async with BotProcess(tmp_path, **settings, port=port) as bot:
        await discord.bot_is_listening()
        here, there = telegram.person(), discord.person()
        code = (await ask(here, "solve", SMALL)).button("Share").share
        await telegram.go_offline()
        answer = await ask(there, "solve", code)
        assert "Solved! 8 cells" in answer.text
        command = (await tap(there, answer, "Share")).copyable.strip()
        status, body = await http("GET", port, "/health")
        assert (status, body) == (200, '{"database": true, "telegram": false, "discord": true}')
        await telegram.come_back()
        await discord.go_offline()
        await here.say(command)
        assert "Solved! 8 cells" in (await here.chat.next_message()).text
        assert await bot.stop() == 0


async def test_check_names_what_to_fix(telegram, discord, tmp_path):
    settings = telegram_settings(telegram) | discord_settings(discord)
    async with BotProcess(tmp_path, "check", **settings) as well:
        assert await well.exit_status() == 0
    assert well.output.count("ok ") == 4
    telegram.inline = False
    faults = {"discord_bot_token": "wrong", "database_url": "sqlite:///no/such/folder.db"}
    async with BotProcess(tmp_path, "check", **settings | faults) as ill:
        assert await ill.exit_status() == 2
    assert all(cure in ill.output for cure in ("/setinline", "DISCORD_BOT_TOKEN", "DATABASE_URL"))


async def test_metrics_count_requests_and_quote_nobody(telegram, tmp_path):
    port, one = free_port(), telegram.person("Confidential")
    async with BotProcess(tmp_path, **telegram_settings(telegram), port=port):
        answer = await ask(one, "solve", SMALL)
        await ask(one, "confidential", "confidential")
        await one.press(answer, data="confidential::0:0")
        _status, text = await http("GET", port, "/metrics")
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert samples["snakeline_requests_total", "answered", "telegram", "/solve"] == 1
    assert samples["snakeline_handling_seconds_count", "telegram", "button unknown"] == 1
    assert samples["snakeline_answer_seconds_sum", "telegram"] > 0
    assert samples["snakeline_jobs", "puzzles"] == 0
    assert "confidential" not in text.lower()


async def test_health_tells_of_workers_that_cannot_start(telegram, tmp_path):
    port, program = free_port(), tmp_path / "broken_workers.py"
    program.write_text(f"import sys; sys.path.append({str(ROOT)!r}); import bot\n{BREAK_WORKERS}")
    async with BotProcess(tmp_path, program=program, **telegram_settings(telegram), port=port):
        await telegram.bot_is_listening()
        async with asyncio.timeout(30):
            while (answer := await http("GET", port, "/health"))[0] == 200:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
    assert answer == (503, '{"database": true, "telegram": true, "workers": false}')


async def test_stats_add_up_over_restarts_with_no_port_and_no_bot(telegram, tmp_path):
    one = telegram.person("Confidential")
    async with BotProcess(tmp_path, **telegram_settings(telegram)) as bot:
        await ask(one, "solve", picture=screenshot())
        await ask(one, "confidential")
        await bot.stop()
        await bot.start()
        await ask(one, "solve", "S#\n#Q?\n1")
        await bot.stop()
    async with BotProcess(tmp_path, "stats") as stats:
        assert await stats.exit_status() == 0
    assert re.search(r"^/solve +2 ", stats.output, re.MULTILINE)
    assert re.search(r"^In all +3 ", stats.output, re.MULTILINE)
    assert re.search(r"^read +1 +100%", stats.output, re.MULTILINE)
    assert not re.search(f"confidential|{one.id}", stats.output, re.IGNORECASE)


def webhook_settings(telegram, port, public_port=None):
    return telegram_settings(telegram) | {
        "telegram_webhook_url": f"http://127.0.0.1:{public_port or port}/hook",
        "telegram_webhook_secret": "open-sesame",
        "port": port,
    }


async def test_a_webhook_takes_only_updates_with_the_secret(telegram, tmp_path):
    port = free_port()
    async with BotProcess(tmp_path, **webhook_settings(telegram, port)):
        assert (await ask(telegram.person(), "snakes")).picture
        assert not telegram.calls_to("getUpdates")
        for secret, body, status in (
            ("", "{}", 403),
            ("guess", "{}", 403),
            ("open-sesame", "[", 400),
        ):
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
            assert (await http("POST", port, "/hook", data=body, headers=headers))[0] == status


async def test_metrics_are_not_on_a_webhooks_port(telegram, tmp_path):
    port, own = free_port(), free_port()
    async with BotProcess(tmp_path, **webhook_settings(telegram, port), metrics_port=own):
        await telegram.bot_is_listening()
        asked = (port, "/metrics"), (port, "/health"), (own, "/metrics")
        assert [(await http("GET", *place))[0] for place in asked] == [404, 200, 200]


async def test_no_worker_has_a_secret_in_its_environment(telegram, tmp_path):
    secrets = {"pgpassword": "hush", "all_proxy": "http://me:hush@127.0.0.1:1", "no_proxy": "*"}
    database = {"database_url": "sqlite:///hush.db"}
    async with BotProcess(tmp_path, **telegram_settings(telegram), **secrets, **database) as bot:
        await ask(telegram.person(), "solve", SMALL)
        environments = [worker.environ() for worker in psutil.Process(bot.process.pid).children()]
    assert len(environments) >= 2
    assert not re.search("hush|stand-in-token", str(environments))


async def test_two_replicas_start_together_and_play_one_game(telegram, tmp_path, postgres_url):
    """Every update goes to both at once, which is the worst that a load balancer could do."""
    ports, public = (free_port(), free_port()), free_port()

    async def to_both(request):
        body, name = await request.read(), "X-Telegram-Bot-Api-Secret-Token"
        options = {"data": body, "headers": {name: request.headers[name]}}
        answers = await asyncio.gather(*(http("POST", port, "/hook", **options) for port in ports))
        return web.Response(status=max(status for status, _body in answers))

    balancer = Listener()
    first, second = (
        BotProcess(tmp_path, **webhook_settings(telegram, port, public), database_url=postgres_url)
        for port in ports
    )
    async with first, second, balancer.listening("127.0.0.1", public):
        await until(lambda: len(telegram.calls_to("setWebhook")) == 2, within=40)
        with balancer.serving("POST", "/hook", to_both):
            one, two, group = telegram.person(), telegram.person("Player Two"), telegram.group()
            await ask(one, "newgame", "size 100 99:2", chat=group)
            squares = {one.name: 1, two.name: 1}
            for turn, person in enumerate([one, two] * 6):
                if turn == 6:
                    await restart_connections(postgres_url)
                board = await ask(person, "roll", chat=group)
                ((name, roll),) = re.findall(r"(Player \w+) rolled (\d)", board.text)
                before, squares[name] = squares[name], squares[name] + int(roll)
                assert f"{person.name} rolled {roll}: {before} → {squares[name]}" in board.text
                await group.expect_silence(0.15)


async def restart_connections(url):
    """What a client sees of a server's restart: every connection is cut."""
    with closing(Database(url)) as database:
        cut = (
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        assert await database.run(lambda connection: connection.exec_driver_sql(cut).all())
