"""A harmless command in words, such as "roll" or "remind me at 7pm", for a private chat."""

from typing import Never

from readers.meanings import Command, Unclear
from readers.words.grammar import Grammar, Meaning, Words, says

_PLAIN = {
    "help": "HELP | START",
    "roll": "ROLL DIE? AGAIN?",
    "play": "wanting PLAY [CHAT WITH AT ASK]* game? [CHAT ASK]*",
    "snakes": "game | SNAKE",
    "puzzle": "[ANY_LEVEL SHOW AGAIN IS AT]* PUZZLE",
    "daily": "DAILY",
    "newgame": "NEW_GAME",
    "board": "[SHOW IS AT]* BOARD",
    "stats": "STATS",
    "language": "wanting CHANGE? LANGUAGE",
    "cancel": "CANCEL",
}


def _with_text(name: str) -> Meaning:
    def command(words: Words) -> list[Command]:
        tokens = words.part("text").tokens
        return [Command(name, words.sentence.text[tokens[0].start : tokens[-1].end])]

    return command


_PHRASES: dict[str, Meaning] = {
    **{f"^ ({pattern}) end": says(Command(name)) for name, pattern in _PLAIN.items()},
    "^ wanting no_more REMIND [CHAT MORE EVERY_DAY]* end": says(Command("daily", "off")),
    """
    ^ wanting text=(when* REMIND when* (?= [N COLON_PAIR DECIMAL NOON]) .{1,8}?) end
    ^ wanting text=(when+ REMIND | REMIND when+) end
    """: _with_text("daily"),
    "^ wanting SPEAK [CHAT WITH]* text=([UNKNOWN]{1,4}) end": _with_text("language"),
    # With words after it, /forget only offers to.
    "^ wanting REMOVE? [ALL CHAT]* text=(MY_DATA) REMOVE? end": _with_text("forget"),
}
_COMMANDS = Grammar(
    _PHRASES,
    noise="",
    shorthands={
        "wanting": "[CHAT SHOW ASK MUST TO GO GREETING PRAISE COMMA]*",
        "game": "SNAKE AND? LADDER BOARD? | LADDER AND? SNAKE",
        "when": "[EVERY_DAY WHEN AT AM PM NIGHT NOON HOUR HALF N COLON_PAIR]",
        "no_more": "CANCEL | OFF | NOT MORE? AGAIN?",
        "end": "[STOP EMOJI]* $",
    },
)


def read_command(text: str) -> Command | Unclear[Never]:
    said = [Command("help")] if text == "?" else _COMMANDS.parse(text)[0].statements
    return next((it for it in said if isinstance(it, Command)), Unclear(left_over=(text,)))
