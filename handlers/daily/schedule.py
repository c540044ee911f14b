"""Having the puzzle posted in a chat each day, by its own clock. In private, that is a reminder."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone

from sqlalchemy import Connection

from chat.actions import Action
from chat.context import Context, RefusalError
from chat.conversation import Chat, Reply
from chat.formats import local_time, local_zone
from chat.translation import _
from handlers.daily.levels import daily_level
from handlers.play.post import post_level
from handlers.play.result import own_chats, reminder_button
from readers.zones import zone_named
from solvers.fill import LevelKind
from store import attempts, posts, schedules
from store.alarms import Alarm
from store.levels import DAY, day_of
from store.schedules import Schedule

ALARM = Action("daily")
USUAL_MINUTE = 9 * 60
LATEST_REMINDER = 23 * 60
"""In UTC. It leaves an hour in which to keep the streak."""
OUTAGE_SECONDS = 3 * 60 * 60
"""A post that is later than this carries today's puzzle, not that of the day when it was due."""
MOST_REFUSALS = 90
"""To a bot, a Discord server that has put it out looks just like a missing permission."""
ONE_DAY = timedelta(days=1)


async def turn_on(context: Context, kind: LevelKind | None, minute: int | None, zone: str) -> Reply:
    """A time or a zone that is not given stays as it was."""
    await _require_admin(context)
    _require_posting(context)
    request = context.request
    if request.chat.private:
        chat, before = _own_chat(context), await _stop(context, own_chats(context))
    else:
        chat, before = request.chat, await _schedule_in(context, request.chat)
    # Translators: the daily post's time zone until someone names one, such as Europe/Moscow.
    usual = before or Schedule("", USUAL_MINUTE, _("UTC"))
    minute = usual.minute if minute is None else minute
    schedule = Schedule(chat.topic, minute, zone or usual.zone, usual.posted_on, kind or "")
    return Reply(_confirmation(context, schedule, await _start(context, chat, schedule)))


async def turn_off(context: Context) -> Reply:
    """For the whole chat, since nobody should have to remember in which topic it was turned on."""
    await _require_admin(context)
    chat = context.request.chat
    if await _stop(context, own_chats(context) if chat.private else {chat.id}):
        return Reply(_("I will no longer post the daily puzzle here."))
    return Reply(_("I was not posting the daily puzzle here."), private=True)


async def press_reminder(context: Context) -> Reply:
    if context.action.detail:
        return await remind(context)
    await _stop(context, own_chats(context))
    buttons = ((reminder_button(on=True),),)
    return Reply(_("🔕 I will not remind you again."), buttons=buttons, private=True)


async def remind(context: Context) -> Reply:
    """Turn on the sender's reminder. Their zone is unknown, but now is a time when they play."""
    _require_posting(context)
    if schedule := await _stop(context, own_chats(context)):
        text = _("🔔 I will send you the puzzle in private each day at {time}, {zone}.")
    else:
        schedule = Schedule("", min(int(context.now() % DAY) // 60, LATEST_REMINDER), "UTC")
        text = _(
            "🔔 I will send you the puzzle in private each day at about this time ({time} UTC)."
        )
    await _start(context, _own_chat(context), schedule)
    on = context.spell("daily", _("on 9:00 London"))
    lines = (
        text.format(**_when(schedule)),
        _("I skip a day that you have already solved."),
        _("For another time, write to me in private like this: {on}").format(on=on),
    )
    return Reply("\n".join(lines), buttons=((reminder_button(on=False),),), private=True)


async def ring(context: Context) -> Reply:
    """The alarm. After an outage it posts once, however many days were missed."""
    chat, now = context.request.chat, context.now()
    place = context.platform.name, chat.id, chat.topic
    schedule = await _schedule_in(context, chat)
    if schedule is None:
        return Reply()
    if schedule.refusals >= MOST_REFUSALS:
        await context.database.run(schedules.remove, *place)
        return Reply()
    await _set_alarm(context, chat, schedule)
    local_date = _last_date_due(schedule, now)
    due = _due_on(schedule, local_date)
    day = day_of(due if now - due < OUTAGE_SECONDS else now)
    if _is_posted(schedule, local_date) or await _needs_no_reminder(context, schedule, day):
        return Reply()

    def mark_posted(connection: Connection) -> None:
        schedules.mark_posted(connection, *place, local_date.isoformat())

    level = await daily_level(context, day, LevelKind(schedule.kind) if schedule.kind else None)
    return replace(
        await post_level(context, level, mark_posted),
        on_undelivered=lambda: context.database.run(schedules.mark_refused, *place),
    )


async def forget_chat(context: Context) -> Reply:
    """The bot has been removed, or blocked."""
    await context.database.run(posts.drop_chat, context.platform.name, context.request.chat.id)
    return Reply()


def _confirmation(context: Context, schedule: Schedule, due: float) -> str:
    zone = zone_named(schedule.zone)
    hours, minutes = divmod(round((due - context.now()) / 60), 60)
    text = _(
        "I will post the daily puzzle here at {time}, {zone}, next in {hours} h {minutes} min."
    )
    lines = [text.format(hours=hours, minutes=minutes, **_when(schedule))]
    if context.request.chat.private:
        lines.append(_("I skip a day that you have already solved."))
    if schedule.kind:
        lines.append(_("It will always be the {kind}.").format(kind=schedule.kind.title()))
    if isinstance(zone, timezone):
        lines.append(_("That does not follow daylight saving. If you want it to, name a city."))
    midnight = datetime.combine(datetime.fromtimestamp(due, UTC), time(), UTC).astimezone(zone)
    text = _("In that time zone, each new puzzle comes out at {time}.")
    lines.append(text.format(time=local_time(midnight.time())))
    on, off = context.spell("daily", _("on 9:00 London")), context.spell("daily", _("off"))
    lines.append(_("To change it, write like this: {on}\nTo stop it: {off}").format(on=on, off=off))
    return "\n".join(lines)


def _when(schedule: Schedule) -> dict[str, str]:
    return {
        "time": local_time(time(*divmod(schedule.minute, 60))),
        "zone": local_zone(schedule.zone),
    }


def _due_on(schedule: Schedule, local_date: date) -> float:
    """A time that daylight saving skips comes an hour later, and one that it repeats comes once."""
    clock = time(*divmod(schedule.minute, 60))
    return datetime.combine(local_date, clock, zone_named(schedule.zone)).timestamp()


def _last_date_due(schedule: Schedule, now: float) -> date:
    today = datetime.fromtimestamp(now, zone_named(schedule.zone)).date()
    return today if _due_on(schedule, today) <= now else today - ONE_DAY


def _is_posted(schedule: Schedule, local_date: date) -> bool:
    """A change of zone can leave the last post a day or two ahead. Only a wrong clock does more."""
    return local_date.isoformat() <= schedule.posted_on <= (local_date + 2 * ONE_DAY).isoformat()


async def _needs_no_reminder(context: Context, schedule: Schedule, day: int) -> bool:
    chat = context.request.chat
    if not chat.private:
        return False
    solved = await context.database.run(
        attempts.finished_kinds, context.platform.name, chat.id, day
    )
    return schedule.kind in solved if schedule.kind else bool(solved)


def _own_chat(context: Context) -> Chat:
    """The sender's private chat, by their own id, which any chat of theirs can name."""
    chat = context.request.chat
    return Chat(context.request.user.id, private=True, topic=chat.topic if chat.private else "")


async def _schedule_in(context: Context, chat: Chat) -> Schedule | None:
    found = await context.database.run(schedules.of_chat, context.platform.name, chat.id)
    return found.get(chat.topic)


async def _start(context: Context, chat: Chat, schedule: Schedule) -> float:
    schedule = schedule._replace(topic=chat.topic)
    await context.database.run(schedules.put, context.platform.name, chat.id, schedule)
    return await _set_alarm(context, chat, schedule)


async def _stop(context: Context, chat_ids: set[str]) -> Schedule | None:
    """Remove every schedule of these chats. Returns one of them, if there were any."""
    platform, schedule = context.platform.name, None
    for chat_id in chat_ids:
        for schedule in (await context.database.run(schedules.of_chat, platform, chat_id)).values():
            await context.database.run(schedules.remove, platform, chat_id, schedule.topic)
            chat = replace(context.request.chat, id=chat_id, topic=schedule.topic)
            await context.cancel_alarm(ALARM.verb, chat=chat)
    return schedule


async def _set_alarm(context: Context, chat: Chat, schedule: Schedule) -> float:
    local_date = _last_date_due(schedule, context.now()) + ONE_DAY
    while _is_posted(schedule, local_date):
        local_date += ONE_DAY
    due = _due_on(schedule, local_date)
    alarm = Alarm(chat.id, chat.topic, ALARM.verb, str(ALARM), due, context.language, chat.private)
    if chat.private and chat.id == context.request.user.id:
        alarm = alarm._replace(user_id=chat.id)
    await context.alarms.set(context.platform.name, alarm)
    return due


async def _require_admin(context: Context) -> None:
    if not (context.request.chat.private or await context.platform.is_admin(context.request)):
        raise RefusalError(_("Only an admin can turn the daily post on or off."))


def _require_posting(context: Context) -> None:
    if not context.can_post:
        raise RefusalError(
            _(
                "I cannot post here by myself, so I cannot send it each day. Add me to a group "
                "or server, and let me send messages there."
            )
        )
