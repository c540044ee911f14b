"""The named values in JSON, Python, JavaScript or C, and the rows of a CSV file. Nothing is run."""

import ast
import csv
import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from readers.errors import InputError, phrase
from readers.words.tokens import FENCE, kinds_in, too_many_words
from solvers.fill.grid import MAX_SIDE

MAX_DEPTH = 50
MOST_LITERALS = 3000
_MOST_ITEMS = MAX_SIDE * MAX_SIDE

Scalar: TypeAlias = int | str | None
Value: TypeAlias = "Scalar | list[Value] | Record"


class Field(NamedTuple):
    name: str
    value: Value

    def is_a(self, *kinds: str) -> bool:
        """Whether any word of the name could be of one of these kinds."""
        return any(word.intersection(kinds) for word in kinds_in(self.name))

    @property
    def is_detail(self) -> bool:
        """Such as `id` or `headColour`, which changes no puzzle."""
        return any("DETAIL" in word for word in kinds_in(self.name)[-1:])


class Record(NamedTuple):
    """A dictionary or an object. A call such as `Ladder(3, 40)` is one with a single field."""

    fields: list[Field]


class Code(NamedTuple):
    parts: list[str | Field]
    """The literals, with the text that lies between them."""
    comments: list[str]
    """Those from inside the literals."""


_STRING = r""""(?:[^"\\\n]|\\.)*+"|(?<!\w)'(?:[^'\\\n]|\\.)*+\'"""
_COMMENT = r"(?:#|//)[^\n]*+|/\*[^*]*+\*/"
_INSIDE = re.compile(
    rf"{_STRING}|(?P<comment>{_COMMENT})|(?P<key>\b[A-Za-z_]\w*+(?= *:))|[][(){{}}]"
)
_OPENING = re.compile(
    r"(?:\b(?P<name>[A-Za-z_]\w{0,60}+)[\"']?(?:\[\d*\]){0,2}"
    r"(?:: ?\w{1,20}+(?:\[[\w, ]{0,30}\])?)?"
    r" {0,9}(?:(?P<equals>=)|:)\s{0,20}+(?:new )?(?:(?P<call>[\w.:]{1,30}+)(?=\()|vec!)?)?"
    r"(?P<bracket>(?<![\w\]])[\[{]|(?(equals)\(|(?<!.)\((?=\()))"
)
_EMPTY_ITEM = re.compile(r"(?<=[\[,])(?=,)|(?<=[^\]],)(?=\])")
_WRAPPERS = {"array", "dict", "frozenset", "list", "set", "tuple", "Map", "Set", "from", "of"}
_CONSTANTS: dict[object, Scalar] = {"null": None, "nan": None, "true": "true", "false": "false"}
_JUDGES_ANSWER = re.compile(
    r"(?ims)^ *(?:(?:(?:sample |expected )?output|输出) *:?\s*(?:-?\d+|yes|no) *$"
    r"|explanation *:.*?(?=^ *(?:input|example)|\Z))"
)


def without_judges_answer(text: str) -> str:
    return _JUDGES_ANSWER.sub("", text)


def split_code(text: str) -> Code:
    """A bracket that holds anything but literals stays text."""
    parts: list[str | Field] = []
    comments: list[str] = []
    done = position = 0
    for _literal in range(MOST_LITERALS):
        if not (opening := _OPENING.search(text, position)):
            break
        source, position, remarks = _bracketed(text, opening.start("bracket"))
        if (
            source
            and (value := _parsed((opening["call"] or "").split("::")[-1] + source)) is not None
        ):
            parts += [text[done : opening.start()], Field(opening["name"] or "", value)]
            comments, done = comments + remarks, position
    return Code([*parts, text[done:]], comments)


def table_in(text: str) -> tuple[str, list[Record], str] | None:
    """The rows under a CSV or Markdown header, with the text before and after them."""
    for header in re.finditer(
        r"(?m)(?:^|(?<=\d ))\|?(?:[^\d\n,;|\t]{0,30}+([,;|\t]))+[^\d\n,;|\t]{0,30}+\n", text[:2000]
    ):
        lines = text[header.start() :].split("\n")
        if len(lines) > MOST_LITERALS:
            raise too_many_words()
        names, *rows = csv.reader((line[:1000] for line in lines), delimiter=header[1])
        records, taken = [], 1
        for row in rows:
            if len(row) != len(names) and row:
                break
            fields = [Field(n.strip(), _scalar(v)) for n, v in zip(names, row, strict=False)]
            records += [Record([field for field in fields if field.value is not None])]
            taken += 1
        if any(record.fields for record in records) and sum(map(bool, names)) > 1:
            return text[: header.start()], records, "\n".join(lines[taken:])
    return None


def scalars_in(value: Value) -> Iterator[Scalar]:
    if isinstance(value, Record):
        for field in value.fields:
            yield from (_scalar(field.name), *scalars_in(field.value))
    elif isinstance(value, list):
        for item in value:
            yield from scalars_in(item)
    else:
        yield value


def in_words(field: Field) -> str:
    """As it would be typed. The grammar then reads it, or leaves it over."""
    name = field.name if len(field.name) > 1 else ""
    values = " ".join(str(scalar) for scalar in scalars_in(field.value) if scalar is not None)
    return f"{FENCE}{name}{': ' * bool(name)}{values.replace(FENCE, ' ')}{FENCE}"


def _bracketed(text: str, start: int) -> tuple[str, int, list[str]]:
    """The literal at `start` as Python, where it ends, and its comments. Unclosed, it is empty."""
    pieces, comments, depth, done = [], [], 0, start
    for found in _INSIDE.finditer(text, start):
        if found["comment"] or found["key"]:
            pieces += [text[done : found.start()], f'"{found["key"]}"' if found["key"] else " "]
            comments += [found["comment"]] if found["comment"] else []
            done = found.end()
        depth += (found[0] in "[({") - (found[0] in "])}")
        if depth > MAX_DEPTH:
            raise InputError(
                phrase("Brackets may be nested {limit} deep at most.", limit=MAX_DEPTH)
            )
        if not depth:
            return "".join((*pieces, text[done : found.end()])), found.end(), comments
    return "", len(text), []


def _parsed(source: str) -> Value:
    if ",," in source and source.count(",") <= _MOST_ITEMS:
        source = _EMPTY_ITEM.sub("None", source)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _value(ast.parse(re.sub(r"\bnew |\bvec!", "", source), mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _value(node: ast.expr | None) -> Value:
    match node:
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return [_value(item) for item in items]
        case ast.Dict(keys, values):
            pairs = zip(keys, values, strict=True)
            return Record([Field(_name(_value(key)), _value(value)) for key, value in pairs])
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), arguments, keywords):
            named = [Field(each.arg or "", _value(each.value)) for each in keywords]
            if name in _WRAPPERS and arguments:
                return _value(arguments[0] if len(arguments) == 1 else ast.List(arguments))
            return Record([Field(name, [*map(_value, arguments), *[Record(named)][: len(named)]])])
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number) | float(number))):
            return _scalar(str(-number))
        case ast.Constant(None):
            return None
        case ast.Constant(text) | ast.Name(text):
            return _CONSTANTS.get(str(text).lower(), _scalar(str(text)))
    raise ValueError("not a literal")


def _name(key: Value) -> str:
    return ",".join(map(str, scalars_in(key)))


def _scalar(text: str) -> Scalar:
    """`"3"` and `3.0` are 3, and an empty cell or a table's rule is nothing."""
    if re.fullmatch(r"\s*-?(?:0|[1-9]\d{0,8})(?:\.0*)?\s*", text):
        return int(float(text))
    return None if re.fullmatch(r"\s*(?::?-{3,}:?\s*)?", text) else text
