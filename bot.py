"""Snakeline's command line and start-up.

Each command imports what it needs, so that `solve` loads no database and no chat library.
"""

import argparse
import io
import math
import os
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from chat.translation import speaking, system_language
from platforms.setup_error import SetupError

if TYPE_CHECKING:
    from service.check import Check
    from service.serve import Adapter
    from service.settings import Settings
    from store.saved_answer import SavedAnswer

BAD_INPUT = 2
INTERRUPTED = 130
BROKEN_PIPE = 141


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Raised rather than printed, so that `--json` can report it too."""
        raise SetupError(f"{message}: see `{self.prog} --help`.")


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Arrows and emoji must not crash a console that has none.
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            return run_command(argv)
        finally:
            print(end="", flush=True)
    except BrokenPipeError:
        # As in `| head -1`. Python flushes again as it exits, and that must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE


def run_command(argv: Sequence[str]) -> int:
    try:
        arguments = parser().parse_args(map(shield_grid, argv))
        if arguments.command in ("solve", "puzzle", "snakes"):
            return answer(arguments)
        if arguments.command == "stats":
            return print_stats(arguments.days)
        return start(checking=arguments.command == "check")
    except SetupError as error:
        from platforms.command_line import Question, print_report

        question = Question(next(iter(argv), ""), as_json="--json" in argv)
        return print_report(question, {"status": "error", "message": str(error)})
    except KeyboardInterrupt:
        return INTERRUPTED


def parser() -> Parser:
    root = Parser(
        prog="snakeline",
        description="With no command, run the bot on every platform that has a token, "
        "or as a chat in the terminal if none has.",
    )
    commands = root.add_subparsers(dest="command")
    solve = commands.add_parser("solve", help="solve a one-line puzzle: Fill or Zip")
    puzzle = commands.add_parser("puzzle", help="make a Fill or Zip level with one solution")
    snakes = commands.add_parser("snakes", help="the fewest rolls for a Snakes and Ladders board")
    commands.add_parser("check", help="verify the settings, the database and the tokens")
    stats = commands.add_parser("stats", help="requests, delays and screenshots, from the database")
    stats.add_argument("--days", type=int, default=7, help="7 by default; 1 is today")
    for command in solve, snakes:
        command.add_argument("text", nargs="*", metavar="TEXT", help="as you would type it in chat")
        command.add_argument("--file", type=Path, metavar="F", help="a text file, or - for stdin")
    puzzle.add_argument(
        "text",
        nargs="*",
        metavar="WORD",
        help="fill or zip; easy, medium or hard; a number or word as the seed. "
        "By default fill, medium and a random seed",
    )
    for command in solve, puzzle, snakes:
        command.add_argument(
            "--out", type=Path, metavar="PICTURE", help="where to save the picture"
        )
        command.add_argument("--json", action="store_true", help="print one JSON object")
    for command in solve, snakes:
        command.add_argument(
            "--image", type=Path, metavar="F", help="a screenshot or a photo; TEXT is its caption"
        )
        command.add_argument(
            "--yes", action="store_true", help="take the best reading, and do not ask"
        )
    root.set_defaults(file=None, image=None, yes=False)
    return root


def shield_grid(argument: str) -> str:
    """A grid may begin with dashes, and a space before it keeps it from looking like an option."""
    is_option = re.fullmatch(r"-h?|--([a-z]{3,}(=.*)?)?", argument, re.DOTALL)
    return f" {argument}" if argument.startswith("-") and not is_option else argument


def answer(arguments: argparse.Namespace) -> int:
    from platforms.command_line import Question, run

    text = " ".join(arguments.text)
    files = arguments.file, arguments.image, arguments.out
    with speaking(system_language()):
        return run(
            Question(arguments.command, text, *files, arguments.json, find_saved, arguments.yes)
        )


def find_saved(code: str) -> "SavedAnswer | None":
    from service.startup import saved_answer

    return saved_answer(code)


def print_stats(days: int) -> int:
    import asyncio

    from service.settings import load_settings
    from service.stats import stats

    print(asyncio.run(stats(load_settings(), days)))
    return 0


def start(*, checking: bool) -> int:
    import asyncio

    from service.logs import set_up_logs
    from service.settings import load_settings

    settings = load_settings()
    set_up_logs("ERROR" if checking else settings.log_level, settings.secrets)
    if checking:
        well = asyncio.run(check_everything(settings))
    elif settings.telegram_bot_token or settings.discord_bot_token:
        well = asyncio.run(serve_platforms(settings))
    else:
        well = asyncio.run(chat_in_terminal(settings))
    return 0 if well else BAD_INPUT


async def serve_platforms(settings: "Settings") -> bool:
    from platforms.listener import Listener
    from service.serve import serve

    listener = Listener()
    adapters: dict[str, Adapter] = {}
    if settings.telegram_bot_token:
        from platforms.telegram import Webhook, run_telegram

        url, secret = settings.telegram_webhook_url, settings.telegram_webhook_secret
        adapters["telegram"] = partial(
            run_telegram,
            token=settings.telegram_bot_token.get_secret_value(),
            api_url=settings.telegram_api_url,
            webhook=Webhook(url, secret.get_secret_value(), listener) if url and secret else None,
            speed=settings.telegram_speed,
            take_over=settings.telegram_take_over,
        )
    if settings.discord_bot_token:
        from platforms.discord import run_discord

        adapters["discord"] = partial(
            run_discord,
            token=settings.discord_bot_token.get_secret_value(),
            api_url=settings.discord_api_url,
            gateway_url=settings.discord_gateway_url,
        )
    return await serve(settings, adapters, listener)


async def chat_in_terminal(settings: "Settings") -> bool:
    from chat.rate_limits import RateLimits
    from platforms.terminal import Terminal
    from service.check import NO_TOKEN
    from service.page import local_page
    from service.startup import open_router

    print(NO_TOKEN, "Until then, we can chat here.", flush=True)
    async with (
        open_router(settings, RateLimits(burst=math.inf)) as (router, _clock),
        local_page(settings, router) as page,
    ):
        await Terminal(router, page=page).chat()
    return True


async def check_everything(settings: "Settings") -> bool:
    from platforms.discord import check_discord
    from platforms.telegram import check_telegram
    from service.check import check

    platforms = (
        ("telegram", check_telegram, settings.telegram_bot_token, settings.telegram_api_url),
        ("discord", check_discord, settings.discord_bot_token, settings.discord_api_url),
    )
    checks: dict[str, Check] = {
        name: partial(attempt, token=token.get_secret_value(), api_url=api_url)
        for name, attempt, token, api_url in platforms
        if token
    }
    return await check(settings, checks)


if __name__ == "__main__":
    sys.exit(main())
