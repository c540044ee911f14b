"""A finish on the page: what the page shows of it, and bringing the chat's message up to date."""

from dataclasses import replace

from chat.actions import Action
from chat.context import Context
from chat.conversation import Receipt, Reply
from chat.names import tidy_name
from chat.translation import _
from handlers.page.levels import code_for_another, daily_code
from handlers.play import result, words
from handlers.play.challenger import challenge_of
from handlers.play.picture import picture_of
from handlers.play.standings import best_finishes, rank
from solvers.fill import LevelKind
from store import attempts, posts, streaks
from store.alarms import Alarm
from store.attempts import Attempt
from store.levels import day_of

Json = dict[str, object]

ALARM = "drawn"
TOP_ROWS = 5


async def result_of(context: Context, attempt: Attempt) -> Json:
    level, today = attempt.level, day_of(context.now())
    player = attempt.platform, attempt.user_id
    feats = [words.score(replace(attempt, untimed=True))]
    if level.day is not None and attempt.is_on_time:
        streak = await context.database.run(streaks.as_of, *player, level.day)
        feats.append(words.streak(streak.current))
    solved = await context.database.run(attempts.finished_kinds, *player, today)
    dailies = [
        {"label": _("📅 Today's {kind}").format(kind=kind.title()), "level": daily_code(kind)}
        for kind in LevelKind
        if kind not in solved
    ]
    remark = result.next_daily(context, today) if level.day == today else ""
    is_daily = level.day is not None
    return {
        "time": words.duration(attempt.seconds) if attempt.seconds else "",
        "feats": feats,
        "comparison": await result.comparison(context, attempt) if is_daily else "",
        "standings": await _standings(context, attempt),
        "share": {
            "text": await result.to_share(context, attempt),
            "link": result.daily_link(context, level) if is_daily else _link(context, attempt),
        },
        "next": [*dailies[:1], {"label": _("Another puzzle"), "level": code_for_another(level)}],
        "offersReminder": is_daily and await result.may_offer_reminder(context),
        "remark": _("I will tell its sender.") if await challenge_of(context, attempt) else remark,
    }


async def tell_chat(context: Context, attempt: Attempt) -> None:
    """Have a finish shown in the player's chat. It is an alarm, so a crash cannot lose it."""
    # Where they have a private chat with the bot, it hears of a level opened in a group too.
    chat_id = attempt.user_id if context.platform.hears_bare_messages else attempt.chat_id
    if attempt.is_finished and chat_id:
        action, is_private = str(Action(ALARM, game=attempt.id)), chat_id == attempt.user_id
        alarm = Alarm(chat_id, "", action, action, 0, context.language, is_private, attempt.user_id)
        await context.alarms.set(attempt.platform, alarm)


async def show_in_chat(context: Context) -> Reply:
    """The alarm. The result takes the place of the board."""
    attempt = await context.database.run(attempts.load, context.action.game)
    if attempt is None or attempt.shown >= attempt.version:
        return Reply()
    chat = context.request.chat

    async def on_sent(receipt: Receipt) -> None:
        await context.database.run(attempts.mark_shown, attempt, chat.id, receipt.message_id)

    reply = await result.result(context, attempt)
    if reply.then and not chat.private:
        # Among other people the board can be edited, but nothing can be added in private.
        reply = replace(reply, buttons=reply.then[0].buttons, then=())
    return replace(
        reply,
        picture=await picture_of(context, attempt.level, attempt.line),
        edits=attempt.message_id if attempt.chat_id == chat.id else "",
        private=not chat.private,
        silent=True,
        then=tuple(replace(further, silent=True) for further in reply.then),
        on_sent=on_sent,
    )


def _link(context: Context, attempt: Attempt) -> str:
    return context.platform.link(attempt.level.code if attempt.level.is_challenge else "daily")


async def _standings(context: Context, attempt: Attempt) -> list[Json]:
    """The top of the table of the player's busiest group, and their own row."""
    listing = await context.database.run(
        posts.listing, attempt.platform, attempt.user_id, attempt.level
    )
    tables = [await best_finishes(context, post) for post in listing]
    finishes, _in_all = max(tables, key=lambda table: table[1], default=([], 0))
    return [
        {
            "place": rank(place),
            "name": tidy_name(name),
            "score": _short_score(theirs),
            "isOwn": theirs.id == attempt.id,
        }
        for place, (name, theirs, _streak) in enumerate(finishes, 1)
        if place <= TOP_ROWS or theirs.id == attempt.id
    ]


def _short_score(attempt: Attempt) -> str:
    marks = "🤖" * attempt.helped, f"💡 {attempt.hints}" if attempt.hints else ""
    time = words.duration(attempt.seconds) if attempt.seconds else "–"
    return " · ".join(filter(None, (*marks, time)))
