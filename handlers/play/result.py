"""What a player is told on finishing, the result that they can pass on, and what to do next."""

from statistics import median

from chat.actions import Action
from chat.context import Context
from chat.conversation import Button, Reply
from chat.translation import _
from handlers.play import words
from handlers.play.challenger import challenge_of
from solvers.fill import Grade, LevelKind
from store import attempts, schedules, streaks
from store.attempts import Attempt
from store.level import Level
from store.levels import DAY, day_of

SORTS = tuple(
    (kind, grade)
    for kind in (LevelKind.FILL, LevelKind.ZIP)
    for grade in (Grade.EASY, Grade.MEDIUM, Grade.HARD)
)
"""A button names the sort of puzzle that it makes by its place here."""
FEWEST_COMPARED = 4
"""Among fewer other players, a share of them says little, and may point to one."""


async def result(context: Context, attempt: Attempt) -> Reply:
    """The words under the finished line. A daily puzzle's result to share follows by itself."""
    level = attempt.level
    lines = [
        words.title(level),
        _("🎉 Solved! {score}").format(score=await _score(context, attempt)),
    ]
    if await challenge_of(context, attempt):
        lines.append(_("I will tell its sender."))
    if level.day is None:
        return Reply("\n".join(lines), buttons=(_what_next(level),))
    lines += await comparison(context, attempt), next_daily(context, level.day)
    to_pass_on = await _to_pass_on(context, attempt, level.day)
    return Reply("\n".join(filter(None, lines)), then=(to_pass_on,))


async def to_share(context: Context, attempt: Attempt) -> str:
    """How it went, with nothing of the way through."""
    return f"{words.title(attempt.level)}\n✅ {await _score(context, attempt)}"


async def comparison(context: Context, attempt: Attempt) -> str:
    """How a finish compares with the other players'. Empty if that would mean little."""
    if attempt.helped or not attempt.seconds:
        return ""
    others = await context.database.run(attempts.others_seconds, attempt)
    if len(others) < FEWEST_COMPARED:
        return ""
    percent = 100 * sum(seconds > attempt.seconds for seconds in others) // len(others)
    if percent:
        text = _("⚡ Faster than {percent}% of the other players. Their typical time is {time}.")
    else:
        text = _("The other players were faster. Their typical time is {time}.")
    return text.format(percent=percent, time=words.duration(median(others)))


def next_daily(context: Context, day: int) -> str:
    if day < day_of(context.now()):
        return _("A new one is ready: {daily}").format(daily=context.spell("daily"))
    hours, minutes = divmod(int(DAY - context.now() % DAY) // 60, 60)
    return _("The next one comes in {hours} h {minutes} min.").format(hours=hours, minutes=minutes)


async def may_offer_reminder(context: Context) -> bool:
    """Whether the bot could send the sender one, and does not already."""
    if not context.can_post:
        return False
    for chat_id in own_chats(context):
        if await context.database.run(schedules.of_chat, context.platform.name, chat_id):
            return False
    return True


def own_chats(context: Context) -> set[str]:
    """The ids that the sender's reminder may be under. Discord's direct messages have their own."""
    request = context.request
    return {request.user.id, request.chat.id} if request.chat.private else {request.user.id}


def daily_link(context: Context, level: Level) -> str:
    """To this very puzzle, or if it is today's, to its like on any day."""
    today = day_of(context.now())
    if level.day is not None and level.day != today:
        return context.platform.link(f"daily_{level.kind}_{words.number_of(level.day)}")
    is_first = level.kind == words.first_kind(today)
    return context.platform.link("daily" if is_first else f"daily_{level.kind}")


def sort_of(level: Level) -> tuple[LevelKind, Grade]:
    return words.kind_of(level), Grade(level.grade or Grade.MEDIUM)


def puzzle_button(label: str, kind: LevelKind, grade: Grade) -> Button:
    return Action("puzzle", detail=SORTS.index((kind, grade))).button(label)


def other_daily_button(context: Context, level: Level, verb: str = "daily") -> Button:
    """For the other puzzle of a daily puzzle's day."""
    kind = words.other_kind(level)
    if level.day is None or level.day == day_of(context.now()):
        return Action(verb, kind).button(_("📅 Today's {kind}").format(kind=kind.title()))
    label = _("📅 That day's {kind}").format(kind=kind.title())
    return Action(verb, kind, detail=level.day).button(label)


def reminder_button(*, on: bool) -> Button:
    label = _("🔔 Remind me daily") if on else _("🔕 Stop reminders")
    return Action("remind", detail=int(on)).button(label)


async def _to_pass_on(context: Context, attempt: Attempt, day: int) -> Reply:
    """A message with no picture, so that it can be forwarded or shown without spoiling."""
    level, player = attempt.level, (attempt.platform, attempt.user_id)
    offers = []
    if context.platform.shares_inline:
        query = f"daily {level.kind} {words.number_of(day)}"
        offers.append(Button(_("Share my result"), share=query))
    if await may_offer_reminder(context):
        offers.append(reminder_button(on=True))
    more = [_what_next(level)[0]]
    if words.other_kind(level) not in await context.database.run(
        attempts.finished_kinds, *player, day
    ):
        more.insert(0, other_daily_button(context, level))
    elif day > words.FIRST_DAY:
        more.insert(0, Action("daily", level.kind, detail=day - 1).button(_("📅 The day before")))
    return Reply(
        _("To share without spoiling it:"),
        copyable=f"{await to_share(context, attempt)}\n{daily_link(context, level)}".strip(),
        buttons=tuple(tuple(row) for row in (offers, more) if row),
        private=not context.request.chat.private,
    )


async def _score(context: Context, attempt: Attempt) -> str:
    if attempt.level.day is None or not attempt.is_on_time:
        return words.score(attempt)
    player = attempt.platform, attempt.user_id
    streak = await context.database.run(streaks.as_of, *player, attempt.level.day)
    return f"{words.score(attempt)} · {words.streak(streak.current)}"


def _what_next(level: Level) -> tuple[Button, Button]:
    kind, grade = sort_of(level)
    another = puzzle_button(_("Another puzzle"), kind, grade)
    if grade is Grade.HARD or level.is_challenge:
        return another, Action("daily").button(_("📅 Daily puzzle"))
    harder = Grade.MEDIUM if grade is Grade.EASY else Grade.HARD
    return another, puzzle_button(_("A harder one"), kind, harder)
