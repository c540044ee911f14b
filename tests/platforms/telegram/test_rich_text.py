from telegram import Message

from platforms.telegram.typed_text import typed_text
from tests.handlers.samples import screenshot


def paragraph(text):
    return {"type": "paragraph", "text": text}


async def answer_to(person, *blocks):
    await person.send_other({"rich_message": {"blocks": list(blocks)}})
    return await person.chat.next_message()


async def test_a_command_and_a_grid_are_read_from_blocks(telegram):
    command = paragraph({"type": "bot_command", "text": "/solve", "bot_command": "solve"})
    grid = {"type": "pre", "text": [{"type": "bold", "text": "S"}, "..\n.#.\n..."]}
    assert "Solved! 8 cells" in (await answer_to(telegram.person(), command, grid)).text


async def test_a_table_is_a_grid(telegram):
    rows = [
        [{"text": cell, "align": "left", "valign": "top"} for cell in row]
        for row in ("S..", ".#.", "...")
    ]
    answer = await answer_to(telegram.person(), {"type": "table", "cells": rows})
    assert "Solved! 8 cells" in answer.text


async def test_a_photo_within_it_is_read(telegram):
    photo = {"type": "photo", "photo": telegram.files.photo_from_person(screenshot())}
    answer = await answer_to(telegram.person(), {"type": "collage", "blocks": [photo]})
    assert "Solved! 18 cells" in answer.text


async def test_one_with_nothing_to_read_is_answered_as_a_sticker_is(telegram):
    one = telegram.person()
    await one.send_other({"dice": {"emoji": "🎲", "value": 1}})
    expected = await one.chat.next_message()
    assert (await answer_to(one, {"type": "divider"})).text == expected.text


def test_no_word_that_can_be_seen_is_lost():
    item = {"label": "2.", "blocks": [paragraph("first"), paragraph("second")]}
    emoji = {"type": "custom_emoji", "custom_emoji_id": "1", "alternative_text": "🐍"}
    details = {"type": "details", "summary": "Rules", "blocks": [{"type": "list", "items": [item]}]}
    photo = {"type": "photo", "photo": [], "caption": {"text": emoji}}
    raw = {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}}
    message = Message.de_json(raw | {"rich_message": {"blocks": [details, photo]}})
    assert typed_text(message) == "Rules\n2. first\nsecond\n🐍"
