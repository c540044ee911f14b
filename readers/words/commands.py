"""A harmless command in words, such as "roll" or "remind me at 7pm", for a private chat."""

from typing import Never

from readers.meanings import Command, Unclear
from readers.words.grammar import Grammar, Meaning, Words, says

_PLAIN = {
    "help": "HELP | START",
    "roll": "ROLL DIE? AGAIN?",
    "play": "wanting PLAY aside* game? aside*",
    "snakes": "game | SNAKE",
    "puzzle": "(wanting PLAY)? [ANY_LEVEL SHOW AGAIN IS AT]* PUZZLE",
    "daily": "wanting PLAY? (DAILY level? | TODAY level | level TODAY) | wanting PLAY TODAY",
    "newgame": "NEW_GAME",
    "board": "[SHOW IS AT]* BOARD",
    "stats": "[CHAT IS SHOW SOLVE]* STATS",
    "language": "wanting CHANGE? LANGUAGE",
    "cancel": "CANCEL",
}


def _with_text(name: str) -> Meaning:
    def command(words: Words) -> list[Command]:
        tokens = words.part("text").tokens
        return [Command(name, words.sentence.text[tokens[0].start : tokens[-1].end])]

    return command


def _puzzle(words: Words) -> list[Command]:
    return [Command("puzzle", " ".join(words.spelt(it.tokens[0]) for it in words.each("sort")))]


_PHRASES: dict[str, Meaning] = {
    **{f"^ ({pattern}) end": says(Command(name)) for name, pattern in _PLAIN.items()},
    """
    ^ wanting (CANCEL | OFF | NOT MORE) REMIND [MORE EVERY_DAY]* end
    ^ wanting (REMIND OFF | NOT REMIND (MORE | AGAIN)) end
    """: says(Command("daily", "off")),
    "^ wanting [ASK PLAY ANOTHER] [SHOW ANY_LEVEL]* sort{1,2} [N LEVEL PUZZLE]? end": _puzzle,
    """
    ^ wanting text=(when* [REMIND] when* (?= [N COLON_PAIR DECIMAL NOON]) .{1,8}?) end
    ^ wanting text=(when+ REMIND | REMIND EVERY_DAY) end
    """: _with_text("daily"),
    "^ wanting SPEAK [CHAT WITH]* text=([UNKNOWN]{1,4}) end": _with_text("language"),
    # With words after it, /forget only offers to.
    "^ wanting REMOVE? [ALL CHAT]* text=(MY_DATA) REMOVE? end": _with_text("forget"),
}
_COMMANDS = Grammar(
    _PHRASES,
    noise="",
    shorthands={
        # With a hedge, as in "did you remind me", nothing is wanted.
        "wanting": "(?> [ASK] [TO]? | (?! [HEDGE]) [CHAT SHOW MUST GO GREETING PRAISE COMMA])*",
        "aside": "(?> [ASK] | (?! [HEDGE TODAY DAILY LEVEL PUZZLE]) [CHAT WITH AT])",
        "level": "LEVEL | PUZZLE",
        "sort": "[EASY MEDIUM HARD FILL ZIP]",
        "game": "SNAKE AND? LADDER BOARD? | LADDER AND? SNAKE",
        "when": "(?! [WITHIN]) [EVERY_DAY WHEN AT AM PM NIGHT NOON HOUR HALF N COLON_PAIR]",
        "end": "[STOP EMOJI]* $",
    },
)


def read_command(text: str) -> Command | Unclear[Never]:
    said = [Command("help")] if text == "?" else _COMMANDS.parse(text)[0].statements
    return next((it for it in said if isinstance(it, Command)), Unclear(left_over=(text,)))
