"""A worker's answer to a puzzle that is typed after `@bot`."""

from contextlib import suppress
from dataclasses import replace

from chat.translation import say
from handlers.fill.show import show_typed
from handlers.snakes import show as snakes
from readers import Topic, as_level, read
from readers.board import Setting, TypedBoard
from readers.errors import InputError
from readers.grid import TypedLevel
from readers.meanings import Unclear
from readers.message import likeliest
from store.saved_answer import SavedAnswer, View


def answer_in_words(query: str, blank: SavedAnswer, seed: int) -> tuple[SavedAnswer | None, str]:
    """None for what is no puzzle of any kind, as most text is while it is being typed."""
    command, _space, rest = query.removeprefix("/").partition(" ")
    text = rest if command in ("solve", "hint", "snakes") else query
    topics = (Topic.BOARD,) if command == "snakes" else (Topic.LEVEL, Topic.BOARD)
    with suppress(InputError):
        meaning = read(text, *topics, setting=Setting(is_expected=command == "snakes", seed=seed))
        doubt = say(meaning.question) if isinstance(meaning, Unclear) else ""
        best = likeliest(meaning)
        if isinstance(best, TypedBoard):
            return snakes.show(snakes.blank_for(blank, best, seed), None).saved, doubt
        if isinstance(level := as_level(best), TypedLevel):
            is_hint = command == "hint" or (level.wish and level.wish.is_hint)
            blank = replace(blank, view=View.HINT if is_hint else View.SOLUTION)
            return show_typed(blank, level, None).saved, doubt
    return None, ""
