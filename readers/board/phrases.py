"""What can be said about a Snakes and Ladders board."""

from collections.abc import Iterator
from typing import NamedTuple

from readers.board.listing import LADDER, SNAKE, Jump
from readers.words import talk
from readers.words.grammar import HARMLESS, SUSPECT, Grammar, Meaning, Words, says
from solvers.snakes.board import SIX, Dice, Overshoot
from solvers.snakes.questions import BestLadder, From, HowLong, Question, Rolled, Within, WorstSnake


class Trip(NamedTuple):
    """ "From 10 to 90", with no word to say whether it is a jump or the way that is asked for."""

    source: int
    target: int


class Option(NamedTuple):
    name: str
    """A field of `Rules`, or `size`, `name`, `seed`, `simulate` or `goal`."""
    value: object
    is_weak: bool = False
    """It gives way to any other value."""


class Removal(NamedTuple):
    """Of one jump, by its first square or by both; or with neither, of all of one kind."""

    source: int | None = None
    target: int | None = None
    kind: str = ""


class Rival(NamedTuple):
    """Another player, whose square may be unsaid."""

    square: int | None = None


ADDING, NEXT_BOARD, CHANCE, HEADER = "adding", "next board", "chance", "header"
_HOURS = range(2, 25)


def _kind(words: Words) -> str:
    kinds = [kind for kind in (SNAKE, LADDER) if words.has(kind)]
    return kinds[0] if len(kinds) == 1 else ""


def _jumps(words: Words) -> list[object] | None:
    """ "62 goes to 19" is about a board that is there already, if there is one."""
    pairs, kind = words.part("pairs").pairs, _kind(words)
    if words.part("count").numbers not in ([], [len(pairs)]):
        return None
    if words.has("FROM") and words.each("pair"):
        return None  # Beside "2:38", "from 10 to 90" may be the way that is asked for.
    is_change = (
        len(pairs) == 1 and (words.has("GO") or words.has("CLIMB")) and not words.has("JUMP")
    )
    return [*[ADDING][:is_change], *(Jump(*pair, kind) for pair in pairs)]


def _way(words: Words) -> list[object]:
    source, target = words.numbers
    return [Option("goal", target), *[From(source)][: source > 1]]


def _added(words: Words) -> list[object]:
    return [ADDING, *(Jump(*pair, _kind(words)) for pair in words.part("pairs").pairs)]


def _by_ends(words: Words) -> list[Jump] | None:
    """Heads and tails, tops and bottoms, or starts and ends, in either order."""
    first, second = words.part("first").numbers, words.part("second").numbers
    kind, end = _kind(words), words.part("end")
    if len(first) != len(second) or ((end.has("TOP") or end.has("BOTTOM")) and not kind):
        return None
    if kind == LADDER and (end.has("HEAD") or end.has("TAIL")):
        return [Jump(min(pair), max(pair), kind) for pair in zip(first, second, strict=True)]
    sources = "START", "FROM", "HEAD", "TOP" if kind == SNAKE else "BOTTOM"
    if not any(map(end.has, sources)):
        first, second = second, first
    return [Jump(*pair, kind) for pair in zip(first, second, strict=True)]


def _between(words: Words) -> list[Jump]:
    low, high = sorted(words.numbers)
    return [Jump(high, low, SNAKE) if words.has(SNAKE) else Jump(low, high, LADDER)]


def _removals(words: Words) -> list[Removal]:
    named = (each.numbers for each in words.part("old").each("jump_name"))
    return [Removal(source, next(iter(target), None)) for source, *target in named]


def _replacement(words: Words) -> list[object]:
    return [*_removals(words), *_added(words)]


def _option(name: str) -> Meaning:
    return lambda words: [Option(name, words.numbers[-1])]


def _square_or_hour(name: str) -> Meaning:
    """ "We start at 8" may be about the game, or about the evening."""

    def meaning(words: Words) -> list[Option] | None:
        (number,), start = words.numbers, words.match.start()
        before = words.sentence.tokens[max(start - 1, 0) : start]
        has_subject = any(it.kinds & {"CHAT", "BOARD"} for it in before)
        is_plan = words.has("WE") or (has_subject and words.has("WHEN"))
        is_time = is_plan and number in _HOURS and not words.has("SQUARE")
        return None if is_time else [Option(name, number)]

    return meaning


def _area(words: Words) -> list[Option]:
    one, other = words.numbers
    return [Option("size", one * other)]


def _dice(words: Words) -> Iterator[Option]:
    for count in words.part("count").numbers:
        yield Option("dice", {1: Dice.ONE, 2: Dice.TWO}.get(count, count))
    for sides in words.part("sides").numbers[-1:]:
        yield Option("die", sides)


class _Rule(NamedTuple):
    patterns: str
    on: Option | None
    off: Option
    numbers: tuple[list[int], ...] = ([],)
    """Those that the phrase may have, in order of size."""


_RULES = (
    _Rule("[N] DIE | [N] SIDED [N]", None, Option("dice", Dice.ONE), ([2], [2, SIX])),
    _Rule("TWO_DICE", Option("dice", Dice.TWO), Option("dice", Dice.ONE)),
    _Rule(
        "(ROLL? N DIE [AND COMMA]*)? CHOOSE (N N? DIE?)?",
        Option("dice", Dice.CHOOSE),
        Option("dice", Dice.ONE),
        ([], [1], [2], [1, 2]),
    ),
    _Rule(
        "START_ON_SIX | play N play (START | ENTER) | CANT GO TO play N"
        " | TO (START | ENTER) COMMA? MUST play N",
        Option("entry", (SIX,)),
        Option("entry", ()),
        ([], [SIX]),
    ),
    _Rule(
        "play N OR N play (START | ENTER)",
        Option("entry", (1, SIX)),
        Option("entry", ()),
        ([1, SIX],),
    ),
    _Rule("(JUMP | both)? CHAIN (JUMP | both)?", Option("chain", True), Option("chain", False)),
    _Rule(
        "IN_A_ROW? THREE_SIXES IN_A_ROW? (play LOSE_TURN)?",
        Option("three_sixes", True),
        Option("three_sixes", False),
    ),
    _Rule(
        "IF? play (?<! [IS I_AM THEY_ARE]) [N] [PLURAL COMMA DASH]? play AGAIN ROLL? [N]?"
        " | (ROLL AGAIN | AGAIN ROLL) IF? play [N]",
        Option("six_again", True),
        Option("six_again", False),
        ([SIX], [1, SIX]),
    ),
    _Rule(
        "BUMP | (LAND RIVAL play | SEND_BACK RIVAL) SEND_BACK+ TO START",
        Option("bump", True),
        Option("bump", False),
    ),
    _Rule("CLOCK", Option("clock", True), Option("clock", False)),
    _Rule(
        "(if_past play)? BOUNCE UNDO? if_past?",
        Option("overshoot", Overshoot.BOUNCE),
        Option("overshoot", Overshoot.STAY),
    ),
    _Rule(
        "(LAND | ROLL | REACH play)? EXACT (ROLL | END | TO END | LAND | [N])?",
        Option("overshoot", Overshoot.STAY, is_weak=True),
        Option("overshoot", Overshoot.WIN),
        ([], [100]),
    ),
)


def _rule_phrases() -> Iterator[tuple[str, Meaning]]:
    """Each rule as it is asked for, and as it is denied."""

    def meaning(rule: _Rule, option: Option) -> Meaning:
        return lambda words: [option] if sorted(words.numbers) in rule.numbers else None

    for rule in _RULES:
        if rule.on:
            yield f"({rule.patterns}) (ON | (?<= [COLON]) YES)?", meaning(rule, rule.on)
        denied = (
            f"(NOT | REMOVE) play ({rule.patterns})\n({rule.patterns}) (OFF | (?<= [COLON]) NO)"
        )
        yield denied, meaning(rule, rule.off)


SHORTHANDS = talk.SHORTHANDS | {
    "chatter": """[AT CHAT HEDGE ROLL AGED TRIED STUCK WIN PLAY SPAN TODAY NIGHT UNKNOWN HOW_LONG
        CHANCE MEDIUM AM PM]""",
    "timed": "[AM PM NIGHT HOUR SPAN TIMES ROLL]",
    "kind": "[SNAKE LADDER]",
    "both": "SNAKE (AND | DASH)? LADDER | LADDER (AND | DASH) SNAKE",
    "play": "[CHAT IS AT MUST ROLL WITH TO GO]*",
    "denial": "COMMA? (INSTEAD | NOT)",
    "if_past": "(IF [CHAT]*)? OVERSHOOT END?",
    "goes": "[CHAT GO CLIMB]{0,2} [UP DOWN]? [TO]",
    "jump": "pair | FROM? [N] [AT IS SQUARE]* (goes [SQUARE]? | [COMMA DASH])? [N] [SQUARE]?",
    "gap": "[COMMA STOP NEWLINE AND DASH]*",
    "next": "[COMMA AND FENCE NEWLINE]*",
    "jumps": "jump (gap AGAIN? jump)*",
    "heading": "[COLON DASH TO NEWLINE COMMA IS AT GO]*",
    "squares": "[N CELL] ([COMMA AND]* [N CELL])*",
    "ending": "HEAD | TAIL | TOP | BOTTOM | START | END | FROM",
    "jump_name": "pair | FROM? [N] [SQUARE]? (TO [N])?",
    "old_jumps": """(kind [AT SQUARE]*)? old=(jump_name (?> [COMMA AND]* jump_name){0,50})
        [AT NUMBER SQUARE]* kind?""",
}

_PHRASES: dict[str, Meaning] = {
    # A lone pair beside chatter is likelier a time, a score or a decimal.
    """
    (?<! chatter) (?<! chatter [IS]) (?! [FROM] | pair timed) pairs=(jump)
    (?<! [AT AGED ROLL]) (?<! [ROLL] [IS]) pairs=(jump (gap jump)+)
    (both | JUMP | BOARD | CHUTES_AND_LADDERS) heading pairs=(jumps)
    count=([N])? kind heading pairs=(jumps)
    kind [COLON]? count=([N]) [COLON NEWLINE]+ pairs=(jumps)
    kind HASH? [N] [COLON] pairs=(jump)
    kind [STOP] [CODE] pairs=(jump)
    pairs=(jump) [COMMA IS]? kind (?= break | [N AND] | pair | $)
    (IF [CHAT]*)? LAND pairs=([N] [COMMA]? goes [N])
    pairs=([N] [IS]? kind [TO]? [N])
    """: _jumps,
    "(?<! [AT]) FROM N TO N": lambda words: [Trip(*words.numbers)],
    "ROLL [CHAT GO TO SOLVE MUST]* FROM N TO N": _way,
    """
    kind [DASH]? end=(ending) first=(squares) next kind? (ending | TO) second=(squares)
    end=(HEAD | TAIL) first=(squares) next (HEAD | TAIL) second=(squares)
    end=(START | FROM) first=([N] [N]+) [FENCE NEWLINE]+ (END | TO) second=(squares)
    end=(FROM) first=([N]) [NEWLINE] TO second=([N])
    """: _by_ends,
    "kind [IS AT]* BETWEEN N AND N": _between,
    """
    ADD [CHAT ADD]* ([N]? kind heading)? pairs=(jumps) kind?
    (kind ADD | PUT kind) pairs=(jump)
    CHANGE? (kind [AT]*)? pairs=(FROM? [N] [SQUARE]? kind? CHANGE TO [N])
    CHANGE (kind [AT]*)? pairs=(N kind? (TO | BY) [N])
    (CHANGE kind [AT]*)? pairs=(jump) INSTEAD
    (kind heading)? pairs=(jump) [IS]* kind? ADD (?= break | $)
    """: _added,
    """
    CHANGE old=(pair) (WITH | TO | BY) pairs=(jump)
    old=(pair) CHANGE TO pairs=(jump)
    pairs=(jump) denial old=(pair)
    """: _replacement,
    "old=(pair) (?<= [IS]) pairs=(jump)": lambda words: (
        _replacement(words) if words.numbers[0] == words.numbers[2] else None
    ),
    # The number that is denied may be where the jump began, or where it led.
    "(kind heading)? pairs=(jump) denial old=([N])": _replacement,
    "(kind heading)? pairs=(jump) denial TO? [N]": lambda words: [
        Removal(words.numbers[0], words.numbers[2]),
        *_added(words),
    ],
    "(REMOVE | NOT) old_jumps\nold_jumps REMOVE": _removals,
    "(REMOVE | NOT) ALL? [AT]? kind (?! [AT IS]* [N])\nkind (OFF | REMOVE)": lambda words: [
        Removal(kind=_kind(words))
    ],
    "NOT (JUMP | both | kind OR kind) (?! [CHAIN]) | EMPTY": says(Option("name", "empty")),
    "(CASE | BOARD) HASH? [N] [COLON NEWLINE] | INPUT": says(NEXT_BOARD),
    "FROM [COMMA STOP] TO": says(HEADER),
    "DEFAULT": says(Option("name", "default")),
    "CLASSIC": says(Option("name", "classic")),
    "CHUTES_AND_LADDERS": says(Option("name", "classic", is_weak=True)),
    "both": says(Option("name", "default", is_weak=True)),
    "(?<! [CHAT IS]) QUICK | QUICK BOARD": says(Option("name", "quick")),
    "(?<! [CHAT IS]) RANDOM | RANDOM BOARD": says(Option("name", "random")),
    "(RANDOM BOARD? SEED? | SEED) HASH? [N] (?! [SQUARE])": lambda words: [
        Option("name", "random"),
        Option("seed", words.numbers[0]),
    ],
    "SIMULATE": says(Option("simulate", True)),
    """
    CHANGE? SIZE [TO COMMA]? N | UP_TO N | CHANGE TO N SQUARE
    (ONLY WITH?)? [N] [DASH]? SQUARE | [SQUARE] [COLON] N
    FIRST_TO N | LAND N EXACT
    """: _option("size"),
    "(?<! [TO]) END [N] (?! timed)": _square_or_hour("size"),
    """
    SIZE? (AREA | N BY N)
    ROWS N next COLUMNS N | COLUMNS N next ROWS N | N ROWS (BY | next) N COLUMNS
    """: _area,
    "(REACH | EXACT TO | (?<= [CHAT ROLL]) TO) N EXACT?": _option("goal"),
    "CHANGE? START [FROM TO COMMA]? SQUARE? [N] (?! timed)": _square_or_hour("start"),
    "FROM N START": _option("start"),
    "START OFF BOARD": says(Option("start", 0)),
    """
    count=([N]) (sides=([N]) [DASH]? SIDED)? DIE
    count=([N]) SIDED sides=([N])
    (?<! [N]) SIDED sides=([N])
    sides=([N]) [DASH]? SIDED DIE?
    count=([N])? DIE [WITH]? sides=([N]) SIDED
    CHANGE? DIE SIDED? [TO COMMA]? sides=([N DASH_PAIR]) (?! [SIDED])
    """: _dice,
    "ONE_DIE": says(Option("dice", Dice.ONE)),
    "DICE count=([N])": lambda words: _dice(words) if words.numbers[0] in (1, 2) else None,
    "if_past [COMMA]? play STAY | NOT play OVERSHOOT": says(Option("overshoot", Overshoot.STAY)),
    """
    if_past [COMMA N]? play WIN | WIN IF [CHAT]* OVERSHOOT END?
    MUST OVERSHOOT (?= break | $)
    """: says(Option("overshoot", Overshoot.WIN)),
    "if_past [COMMA]? play RESTART": says(Option("overshoot", Overshoot.RESTART)),
    "if_past COMMA? play (BOUNCE | UNDO)": says(Option("overshoot", Overshoot.BOUNCE)),
    "[N] (NOT play | STUCK) AGAIN ROLL?": lambda words: (
        [Option("six_again", False)] if words.numbers == [SIX] else None
    ),
    "(JUMP | both) NOT CHAIN": says(Option("chain", False)),
    **dict(_rule_phrases()),
    "from N | [I_AM] [AT]+ SQUARE? N": lambda words: [From(*words.numbers)],
    "[THEY_ARE] [AT]+ SQUARE? N": lambda words: [Rival(*words.numbers)],
    "WHO_WINS": says(Rival()),
    "[I_AM]? ROLLED squares": lambda words: [Rolled(tuple(words.numbers))],
    "END? WITHIN N ROLL OR_LESS? | N ROLL (WITHIN | OR_LESS) VISIT?": lambda words: [
        Within(*words.numbers)
    ],
    "END? WITHIN? UNDER N ROLL": lambda words: [Within(max(words.numbers[0] - 1, 0))],
    "CHANCE": says(CHANCE),
    "HOW_LONG": says(HowLong()),
    "SNAKE [CHAT IS SOLVE]* WORST | WORST SNAKE": says(WorstSnake()),
    "LADDER [CHAT IS SOLVE]* BEST | BEST LADDER": says(BestLadder()),
    # The game's name, its usual rules, and the usual question.
    """
    [AND] [LADDER] (?! [FROM])
    kind NONE | kind [COLON] (?= [CODE])
    [HASH COMMENT] kind (?= break | $)
    LADDER [GO CLIMB CHAT]* UP | SNAKE [GO CLIMB CHAT]* DOWN
    (FROM START)? (TO | REACH) END | FROM START
    """: HARMLESS,
    # Whatever else is said of the die may change the odds.
    "[EVERYDAY] [DIE] | [DIE] [IS WITH CHAT]* [EVERYDAY]": SUSPECT,
}


def _stands(said: tuple[object, ...]) -> bool:
    is_list = sum(isinstance(it, Jump) for it in said) > 1
    return is_list or all(talk.is_talk(it) or isinstance(it, Question | Rival | str) for it in said)


BOARD = Grammar(
    talk.PHRASES | _PHRASES,
    noise=f"{talk.NOISE} BOARD JUMP ROLL DIE WIN GO PLAY",
    shorthands=SHORTHANDS,
    stands=_stands,
)
