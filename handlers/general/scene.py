"""What is going on for the sender of a message, which is what the message may be about."""

from contextlib import suppress
from dataclasses import dataclass, replace

from chat.context import Context, RefusalError
from chat.saved import last_answer, recall
from handlers.game.table import place_of
from handlers.play import show
from handlers.play.messages import Play, playable
from handlers.play.moves import named_attempt
from handlers.sharing import challenge
from handlers.snakes.saved import board_of
from handlers.snakes.show import AMEND
from readers import Topic
from readers.board import Setting
from store import games
from store.attempts import Attempt
from store.saved_answer import PuzzleKind, SavedAnswer, View

ASKING_FOR = "solve", "hint", "snakes"
"""The commands that ask for a puzzle, and the follow-ups of their prompts."""
ABOUT_AN_ANSWER = "correct", "asked", AMEND
FOLLOW_UPS = {*ASKING_FOR, *ABOUT_AN_ANSWER, show.ANSWERING, challenge.ANSWERING}
"""What a message may be answering. These verbs have been sent, so none may change."""
AT_PLAY_SECONDS = 30 * 60
"""For so long after a move, words that could mean something else are about its level or game."""


@dataclass(frozen=True)
class Scene:
    asked_for: str = ""
    """One of `ASKING_FOR`, if the message has that command or answers its prompt."""
    answer: SavedAnswer | None = None
    """The one that the message replies to, or else the sender's last."""
    is_reply: bool = False
    play: Play | None = None
    """What moves would be for."""
    is_at_play: bool = False
    is_in_game: bool = False
    is_overheard: bool = False
    """Under an answer in a group, people are mostly talking to each other."""

    @property
    def level(self) -> SavedAnswer | None:
        return self.answer if self.answer and self.answer.kind is PuzzleKind.FILL else None

    @property
    def board(self) -> SavedAnswer | None:
        return self.answer if self.answer and self.answer.kind is PuzzleKind.SNAKES else None

    @property
    def wants_hint(self) -> bool:
        """Whoever has just asked for a hint wants no more than that of the puzzle that follows."""
        is_under_hint = self.is_reply and self.answer and self.answer.view is View.HINT
        return self.asked_for == "hint" or bool(is_under_hint)

    @property
    def topics(self) -> tuple[Topic, ...]:
        """The likeliest first."""
        puzzles = Topic.LEVEL, Topic.BOARD
        if self.board or self.asked_for == "snakes":
            puzzles = Topic.BOARD, Topic.LEVEL
        if self.play is None:
            return puzzles
        return (Topic.MOVES, *puzzles) if self.is_at_play else (*puzzles, Topic.MOVES)

    def setting(self, seed: int) -> Setting:
        if self.board is None:
            return Setting(is_expected=self.asked_for == "snakes", seed=seed)
        last = board_of(self.board)
        return Setting(last.board, self.is_reply, seed, last.questions)


async def scene_of(context: Context) -> Scene:
    request, verb = context.request, context.action.verb
    is_public = not request.chat.private
    if request.command:
        scene = Scene(request.command)
        is_in_view = request.command == "hint" and show.can_play_here(context)
        return await with_play(context, scene) if is_in_view else scene
    if verb == show.ANSWERING:
        return Scene(is_reply=True, play=await named_attempt(context), is_at_play=True)
    if verb == challenge.ANSWERING:
        level = await challenge.named_level(context)
        return Scene(is_reply=True, play=level, is_at_play=True, is_overheard=is_public)
    scene = Scene(verb if verb in ASKING_FOR else "")
    if verb in ABOUT_AN_ANSWER:
        scene = Scene(is_reply=True, is_overheard=is_public and verb != "asked")
        with suppress(RefusalError):
            scene = replace(scene, answer=await recall(context))
    elif not verb:
        scene = Scene(answer=await last_answer(context))
    return scene if is_public else await with_play(context, scene)


async def with_play(context: Context, scene: Scene) -> Scene:
    """The sender is in the middle of what they played last, until they ask for an answer."""
    play = await playable(context)
    moved_at = play.active_at if isinstance(play, Attempt) else 0
    scene = replace(scene, play=play)
    if context.action.verb:
        return scene
    game = (
        None if scene.asked_for else await context.database.run(games.load_live, place_of(context))
    )
    played_at = max(moved_at, game.active_at if game else 0)
    if context.now() - played_at > AT_PLAY_SECONDS or await last_answer(context, since=played_at):
        return scene
    is_at_play = context.now() - moved_at <= AT_PLAY_SECONDS
    return replace(scene, is_at_play=is_at_play, is_in_game=played_at > moved_at)
