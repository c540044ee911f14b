"""Accounts for a text's tokens with phrases, and says which are left over.

A phrase is a regular expression over kinds of token, with one alternative a line:

    START FROM? cell

A name in capitals is a token of that kind, and any `GLUE` after it. `[A B]` is one token of either
kind, with no glue. A name in lower case is a shorthand, and `name=(...)` marks a part for the
phrase's meaning to look at. Each token is spelt as one character, so `re` does the matching.

Some tokens are both glue and another kind. So a repeated group that can fail later must be atomic,
`(?> ...)`, or it takes exponential time.
"""

import heapq
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import groupby, takewhile
from operator import add
from typing import NamedTuple, Self

from readers.words.tokens import FENCE, Token, all_kinds, senses_of, too_many_words
from readers.words.vocabulary import LOADED, Kinds

GLUE = "IS AT SQUARE"
_DOUBTS = frozenset({"NOT", "CANT", "DOUBT", "ONLY", "WRONG", "OR", "BUT"})
_REACH = 8
"""How many words before a phrase may put it in doubt."""
_GLUES = frozenset(GLUE.split())
_BREAKS = frozenset({"COMMA", "STOP", "NEWLINE", "FENCE"})
MOST_RIVALS = 4
_MOST_LENGTHS = 6
"""A phrase may have to give its last few tokens to the next."""
_MOST_EFFORT = 250_000
"""In patterns tried and tokens matched."""
_EFFORT_OF_A_PLACE = 15
_SOME = "{0,12}"
"""What `*` means after one kind of token. With no bound, time would grow as the square."""
_NOTATION = re.compile(r"\[([A-Z_\s]+)\](\*?)|([a-z]+)=\(|([a-z_]+)|([A-Z_]+)|\s")
_INNERMOST_GROUP = re.compile(r"\([^()]*\)")
_NOT_OPTIONAL = re.compile(r"(?:\[([A-Z_ ]+)\]|\b([A-Z][A-Z_]*+)(?![A-Z_ ]*\]))(?![?*{])")


class Alphabet:
    """A letter for each token that some languages have, and a grammar's patterns in them."""

    def __init__(self, grammar: "Grammar", tokens: frozenset[Kinds]) -> None:
        self._shorthands = grammar.shorthands
        # Tokens that the grammar cannot tell apart share a letter.
        distinct = sorted({kinds & grammar.kinds for kinds in tokens}, key=sorted)
        self._letters = {kinds: chr(place) for place, kinds in enumerate(distinct, ord("\n") + 1)}
        self.letters = {kinds: self._letters[kinds & grammar.kinds] for kinds in tokens}
        self.compiled = cache(lambda pattern: re.compile(self._expression(pattern)))
        self._one_of = cache(self._class)

    def _expression(self, pattern: str) -> str:
        def spelt(found: re.Match[str]) -> str:
            one_of, star, part, shorthand, kind = found.groups()
            if one_of:
                return self._one_of(one_of) + (star and _SOME)
            if part:
                return f"(?P<{part}>"
            if shorthand:
                return f"(?:{self._expression(self._shorthands[shorthand])})"
            return f"(?:{self._one_of(kind)}{self._one_of(GLUE)}{_SOME})" if kind else ""

        return _NOTATION.sub(spelt, pattern)

    def _class(self, names: str) -> str:
        """No token is spelt NUL, which stands in for a kind that these languages lack."""
        wanted = set(names.split())
        letters = "".join(letter for kinds, letter in self._letters.items() if kinds & wanted)
        return f"[{re.escape(letters or chr(0))}]"


class Sentence(NamedTuple):
    text: str
    tokens: list[Token]
    letters: str
    """One for each token."""
    grammar: "Grammar"
    alphabet: Alphabet
    lines: list[tuple[re.Pattern[str], "_Line"]]
    """Those of the grammar that it has the words for."""


class Words(NamedTuple):
    """The tokens of one phrase, or of a part of it."""

    sentence: Sentence
    match: re.Match[str]
    group: str | int = 0

    def part(self, name: str) -> Self:
        return self._replace(group=name)

    def each(self, shorthand: str) -> list["Words"]:
        pattern = self.sentence.alphabet.compiled(shorthand)
        found = pattern.finditer(self.sentence.letters, *self._span)
        return [Words(self.sentence, match) for match in found]

    def has(self, kind: str) -> bool:
        return any(kind in token.kinds for token in self.tokens)

    def spelt(self, token: Token) -> str:
        return self.sentence.text[token.start : token.end].lower()

    @property
    def tokens(self) -> Sequence[Token]:
        return self.sentence.tokens[slice(*self._span)]

    @property
    def numbers(self) -> list[int]:
        return [number for token in self.tokens for number in token.numbers]

    @property
    def pairs(self) -> list[tuple[int, int]]:
        numbers = self.numbers
        return list(zip(numbers[::2], numbers[1::2], strict=False))

    @property
    def _span(self) -> tuple[int, int]:
        is_there = self.group == 0 or self.group in self.match.re.groupindex
        return self.match.span(self.group) if is_there else (0, 0)


Meaning = Callable[[Words], Iterable[object] | None]
"""What a phrase says: nothing if it is harmless, and None if on second thoughts it is no phrase."""
Stands = Callable[[tuple[object, ...]], bool]


def says(*statements: object) -> Meaning:
    return lambda _words: statements


HARMLESS = says()
_SUSPECT = ("suspect",)
SUSPECT = says(*_SUSPECT)
"""For words that are each harmless, but may be a rule together. They are left over."""


class Said(NamedTuple):
    statements: tuple[object, ...]
    start: int
    end: int


class Parse(NamedTuple):
    """One way to account for a text."""

    text: str
    tokens: list[Token]
    phrases: list[Said]
    strays: list[list[Token]]
    """The stretches that no phrase accounts for."""

    @property
    def statements(self) -> list[object]:
        return [statement for phrase in self.phrases for statement in phrase.statements]

    @property
    def left_over(self) -> tuple[str, ...]:
        quotes = (self.text[stray[0].start : stray[-1].end] for stray in self.strays)
        return tuple(" ".join(quote.replace(FENCE, " ").split()) for quote in quotes)

    def mentions(self, *kinds: str) -> bool:
        return any(token.kinds.intersection(kinds) for token in self.tokens)

    def leaves(self, *kinds: str) -> bool:
        return any(token.kinds.intersection(kinds) for stray in self.strays for token in stray)


class _Step(NamedTuple):
    """The tokens from `start` to `end`, and what they say. With None, they are left over."""

    start: int
    end: int
    statements: tuple[object, ...] | None
    before: "_Step | None" = None


class _Line(NamedTuple):
    pattern: str
    lengths: int
    """How many ever shorter matches to try."""
    meaning: Meaning
    needs: list[list[Kinds]]
    """For each alternative, the tokens without which it cannot match."""

    def may_match(self, present: Kinds) -> bool:
        return any(all(present & kinds for kinds in tokens) for tokens in self.needs)


class _Cost(NamedTuple):
    """In order of weight."""

    strays: int = 0
    noise: int = 0
    """In "level 3-12" the pair is a title's, or else "level" would stand for nothing."""
    glue: int = 0
    phrases: int = 0


class Grammar:
    def __init__(
        self,
        phrases: Mapping[str, Meaning],
        *,
        noise: str,
        shorthands: Mapping[str, str],
        stands: Stands = lambda _statements: True,
    ) -> None:
        """`noise` names the kinds of token that may stand alone and mean nothing.

        `stands` tells the phrases that hold even beside a "maybe", such as a list of jumps.
        """
        self.phrases, self.shorthands, self.stands = phrases, shorthands, stands
        written = " ".join((GLUE, *phrases, *shorthands.values()))
        self.kinds = frozenset(re.findall(r"\b[A-Z][A-Z_]*", written))
        self._noise = frozenset(noise.split())
        self._alphabet = lru_cache(1)(partial(Alphabet, self))

    def parse(self, text: str) -> list[Parse]:
        """The best ways to read `text`: with the least left over, and the most in phrases."""
        if not text.replace(FENCE, "").strip():
            return [Parse(text, [], [], [])]
        return [parse for tokens in senses_of(text) for parse in self._parses(text, tokens)]

    def _parses(self, text: str, tokens: list[Token]) -> list[Parse]:
        alphabet = self._alphabet(all_kinds(*LOADED))
        letters = "".join(alphabet.letters[token.kinds] for token in tokens)
        present = frozenset(kind for token in tokens for kind in token.kinds)
        lines = [(alphabet.compiled(it.pattern), it) for it in self._lines if it.may_match(present)]
        sentence = Sentence(text, tokens, letters, self, alphabet, lines)
        return [_parse_of(sentence, last) for last in self._search(sentence)]

    def _search(self, sentence: Sentence) -> Iterable[_Step]:
        """Dijkstra's, over the places between tokens. Ways that say the same count as one."""
        costs, ways = {0: _Cost()}, {0: {0: _Step(0, 0, ())}}
        queue, effort = [(_Cost(), 0)], 0
        while True:
            cost, start = heapq.heappop(queue)
            if start == len(sentence.tokens):
                return ways[start].values()
            if cost > costs[start]:
                continue
            steps = list(self._steps(sentence, start))
            effort += _EFFORT_OF_A_PLACE + len(sentence.lines) // 4
            effort += sum(step.end - start for step, _cost in steps)
            if effort > _MOST_EFFORT:
                raise too_many_words()
            for step, extra in steps:
                total = _Cost(*map(add, cost, extra))
                if step.end not in costs or total < costs[step.end]:
                    costs[step.end], ways[step.end] = total, {}
                    heapq.heappush(queue, (total, step.end))
                for gist, before in ways[start].items():
                    if total == costs[step.end] and len(ways[step.end]) < MOST_RIVALS:
                        ways[step.end].setdefault(_gist(gist, step), step._replace(before=before))

    def _steps(self, sentence: Sentence, start: int) -> Iterator[tuple[_Step, _Cost]]:
        kinds = sentence.tokens[start].kinds
        if kinds & _BREAKS:
            yield _Step(start, start + 1, ()), _Cost()
        elif kinds & _GLUES:
            yield _Step(start, start + 1, ()), _Cost(glue=1)
        elif kinds & self._noise:
            yield _Step(start, start + 1, ()), _Cost(noise=1)
        else:
            yield _Step(start, start + 1, None), _Cost(strays=1)
        letters = sentence.letters
        for pattern, line in (it for it in sentence.lines if it[0].match(letters, start)):
            end, lengths = len(letters), line.lengths
            while lengths and (match := pattern.match(letters, start, end)) and match[0]:
                if (said := line.meaning(Words(sentence, match))) is not None:
                    yield _Step(start, match.end(), tuple(said)), _Cost(phrases=1)
                end, lengths = match.end() - 1, lengths - 1

    @cached_property
    def _lines(self) -> list[_Line]:
        """A line that looks ahead is tried once, since a text that is cut short would fool it."""
        return [
            _Line(
                line, 1 if re.search(r"\(\?[=!]|\$", line) else _MOST_LENGTHS, meaning, _needs(line)
            )
            for lines, meaning in self.phrases.items()
            for line in lines.strip().splitlines()
        ]


def _needs(line: str) -> list[list[Kinds]]:
    """Groups and shorthands are left out. It is enough to spare most lines their compiling."""
    while "(" in line:
        line = _INNERMOST_GROUP.sub(" ", line)
    return [
        [frozenset((one_of or kind).split()) for one_of, kind in _NOT_OPTIONAL.findall(alternative)]
        for alternative in line.split("|")
    ]


def _gist(so_far: int, step: _Step) -> int:
    """A hash of all that has been said, however it was cut into phrases."""
    for statement in step.statements or ():
        so_far = hash((so_far, type(statement), statement))
    return so_far


def _parse_of(sentence: Sentence, last: _Step) -> Parse:
    steps = []
    while last.before:
        steps.append(last)
        last = last.before
    parse = Parse(sentence.text, sentence.tokens, [], [])
    for is_break, clause in groupby(reversed(steps), partial(_is_break, sentence)):
        if not is_break:
            _add_clause(parse, list(clause), sentence.grammar.stands)
    return parse


def _is_break(sentence: Sentence, step: _Step) -> bool:
    return step.statements == () and not _BREAKS.isdisjoint(sentence.tokens[step.start].kinds)


def _add_clause(parse: Parse, steps: list[_Step], stands: Stands) -> None:
    """A stray is quoted with the harmless words around it, as far as a phrase."""
    tokens = parse.tokens
    steps = [
        step._replace(statements=None)
        if step.statements == _SUSPECT
        or (step.statements and not stands(step.statements) and _is_in_doubt(steps, place, tokens))
        else step
        for place, step in enumerate(steps)
    ]
    for is_said, group in groupby(steps, lambda step: bool(step.statements)):
        run = list(group)
        if is_said:
            places = ((it, tokens[it.start].start, tokens[it.end - 1].end) for it in run)
            parse.phrases.extend(Said(it.statements or (), start, end) for it, start, end in places)
        elif any(step.statements is None for step in run):
            parse.strays.append(tokens[run[0].start : run[-1].end])


def _is_in_doubt(steps: list[_Step], place: int, tokens: list[Token]) -> bool:
    """Whether a phrase follows a "maybe" or a stray "cannot", or its clause ends in a hedge."""
    step, earlier = steps[place], steps[max(place - _REACH, 0) : place]
    before = list(takewhile(lambda it: not it.statements, reversed(earlier)))
    after = [it for it in steps[-1:] if place == len(steps) - 2 and not it.statements]
    if any(it.statements is None and tokens[it.start].kinds & _DOUBTS for it in before):
        return True
    own = [token for token in tokens[step.start : step.end][:_REACH] if "IF" not in token.kinds]
    near = *own, *(tokens[it.start] for it in before + after)
    return any("HEDGE" in it.kinds for it in near) or _is_discussed(steps, place, tokens)


def _is_discussed(steps: list[_Step], place: int, tokens: list[Token]) -> bool:
    """As in "two dice is too easy". Or in "there is a hole?", where only the mark asks."""
    last, *later = (it.kinds for it in tokens[steps[place].end - 1 : steps[place].end + 1])
    following, opening = later[0] if later else frozenset(), tokens[steps[0].start].kinds
    if "ASKING" in following:
        return 0 < place < 3 and bool(opening & {"IS", "DOUBT"}) and not opening & {"COLON", "AND"}
    rest = steps[place + 1 : place + _REACH]
    is_verb = last == {"IS"} or following in ({"IS"}, {"HEDGE"}, {"HEDGE", "CHAT"})
    return is_verb and bool(rest) and not any(it.statements for it in rest)
