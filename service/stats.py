"""`snakeline stats`: what the bot has been doing, read from its database."""

import math
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from platforms.setup_error import SetupError
from service.settings import Settings
from service.startup import inspect_database
from store import counts, turnout, updates
from store.counts import Series
from store.levels import DAY, day_of
from store.migrate import outdated_revision
from store.retention import KEEP_SECONDS
from store.turnout import Turnout

Totals = Mapping[Series, float]
Row = Sequence[str]

MOST_DAYS = KEEP_SECONDS // DAY
COUNTS_REVISION = "0008"
"""The migration that added the counts."""
REQUESTS = "snakeline_requests_total"
SHARES = {"half": 0.5, "9 in 10": 0.9, "99 in 100": 0.99}
TROUBLES = "refused", "busy", "failed"
READINGS = {
    "read": "read",
    "asked": "asked about",
    "declined": "declined",
    "corrected": "corrections",
}


async def stats(settings: Settings, days: int) -> str:
    """The report on the last so many days, of which today is one."""
    if not 1 <= days <= MOST_DAYS:
        raise SetupError(f"--days must be from 1 to {MOST_DAYS}: counts are kept for a year.")
    now = time.time()
    with inspect_database(settings) as database:
        if database.is_missing:
            raise SetupError(
                f"There is no database at {database.file}: "
                "run this in the folder where the bot runs, or set DATABASE_URL."
            )
        revision = await database.run(outdated_revision)
        if revision is not None and revision < COUNTS_REVISION:
            return "Nothing has been counted in this database yet."
        totals = await database.run(counts.since, day_of(now) - days + 1)
        players = await database.run(turnout.by_day, day_of(now) - days + 1, day_of(now))
        unanswered, oldest = await database.run(updates.backlog)
    began = datetime.fromtimestamp(now - (days - 1) * DAY, UTC)
    period = f"since {began:%Y-%m-%d} 00:00 UTC"
    waiting = f"Telegram messages unanswered now: {unanswered:,}"
    if oldest is not None:
        waiting += f", the oldest for {now - oldest:,.0f} s"
    if not totals:
        return f"No requests {period}.\n{waiting}"
    lost = sum(_named(totals, "snakeline_workers_lost_total").values())
    parts = (
        f"Snakeline {period}",
        f"{_table(_requests(totals))}\n(Within those times, so many of the replies were ready.)",
        _table(_delays(totals)),
        _table(_screenshots(totals)),
        _players(players),
        f"Workers that crashed or ran out of time: {lost:,.0f}\n{waiting}",
    )
    return "\n\n".join(parts)


def _requests(totals: Totals) -> list[Row]:
    def row(title: str, **labels: str) -> Row:
        outcomes = _by("outcome", _named(totals, REQUESTS, **labels))
        numbers = outcomes.total(), *(outcomes[trouble] for trouble in TROUBLES)
        handling = _named(totals, "snakeline_handling_seconds_bucket", **labels)
        return title, *(f"{number:,}" for number in numbers), *_quantiles(handling, " s")

    routes = _by("route", _named(totals, REQUESTS))
    return [
        ("Requests", "all", *TROUBLES, *SHARES),
        *(row(route, route=route) for route, _count in routes.most_common()),
        row("In all"),
    ]


def _delays(totals: Totals) -> list[Row]:
    delivered = "snakeline_answer_seconds_bucket"
    rows: list[Row] = [("Waiting, at most", *SHARES)]
    for platform in sorted(_by("platform", _named(totals, delivered))):
        buckets = _named(totals, delivered, platform=platform)
        rows.append((f"until delivered on {platform}", *_quantiles(buckets, " s")))
    ahead = _named(totals, "snakeline_requests_ahead_bucket")
    return [*rows, ("other requests in hand on arrival", *_quantiles(ahead))]


def _screenshots(totals: Totals) -> list[Row]:
    outcomes = _by("outcome", _named(totals, "snakeline_screenshots_total"))
    sent = outcomes.total() - outcomes["corrected"]
    rows: list[Row] = [("Screenshots", f"{sent:,}", "")]
    for outcome, title in READINGS.items():
        share = f"{outcomes[outcome] / sent:.0%}" if sent and outcome != "corrected" else ""
        rows.append((title, f"{outcomes[outcome]:,}", share))
    return rows


def _players(days: Sequence[Turnout]) -> str:
    mean = sum(day.players for day in days) / len(days)
    line = f"Players a day: {mean:,.1f} on average, and {days[-1].players:,} so far today"
    settled = days[:-2]  # Yesterday's players still have today in which to come back.
    if players := sum(day.players for day in settled):
        line += f"\nCame back the next day: {sum(day.came_back for day in settled) / players:.0%}"
    return line


def _named(totals: Totals, name: str, **labels: str) -> Totals:
    return {
        series: amount
        for series, amount in totals.items()
        if series.name == name and series.labels.issuperset(labels.items())
    }


def _by(label: str, totals: Totals) -> Counter[str]:
    sums: Counter[str] = Counter()
    for series, amount in totals.items():
        sums[series.label(label)] += round(amount)
    return sums


def _quantiles(buckets: Totals, unit: str = "") -> list[str]:
    """For each of `SHARES`, the lowest of a histogram's bounds that has so many within it."""
    within = {float(bound): count for bound, count in _by("le", buckets).items()}
    if not within:
        return ["" for _share in SHARES]
    bounds = (
        min(bound for bound, count in within.items() if count >= share * within[math.inf])
        for share in SHARES.values()
    )
    return [f"{bound:g}{unit}" if bound < math.inf else "more" for bound in bounds]


def _table(rows: Sequence[Row]) -> str:
    first, *rest = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join((title.ljust(first), *map(str.rjust, cells, rest))).rstrip()
        for title, *cells in rows
    )
