"""The command menu and the bot's description, which each adapter registers with its platform."""

from functools import cache

from chat.conversation import MenuEntry, MenuOption
from chat.translation import _, in_every_language, languages, own_names, speaking
from solvers.fill import LevelKind


@cache
def menu() -> tuple[MenuEntry, ...]:
    """A command's first option is the one that takes whatever can be typed after it."""
    puzzle = (
        MenuOption("grid", in_every_language("Rows such as S..../.#.../..... or a share code")),
        MenuOption("image", in_every_language("A screenshot of the level"), is_attachment=True),
    )
    kind = MenuOption(
        "kind",
        in_every_language("Which kind of puzzle"),
        choices={kind.value: _in_any_language(kind.title()) for kind in LevelKind},
    )
    day = (
        MenuOption("posting", in_every_language("on 9:00 London to post it daily, or off")),
        kind,
        MenuOption("day", in_every_language("An earlier day: yesterday, 2026-03-14 or #12")),
    )
    grades = {
        "easy": in_every_language("easy"),
        "medium": in_every_language("medium"),
        "hard": in_every_language("hard"),
    }
    order = (
        MenuOption(
            "level", in_every_language("Any word or number: the same one gives the same puzzle")
        ),
        kind,
        MenuOption("grade", in_every_language("How hard"), choices=grades),
    )
    boards = {
        "default": in_every_language("The usual board"),
        "classic": in_every_language("Classic: Chutes and Ladders"),
        "quick": in_every_language("Quick: 30 squares"),
        "random": in_every_language("A random board"),
    }
    board = (
        MenuOption("board", in_every_language("Ladders, snakes or rules: 2:38 16:6 two dice")),
        MenuOption("preset", in_every_language("A ready-made board"), choices=boards),
        MenuOption(
            "file",
            in_every_language("A CSV or text file of the jumps, or a photo of the board"),
            is_attachment=True,
        ),
    )
    names = {code: _in_any_language(name) for code, name in own_names().items()}
    language = (
        MenuOption(
            "language",
            in_every_language("Automatic follows each person's app"),
            choices=names | {"auto": in_every_language("Automatic")},
        ),
    )
    return (
        MenuEntry("solve", in_every_language("Solve a one-line puzzle: Fill or Zip"), puzzle),
        MenuEntry("hint", in_every_language("Get a hint, with no spoilers"), puzzle),
        MenuEntry("daily", in_every_language("Play today's Fill and Zip, and keep a streak"), day),
        MenuEntry("puzzle", in_every_language("Play a new Fill or Zip puzzle"), order),
        MenuEntry("snakes", in_every_language("Fewest rolls to win Snakes and Ladders"), board),
        MenuEntry("roll", in_every_language("Play Snakes and Ladders: join in and roll")),
        MenuEntry("newgame", in_every_language("Start a game on another board"), board),
        MenuEntry("board", in_every_language("Show the game again")),
        MenuEntry("leave", in_every_language("Leave the game")),
        MenuEntry("remove", in_every_language("Remove a player from the game")),
        MenuEntry("endgame", in_every_language("End the game for everyone")),
        MenuEntry("stats", in_every_language("Wins and streaks in this chat")),
        MenuEntry("language", in_every_language("Choose this chat's language"), language),
        MenuEntry("forget", in_every_language("Delete what I have saved about you")),
        MenuEntry("cancel", in_every_language("Skip the question that I asked")),
        MenuEntry("help", in_every_language("What I can do, with examples")),
        MenuEntry("start", in_every_language("Get started")),
    )


def introduction(language: str) -> tuple[str, str]:
    """A line for the bot's profile, and a few for someone who has yet to start it."""
    with speaking(language):
        return (
            _("Stuck on Fill or Zip? Send a screenshot for a hint or the answer."),
            _(
                "🧩 Stuck on Fill, Zip or another one-line puzzle? Send a screenshot, even half "
                "played, for a hint or the way on.\n\n"
                "📅 Play my daily Fill and Zip, and keep a streak.\n\n"
                "🎲 Play Snakes and Ladders with me or your group, or send a photo of a board for "
                "its fastest win."
            ),
        )


def _in_any_language(name: str) -> dict[str, str]:
    return dict.fromkeys(languages(), name)
