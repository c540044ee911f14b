"""`snakeline check`: try each thing that the bot needs, and name what to fix."""

from collections.abc import Awaitable, Callable, Mapping

from platforms.setup_error import SetupError
from service.settings import Settings
from service.startup import open_database

NO_TOKEN = (
    "No token is set: get one from @BotFather in Telegram (/newbot) "
    "and put TELEGRAM_BOT_TOKEN=... in a file named .env."
)

Check = Callable[[], Awaitable[str]]
"""Says what it found, or raises a `SetupError`."""


async def check(settings: Settings, platforms: Mapping[str, Check]) -> bool:
    async def database() -> str:
        async with open_database(settings, patience=0) as opened:
            return f"{opened.engine.dialect.name}, schema up to date"

    print("ok   settings")
    well = bool(platforms)
    for name, attempt in {"database": database, **platforms}.items():
        try:
            print(f"ok   {name}: {await attempt()}")
        except SetupError as error:
            print(f"FIX  {name}: {error}")
            well = False
    if not platforms:
        print(f"FIX  tokens: {NO_TOKEN}")
    return well
