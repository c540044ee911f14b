"""From a picture of a board to its answer or a game, with the real reader."""

import io
import json
import subprocess
import sys
from itertools import product

import numpy as np
import pytest
from PIL import Image

from chat.actions import Action, read_action
from chat.conversation import Attachment, Chat, Request, User
from handlers.board_picture.routes import BUTTONS
from platforms import command_line
from platforms.terminal import Terminal
from readers.board_picture.layout import Layout
from tests.board_pictures import JUMPS, board_file
from tests.handlers.samples import ask, says, screenshot, sunset, tap
from tests.harness import ROOT
from training.boards.squares import UNNUMBERED

BOARD = board_file()
LADDERS, SNAKES = "Ladders: 3→37, 8→31, 41→79, 67→94", "Snakes: 24→2, 54→27, 89→51, 97→63"


def is_on_their_picture(message):
    """The test board has a brown frame, and the redrawn one has none."""
    red, green, blue = np.asarray(Image.open(io.BytesIO(message.picture)).convert("RGB"))[4, 500]
    return 170 > red > green > blue > 100


async def taps(person, message, *labels):
    for label in labels:
        message = await tap(person, message, label)
        assert len(message.rows) <= 5
    return message


async def reply(person, message, text):
    await person.answer(message, text)
    return await message.chat.next_message()


async def test_a_reading_is_confirmed_then_solved_on_their_board_and_played(anywhere):
    question = await ask(anywhere, "snakes", picture=BOARD)
    assert LADDERS in question.text
    assert SNAKES in question.text
    assert "fastest" not in question.text
    answer = await tap(anywhere, question, "Right")
    assert "The fastest win takes 6 rolls" in answer.text
    assert is_on_their_picture(question)
    assert is_on_their_picture(answer)
    game = await tap(anywhere, answer, "Play")
    assert "Roll" in " ".join(game.labels)
    assert not is_on_their_picture(game)


async def test_in_private_the_picture_says_which_game_it_is(telegram):
    one = telegram.person()
    await one.send_photo(BOARD, "can you solve this please")
    assert LADDERS in (await one.chat.next_message()).text
    assert "takes 6 rolls" in (await says(one, "yes")).text
    await one.send_photo(screenshot())
    assert "Solved" in (await one.chat.next_message()).text


async def test_newgame_starts_once_the_reading_is_confirmed(telegram):
    one, group = telegram.person(), telegram.group()
    question = await ask(one, "newgame", "bump", picture=BOARD, chat=group)
    game = await tap(one, question, "Right, play")
    assert "Roll" in " ".join(game.labels)
    assert not is_on_their_picture(game)


@pytest.mark.parametrize(
    ("labels", "gone", "added"),
    [
        (["54→27", "Remove it"], "54→27", None),
        (["54→27", "Another end", "1–20", "15"], "54→27", "54→15"),
        (["54→27", "Another start", "61–80", "70"], "54→27", "70→27"),
        (["Add one", "Pick its squares", "61–80", "64", "41–60", "60"], None, "64→60"),
        (["Numbering", "1, 11, 21"], "3→37", "3→34"),
    ],
)
async def test_a_correction_by_buttons_alone(standin, labels, gone, added):
    one = standin.person()
    question = await taps(one, await ask(one, "snakes", picture=BOARD), "Correct it", *labels)
    listed = question.text.replace(",", " ").split()
    assert gone not in listed
    assert added is None or added in listed
    assert "Right" in question.labels
    assert is_on_their_picture(question)


async def test_other_endings_are_one_tap_and_a_removal_can_be_taken_back(telegram):
    one = telegram.person()
    menu = await taps(one, await ask(one, "snakes", picture=BOARD), "Correct it", "54→27")
    offered = menu.labels[0]
    assert offered.startswith("54→")
    question = await tap(one, menu, offered)
    assert offered in question.text
    assert SNAKES in (await taps(one, question, "Correct it", offered, "54→27")).text


async def test_corrections_in_words_are_confirmed_again_and_keep_the_question(anywhere):
    message = await ask(anywhere, "snakes", "two dice, I'm on 72", picture=BOARD)
    for words in "54 goes to 19", "add 64:60", "remove 97":
        message = await reply(anywhere, message, words)
    assert "Snakes: 24→2, 54→19, 64→60, 89→51\n" in message.text
    answer = await tap(anywhere, message, "Right")
    assert "square 72" in answer.text
    assert "two 6-sided dice" in answer.text


async def test_after_the_answer_an_edit_is_answered_at_once_on_their_board(telegram):
    one = telegram.person()
    answer = await tap(one, await ask(one, "snakes", picture=BOARD), "Right")
    answer = await reply(one, answer, "add 5:100")
    assert "takes 1 roll" in answer.text
    assert is_on_their_picture(answer)
    assert "Add one" in (await says(one, "that's wrong")).labels


async def test_a_correction_that_is_not_understood_leads_to_the_buttons(telegram):
    one = telegram.person()
    menu = await reply(one, await ask(one, "snakes", picture=BOARD), "97 is wrong")
    assert "97 is wrong" in menu.text
    assert "Add one" in menu.labels


async def test_for_a_head_with_no_tail_just_that_is_asked(telegram):
    one = telegram.person()
    question = await ask(one, "snakes", picture=board_file(loose_head=57))
    assert "head on 57" in question.text
    assert SNAKES in (await tap(one, question, "No snake there")).text
    question = await ask(one, "snakes", picture=board_file(loose_head=57))
    assert "head on 57" in (await says(one, "ok")).text
    assert "57→16" in (await says(one, "16")).text
    await ask(one, "snakes", picture=board_file(loose_head=57))
    assert "58→16" in (await says(one, "58 goes to 16")).text


async def test_numbers_that_cannot_be_read_are_owned_up_to(telegram):
    unnumbered = board_file(printed=np.full((10, 10), UNNUMBERED))
    assert (
        "could not read its numbers"
        in (await ask(telegram.person(), "snakes", picture=unnumbered)).text
    )


async def test_a_board_is_read_in_the_middle_of_a_game(telegram):
    one = telegram.person()
    await ask(one, "roll")
    await one.send_photo(BOARD)
    assert LADDERS in (await one.chat.next_message()).text


async def test_after_forget_nothing_of_the_picture_opens(telegram):
    one = telegram.person()
    question = await ask(one, "snakes", picture=BOARD)
    await ask(one, "forget")
    assert "no longer have" in (await one.press(question, "Right")).notice


async def test_only_the_redrawn_board_is_shared(telegram):
    one, other = telegram.person(), telegram.person()
    answer = await tap(one, await ask(one, "snakes", picture=BOARD), "Right")
    assert not is_on_their_picture(await tap(one, answer, "Share"))
    opened = await ask(other, "snakes", read_action(answer.button("Play").data).code)
    assert "takes 6 rolls" in opened.text
    assert not is_on_their_picture(opened)


async def test_only_its_sender_corrects_a_reading(telegram):
    group, one, other = telegram.group(), telegram.person(), telegram.person()
    question = await ask(one, "snakes", picture=BOARD, chat=group)
    assert "Only the one who sent" in (await other.press(question, "Correct it")).notice


async def test_a_picture_that_is_gone_is_redrawn(telegram):
    one = telegram.person()
    question = await ask(one, "snakes", picture=BOARD)
    telegram.files.forget_all()
    answer = await tap(one, question, "Right")
    assert "takes 6 rolls" in answer.text
    assert not is_on_their_picture(answer)


@pytest.mark.parametrize(
    ("caption", "said"),
    [
        ("remove 95", "No snake or ladder starts on square 95"),
        ("size 64", "for a board of 64 squares"),
        ("remove 97", "Snakes: 24→2, 54→27, 89→51\n"),
        ("2:38 16:6 4:100 50:9", "takes 1 roll"),
    ],
)
async def test_no_caption_is_passed_over(telegram, caption, said):
    assert said in (await ask(telegram.person(), "snakes", caption, picture=BOARD)).text


def with_a_blank_top_row():
    """Eleven rows, of which the last looks like a frame."""
    printed = np.array(Layout(11, 10).squares)
    printed[0] = UNNUMBERED
    return board_file(layout=Layout(11, 10), printed=printed)


@pytest.mark.parametrize("words", ["11x10", "it has 110 squares"])
async def test_miscounted_squares_are_recounted_and_the_rules_kept(telegram, words):
    one = telegram.person()
    question = await ask(one, "snakes", "two dice", picture=with_a_blank_top_row())
    assert "I see 100 squares" in question.text
    assert "miscounted" in (await taps(one, question, "Correct it", "Numbering")).text
    again = await says(one, words)
    assert f"I see 110 squares.\n🪜 {LADDERS}\n🐍 {SNAKES}" in again.text
    assert "🎲6+6" in (await tap(one, again, "Right")).text


async def test_a_count_that_cannot_be_leaves_the_reading_to_confirm(telegram):
    one = telegram.person()
    await ask(one, "snakes", picture=BOARD)
    assert "cannot find 64 squares" in (await says(one, "8x8")).text
    assert "takes 6 rolls" in (await says(one, "yes")).text


async def test_a_caption_settles_the_count(telegram):
    question = await ask(telegram.person(), "snakes", "11x10", picture=with_a_blank_top_row())
    assert f"I see 110 squares.\n🪜 {LADDERS}\n🐍 {SNAKES}" in question.text


@pytest.mark.parametrize("command", ["snakes", "newgame"])
async def test_another_picture_is_refused_with_how_to_type_a_board(telegram, command):
    assert "2:38 16:6" in (await ask(telegram.person(), command, picture=sunset())).text


async def test_no_forged_button_of_the_senders_breaks_anything(router, tmp_path, caplog):
    (file := tmp_path / "board.jpg").write_bytes(BOARD)

    async def send(name, **fields):
        request = Request(str(name), Chat("1", private=True), User("1", "Player One"), **fields)
        return await router.handle(request, Terminal(router, tmp_path))

    question = await send("first", command="snakes", attachment=Attachment(str(file)))
    code = read_action(question.buttons[0][0].data).code
    for verb, detail in product(BUTTONS, (100_100_100, 5_005, 7, 999_999_999)):
        assert (
            await send((verb, detail), button=str(Action(verb, code, detail=detail)))
        ) is not None
    assert not caplog.records


def test_the_nets_are_not_loaded_before_a_picture_of_a_board_comes():
    program = "import sys, handlers.routes; sys.exit('readers.board_picture.nets' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_the_command_line_asks_first_and_solves_with_yes(tmp_path, capsys):
    def run(picture, text="", **options):
        (file := tmp_path / "board.jpg").write_bytes(picture)
        question = command_line.Question("snakes", text, image=file, as_json=True, **options)
        return command_line.run(question), json.loads(capsys.readouterr().out)

    status, report = run(BOARD, out=tmp_path / "reading.png")
    assert (status, report["status"], report["size"]) == (2, "needs_input", 100)
    assert report["jumps"] == {str(start): end for start, end in JUMPS.items()}
    assert Image.open(report["picture"]).size == (1000, 1000)
    status, report = run(BOARD, "add 5:100", accepts=True)
    assert (status, report["status"], report["rolls"]) == (0, "solved", [4])
    status, report = run(sunset())
    assert (status, report["status"]) == (2, "error")
    assert "2:38 16:6" in report["message"]
