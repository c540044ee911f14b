"""`snakeline check`: try what the bot needs, and name what to fix. It changes nothing."""

import tempfile
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from sqlalchemy import Connection

from platforms.page import check_page
from platforms.setup_error import SetupError
from service.settings import Settings
from service.startup import inspect_database
from store import updates
from store.migrate import outdated_revision

NO_TOKEN = (
    "No token is set: get one from @BotFather in Telegram (/newbot) "
    "and put TELEGRAM_BOT_TOKEN=... in a file named .env."
)

Check = Callable[[], Awaitable[str]]
"""Says what it found, or raises a `SetupError`."""


async def check(settings: Settings, platforms: Mapping[str, Check]) -> bool:
    print("ok   settings")
    well = bool(platforms)
    checks: dict[str, Check] = {"database": partial(_check_database, settings), **platforms}
    if url := settings.page_url:
        checks["page"] = partial(check_page, url, settings.http_host, settings.page_port)
    for name, attempt in checks.items():
        try:
            print(f"ok   {name}: {await attempt()}")
        except SetupError as error:
            print(f"FIX  {name}: {error}")
            well = False
    if not platforms:
        print(f"FIX  tokens: {NO_TOKEN}")
    return well


async def _check_database(settings: Settings) -> str:
    with inspect_database(settings) as database:
        if database.file and database.is_missing:
            with tempfile.TemporaryFile(dir=database.file.parent, buffering=0) as trial:
                trial.write(bytes(updates.REHEARSAL_BYTES))
            return f"sqlite, to be made at {database.file}"
        revision = await database.run(outdated_revision)
        await database.run(_rehearse_first_table if revision == "" else updates.rehearse)
    state = "up to date" if revision is None else "to be brought up to date when the bot starts"
    return f"{database.engine.dialect.name}, schema {state}"


def _rehearse_first_table(connection: Connection) -> None:
    connection.exec_driver_sql("CREATE TABLE rehearsal (id INTEGER)")
    connection.rollback()
