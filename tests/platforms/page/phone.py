"""Debian's Chromium as a phone, with a finger that makes real touch events."""

import shutil
from contextlib import asynccontextmanager
from itertools import pairwise

from playwright.async_api import async_playwright, expect

from tests.standins.transcript import PATIENCE

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
TELEGRAM_CLIENT = """
window.posted = [];
if (window === top) window.TelegramWebviewProxy = {
    postEvent: (name, data) => posted.push([name, JSON.parse(data)]),
};
"""

expect.set_options(timeout=1000 * PATIENCE)


@asynccontextmanager
async def chromium():
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE_FLAGS) as browser,
    ):
        yield browser


@asynccontextmanager
async def phone_at(browser, url, size=(360, 640), **options):
    """Fails if the page has had an error, broken its policy, or asked any other server."""
    screen = {"viewport": dict(zip(("width", "height"), size, strict=True))}
    options = {"has_touch": True, "is_mobile": True} | screen | options
    async with await browser.new_context(**options) as context:
        await context.add_init_script(TELEGRAM_CLIENT)
        page, faults = await context.new_page(), []
        origin = "/".join(url.split("/")[:3]) + "/"
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda asked: asked.url.startswith(origin) or faults.append(asked.url))
        phone = Phone(page, await context.new_cdp_session(page))
        await page.goto(url)
        await phone.ready()
        yield phone
        assert not faults


class Phone:
    """Cells are (row, column) from 0, and a finger may be at a fraction of one."""

    def __init__(self, page, devtools):
        self.page, self._devtools = page, devtools

    async def ready(self):
        await expect(self.page.locator("body")).not_to_have_attribute("data-stage", "loading")
        await self.frame()

    async def frame(self):
        await self.page.evaluate("new Promise(requestAnimationFrame)")

    def cell(self, cell):
        return self.page.locator(f'[data-cell="{cell[0] + 1},{cell[1] + 1}"]')

    async def press(self, cell):
        self._first = await self.cell((0, 0)).bounding_box()
        await self._touch("touchStart", cell)

    async def slide(self, *cells):
        for cell in cells:
            await self._touch("touchMove", cell)

    async def lift(self):
        await self._devtools.send(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}
        )

    async def drag(self, first, *cells):
        await self.press(first)
        await self.slide(*cells)
        await self.lift()

    async def swipe(self, path):
        """So fast that there is an event only where the path turns."""
        steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(path)]
        turns = [cell for cell, (a, b) in zip(path[1:], pairwise(steps), strict=False) if a != b]
        await self.drag(path[0], *turns, path[-1])

    async def tap(self, label):
        await self.page.get_by_role("button", name=label).tap()

    async def line(self):
        """As a screen reader would find it."""
        found = await self.page.locator('[aria-selected="true"]').evaluate_all(
            "cells => cells.map(c => [+c.ariaLabel.match(/step (\\d+)/)[1], c.dataset.cell])"
        )
        return tuple(tuple(int(n) - 1 for n in cell.split(",")) for _step, cell in sorted(found))

    async def shows(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def posted(self, name):
        """What the page has sent to Telegram's client under this name."""
        return [data for each, data in await self.page.evaluate("posted") if each == name]

    async def _touch(self, kind, cell):
        box = self._first
        x, y = box["x"] + (cell[1] + 0.5) * box["width"], box["y"] + (cell[0] + 0.5) * box["height"]
        event = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
        await self._devtools.send("Input.dispatchTouchEvent", event)
