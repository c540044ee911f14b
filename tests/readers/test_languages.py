"""Each language is one table, and is read alike whatever the language of the user's app."""

import subprocess
import sys

import pytest

from chat.translation import ENGLISH, languages, speaking
from readers import Topic, read
from readers.board.phrases import BOARD
from readers.grid.phrases import LEVEL
from readers.meanings import Unclear
from readers.words import vocabulary
from readers.words.tokens import all_kinds, kinds_in
from tests.harness import ROOT
from tests.readers.messages import FOLDER, messages_in

ESSENTIAL = """NOT CANT HEDGE HINT SOLUTION THANKS GREETING WRONG START END HOLE OPEN WALL ROW
    COLUMN UP DOWN LEFT RIGHT ADD REMOVE SNAKE LADDER DIE CHANCE EASY HARD ON OFF"""


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.txt")), ids=lambda file: file.stem)
def test_messages_mean_what_they_should(file):
    outcomes = {message: message.outcome(message.language) for message in messages_in(file)}
    assert {it.text: outcome for it, outcome in outcomes.items() if not it.allows(outcome)} == {}


@pytest.mark.parametrize("user", vocabulary.languages())
def test_no_message_is_misread_for_the_user_of_another_language(user):
    messages = (it for file in FOLDER.glob("??.txt") for it in messages_in(file))
    assert [it.text for it in messages if it.outcome(user) == "wrong"] == []


@pytest.mark.parametrize("language", languages())
def test_each_language_that_is_spoken_is_read(language):
    kinds = set().union(*vocabulary.vocabulary(language.partition("_")[0]).kinds)
    assert set(ESSENTIAL.split()) <= kinds
    assert language.partition("_")[0] in vocabulary.languages()


def test_each_kind_in_a_grammar_has_a_word():
    assert set().union(*all_kinds(*vocabulary.languages())) >= LEVEL.kinds | BOARD.kinds


@pytest.mark.parametrize(
    ("user", "kind"), [("es", "OFF"), ("pt_BR", "REMOVE"), (ENGLISH, "UNKNOWN")]
)
def test_a_word_of_two_languages_is_the_users_or_is_not_understood(user, kind):
    with speaking(user):
        assert kinds_in("apaga") == [{kind}]


def test_in_taiwan_a_row_may_be_a_column():
    with speaking("zh_TW"):
        unclear, either_way = (read(text, Topic.LEVEL) for text in ("3行4列", "4行4列"))
    assert isinstance(unclear, Unclear)
    assert [reading.value.size for reading in unclear.readings] == [(3, 4), (4, 3)]
    assert either_way.size == (4, 4)


@pytest.mark.parametrize(
    ("text", "tables"), [("S../.#.", ""), ("please solve 3x4 start 1,1", "en"), ("3行4列", "en zh")]
)
def test_only_the_tables_that_a_text_needs_are_loaded(text, tables):
    code = f"import readers; readers.read_grid({text!r});print(*readers.words.vocabulary.LOADED)"
    assert (
        subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == tables
    )


@pytest.mark.parametrize(
    "text",
    ["level is " * 60 + "zzz wrong", "de " * 60 + "zzz tabuleiro", "1,1 e " * 60 + "zzz parede"],
    ids=lambda text: text[:8],
)
def test_words_that_may_be_glue_do_not_hang_the_reader(text):
    with speaking("pt_BR"):
        assert isinstance(read(text, Topic.COMMAND, Topic.LEVEL), Unclear)
