import pytest

from readers import read
from readers.meanings import Wish
from tests.handlers.samples import LEVEL_TEXT, ask, says, screenshot, tap


@pytest.mark.parametrize(
    "words",
    [
        *("hint", "Hint please!", "no spoilers", "just a clue", "don’t spoil it", "spoiler-free"),
        *("don't give me the answer", "a hint, not the solution", "am I on track?", "HINT🙏"),
        *("提示", "给点提示", "别剧透", "不要直接给答案", "下一步怎么走", "给个hint"),
        *("is this right?", "我这样走对不对？"),
    ],
)
def test_words_that_ask_for_a_hint(words):
    assert read(words).wish is Wish.HINT


@pytest.mark.parametrize("words", ["no hints", "solve it", "full answer", "不要提示", "给我答案"])
def test_words_that_ask_for_the_answer(words):
    assert read(words).wish is Wish.SOLUTION


@pytest.mark.parametrize("words", ["", "level 12", "start 3,2", "S../.#./..."])
def test_words_that_ask_for_neither(words):
    assert read(words).wish is None


@pytest.mark.parametrize("caption", ["hint please", "no spoilers", "给点提示", "hint, start 1,1"])
async def test_a_caption_gets_a_hint(anywhere, caption):
    assert "first 4 cells" in (await ask(anywhere, "solve", caption, picture=screenshot())).text


@pytest.mark.parametrize(
    "text",
    [
        f"hint\n{LEVEL_TEXT}",
        "hint S..../.#.../...#./.....",
        "S..../.#.../...#./..... no spoilers please!",
        f"{LEVEL_TEXT}\n给点提示",
    ],
)
async def test_so_do_words_beside_a_typed_grid(telegram, text):
    assert "first 4 cells of 18" in (await says(telegram.person(), text)).text


async def test_an_albums_caption_is_for_every_picture(telegram):
    one = telegram.person()
    await one.send_album([screenshot()] * 2, "no spoilers")
    assert [(await one.chat.next_message()).text[:5] for _ in range(2)] == ["Hint:"] * 2


async def test_a_hint_grows_when_asked_in_words(telegram):
    one = telegram.person()
    assert (await says(one, "hint")).prompts
    await says(one, "one moment")
    assert "first 4 cells" in (await says(one, LEVEL_TEXT)).text
    assert "first 7 cells" in (await says(one, "more")).text
    assert "first 10 cells" in (await says(one, "再给点提示")).text
    assert "Solved!" in (await says(one, "show me the answer")).text


async def test_hints_first_is_one_persons_choice_in_every_chat_until_forgotten(standin):
    one, two, group = standin.person(), standin.person("Player Two"), standin.group()
    await tap(one, await ask(one, "hint", LEVEL_TEXT), "Always hint first")
    assert "Back to full answers" in (await ask(one, "solve", LEVEL_TEXT, chat=group)).labels
    assert "Solved!" in (await ask(two, "solve", LEVEL_TEXT, chat=group)).text
    await ask(one, "forget")
    assert "Solved!" in (await ask(one, "solve", LEVEL_TEXT, chat=group)).text


async def test_hints_first_gives_way_to_a_command_that_was_not_needed(telegram):
    one = telegram.person()
    chosen = await tap(one, await ask(one, "hint", LEVEL_TEXT), "Always hint first")
    await one.send_photo(screenshot())
    assert "Hint:" in (await one.chat.next_message()).text
    assert "Solved!" in (await ask(one, "solve", LEVEL_TEXT)).text
    await tap(one, chosen, "Back to full answers")
    assert "Solved!" in (await says(one, LEVEL_TEXT)).text


async def test_in_a_group_a_solution_is_covered(standin):
    one, group = standin.person(), standin.group()
    answer = await ask(one, "solve", LEVEL_TEXT, chat=group)
    steps = await tap(one, answer, "As text")
    hint = await ask(one, "hint", LEVEL_TEXT, chat=group)
    whole = await tap(one, hint, "Show all")
    challenge = await tap(one, answer, "Challenge")
    alone = await ask(one, "solve", LEVEL_TEXT)
    assert [message.covered for message in (answer, steps, whole)] == [True] * 3
    assert [message.covered for message in (hint, challenge, alone)] == [False] * 3
