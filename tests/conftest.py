import asyncio
import os
import socket
import time
import uuid
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
import time_machine
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url

from store.database import Database
from store.migrate import migrate

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

NOON = datetime.fromisoformat(f"{os.environ.get('TEST_DATE', '2027-01-13')}T12:00Z").timestamp()
"""When every test begins, whatever the real time. TEST_DATE=2028-02-29 tries another day."""
CLOCK_OF_SUBPROCESSES = str(Path(__file__).with_name("clock"))


def pytest_configure():
    """Before any module is collected, as one may read the clock as it loads."""
    paths = CLOCK_OF_SUBPROCESSES, os.environ.get("PYTHONPATH")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    time_machine.travel(NOON).start()
    share_clock()


def share_clock():
    ahead = time.time() - time_machine.escape_hatch.time.time()
    os.environ["PYTHON_CLOCK_AHEAD"] = str(ahead)


@pytest.fixture(autouse=True)
def fixed_date():
    with time_machine.travel(NOON):
        share_clock()
        yield


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """A client that was not pointed at its stand-in fails before it can look up a real host."""
    monkeypatch.setenv("no_proxy", "*")
    look_up = socket.getaddrinfo

    def guarded(host, *arguments, **options):
        assert host in ("127.0.0.1", b"127.0.0.1", "localhost"), f"{host} is not a stand-in"
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)


@pytest.fixture
def postgres_url():
    """A new, empty database on the server that `.ci/run` starts."""
    server = os.environ.get("TEST_POSTGRES_URL")
    if not server:
        pytest.skip("no PostgreSQL: set TEST_POSTGRES_URL, or use .ci/run")
    name = f"snakeline_{uuid.uuid4().hex}"
    with closing(Database(server)) as admin:
        autocommit = admin.engine.execution_options(isolation_level="AUTOCOMMIT")
        with autocommit.connect() as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {name}")
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
        admin.engine.dispose()
        with autocommit.connect() as connection:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'snakeline.db'}"


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        with database.engine.begin() as connection:
            migrate(connection)
        yield database


@pytest.fixture(scope="session")
def workers():
    from chat.workers import Workers
    from handlers.warm_up import warm_up

    with closing(Workers(2, warm_up=warm_up)) as workers:
        # On a busy machine, starting them could use up the first test's patience.
        workers.start()
        for is_turn in True, False, False:
            asyncio.run(workers.run(os.getpid, language="en", owner="fixture", is_turn=is_turn))
        yield workers


@pytest.fixture
def dice():
    from tests.harness import Dice

    return Dice()


@pytest.fixture
def clock():
    from tests.harness import Clock

    return Clock()


@pytest.fixture
def router(database, workers, dice, clock):
    from tests.harness import unlimited_router

    router = unlimited_router(database, workers, roll_die=dice, now=clock)
    getattr(clock, "watchers", []).append(router.alarms.wake)
    return router


@pytest.fixture
async def telegram(router):
    """The Telegram stand-in, with the bot listening to it."""
    from tests.harness import on_telegram
    from tests.standins.telegram import TelegramStandIn

    async with TelegramStandIn() as telegram, on_telegram(router, telegram):
        yield telegram
