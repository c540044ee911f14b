"""The phrases that any message may have: courtesies, titles, and wishes for a hint."""

from typing import Never

from readers.errors import InputError, phrase
from readers.meanings import Talk, Unclear, Wish, Word
from readers.text import shorten
from readers.words.grammar import HARMLESS, SUSPECT, Grammar, Meaning, Parse, Words, says
from readers.words.tokens import FENCE

NOISE = """CHAT HEDGE CODE AND TO FROM WITH ALL MUST SHOW SOLVE STUCK TRIED ALWAYS LEVEL ASKING DASH
    DATE YES RIGHTLY EASY MEDIUM HARD TODAY YESTERDAY AM PM NIGHT SPAN AGED DAILY PLAY REGARDS
    THEY_ARE HOUR STAGE TIMES OWN_RULES REST SPEAK IS_IT_RIGHT"""

SHORTHANDS = {
    "break": "[COMMA STOP NEWLINE FENCE]",
    "fresh": "^ | (?<= break)",
    "told_end": "(?! [ASKING]) break | $",
    "pair": "CELL | COLON_PAIR | DASH_PAIR",
    "chat": "[CHAT IS AT SHOW MUST SOLVE STUCK GREETING THANKS PRAISE EMOJI"
    " COMMA STOP NEWLINE FENCE]",
    "unhedged": "(?! [HEDGE ASKING]) chat",
    "agreed": "(?> chat | [YES RIGHTLY ALL])",
    "wrong": "WRONG | NOT [CHAT IS]? RIGHTLY",
    "opening": "[CHAT HEDGE IS CANT NOT ONLY SHOW SOLVE STUCK WITH MUST HINT MYSELF TRIED]",
    # In many languages, the word for "from" is also "of" or "with".
    "from": "(?! [AT WITH]) FROM",
    "idle": """[CHAT HEDGE IS AT AND TO WITH ALL MUST SHOW SOLVE STUCK TRIED LEVEL SPAN AGED TODAY
        GREETING THANKS PRAISE EMOJI BOARD THEY_ARE CANT BUT OR AGAIN]""",
    "wish_end": "break | [ONLY HINT MYSELF BUT] | $",
    "name": "who=([UNKNOWN]{1,2})",
    "everything": "[ASK] [SHOW]* [ALL REST]",
    "asked": "[SHOW CHAT MUST WITH ALL TO IS]*",
}


def _name(words: Words) -> tuple[()] | None:
    """Someone's name has a capital, and stands only in a greeting or under the message."""
    typed = (words.sentence.text[it.start : it.end] for it in words.part("who").tokens)
    return () if all(word.isalpha() and word.istitle() for word in typed) else None


def _aside(words: Words) -> tuple[()] | None:
    """A clause about life, such as "she can't sleep". With a "not", it might be a wish."""
    is_of_life = any(map(words.has, ("EVERYDAY", "STUCK", "TRIED")))
    return () if is_of_life and any(map(words.has, ("CANT", "BUT", "OR", "AGAIN"))) else None


PHRASES: dict[str, Meaning] = {
    "GREETING": says(Word.GREETING),
    "THANKS": says(Word.THANKS),
    "FAREWELL": says(Word.FAREWELL),
    "HELP": says(Word.HELP),
    """
    PRAISE | EMOJI | NOT{1,2} [CHAT]? WRONG | WRONG NONE
    ^ chat* ALL? RIGHTLY chat* $
    """: says(Word.PRAISE),
    "^ (agreed+ (?! [CHAT]))? YES agreed* $": says(Word.YES),
    # Later in a message, "wrong" may be about any of what came before it.
    """
    ^ ((?> chat | [BUT NO GRID LEVEL])* wrong [CHAT GRID LEVEL]* (break | $)){1,2}
    ^ NO chat* $
    """: says(Word.COMPLAINT),
    "^ break* NO break": HARMLESS,
    "^ chat* AGAIN? MORE chat* $": says(Word.MORE),
    "^ chat* ANOTHER chat* $": says(Word.ANOTHER),
    "^ chat* UNDO chat* $": says(Word.UNDO),
    "^ unhedged* RESTART unhedged* $": says(Word.RESTART),
    "^ agreed* GIVE_UP chat* $": says(Word.GIVE_UP, Wish.SOLUTION),
    "^ AUTO chat* $": says(Word.AUTO),
    "^ ((ON | START) AUTO | [AUTO] ON | unhedged* ROLL_FOR_ME) chat* $": says(Word.AUTO_ON),
    "^ ((OFF | CANCEL) AUTO | AUTO OFF) chat* $": says(Word.AUTO_OFF),
    "^ (NUMBER | HASH)? [N] [STOP]* $": lambda words: words.numbers,
    """
    (AGAIN | MORE | ONLY)? asked [N]?? [HINT MYSELF] ([CHAT SOLVE GO]* ONLY | [NTH])?
    ONLY? asked HINT INSTEAD asked SOLUTION
    (?! [CANT]) NOT asked (SOLUTION | SPOIL) (asked (SOLUTION | SPOIL))?
    NOT [CHAT]* (SHOW asked (ALL | LINE) | (?! [CHAT]) SHOW [SHOW]* CHAT) [CHAT]* (?= wish_end)
    ALL SHOW NOT (?= wish_end)
    ^ (?> chat | [GO LINE])* IS_IT_RIGHT (?> chat | [OR IS_IT_RIGHT])* $
    (SOLUTION | SPOIL) [SHOW MUST]* (?<! [IS]) NOT [SHOW SPOIL CHAT]* (?= wish_end)
    """: lambda words: None if set(words.numbers) - {1} else [Wish.HINT],
    """
    SOLUTION (ONLY | INSTEAD asked HINT)?
    NOT asked MORE? [HINT MYSELF] | HINT OFF | ENOUGH_HINTS
    everything (?= wish_end)
    """: says(Wish.SOLUTION),
    """
    ALWAYS COMMA? ONLY? asked [HINT MYSELF] (ONLY | [NTH])?
    ONLY? asked [HINT MYSELF] (ONLY | [NTH])? COMMA? ALWAYS
    ALWAYS COMMA? NOT asked (SOLUTION | SPOIL)
    NOT asked (SOLUTION | SPOIL) COMMA? ALWAYS
    ALWAYS asked ONLY asked HINT
    """: says(Wish.ALWAYS_HINT),
    "ALWAYS COMMA? asked SOLUTION | SOLUTION COMMA? ALWAYS": says(Wish.ALWAYS_SOLUTION),
    """
    (?<= [THANKS FAREWELL REGARDS]) [CHAT COMMA STOP DASH NEWLINE EMOJI]* name [STOP EMOJI]* $
    (?<= [GREETING]) [COMMA]? name (?= break)
    MY_NAME_IS name
    """: _name,
    "fresh idle+ (?= break | $)": _aside,
    # "You can go out" and "you may pass" are house rules.
    "fresh [CHAT]? (?! [SHOW]) MUST [GO ROLL PASS] VISIT? idle* (?= told_end)": SUSPECT,
    "OWN_RULES [CHAT]* (?= [STOP EMOJI]* $)": SUSPECT,
    # Titles, and what people tell of their struggle.
    """
    (LEVEL | ZIP | FILL) (HASH | NUMBER | [NO]? [STOP])? ([N DECIMAL] | [DASH_PAIR] (?! pair))
    [N] (LEVEL | STAGE) | [HASH] [N] (?! [IS AT] | pair | N)
    ZIP | FILL | [NO] [STOP] [N]
    [STUCK GREETING THANKS CHAT] AGAIN (?= break | [BUT COLON] | $)
    (N | DASH_PAIR) SPAN | AGED (N PLUS? | DASH_PAIR | COLON_PAIR)
    TRIED [CHAT IS]* N TIMES
    CANT [CHAT TO]* (SOLVE | SOLUTION | VISIT)+
    (CANT | (?= [TRIED]) HEDGE) [CHAT TO SOLVE SOLUTION]* MYSELF | MYSELF (STUCK | CANT)
    CANT [HEDGE] [CHAT IS]+ RIGHTLY?
    CANT [CHAT STUCK AT WITH]* (?= break | $)
    (?<! [ALL]) BUT (?= opening | break | [SNAKE LADDER])
    """: HARMLESS,
}

_REQUEST_GRAMMAR = Grammar(
    {
        """
        fresh plain* HINT plain* [THANKS]? (?= break | $)
        fresh asking plain* [CHAT]? HINT [CHAT STUCK THANKS EMOJI ASK SHOW]* (?= break | $)
        """: says(Wish.HINT),
        """
        fresh asking? plain* SOLUTION plain* [THANKS]? (?= break | $)
        ^ [PRAISE YES ALL SHOW I_AM COMMA]* GIVE_UP ((?! [ASKING]) [STOP EMOJI THANKS])* $
        fresh [CHAT PRAISE SHOW YES]* everything plain* (?= break | $)
        """: says(Wish.SOLUTION),
    },
    noise="",
    shorthands=SHORTHANDS
    | {
        "asking": "[CHAT HEDGE MUST SHOW STUCK GREETING PRAISE YES AND BUT]* ASK [SOLVE WITH]?",
        "plain": "[SHOW ASK ALL AGAIN MORE ONLY N NTH EMOJI]",
    },
)
"""A clause that does nothing but ask. "I found the solution" and "no hints" ask for nothing."""
_LONGEST_REQUEST = 100
_PARTS = "WRONG START END HOLE WALL OPEN ROW COLUMN NUMBER CELL SNAKE LADDER ADD REMOVE SWAP"


def wish_in(parse: Parse) -> Wish | None:
    """Of two wishes, the one that lasts, and the one that spoils less."""
    wishes = [said for said in parse.statements if isinstance(said, Wish)]
    return max(wishes, key=lambda wish: (wish.is_hint, wish.lasts), default=None)


def refuse_other_rules(parse: Parse) -> None:
    """A rule that we know, and do not play."""
    for stray, words in zip(parse.strays, parse.left_over, strict=True):
        if any("OTHER_RULE" in token.kinds for token in stray):
            raise InputError(
                phrase(
                    "I can't play by “{words}”. Send it again without that, if you want the "
                    "answer under the usual rules.",
                    words=shorten(words, 60),
                )
            )


def is_talk(statement: object) -> bool:
    return isinstance(statement, Word | Wish | int)


def as_talk(parse: Parse) -> Talk | Unclear[Never]:
    """What a message that has no puzzle in it comes to."""
    if parse.strays:
        return Unclear(left_over=parse.left_over, is_about_puzzle=parse.leaves(*_PARTS.split()))
    said = parse.statements
    if not all(map(is_talk, said)):
        return Unclear(left_over=(" ".join(parse.text.replace(FENCE, " ").split()),))
    word = next((word for word in Word if word in said), None)
    wish, number = wish_in(parse), next((it for it in said if isinstance(it, int)), None)
    is_short = len(parse.tokens) <= _LONGEST_REQUEST
    is_request = wish and is_short and wish in _REQUEST_GRAMMAR.parse(parse.text)[0].statements
    return Talk(word, wish, number, wish if is_request else None)
