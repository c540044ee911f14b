import re

import pytest

from chat.codes import new_code, read_code
from store import answers
from store.saved_answer import SavedAnswer, View
from tests.handlers.samples import LEVEL_TEXT, SMALL, ask, screenshot, tap
from tests.harness import on_telegram
from tests.standins.telegram import TelegramStandIn


@pytest.fixture
def one(telegram):
    return telegram.person()


@pytest.fixture
def two(telegram):
    return telegram.person("Player Two")


async def shared(person, message):
    """What the Share button offers. No finger is as quick as a test, so the bot gets a moment."""
    await message.chat.expect_silence(0.2)
    *_invitation, result = (await person.inline(message.button("Share").share)).results
    return result


async def follow(person, url):
    return await ask(person, "start", url.partition("?start=")[2])


@pytest.mark.parametrize("label", [None, "Odds", "Watch", "Simulate"])
async def test_share_offers_the_very_picture_and_a_link_back(one, two, label):
    answer = await ask(one, "snakes")
    answer = await tap(one, answer, label) if label else answer
    result = await shared(one, answer)
    assert result.picture == answer.picture
    assert result.text == answer.text.partition("\nThis is the default")[0]
    assert (await follow(two, result.buttons[0].url)).picture == answer.picture


async def test_a_code_opens_with_either_command_and_as_a_link(one, two):
    answer = await ask(one, "solve", LEVEL_TEXT)
    code = answer.button("Share").share
    for command, text in (
        ("solve", code),
        ("snakes", code.upper()),
        ("solve", f"t.me/b?start={code}"),
    ):
        assert (await ask(two, command, text)).picture == answer.picture
    assert "first 4 cells" in (await ask(two, "hint", code)).text
    for command, text in ("solve", new_code()), ("start", "made-up"):
        assert "no answer with that code" in (await ask(two, command, text)).text


async def test_an_empty_query_lists_only_ones_own_answers(one, two):
    await ask(one, "solve", SMALL)
    await ask(one, "snakes")
    query = await one.inline()
    assert [result.text[:7] for result in query.results] == ["The fas", "🧩 Can y", "Solved!"]
    assert query.params["is_personal"]
    assert (await two.inline()).results == []


@pytest.mark.parametrize(("command", "text"), [("solve", "S../.#./..."), ("snakes", "2:99")])
async def test_a_typed_query_gives_words_and_a_link_until_there_is_a_picture(
    one, two, command, text
):
    *_invitation, words = (await two.inline(text)).results
    assert not words.picture
    opened = await follow(one, words.buttons[0].url)
    assert opened.picture == (await ask(one, command, text)).picture
    *_invitation, drawn = (await two.inline(text)).results
    assert drawn.picture == opened.picture
    assert (await two.inline("S../.")).results == []
    assert (await two.inline()).results == []


async def test_a_challenge_travels_unsolved_with_private_links(one, two):
    challenge = await tap(one, await ask(one, "solve", LEVEL_TEXT), "Challenge")
    result = await shared(one, challenge)
    assert result.picture == challenge.picture
    assert "first 4 cells" in (await follow(two, result.button("Hint").url)).text
    assert "Solved!" in (await follow(two, result.button("Solution").url)).text


async def test_a_screenshot_never_travels(one, two):
    answer = await ask(one, "solve", picture=screenshot())
    plain = await ask(two, "solve", LEVEL_TEXT)
    assert not any(result.picture for result in (await one.inline()).results)
    assert (await shared(one, await tap(one, answer, "Share"))).picture == plain.picture
    code = answer.button("Share").data.split(":")[1]
    assert (await ask(two, "solve", code)).picture == plain.picture != answer.picture


async def test_with_inline_mode_off_share_gives_the_link(router, caplog):
    async with TelegramStandIn(inline=False) as telegram, on_telegram(router, telegram):
        one = telegram.person()
        answer = await ask(one, "solve", SMALL)
        link = re.search(r"https://t\.me/\S+", (await tap(one, answer, "Share")).text)[0]
        assert (await follow(one, link)).picture == answer.picture
    assert "/setinline" in caplog.text


async def test_forget_deletes_answers_and_names(one, two, dice):
    code = (await ask(one, "solve", SMALL)).button("Share").share
    kept = (await ask(two, "solve", SMALL)).button("Share").share
    await ask(one, "newgame", "size 4 2:4")
    dice.load(1)
    await ask(one, "roll")
    assert "Player One" in (await ask(one, "stats")).text
    await ask(one, "forget")
    assert "Player One" not in (await ask(one, "stats")).text
    assert "no answer with that code" in (await ask(two, "solve", code)).text
    assert (await ask(one, "solve", kept)).picture


async def test_a_button_is_no_good_in_another_chat(one, two):
    answer = await ask(one, "solve", picture=screenshot())
    elsewhere = await ask(two, "help")
    for button in answer.buttons:
        assert "no longer have" in (await two.press(elsewhere, data=button.data)).notice
    await two.chat.expect_silence()


async def test_another_platforms_picture_is_not_offered(one, database):
    saved = SavedAnswer(new_code(), "discord", "1", "1", View.SOLUTION, "S.", file_id="theirs")
    await database.run(answers.save, saved, 0)
    *_invitation, result = (await one.inline(saved.code)).results
    assert not result.picture


def test_codes_read_back_and_no_puzzle_is_one():
    codes = {new_code() for _ in range(200)}
    assert len(codes) == 200
    assert all(read_code(code) == (code, "") for code in codes)
    assert not any(map(read_code, ["soooxoooooos", "211110111111", "random123456", "classic"]))


async def test_an_inline_solution_comes_after_an_invitation_that_spoils_nothing(one, two):
    answer = await ask(one, "solve", LEVEL_TEXT)
    invitation, solution = (await one.inline(answer.button("Share").share)).results
    assert (invitation.picture, "Solved" in invitation.text) == (None, False)
    assert solution.picture
    await two.open_link(invitation.buttons[0].url)
    assert "Undo" in " ".join((await two.chat.next_message()).labels)


async def test_an_inline_reading_with_words_left_over_is_called_a_guess(one):
    (guess,) = (await one.inline("2:38 16:6 and the star sends you home")).params["results"]
    assert guess["title"].startswith("A guess. I did not understand “and the star sends you home”")
