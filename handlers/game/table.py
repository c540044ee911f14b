"""A saved game, opened so that events can be added to it and committed together."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import wraps

from chat.actions import Action
from chat.context import Context, Handler, RefusalError
from chat.conversation import Reply
from chat.names import LONGEST_STORED_NAME
from chat.translation import _
from handlers.game import timing
from handlers.game.ranks import ranks_for
from handlers.game.replay import next_checkpoint, replay, replay_aside
from handlers.game.show import show_news
from solvers.snakes.board import Board, Dice
from solvers.snakes.game import Event, EventKind, Game, apply
from solvers.snakes.turns import best_rolls, dice_thrown
from store import games
from store.games import BOT, Person, Place, SavedGame

ABANDONED_SECONDS = 10 * 60
ABANDONED_WITHOUT_CLOCK_SECONDS = 24 * 60 * 60
HURRY_EVERY = 50
"""A game that plays itself puts one more round in each picture after every so many rolls."""
MOST_UNATTENDED = 2000
"""After so many automatic rolls in a row auto-roll is switched off, as some boards never end."""


class Table:
    def __init__(self, context: Context, saved: SavedGame, states: list[Game]) -> None:
        self.context = context
        self.saved = saved
        """As loaded, but with any newcomers and any change of rules."""
        self._stored_people = len(saved.people)
        self._states = states
        self._added: list[Event] = []

    @property
    def game(self) -> Game:
        return self._states[-1]

    @property
    def sender(self) -> int | None:
        """The sender's player number, if they have ever sat here."""
        return self.number_of(self.context.request.user.id)

    @property
    def is_for_us_to_roll(self) -> bool:
        return self._is_running and timing.is_automatic(self.saved, self.game, self.game.turn)

    @property
    def _is_running(self) -> bool:
        return bool(self.game.playing) and not (self.game.waiting or self.game.over)

    def number_of(self, user_id: str) -> int | None:
        people = enumerate(self.saved.people)
        return next((number for number, person in people if person.user_id == user_id), None)

    def add(self, kind: EventKind, player: int = 0, roll: int = 0, other_die: int = 0) -> None:
        self._added.append(Event(kind, player, roll, other_die))
        self._states.append(apply(self.game, self._added[-1]))

    def change_rules(self, board: Board) -> None:
        self.saved = replace(self.saved, board=board)
        self._states = replay(self.saved)
        self.add(EventKind.RULES_CHANGED)

    def seat(self, user_id: str, name: str = "") -> int:
        player = self.number_of(user_id)
        if player is None:
            player, person = len(self.saved.people), Person(user_id, name[:LONGEST_STORED_NAME])
            self.saved = replace(self.saved, people=(*self.saved.people, person))
        self.add(EventKind.SEATED, player)
        return player

    def join(self, user_id: str, name: str = "") -> str:
        """Seat someone, and say what they rolled.

        A newcomer rolls at once and their sixes are played out, so the turn stays put. But only
        the player in turn can be offered a choice, so under that rule a newcomer waits.
        """
        is_back = self.number_of(user_id) is not None
        player = self.seat(user_id, name)
        if is_back:
            return _("You are back in the game, on the square that you left.")
        if self.game.board.rules.dice is Dice.CHOOSE:
            return _("You have a seat. I throw your two dice when your turn comes.")
        rolls = [self._throw(EventKind.OPENED, player)]
        while self.game.rolls_again:
            rolls.append(self._throw(EventKind.OPENED, player))
        return _you_rolled(", ".join(rolls))

    def take_turn(self) -> str:
        """Roll at the wish of the player in turn, and say what came of it. Any choice is theirs."""
        game = self.game
        if game.board.rules.dice is not Dice.CHOOSE:
            return _you_rolled(self._throw(EventKind.ROLLED, game.turn))
        if game.offer:
            raise RefusalError(_("Your dice are thrown. Pick one with the buttons by the board."))
        return _you_rolled(self._throw(EventKind.OFFERED, game.turn))

    def pick(self, face: int, kind: EventKind = EventKind.ROLLED) -> None:
        self.add(kind, self.game.turn, face, sum(self.game.offer) - face)

    async def roll_unasked(self, kind: EventKind) -> str:
        """Roll on behalf of the player in turn, and make any choice as well as it can be made."""
        board, player = self.game.board, self.game.turn
        if board.rules.dice is not Dice.CHOOSE:
            return self._throw(kind, player)
        ranks = await ranks_for(self.context, board)
        if not self.game.offer:
            self._throw(EventKind.OFFERED, player)
        face = best_rolls(board, ranks, self.game.players[player].square, self.game.offer)[0]
        self.pick(face, kind)
        return str(face)

    def _throw(self, kind: EventKind, player: int) -> str:
        board, square = self.game.board, self.game.players[player].square
        dice = [
            self.context.roll_die(board.rules.die) for _die in range(dice_thrown(board, square))
        ]
        self.add(kind, player, *dice)
        return (" + " if board.rules.dice is Dice.TWO else ", ").join(map(str, dice))

    async def commit(self, notice: str = "", *, plays_on: bool = True) -> Reply:
        """Play the automatic turns, store everything, and only then have the board shown."""
        if plays_on:
            await self._play_on()
        context, saved = self.context, self.saved
        await context.database.run(
            games.append,
            replace(saved, people=saved.people[: self._stored_people]),
            self._added,
            saved.people[self._stored_people :],
            result=self.game,
            cause=_cause(context),
            now=context.now(),
            checkpoint=next_checkpoint(saved, self._states),
        )
        await self.set_alarm()
        return show_news(context, saved.id, notice)

    async def _play_on(self) -> None:
        """Up to the next player who rolls by hand. If there is none, a picture's worth of it."""
        game = self.game
        if game.playing == [self.number_of(BOT)] and not game.over:
            self.add(EventKind.ENDED)
        turns = len(game.playing) * (1 + game.unattended // HURRY_EVERY)
        while self.is_for_us_to_roll and (turns or not self.context.can_post):
            await self.roll_unasked(EventKind.AUTO_ROLLED)
            turns -= not self.game.rolls_again
            if self.game.unattended >= MOST_UNATTENDED and not self.game.over:
                for player in [player for player in game.playing if game.players[player].auto]:
                    self.add(EventKind.AUTO_OFF, player)
        # Throwing unasked makes a turn one tap and one picture, as it is without a choice.
        needs_dice = game.board.rules.dice is Dice.CHOOSE and not self.game.offer
        if needs_dice and self._is_running and not self.is_for_us_to_roll:
            self._throw(EventKind.OFFERED, self.game.turn)

    async def set_alarm(self) -> None:
        """For whatever falls due next. One left over from an earlier turn does nothing."""
        context, saved, game = self.context, self.saved, self.game
        if self.is_for_us_to_roll:
            verb, at = "playon", context.now() + timing.AUTO_SECONDS
        elif timing.is_on_the_clock(saved, game):
            is_new_turn = game.turn_began > saved.count
            began = context.now() if is_new_turn else timing.turn_began_at(saved, game)
            verb, at = "remind", began + timing.NUDGE_SECONDS
        else:
            return
        await context.set_alarm(timing.ALARM, Action(verb, "", saved.id, game.turn_began), at)

    async def sender_is_in_charge(self) -> bool:
        request = self.context.request
        return (
            request.chat.private
            or request.user.id == self.saved.starter_id
            or await self.context.platform.is_admin(request)
        )

    async def sender_may_end(self) -> bool:
        limit = (
            ABANDONED_SECONDS
            if self.saved.board.rules.has_clock
            else ABANDONED_WITHOUT_CLOCK_SECONDS
        )
        moved_at = self.saved.times[-1] if self.saved.times else self.saved.active_at
        is_abandoned = self.context.now() - moved_at >= limit
        return is_abandoned or await self.sender_is_in_charge()


def _you_rolled(rolls: str) -> str:
    return _("🎲 You rolled {rolls}").format(rolls=rolls)


def at_table(handler: Callable[[Context, Table | None], Awaitable[Reply]]) -> Handler:
    """Give `handler` the chat's live game, unless this very update has been applied before."""

    @wraps(handler)
    async def once(context: Context) -> Reply:
        # Load first: then, if a replica applies this update meanwhile, our commit conflicts.
        saved = await context.database.run(games.load_live, place_of(context))
        changed = await context.database.run(games.changed_by, _cause(context))
        has_stepped_back = False
        if saved and max(saved.times, default=0) > context.now():
            # Or whoever is in turn could not be rolled for until the clock had caught up.
            saved = await context.database.run(games.rewind, saved, context.now())
            has_stepped_back = True
        table = Table(context, saved, await replay_aside(saved)) if saved else None
        # A crash may have come between a commit and its alarm.
        if table and (has_stepped_back or changed is not None):
            await table.set_alarm()
        return await handler(context, table) if changed is None else show_news(context, changed)

    return once


async def start_game(
    context: Context, board: Board, *, replacing: Table | None = None, then_seats: bool = False
) -> Table:
    """Start a game. With `then_seats`, the update counts as applied only once it has."""
    user = context.request.user
    saved = await context.database.run(
        games.start,
        place_of(context),
        board,
        starter_id="" if user.anonymous else user.id,
        cause="" if then_seats else _cause(context),
        now=context.now(),
        replacing=replacing.saved if replacing else None,
    )
    return Table(context, saved, replay(saved))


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


def seated_table(context: Context, table: Table | None) -> tuple[Table, int]:
    """`live_table` and the sender's player number, if they have a seat at it."""
    table = live_table(context, table)
    if table.sender is None or table.sender not in table.game.playing:
        text = _("That is for the players. Join in with {roll}.")
        raise RefusalError(text.format(roll=context.spell("roll")))
    return table, table.sender


def place_of(context: Context) -> Place:
    chat = context.request.chat
    return Place(context.platform.name, chat.id, chat.topic)


def _cause(context: Context) -> str:
    return f"{context.platform.name}:{context.request.id}"
