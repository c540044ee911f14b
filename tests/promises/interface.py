"""A module's interface as plain data. As a program, prints that of the checkout it is run in."""

import dataclasses
import enum
import importlib
import inspect
import json

EXPORTING = (
    *("readers", "readers.board", "readers.corrections", "readers.grid", "readers.screenshot"),
    *("render.fill", "render.snakes", "solvers", "solvers.fill"),
    *("handlers.telegram", "handlers.discord"),
)
WITH_CLASSES = (
    *("readers.errors", "handlers.conversation", "handlers.context"),
    *("handlers.router", "handlers.terminal"),
)


def parameters(function):
    """Such as ["grid", "*", "path="], where "=" marks a default."""
    words = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        is_optional = parameter.default is not parameter.empty or "VAR" in parameter.kind.name
        words.append(parameter.name + "=" * is_optional)
    return words


def describe(name, thing):
    """For the thing and each of its members: its parameters, or None if it is not called."""
    if not inspect.isclass(thing):
        return {name: parameters(thing) if inspect.isfunction(thing) else None}
    has_own_init = inspect.isfunction(thing.__init__) and not issubclass(thing, enum.Enum)
    found = {name: parameters(thing.__init__)[1:] if has_own_init else None}
    if dataclasses.is_dataclass(thing):
        found |= {f"{name}.{field.name}": None for field in dataclasses.fields(thing)}
    for member in vars(thing):
        if not member.startswith("_"):
            found |= describe(f"{name}.{member}", getattr(thing, member))
    return found


def public_names(module):
    if module.__name__ in EXPORTING:
        return module.__all__
    classes = inspect.getmembers(module, inspect.isclass)
    return [name for name, thing in classes if thing.__module__ == module.__name__]


if __name__ == "__main__":
    for module in map(importlib.import_module, EXPORTING + WITH_CLASSES):
        for name in public_names(module):
            members = describe(name, getattr(module, name))
            print(json.dumps({"module": module.__name__, "name": name, "members": members}))
