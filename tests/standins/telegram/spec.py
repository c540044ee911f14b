"""Checks names, types and required fields against the published Bot API, when it is at hand."""

import functools
import json
import re

from tests.shared_data import SHARED
from tests.standins.server import Upload

PRIMITIVES = {
    "String": (str,),
    "Integer": (int,),
    "Float": (int, float),
    "Boolean": (bool,),
    "InputFile": (Upload,),
}
FIXED_VALUE = re.compile(r"must be (\w+)$")


@functools.cache
def specification():
    path = SHARED / "specs" / "telegram-bot-api.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else None


def call_problem(method, params):
    """What is wrong with a call, or None."""
    if specification() is None:
        return None
    return _fields_problem(params, specification()["methods"][method], method)


def value_problem(value, types, where):
    """Why `value` is of none of the named types, or None."""
    problems = []
    for name in types:
        if (problem := _type_problem(value, name, where)) is None:
            return None
        problems.append(problem)
    return " / ".join(dict.fromkeys(problems))


def _type_problem(value, name, where):
    if name in PRIMITIVES:
        return None if type(value) in PRIMITIVES[name] else f"{where} is no {name}"
    if name.startswith("Array of "):
        if not isinstance(value, list):
            return f"{where} is no array"
        item_types = [name.removeprefix("Array of ")]
        return next(filter(None, (value_problem(item, item_types, where) for item in value)), None)
    definition = specification()["types"][name]
    if "subtypes" in definition:
        return value_problem(value, definition["subtypes"], where)
    if not isinstance(value, dict):
        return f"{where} is no {name}"
    return _fields_problem(value, definition, where)


def _fields_problem(values, definition, where):
    fields = {field["name"]: field for field in definition.get("fields", ())}
    for name, field in fields.items():
        if name not in values:
            if field["required"]:
                return f"{where}.{name} is missing"
        elif problem := value_problem(values[name], field["types"], f"{where}.{name}"):
            return problem
        elif name == "type" and _is_other_type(values[name], field):
            return f"{where} is of another type"
    unknown = values.keys() - fields.keys()
    return f"{where} has no field {min(unknown)}" if unknown else None


def _is_other_type(value, field):
    """The members of a union differ by a `type` whose value is given only in prose."""
    fixed = FIXED_VALUE.search(field["description"])
    return fixed is not None and value != fixed[1]
