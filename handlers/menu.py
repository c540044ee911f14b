"""The command menu, which each adapter registers with its platform."""

from chat.conversation import MenuEntry, MenuOption
from chat.translation import in_every_language


def menu() -> tuple[MenuEntry, ...]:
    puzzle = (
        MenuOption("grid", in_every_language("Rows such as S..../.#.../..... or a share code")),
        MenuOption("image", in_every_language("A screenshot of the level"), is_attachment=True),
    )
    board = (MenuOption("board", in_every_language("classic, random, or jumps such as 2:38 16:6")),)
    language = (MenuOption("language", in_every_language("en, zh, or auto")),)
    return (
        MenuEntry("solve", in_every_language("Solve a one-line puzzle"), puzzle),
        MenuEntry("hint", in_every_language("Show only the first few moves"), puzzle),
        MenuEntry("snakes", in_every_language("Fewest rolls to win Snakes and Ladders"), board),
        MenuEntry("roll", in_every_language("Play Snakes and Ladders: join in and roll")),
        MenuEntry("newgame", in_every_language("Start a game on another board"), board),
        MenuEntry("board", in_every_language("Show the game again")),
        MenuEntry("leave", in_every_language("Leave the game")),
        MenuEntry("endgame", in_every_language("End the game for everyone")),
        MenuEntry("stats", in_every_language("Games and wins in this chat")),
        MenuEntry("language", in_every_language("Choose this chat's language"), language),
        MenuEntry("forget", in_every_language("Delete what I have saved about you")),
        MenuEntry("help", in_every_language("What I can do, with examples")),
        MenuEntry("start", in_every_language("Get started")),
    )
