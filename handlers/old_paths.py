"""Keeps the modules that have moved since release 1.0 importable at their old paths.

An old path gives the very same module as the new one, and loads nothing until it is asked for.
"""

import importlib
import sys
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "handlers.actions": "chat.actions",
    "handlers.codes": "chat.codes",
    "handlers.command_line": "platforms.command_line",
    "handlers.context": "chat.context",
    "handlers.conversation": "chat.conversation",
    "handlers.discord": "platforms.discord",
    "handlers.lengths": "chat.lengths",
    "handlers.service.check": "service.check",
    "handlers.service.fairness": "chat.fairness",
    "handlers.service.listener": "platforms.listener",
    "handlers.service.logs": "service.logs",
    "handlers.service.serve": "service.serve",
    "handlers.service.settings": "service.settings",
    "handlers.service.startup": "service.startup",
    "handlers.service.workers": "chat.workers",
    "handlers.setup_error": "platforms.setup_error",
    "handlers.telegram": "platforms.telegram",
    "handlers.terminal": "platforms.terminal",
    "handlers.translation": "chat.translation",
}
"""A package takes its modules with it."""
EMPTIED = {"handlers.service"}
"""Packages whose modules went to several places."""


class _Redirect(Loader):
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name in EMPTIED:
            return ModuleSpec(name, None, is_package=True)
        for old, new in MOVED.items():
            if f"{name}.".startswith(f"{old}."):
                return ModuleSpec(name, self, loader_state=new + name.removeprefix(old))
        return None

    def exec_module(self, module: ModuleType) -> None:
        """An import gives whatever is in `sys.modules` afterwards, so the blank is swapped out."""
        assert module.__spec__
        sys.modules[module.__name__] = importlib.import_module(module.__spec__.loader_state)


def install() -> None:
    sys.meta_path.insert(0, _Redirect())
