"""The page itself, in a browser that all these tests share."""

import asyncio
import random
import re
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import unquote

import pytest
import pytest_asyncio
from playwright.async_api import expect

from chat.translation import _, languages, speaking
from platforms.page.server import STATIC
from solvers.fill import Grid, dump_grid, solve_grid
from solvers.fill.playing import STEPS, Line
from solvers.fill.stored_path import write_path
from store import levels
from store.level import Level
from tests.handlers.play.playing import (
    last_attempt,
    line_now,
    newest_level,
    open_room,
    press_play,
    send,
)
from tests.handlers.samples import ask
from tests.harness import BOT, environment, free_port
from tests.platforms.page.phone import CHROMIUM, chromium, phone_at
from tests.platforms.page.visiting import PAGE_URL, address, with_page
from tests.standins.transcript import PATIENCE, until

pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="no browser: install chromium, or use .ci/run"),
    pytest.mark.asyncio(loop_scope="module"),
]

#  1 . 3 . .
#  . . . . .     There is a wall under (1, 1).
#  . . . . .
#  2 . . 4 #
ZIP = Grid(
    (".....", ".....", ".....", "....#"),
    numbers=((0, 0), (3, 0), (0, 2), (3, 3)),
    walls=frozenset({((1, 1), (2, 1))}),
)
DARK = {"bg_color": "#212121", "text_color": "#ffffff", "button_color": "#8774e1"}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


@asynccontextmanager
async def showing(grid, browser, router, theme=None, **options):
    """The page in Telegram, with a level of the test's own."""
    path = solve_grid(grid).path or (grid.start,)
    level = Level("a2", dump_grid(grid), write_path(path), "easy", "1")
    async with with_page("telegram", router) as (telegram, port):
        person = telegram.person()
        url = address(person, await open_room(person), port, theme=theme)
        await router.database.run(levels.add, level, router.now())
        async with phone_at(browser, re.sub(r"level=\w+", "level=a2", url), **options) as phone:
            yield phone


async def saved(database, line):
    await until(lambda: line_now(database) == tuple(line))


async def test_a_daily_puzzle_from_a_telegram_group(browser, router, database):
    async with with_page("telegram", router, main_mini_app=PAGE_URL) as (telegram, port):
        name, group = "<img src=x> & Co", telegram.group()
        person = telegram.person(name)
        person.chat.started = False
        post = await ask(telegram.person(), "daily", "zip", chat=group)
        async with phone_at(browser, address(person, post, port, "Play")) as phone:
            await phone.shows("passing the numbers in order")
            swipes = await phone.posted("web_app_setup_swipe_behavior")
            assert swipes == [{"allow_vertical_swipe": False}]
            await phone.swipe(newest_level(database)[1])
            for text in "Solved!", "1-day streak", name:
                await phone.shows(text)
            await expect(phone.page.get_by_role("grid")).to_be_hidden()
            await group.message_where(lambda message: f"🥇 {name}" in message.text)

            await phone.tap("Share")
            (shared,) = await phone.posted("web_app_open_tg_link")
            assert re.match(
                r"/share/url\?url=.*start=daily.*✅", unquote(shared["path_full"]), re.S
            )
            await phone.tap("Remind me")
            assert await phone.posted("web_app_request_write_access")
            allow = "Telegram.WebView.receiveEvent('write_access_requested', {status: 'allowed'})"
            await phone.page.evaluate(allow)
            await phone.shows("each day at")
            await phone.tap("Today's Fill")
            await phone.shows("Drag from the green dot")


async def test_a_daily_puzzle_from_a_discord_channel(browser, router, database):
    async with with_page("discord", router) as (discord, port):
        person, channel = discord.person(), discord.group()
        board = await press_play(person, await ask(person, "daily", "fill", chat=channel))
        path = newest_level(database)[1]
        url = address(person, board, port)
        async with phone_at(
            browser, url, permissions=["clipboard-read", "clipboard-write"]
        ) as phone:
            await phone.drag(*path[:4])
            await phone.tap("Hint")
            await phone.shows("You are on track")
            await phone.drag(*path[3:])
            await phone.shows("1 hint")
            await phone.tap("Share")
            await phone.shows("Copied")
            assert "✅" in await phone.page.evaluate("navigator.clipboard.readText()")
        result = await channel.message_where(lambda message: "Solved" in message.text)
        assert (result.id, result.only_for) == (board.id, person)


class TerminalProcess:
    def __init__(self, folder, **settings):
        self._folder, self._environment = folder, environment(workers=1, **settings)

    async def __aenter__(self):
        pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
        self._process = await asyncio.create_subprocess_exec(
            sys.executable, BOT, cwd=self._folder, env=self._environment, **pipes
        )
        return self

    async def __aexit__(self, *_failure):
        self._process.kill()
        await self._process.wait()

    def type(self, line):
        self._process.stdin.write(f"{line}\n".encode())

    async def prints(self, pattern):
        async with asyncio.timeout(4 * PATIENCE):
            async for line in self._process.stdout:
                if found := re.search(pattern, line.decode()):
                    return found[0]
        raise AssertionError("The bot has stopped")


async def test_a_daily_puzzle_from_the_terminal_outlives_a_kill(
    browser, tmp_path, database, database_url
):
    bot = TerminalProcess(tmp_path, database_url=database_url, page_port=free_port())
    async with AsyncExitStack() as stack:
        async with bot:
            assert await bot.prints(r"http://127.0.0.1:\d+/\?level=daily#key=\S+")
            bot.type("/daily")
            link = await bot.prints(r"(?<=Draw by finger: )\S+")
            phone = await stack.enter_async_context(phone_at(browser, link))
            path = newest_level(database)[1]
            await phone.press(path[0])
            await phone.slide(*path[1:5])
            await saved(database, path[:5])

        await phone.slide(*path[5:9])
        await phone.lift()
        await phone.shows("No connection")
        assert await phone.line() == path[:9]
        async with bot:
            await bot.prints("http")
            await saved(database, path[:9])

        # This time the page is closed too, before it could save.
        await phone.drag(*path[8:12])
        await phone.page.goto("about:blank")
        async with bot:
            await bot.prints("http")
            await phone.page.goto(link)
            await saved(database, path[:12])
            await phone.swipe(path[11:])
            await phone.shows("Solved!")
            await bot.prints("🎉 Solved!")


async def test_what_a_finger_does(browser, router, database):
    async with showing(ZIP, browser, router) as phone:

        async def warnings():
            felt = await phone.posted("web_app_trigger_haptic_feedback")
            return sum(each.get("notification_type") == "warning" for each in felt)

        await phone.drag((0, 0), (0, 4))
        assert await phone.line() == ((0, 0), (0, 1))
        await phone.shows("That number has to wait")
        await phone.drag((0, 1), (2, 1), (3, 1))
        assert (await phone.line())[-1] == (1, 1)
        await phone.shows("A wall is in the way")
        assert await warnings() == 2

        await phone.drag((1, 1), (1, 4), (3.4, 4.6))
        so_far = (0, 0), (0, 1), (1, 1), (1, 2), (1, 3), (1, 4), (2, 4)
        assert await phone.line() == so_far
        await phone.shows("There is no tile")

        # Straying onto the row above cuts nothing, and the line catches up.
        await phone.drag((2, 4), (2, 3), (1.3, 2.8), (1.3, 1.2), (2, 1))
        assert await phone.line() == (*so_far, (2, 3), (2, 2), (2, 1))
        await phone.drag((1.4, 1))
        assert len(await phone.line()) == len(so_far) + 3, "a touch just off the head has cut"
        await phone.drag((2, 1), (2, 3), (1.2, 4.2), (1, 3))
        assert await phone.line() == so_far[:5]
        await phone.drag((1, 1))
        assert await phone.line() == so_far[:3]
        # A corner that is cut goes by the side that is open.
        await phone.drag((1, 1), (2, 0))
        cut_corner = *so_far[:3], (1, 0), (2, 0)
        assert await phone.line() == cut_corner

        await phone.tap("Restart")
        assert await phone.line() == so_far[:1]
        for line in cut_corner, so_far[:3], so_far[:5]:
            await phone.tap("Undo")
            assert await phone.line() == line
        await saved(database, so_far[:5])

        for _flick in range(8):
            await phone.press((0, 0))
            await asyncio.gather(*(phone.slide((sixth / 3, 0)) for sixth in range(7)), phone.lift())
            await phone.tap("Restart")
            assert await phone.line() == so_far[:1], "a tap after a flick was lost"


async def test_the_line_is_painted_by_the_next_frame_though_the_server_hangs(browser, router):
    is_painted = """async () => {
        await new Promise(requestAnimationFrame);
        const canvas = document.querySelector("canvas"), pitch = canvas.width / 5;
        return canvas.getContext("2d").getImageData(pitch * 0.5, pitch * 2.5, 1, 1).data[3] > 0;
    }"""
    async with showing(ZIP, browser, router) as phone:
        await phone.page.route("**/api/*", lambda _never_answered: None)
        await phone.press((0, 0))
        assert not await phone.page.evaluate(is_painted)
        await phone.slide((2, 0))
        assert await phone.page.evaluate(is_painted)


async def test_a_mouse_the_keys_and_a_screen_reader(browser, router):
    desktop = {"size": (1280, 720), "is_mobile": False, "has_touch": False}
    async with showing(ZIP, browser, router, **desktop) as phone:
        page = phone.page
        await phone.cell((0, 0)).drag_to(phone.cell((2, 0)))
        await phone.cell((2, 3)).hover()
        for key in "ArrowRight", "ArrowUp", "ArrowRight", "ArrowLeft", "ArrowDown":
            await page.keyboard.press(key)
        await phone.cell((3, 0)).dispatch_event("click")
        assert await phone.line() == ((0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (3, 0))
        await phone.shows("No way on")
        await page.keyboard.press("Control+z")
        labels = {
            (2, 1): "Row 3, column 2, wall above, step 4 of 19",
            (3, 0): "Row 4, column 1, number 2",
            (3, 4): "Row 4, column 5, no tile",
        }
        for cell, label in labels.items():
            await expect(phone.cell(cell)).to_have_accessible_name(label)


async def test_a_lost_answer_and_moves_in_the_chat_lose_nothing(browser, router, database):
    async def lose_answer(route):
        await route.fetch()
        await route.abort()

    async with with_page("telegram", router) as (telegram, port):
        person = telegram.person()
        board = await open_room(person)
        async with phone_at(browser, address(person, board, port)) as phone:
            await phone.page.route("**/api/line", lose_answer, times=1)
            await phone.drag((0, 0), (0, 1))
            await saved(database, [(0, 0), (0, 1)])
            await phone.drag((0, 1), (0, 2))
            await saved(database, [(0, 0), (0, 1), (0, 2)])
            await expect(phone.page.locator("#status")).to_be_empty()

            board = await send(person, board, "D1")
            in_chat = line_now(database)
            await phone.drag((0, 0))
            await phone.shows("You have played on elsewhere")
            assert await phone.line() == line_now(database) == in_chat

            await send(person, board, "L1")
            back = "Telegram.WebView.receiveEvent('visibility_changed', {is_visible: true})"
            await phone.page.evaluate(back)
            await expect(phone.cell((1, 1))).to_have_attribute("aria-selected", "true")
            assert not last_attempt(database).is_finished


async def test_in_telegram_for_the_web_it_speaks_through_its_frame(browser, router):
    client = """(url) => {
        const frame = Object.assign(document.createElement("iframe"), {src: url});
        const eventData = {theme_params: {bg_color: "#102030"}};
        const theme = {eventType: "theme_changed", eventData};
        addEventListener("message", ({data}) => {
            const isReady = JSON.parse(data).eventType === "web_app_ready";
            if (isReady) frame.contentWindow.postMessage(JSON.stringify(theme));
        });
        document.body.replaceChildren(frame);
    }"""

    async def without_policy(route):
        """It lets only Telegram frame the page."""
        await route.fulfill(body=(STATIC / "index.html").read_bytes(), content_type="text/html")

    async with showing(ZIP, browser, router) as phone:
        page, url = phone.page, phone.page.url
        await page.route("**/?level=*", without_policy)
        await page.route(
            "**/client", lambda route: route.fulfill(body="", content_type="text/html")
        )
        await page.goto(url.partition("?")[0] + "client")
        await page.evaluate(client, url)
        framed = page.frame_locator("iframe").locator("body")
        await expect(framed).to_have_css("background-color", "rgb(16, 32, 48)")


async def test_the_pages_rules_are_the_servers(browser, router):
    chance = random.Random(1)
    tries = ["".join(chance.choices("LUDR", k=60)) for _ in range(300)]
    expected = []
    for moves in tries:
        line = Line(ZIP, [ZIP.start])
        expected.append([(why := line.move(STEPS[each])) and why.name.lower() for each in moves])
    assert len({why for each in expected for why in each}) == 7
    play = """async ([grid, tries]) => {
        const { Line } = await import("./line.js");
        return tries.map((moves) => {
            const line = new Line(grid);
            return [...moves].map((move) => line.move(move)?.obstacle ?? null);
        });
    }"""
    async with showing(ZIP, browser, router) as phone:
        async with phone.page.expect_response("**/api/open") as opened:
            await phone.page.reload()
        grid = (await (await opened.value).json())["grid"]
        assert await phone.page.evaluate(play, [grid, tries]) == expected


async def test_the_largest_level_fits_every_screen_in_either_theme(browser, router):
    largest = Grid(("S" + "." * 8, *["." * 9] * 8))
    async with showing(largest, browser, router, DARK, color_scheme="light") as phone:
        page, body = phone.page, phone.page.locator("body")
        for width, height in (320, 568), (390, 844), (740, 360), (1440, 900):
            await page.set_viewport_size({"width": width, "height": height})
            await phone.frame()
            await phone.frame()
            for part in "#board", "#hint", "#clock", "#rule":
                await expect(page.locator(part)).to_be_in_viewport(ratio=1)
            assert (await phone.cell((8, 8)).bounding_box())["width"] >= 30

        await expect(body).to_have_css("background-color", "rgb(33, 33, 33)")
        await page.evaluate("Telegram.WebView.receiveEvent('theme_changed', {theme_params: {}})")
        await expect(body).to_have_css("background-color", "rgb(251, 250, 247)")
        await page.emulate_media(color_scheme="dark")
        await expect(body).to_have_css("background-color", "rgb(20, 24, 36)")

        await page.goto(page.url.partition("?")[0])
        await phone.shows("This link has expired")


@pytest.mark.parametrize("language", languages())
async def test_no_word_is_cut_off_on_a_small_phone(browser, router, database, language):
    cut_off = """[...document.querySelectorAll("h1, h2, p, li, button")].filter(it => {
        const range = document.createRange();
        range.selectNodeContents(it.querySelector("span") ?? it);
        const words = range.getBoundingClientRect();
        const room = (it.closest("button") ?? it).getBoundingClientRect();
        return words.left < room.left - 1 || words.right > Math.min(room.right, innerWidth) + 1;
    }).map(it => it.textContent)"""
    async with with_page("telegram", router) as (telegram, port):
        person = telegram.person(language=language.replace("_", "-"))
        with speaking(language):
            draw, solved = _("👆 Draw by finger"), _("Solved!")
        url = address(person, await ask(person, "daily", "zip"), port, draw)
        async with phone_at(browser, url, size=(320, 568)) as phone:
            await phone.page.locator("#hint").tap()
            await expect(phone.page.locator("#hints")).to_have_text("1")
            await expect(phone.page.locator("#hint")).to_be_in_viewport(ratio=1)
            assert await phone.page.evaluate(cut_off) == []
            await phone.page.locator("#restart").tap()
            await phone.swipe(newest_level(database)[1])
            await phone.shows(solved)
            assert await phone.page.evaluate(cut_off) == []
