"""From a text to a board: a new one, a named one, or the last one as the text changes it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import islice, product
from typing import Any, NamedTuple

from readers.board.formats import Formatted, counted_from_0, formats_in
from readers.board.listing import Jump, Listing, check_rules, check_size, checked_jumps, in_pairs
from readers.board.phrases import (
    ADDING,
    BOARD,
    CHANCE,
    HEADER,
    NEXT_BOARD,
    Option,
    Removal,
    Rival,
    Trip,
)
from readers.board.writing import what_differs, write_unusual_rules
from readers.errors import InputError, Phrase, phrase
from readers.meanings import MOST_READINGS, Reading, Talk, Unclear, Word, settled
from readers.words.grammar import Parse
from readers.words.talk import as_talk, is_talk, refuse_other_rules
from readers.words.tokens import tokens_of
from solvers.snakes.board import MAX_SIZE, Board, Rules
from solvers.snakes.named import CLASSIC, DEFAULT, QUICK
from solvers.snakes.questions import From, HowLong, Question, Rolled, WhoWins
from solvers.snakes.random_board import random_board

MAX_CASES = 100
MOST_JUMPS_ADDED = 3
"""More than this in reply to a board may as well be a new one, unless they come with "add"."""
NAMED = {"default": DEFAULT, "classic": CLASSIC, "quick": QUICK, "empty": Board()}
_RULE_NAMES = {rule.name for rule in fields(Rules)}
_LONGEST_SIDE = 12
"""A number no higher than this may be a side, a row or a column rather than a square."""

Options = dict[str, Any]


@dataclass(frozen=True)
class TypedBoard:
    """A board, and what else its message asked for."""

    board: Board
    notes: tuple[Phrase, ...] = field(default=(), compare=False)
    """Whatever was assumed, for the reply to mention."""
    name: str = ""
    """"default", "classic", "quick", the words that give this random board again, or nothing."""
    simulate: bool = False
    cases: tuple[Board | Phrase, ...] = field(default=(), hash=False)
    """If the text has several boards: each of them, or what is wrong with it."""
    questions: tuple[Question, ...] = ()
    before: Board | None = None
    """The board that an edit changed."""


class Setting(NamedTuple):
    """The circumstances in which a text about a board comes."""

    board: Board | None = None
    """The board that it may change, or ask about."""
    is_expected: bool = False
    """A board was asked for, or the text is a reply to one."""
    seed: int = 0
    """For `random` with no seed."""
    asked: tuple[Question, ...] = ()
    """What was last asked about `board`."""


def read_board_text(text: str, setting: Setting) -> TypedBoard | Talk | Unclear[TypedBoard]:
    formatted = formats_in(text)
    parses = BOARD.parse(formatted.words)
    parse = parses[0]
    lone_number = [str(said) for said in parse.statements if isinstance(said, int)]
    left_over = *parse.left_over, *formatted.commented_out, *lone_number
    if not _is_about_a_board(parse, formatted, setting):
        return as_talk(parse)
    if _lists_nothing(text, parse, formatted):
        return Unclear()
    refuse_other_rules(parse)
    readings: list[Reading[TypedBoard]] = []
    errors = []
    for parse in parses:
        first, *others = _listings(parse, formatted, setting)
        for listing, options in islice(product(first, _options(parse, setting)), 4 * MOST_READINGS):
            for label, base in _bases(parse, listing, options, setting):
                try:
                    typed = _typed(parse, listing, options, base, setting)
                    cases = (_case(parse, each[0], options, setting) for each in others)
                    typed = replace(typed, cases=(typed.board, *cases)) if others else typed
                    readings.append(Reading(typed, listing.label or label))
                except InputError as error:
                    errors.append(error)
    if readings:
        doubt = phrase("I can read that board in more than one way. Which do you mean?")
        return settled(_labelled(readings), left_over, doubt)
    if left_over:
        return Unclear((), left_over, errors[-1].phrase, is_about_puzzle=True)
    raise errors[0]


def _is_about_a_board(parse: Parse, formatted: Formatted, setting: Setting) -> bool:
    """Unasked, a few small numbers are likelier cells, and a word in a sentence is chatter."""
    said = [statement for statement in parse.statements if not is_talk(statement)]
    if formatted.boards or (setting.is_expected and said):
        return True
    if setting.is_expected and setting.board is None:
        return bool(parse.strays) or not any(isinstance(it, Word) for it in parse.statements)
    jumps = [it for it in said if isinstance(it, Jump)]
    if len(jumps) == 1 and parse.mentions("INSTEAD") and not (setting.board or jumps[0].kind):
        return False  # "Make it 9:30 instead"
    # One pair among other words is likelier a time, as in a result pasted from another game.
    is_lone = len(jumps) == 1 and (parse.strays or parse.mentions("ZIP", "FILL"))
    if any(jump.kind or (max(jump[:2]) > _LONGEST_SIDE and not is_lone) for jump in jumps):
        return True
    if parse.strays:
        return bool(setting.board and said) or (
            len(_stray_numbers(parse, formatted)) > 3
            and "\n" in parse.text.strip()
            and parse.mentions("COLON")
        )
    is_size = all(isinstance(it, Option) and it.name in ("size", "start") for it in said)
    if is_size and (parse.mentions("AREA") or not setting.board):
        return False
    return len(jumps) < len(said)


def _lists_nothing(text: str, parse: Parse, formatted: Formatted) -> bool:
    """A table with only its header, or a bare `[]`, is no request for the default board."""
    if formatted.boards or any(isinstance(said, Jump) for said in parse.statements):
        return False
    return HEADER in parse.statements or (text.strip() != "" and not text.strip("[]{},; \n"))


def _stray_numbers(parse: Parse, formatted: Formatted) -> list[int]:
    comments = [token for text in formatted.commented_out for token in tokens_of(text)]
    tokens = (*(token for stray in parse.strays for token in stray), *comments)
    return [number for token in tokens for number in token.numbers]


def _listings(parse: Parse, formatted: Formatted, setting: Setting) -> list[list[Listing]]:
    """For each board in the text, the ways to read its jumps."""
    cases: list[list[Jump]] = [[]]
    for said in parse.statements:
        if said == NEXT_BOARD:
            cases.append([])
        elif isinstance(said, Jump):
            cases[-1].append(said)
    listed = [tuple(jumps) for jumps in cases if jumps]
    if len(formatted.boards) + len(listed) > MAX_CASES:
        raise InputError(phrase("That is too many boards. The limit is {limit}.", limit=MAX_CASES))
    if len(formatted.boards) == len(listed) == 1:
        return [[it._replace(jumps=it.jumps + listed[0]) for it in formatted.boards[0]]]
    if formatted.boards or len(listed) > 1:
        return formatted.boards + [[Listing(jumps)] for jumps in listed]
    return [list(_guesses(listed[0] if listed else (), parse, formatted, setting))]


def _guesses(
    jumps: tuple[Jump, ...], parse: Parse, formatted: Formatted, setting: Setting
) -> Iterator[Listing]:
    """With no other jumps, stray numbers are taken in pairs. A large odd one may be the size."""
    strays = _stray_numbers(parse, formatted)
    trips = [Jump(*said) for said in parse.statements if isinstance(said, Trip)]
    stretches = ([n for token in stray for n in token.numbers] for stray in parse.strays)
    lone = [numbers[0] for numbers in stretches if len(numbers) == 1]
    if not jumps and not trips:
        jumps, lone = tuple(in_pairs(strays[len(strays) % 2 :])), strays[: len(strays) % 2]
    highest = max((max(jump[:2]) for jump in jumps), default=MAX_SIZE)
    for size in [number for number in lone if highest <= number <= MAX_SIZE][:1]:
        sized = Listing(jumps, size, phrase("{size} squares", size=size))
        if formatted.may_count_from_0:
            yield counted_from_0(sized)
            sized = sized._replace(label=phrase("Squares count from 1"))
        yield sized
    # From the first square to the last is the whole game.
    trips = [trip for trip in trips if trip.source > 1 or trip.target % 100]
    yield Listing((*jumps, *trips))
    if trips and (jumps or (setting.board and not trips[1:])):
        yield Listing(jumps, label=phrase("Without {jump}", jump=str(trips[0])))


def _options(parse: Parse, setting: Setting) -> Iterator[Options]:
    """Each way to settle options that disagree. The later comes first."""
    firm: defaultdict[str, list[object]] = defaultdict(list)
    weak = {}
    for said in parse.statements:
        if isinstance(said, Option) and said.is_weak:
            weak[said.name] = said.value
        elif isinstance(said, Option) and said.value not in firm[said.name]:
            firm[said.name].insert(0, said.value)
    # The game's name is only a title for a board that is listed, or is being changed.
    if setting.board or any(isinstance(said, Jump) for said in parse.statements):
        weak.pop("name", None)
    for values in product(*firm.values()):
        yield weak | dict(zip(firm, values, strict=True))


def _bases(
    parse: Parse, listing: Listing, options: Options, setting: Setting
) -> list[tuple[Phrase | None, Board | None]]:
    """The boards that the listed jumps may be meant for. None is a new one."""
    is_change = any(said == ADDING or isinstance(said, Removal) for said in parse.statements)
    base = NAMED.get(options.get("name", ""), setting.board)
    if options.get("name") == "random":
        check_size(size := options.get("size", Board().size))
        base = random_board(abs(options.get("seed", setting.seed)), size)
    if not listing.jumps and not listing.size:
        return [(None, base or DEFAULT)]
    # "A ladder from 3 to 60" is hardly a whole board.
    is_one_more = len(listing.jumps) == 1 and parse.mentions("SNAKE", "LADDER")
    is_one_more &= not parse.mentions("BOARD")
    is_reply = (setting.is_expected or is_one_more) and "name" not in options
    if base is None or listing.size or not (is_change or is_reply or "name" in options):
        return [(None, None)]
    if is_change or not base.jumps or (is_reply and len(listing.jumps) <= MOST_JUMPS_ADDED):
        return [(None, base)]
    return [(phrase("Only my jumps"), None), (phrase("Add them to that board"), base)]


def _typed(
    parse: Parse, listing: Listing, options: Options, base: Board | None, setting: Setting
) -> TypedBoard:
    size, notes = _size(listing, options, base)
    kept = _without([Jump(*jump) for jump in base.jumps], parse.statements) if base else []
    sources = {jump.source for jump in listing.jumps}
    kept = [it for it in kept if it.source not in sources and it.source < size >= it.target]
    listed = listing.jumps if base else _without(listing.jumps, parse.statements)
    jumps = checked_jumps((*kept, *listed), size, can_grow=listing.size is None)
    if base and base.jumps and size != base.size:
        notes += (
            phrase(
                "I kept those snakes and ladders of the {before}-square board that fit. For a "
                "board made for this size, write: random size {size}",
                before=base.size,
                size=size,
            ),
        )
    board = Board(jumps, size, _rules(base.rules if base else Rules(), options, listing))
    check_rules(board)
    is_edit = base is setting.board and base is not None and "name" not in options
    return TypedBoard(
        board,
        notes,
        name="" if is_edit or not base else _name(board, base, options, setting),
        simulate=options.get("simulate", False),
        questions=_going_on(_questions(parse.statements, board), setting.asked if is_edit else ()),
        before=base if is_edit and base != board else None,
    )


def _case(parse: Parse, listing: Listing, options: Options, setting: Setting) -> Board | Phrase:
    """One board's fault need not stop the others."""
    try:
        return _typed(parse, listing, options, None, setting).board
    except InputError as error:
        return error.phrase


def _size(listing: Listing, options: Options, base: Board | None) -> tuple[int, tuple[Phrase, ...]]:
    said: int | None = options.get("size")
    notes: tuple[Phrase, ...] = ()
    highest = listing.size or max((max(jump[:2]) for jump in listing.jumps), default=0)
    if said and said <= _LONGEST_SIDE and said * said // 2 < highest <= said * said:
        # Programs often give a square board's side as its size.
        said, notes = (
            said * said,
            (phrase("I took size {side} as {side}×{side} squares.", side=said),),
        )
    if listing.size and said not in (None, listing.size):
        raise InputError(
            phrase(
                "That board has {actual} squares, so it can't have size {size}.",
                actual=listing.size,
                size=said,
            )
        )
    size = listing.size or ((base or Board()).size if said is None else said)
    check_size(size)
    if options.get("goal", size) != size:
        raise InputError(
            phrase(
                "That board ends on square {actual}. For one that ends on {size}, write: "
                "size {size}",
                actual=size,
                size=options["goal"],
            )
        )
    return size, notes


def _rules(before: Rules, options: Options, listing: Listing) -> Rules:
    said = {name: value for name, value in options.items() if name in _RULE_NAMES}
    if said.get("six_again") is False:
        said.setdefault("three_sixes", False)
    rules = replace(before, **said)
    # A token that began on square 1 could never take a jump from it.
    leaves_1 = (
        rules.start == 1 and not listing.is_matrix and any(it.source == 1 for it in listing.jumps)
    )
    return replace(rules, start=0) if "start" not in said and (rules.entry or leaves_1) else rules


def _without(jumps: Sequence[Jump], statements: list[object]) -> list[Jump]:
    left = {jump.source: jump for jump in jumps}
    last_target = None
    for removal in (said for said in statements if isinstance(said, Removal)):
        if removal.source is None:
            left = {
                at: jump for at, jump in left.items() if removal.kind not in ("", jump.direction)
            }
        elif removal.source != last_target or removal.source in left:  # "remove 16 6" is one.
            last_target = _take(left, removal.source, removal.target).target
    return [jump for jump in jumps if jump.source in left]


def _take(jumps: dict[int, Jump], source: int, target: int | None) -> Jump:
    if source not in jumps:
        raise InputError(
            phrase(
                "No snake or ladder starts on square {square}. Name the one to remove by the "
                "square that it leaves.",
                square=source,
            )
        )
    if target not in (None, jumps[source].target):
        raise InputError(
            phrase(
                "The jump from square {square} is {jump}. To take it off, write: remove {square}",
                square=source,
                jump=str(jumps[source]),
            )
        )
    return jumps.pop(source)


def _name(board: Board, base: Board, options: Options, setting: Setting) -> str:
    name: str = options.get("name", "default")
    if name == "empty" or (board.jumps, board.size) != (base.jumps, base.size):
        return ""
    if name == "random":
        return " ".join(
            [f"random {options.get('seed', setting.seed)}", *write_unusual_rules(board)]
        )
    return name


def _questions(statements: list[object], board: Board) -> tuple[Question, ...]:
    questions = [said for said in statements if isinstance(said, Question)]
    if rivals := [said for said in statements if isinstance(said, Rival)]:
        start = board.rules.start
        own = [said.square for said in questions if isinstance(said, From)] or [start]
        others = [rival.square for rival in rivals if rival.square is not None]
        squares = (*own, *(others or [start] * (2 - len(own))))
        return WhoWins(squares), *(said for said in questions if not isinstance(said, From))
    if CHANCE in statements and all(isinstance(said, From) for said in questions):
        questions.append(HowLong())
    return tuple(dict.fromkeys(questions))


def _going_on(
    questions: tuple[Question, ...], earlier: tuple[Question, ...]
) -> tuple[Question, ...]:
    """After "I'm on 72", the next question is about a token there, unless it says otherwise."""
    kinds = set(map(type, questions))
    if not kinds or kinds & {From, WhoWins}:
        return questions
    return *(it for it in earlier if type(it) in {From, Rolled} - kinds), *questions


def _labelled(readings: list[Reading[TypedBoard]]) -> list[Reading[TypedBoard]]:
    boards = [reading.value.board for reading in readings]
    return [replace(it, label=it.label or what_differs(it.value.board, boards)) for it in readings]
