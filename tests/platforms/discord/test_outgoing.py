"""How a reply looks on Discord."""

import gc

import pytest
from discord.ui import Modal, View
from hypothesis import given
from hypothesis import strategies as st

from chat.conversation import Button, Picture, Prompt, Reply
from platforms.discord.outgoing import escape
from tests.standins.discord.markdown import rendered
from tests.standins.pictures import plain_picture


@pytest.fixture
def shown(one, script):
    async def show(reply):
        script.reply = reply
        await one.command("help")
        return await one.chat.next_message()

    return show


@given(st.text("\\*_~`|[]()<>@#-+:.1at \n", max_size=30))
def test_escaped_text_is_seen_as_written(text):
    assert rendered(escape(text)) == (text, "")


def test_ordinary_text_is_left_alone():
    text = "2:38 16:6 - rolls 3-4, S.#/... →3 (1.5%)"
    assert escape(text) == text


async def test_names_come_out_right_and_ping_nobody(shown):
    text = "# @everyone <@123> **Player_One_** [a](b)\n1. ||Two||"
    message = await shown(Reply(text, copyable="S*_\n.*_"))
    assert (message.text, message.copyable) == (f"{text}\nS*_\n.*_", "S*_\n.*_")


async def test_a_picture_has_alt_text(shown):
    message = await shown(Reply(picture=Picture(plain_picture(), "png", "A path " * 200)))
    assert message.picture == plain_picture()
    assert message.raw["attachments"][0]["description"].startswith("A path")


@pytest.mark.parametrize("copyable", ["1 2 3\n" * 400, "a\n```\nb"], ids=["long", "fenced"])
async def test_what_no_code_block_can_hold_is_a_file(shown, copyable):
    message = await shown(Reply("Steps", copyable))
    assert (message.text, message.document) == ("Steps", copyable.encode())


@pytest.mark.parametrize("character", ["*", "🐍"])
async def test_long_text_is_whole_in_a_file(shown, character):
    message = await shown(Reply(character * 1500))
    assert message.text.startswith(character * 900)
    assert message.document.decode() == character * 1500


@pytest.mark.parametrize(
    ("lengths", "expected"), [([2, 1], [2, 1]), ([8, 1], [5, 3, 1]), ([1] * 7, [5, 2])]
)
async def test_rows_of_buttons_are_made_to_fit(shown, lengths, expected):
    rows = [
        tuple(Button("Go", f"{row} {column}") for column in range(length))
        for row, length in enumerate(lengths)
    ]
    message = await shown(Reply("Pick", buttons=tuple(rows)))
    assert [len(row) for row in message.rows] == expected


async def test_buttons_that_discord_would_refuse_are_left_out(shown):
    row = Button("More", "m"), Button("All", "m"), Button("Site", url="https://example.invalid")
    message = await shown(Reply("Pick", buttons=(row, (Button("Share", share="code"),))))
    assert message.labels == ["More", "Site"]


async def test_the_library_keeps_no_views_or_forms(shown):
    def alive():
        gc.collect()
        # Not `get_objects`: holding a tuple that another thread is building crashes that thread.
        return sum(type(thing) in (View, Modal) for thing in gc.get_referrers(View, Modal))

    before = alive()
    for number in range(5):
        await shown(Reply("Pick", buttons=((Button("Go", "go"),),)))
        await shown(Reply("Send", prompt=Prompt("Grid", ""), follow_up=f"correct {number}"))
    # The last reply may still be in hand.
    assert alive() <= before + 1
