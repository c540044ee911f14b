"""Whatever a reply tells people to type is understood, and means what the English means."""

import re
from dataclasses import replace

import pytest

from chat.translation import ENGLISH, _, languages, speaking
from readers import InputError, Topic, read
from readers.board import Setting
from readers.meanings import Talk, Unclear, Wish, Word
from readers.orders import DailyOrder
from readers.words.vocabulary import section
from solvers.snakes.named import DEFAULT
from tests.catalogues import forms, wording

pytestmark = pytest.mark.parametrize("language", languages())

MESSAGES = [forms(message.id)[-1] for message in wording() if message.id]
ENDS_WITH_EXAMPLE = re.compile(r"(?:like this|write|add|For example|or rules|day): (?!{\w+}$).+$")
VALUES = {
    "needed": "120",
    "size": "120",
    "cell": "2,3",
    "cells": "2,3-2,4",
    "number": "5",
    "square": str(DEFAULT.jumps[0][0]),
    "start": str(DEFAULT.jumps[0][0]),
    "end": "7",
}
ON_THEIR_OWN = (
    *("open {cell}", "hole {cell}", "start {cell}", "end {cell}"),
    *("any start", "any end"),
    *("{number} at {cell}", "no number at {cell}", "wall {cells}", "no wall {cells}"),
    *("on 9:00 London", "off", "easy", "medium", "hard", "six again", "bump", "clock off"),
    "5 is at 3,1 · wall 2,3-2,4 · no wall 1,1-1,2",
    "hole 2,2 · open 4,5 · start 3,2 · 7x6",
    "R2 D1 L3",
)


def filled(text):
    return re.sub(r"{(\w+)}", lambda found: VALUES.get(found[1], "1"), text)


def message(beginning):
    (found,) = [text for text in MESSAGES if text.startswith(beginning)]
    return filled(_(found))


def quoted(text):
    return re.findall("[“«「](.*?)[”»」]", text)


def meaning(text, topic):
    """None unless it is wholly understood. Each language names a time and a city of its own."""
    try:
        said = read(text, topic, setting=Setting(DEFAULT, is_expected=True))
    except InputError:
        return None
    if isinstance(said, DailyOrder):
        return replace(said, minute=said.minute is not None, zone=bool(said.zone))
    return None if isinstance(said, Unclear | Talk) else said


def misread(english, translated, language):
    """The topics on which the translation does not mean what the English does."""
    with speaking(ENGLISH):
        meant = {topic: said for topic in Topic if (said := meaning(english, topic))}
    # Nearly anything will do as a seed, and 21:30 as a ladder.
    if not getattr(meant.get(Topic.NEW_PUZZLE), "grade", None):
        meant.pop(Topic.NEW_PUZZLE, None)
    if getattr(meant.get(Topic.DAILY), "minute", None):
        meant.pop(Topic.BOARD, None)
    assert meant, english
    with speaking(language):
        return [topic.name for topic, said in meant.items() if meaning(translated, topic) != said]


def alternatives(text, language):
    ors = [word for kind, word in section(language.partition("_")[0], "words") if kind == "OR"]
    return re.split(rf"[,，]? ?(?<![^\W\d])(?:{'|'.join(ors)}) |, |、", text)


def test_an_example_at_the_end_of_a_message(language):
    faults = {}
    for text in filter(ENDS_WITH_EXAMPLE.search, MESSAGES):
        with speaking(language):
            ours, theirs = (re.split(": |：", filled(it))[-1] for it in (text, _(text)))
        pairs = [(ours, theirs)]
        if " or " in ours:
            pairs = zip(alternatives(ours, ENGLISH), alternatives(theirs, language), strict=True)
        faults |= {example: misread(english, example, language) for english, example in pairs}
    assert len(faults) > 20
    assert not {example: topics for example, topics in faults.items() if topics}


def test_words_that_are_shown_on_their_own(language):
    with speaking(language):
        pairs = [
            pair
            for text in ON_THEIR_OWN
            for pair in zip(filled(text).split(" · "), filled(_(text)).split(" · "), strict=True)
        ]
    assert not [example for english, example in pairs if misread(english, example, language)]


def test_words_in_quotes(language):
    with speaking(language):
        said = [*quoted(message("🤖 I will roll for you. Say")), *quoted(message("In your game"))]
        assert [read(it, Topic.MOVES) for it in said] == [Talk(Word.AUTO_OFF), Talk(Word.AUTO)]
        (opening,) = quoted(message("Cell {cell} is a hole"))
        assert not misread("open 2,3", opening, language)
        legend = quoted(message("Which are the open cells"))[0]
        assert read(f"110\n100\n100\n{legend}", Topic.LEVEL).grid.rows == ("..#", ".##", ".##")


def test_what_a_player_may_type(language):
    with speaking(language):
        assert read(_("Undo"), Topic.MOVES) == Talk(Word.UNDO)
        assert read(_("Restart"), Topic.MOVES) == Talk(Word.RESTART)
        assert read(_("Hint"), Topic.MOVES) == Talk(wish=Wish.HINT, request=Wish.HINT)
        for text in filter(lambda text: "such as R2 D1" in text, MESSAGES):
            said = [read(it, Topic.MOVES) for it in quoted(_(text)) if it != _("Type or draw")]
            # English gives its moves without quotes.
            assert said[:1] == [read("R2 D1", Topic.MOVES)] or "R2 D1" in _(text)
            assert said[1:] in ([], [Talk(Word.UNDO), Talk(wish=Wish.HINT, request=Wish.HINT)])
