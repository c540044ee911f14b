"""Telling a challenge's sender who has solved it."""

from chat.actions import Action
from chat.context import Context
from chat.conversation import Chat, Receipt, Reply
from chat.names import tidy_name
from chat.translation import _
from handlers.play import words
from handlers.play.picture import picture_of
from store import answers, attempts
from store.alarms import Alarm
from store.attempts import Attempt
from store.saved_answer import SavedAnswer


async def challenge_of(context: Context, attempt: Attempt) -> SavedAnswer | None:
    """The challenge as it was sent, if someone other than the player is there to hear of it."""
    if not attempt.level.is_challenge:
        return None
    sent = await context.database.run(answers.find, attempt.level.code, context.now())
    if sent is None or (sent.platform, sent.user_id) == (attempt.platform, attempt.user_id):
        return None
    return sent if sent.user_id else None


async def tell_challenger(context: Context, attempt: Attempt) -> None:
    sent = None if attempt.told else await challenge_of(context, attempt)
    if sent:
        action, language = Action("solved", game=attempt.id), attempt.level.language
        alarm = Alarm(
            sent.user_id,
            "",
            str(action),
            str(action),
            0,
            language or context.language,
            private=True,
            user_id=sent.user_id,
        )
        # On the sender's platform, since a code may have been taken to another.
        await context.alarms.set(sent.platform, alarm)


async def solved(context: Context) -> Reply:
    """The alarm. If the sender cannot be reached alone, it rings again where they sent it."""
    attempt = await context.database.run(attempts.load, context.action.game)
    sent = await challenge_of(context, attempt) if attempt and not attempt.told else None
    if attempt is None or sent is None:
        return Reply()

    async def on_sent(_receipt: Receipt) -> None:
        await context.database.run(attempts.mark_told, attempt.id)

    async def tell_their_group() -> None:
        if sent.chat_id not in ("", sent.user_id, context.request.chat.id):
            group = Chat(sent.chat_id, private=False)
            await context.set_alarm(str(context.action), context.action, chat=group)

    text = _("🎯 {name} has solved your challenge: {score}")
    if not context.request.chat.private:
        text = _("🎯 {name} has solved this challenge: {score}")
    return Reply(
        text.format(name=tidy_name(attempt.name), score=words.score(attempt)),
        picture=await picture_of(context, attempt.level),
        on_sent=on_sent,
        on_undelivered=tell_their_group,
    )
