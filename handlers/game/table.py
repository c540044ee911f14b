"""A saved game, opened so that events can be added to it and committed together."""

from collections.abc import Awaitable, Callable
from functools import wraps

from chat.context import Context, Handler, RefusalError
from chat.conversation import Reply
from chat.translation import _
from handlers.game.show import replay, show_news
from solvers.snakes.game import Event, EventKind, apply
from store import games, retention
from store.games import BOT, Person, Place, SavedGame, Setup

ABANDONED_SECONDS = 10 * 60
ABANDONED_WITHOUT_CLOCK_SECONDS = 24 * 60 * 60
LONGEST_NAME = 128


class Table:
    def __init__(self, context: Context, saved: SavedGame) -> None:
        self.context = context
        self.saved = saved
        self.game = replay(saved)[-1]
        self.people = list(saved.people)
        self.added: list[Event] = []

    @property
    def sender(self) -> int | None:
        """The sender's player number, if they have ever sat here."""
        return self.number_of(self.context.request.user.id)

    def number_of(self, user_id: str) -> int | None:
        return next((n for n, person in enumerate(self.people) if person.user_id == user_id), None)

    def add(self, kind: EventKind, player: int = 0, roll: int = 0) -> None:
        self.added.append(Event(kind, player, roll))
        self.game = apply(self.game, self.added[-1])

    def roll(self, kind: EventKind, player: int) -> int:
        roll = self.context.roll_die(self.game.board.die)
        self.add(kind, player, roll)
        return roll

    def join(self, user_id: str, name: str = "") -> list[int]:
        """Seat a newcomer, who rolls at once. Their sixes are played out, so the turn stays put."""
        player = len(self.people)
        self.people.append(Person(user_id, name[:LONGEST_NAME]))
        self.add(EventKind.SEATED, player)
        rolls = [self.roll(EventKind.OPENED, player)]
        while self.game.rolls_again(rolls[-1]):
            rolls.append(self.roll(EventKind.OPENED, player))
        return rolls

    async def commit(self, notice: str = "") -> Reply:
        """Let the bot take its turn, store everything, and only then have the board shown."""
        bot = self.number_of(BOT)
        if self.game.playing == [bot] and not self.game.over:
            self.add(EventKind.ENDED)
        while self.game.turn == bot and not self.game.over:
            self.roll(EventKind.ROLLED, self.game.turn)
        await self.context.database.run(
            games.append,
            self.saved,
            self.added,
            self.people[len(self.saved.people) :],
            result=self.game,
            cause=_cause(self.context),
            now=self.context.now(),
        )
        return show_news(self.context, self.saved.id, notice)

    async def sender_may_end(self) -> bool:
        context = self.context
        limit = ABANDONED_SECONDS if self.saved.setup.clock else ABANDONED_WITHOUT_CLOCK_SECONDS
        return (
            context.request.chat.private
            or context.request.user.id == self.saved.starter_id
            or context.now() - self.saved.active_at >= limit
            or await context.platform.is_admin(context.request)
        )


def at_table(handler: Callable[[Context, Table | None], Awaitable[Reply]]) -> Handler:
    """Give `handler` the chat's live game, unless this very update has been applied before."""

    @wraps(handler)
    async def once(context: Context) -> Reply:
        # Load first: then, if a replica applies this update meanwhile, our commit conflicts.
        saved = await context.database.run(games.load_live, place_of(context))
        changed = await context.database.run(games.changed_by, _cause(context))
        if changed is not None:
            return show_news(context, changed)
        if saved and context.now() - saved.active_at > retention.IDLE_GAME_SECONDS:
            await context.database.run(retention.end_idle_games, context.now())
            saved = None
        return await handler(context, Table(context, saved) if saved else None)

    return once


async def start_game(
    context: Context, setup: Setup, *, replacing: Table | None = None, then_rolls: bool = False
) -> Table:
    """Start a game. With `then_rolls`, the update counts as applied only once it has rolled."""
    user = context.request.user
    saved = await context.database.run(
        games.start,
        place_of(context),
        setup,
        starter_id="" if user.anonymous else user.id,
        cause="" if then_rolls else _cause(context),
        now=context.now(),
        replacing=replacing.saved if replacing else None,
    )
    return Table(context, saved)


def live_table(context: Context, table: Table | None) -> Table:
    """`table`, if there is one and any button that was pressed belongs to it."""
    if table and context.action.game in (0, table.saved.id):
        return table
    text = _("That game is over.") if context.action.game else _("There is no game here just now.")
    if table:
        cure = _("{board} shows the current one.").format(board=context.spell("board"))
    else:
        cure = _("{roll} starts one.").format(roll=context.spell("roll"))
    raise RefusalError(_("{first} {second}").format(first=text, second=cure))


def place_of(context: Context) -> Place:
    chat = context.request.chat
    return Place(context.platform.name, chat.id, chat.topic)


def _cause(context: Context) -> str:
    return f"{context.platform.name}:{context.request.id}"
