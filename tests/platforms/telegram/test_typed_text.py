import pytest
from telegram import Chat, Message, MessageEntity

from platforms.telegram.typed_text import split_command, typed_text


def arrives_as(text, kind, offset, length, **more):
    entity = MessageEntity(kind, offset, length, **more)
    return typed_text(Message(1, None, Chat(1, "private"), text=text, entities=[entity]))


@pytest.mark.parametrize(
    ("text", "entity", "typed"),
    [
        ("S.......\n....", ("bold", 10, 1), "S.......\n.**.**.."),
        ("🟩.....\n..", ("italic", 9, 1), "🟩.....\n.__.__"),
        ("S..\n...", ("bold", 0, 1), "S..\n..."),
        ("/solve S....", ("bold", 7, 5), "/solve S...."),
        ("Level 3\nS..", ("bold", 0, 7), "Level 3\nS.."),
    ],
)
def test_cells_taken_for_formatting_come_back_but_real_formatting_adds_none(text, entity, typed):
    assert arrives_as(text, *entity) == typed


def test_a_first_row_taken_for_a_code_blocks_language_comes_back():
    assert arrives_as("oxoo\noooo", "pre", 0, 9, language="sooo") == "sooo\noxoo\noooo"
    assert arrives_as("S...\n....", "pre", 0, 9, language="text") == "S...\n...."


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("/Solve@My_Bot S..", ("solve", "my_bot", "S..")),
        ("/solve\n S.\n ..", ("solve", "", "\n S.\n ..")),
        ("S../...", ("", "", "S../...")),
    ],
)
def test_split_command(text, parts):
    assert split_command(text) == parts
