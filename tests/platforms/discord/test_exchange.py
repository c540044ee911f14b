"""Where a reply goes: quick or slow, public or private, new or in place, message or form."""

import asyncio
from dataclasses import replace

import pytest

from chat.conversation import Button, Picture, Prompt, Reply
from tests.standins.pictures import plain_picture
from tests.standins.transcript import until

PICTURE = Picture(plain_picture(), "png", "A board")
BOARD = Reply("Board", picture=PICTURE, buttons=((Button("Roll", "roll 1"),),))
ASKING = Reply("Like", "S..", prompt=Prompt("Your grid", "S..\n.#.", True), follow_up="solve")


@pytest.fixture(params=["quick", "slow"])
def paced(request):
    return request.getfixturevalue("slowly") if request.param == "slow" else lambda reply: reply


@pytest.fixture
async def board(discord, one, script):
    script.reply = BOARD
    channel = discord.group()
    await one.command("roll", chat=channel)
    return await channel.next_message()


def move(text="Moved", *, in_place=True, **fields):
    async def latest():
        return replace(BOARD, text=text, in_place=in_place, **fields)

    return Reply(notice="You rolled 4", in_place=in_place, latest=latest)


async def test_a_handler_slower_than_the_deadline_is_still_answered(one, script):
    async def ponder(request):
        await asyncio.sleep(3.05)
        return BOARD

    script.reply = ponder
    interaction = await one.command("solve", "S..")
    assert interaction.seconds_taken < 2
    assert len(one.chat.placeholders) == 1
    assert (await one.chat.next_message()).picture == PICTURE.data


@pytest.mark.parametrize(
    "reply", [Reply("No", private=True), Reply(notice="No"), Reply("No", "", PICTURE, private=True)]
)
async def test_errors_and_notices_are_for_the_sender_alone(one, script, board, paced, reply):
    script.reply = paced(reply)
    await one.command("roll", chat=board.chat)
    await one.press(board, "Roll")
    for _ in range(2):
        message = await board.chat.next_message()
        assert (message.text, message.only_for) == ("No", one)
    assert board.chat.messages[0] == board


async def test_silence_leaves_no_trace(one, adapter, script, board, paced):
    script.reply = paced(Reply())
    await one.command("roll", chat=board.chat)
    await one.press(board, "Roll")
    await adapter.stop()
    assert list(board.chat.stored.values()) == [board.raw]


@pytest.mark.parametrize("picture", [None, Picture(plain_picture(9, 9), "png", "More")])
@pytest.mark.parametrize("in_place", [False, True])
async def test_a_press_edits_or_adds(one, script, board, paced, picture, in_place):
    script.reply = paced(Reply("More", picture=picture, in_place=in_place))
    await one.press(board, "Roll")
    message = await board.chat.next_message()
    assert (message.text, message.picture, message.labels) == ("More", picture and picture.data, [])
    assert (message.id == board.id, message.only_for) == (in_place, None)


async def test_a_button_works_after_a_restart(one, adapter, script, board):
    await adapter.restart()
    script.reply = move()
    await one.press(board, "Roll")
    assert script.requests[-1].button == "roll 1"
    assert (await board.chat.next_message()).id == board.id


async def test_a_form_opens_at_once_and_works_after_a_restart(one, adapter, script):
    script.reply = ASKING
    await one.command("solve")
    form = await one.chat.next_message()
    assert (form.prompts, form.text) == (True, "Your grid")
    await adapter.restart()
    script.reply = BOARD
    await one.answer(form, "S..\n...", picture=PICTURE.data)
    request = script.requests[-1]
    assert (request.answering, request.command, request.text) == ("solve", "", "S..\n...")
    assert await script.platform.download(request.attachment, 10_000) == PICTURE.data
    assert (await one.chat.next_message()).picture == PICTURE.data


@pytest.mark.parametrize("why", ["slow", "picture"])
async def test_a_form_that_cannot_open_at_once_gets_a_button(one, adapter, script, slowly, why):
    script.reply = slowly(ASKING) if why == "slow" else replace(ASKING, picture=PICTURE)
    await one.command("solve")
    message = await one.chat.next_message()
    await adapter.restart()
    form = (await one.press(message, "Your grid")).form
    box, upload = (label["component"] for label in form.raw["components"])
    assert (form.text, box["placeholder"], upload["required"]) == ("Your grid", "S..\n.#.", False)
    assert len(script.requests) == 1


async def test_a_form_answered_by_a_prompt_can_be_tried_again(one, script):
    longest = "x" * 64
    script.reply = replace(ASKING, prompt=Prompt("Title " * 20, "S" * 150), follow_up=longest)
    await one.command("solve")
    await one.answer(await one.chat.next_message(), "first")
    await one.answer(await one.chat.next_message(), "second")
    assert (script.requests[-1].answering, script.requests[-1].text) == (longest, "second")


@pytest.mark.parametrize("bot_is_member", [True, False])
async def test_a_new_board_replaces_the_old_where_it_can(
    one, adapter, script, board, bot_is_member
):
    receipts = []

    async def remember(receipt):
        receipts.append(receipt.message_id)

    board.chat.bot_is_member = bot_is_member
    script.reply = move(in_place=False, supersedes=str(board.id), on_sent=remember)
    await one.command("roll", chat=board.chat)
    new = await board.chat.next_message()
    await adapter.stop()
    assert receipts == [str(new.id)]
    assert board.chat.messages == ([new] if bot_is_member else [board, new])


async def test_an_old_board_never_overwrites_a_newer(discord, one, script, board):
    async def latest():
        return replace(BOARD, text=f"After {len(script.requests) - 1}", in_place=True)

    script.reply = Reply(in_place=True, latest=latest)
    held = discord.faults.hang("edit_original")
    await one.press(board, "Roll")
    await held.struck()
    await one.press(board, "Roll")

    elsewhere = discord.group()
    await one.command("roll", chat=elsewhere)
    await elsewhere.next_message()

    held.release()
    assert [(await board.chat.next_message()).text for _ in range(2)] == ["After 1", "After 3"]


@pytest.mark.parametrize("drawing_fails", [False, True])
async def test_with_no_board_to_show_the_notice_is_shown(one, script, board, caplog, drawing_fails):
    async def latest():
        if drawing_fails:
            raise RuntimeError
        return Reply()

    script.reply = Reply(notice="You rolled 4", latest=latest)
    await one.command("roll", chat=board.chat)
    notice = await board.chat.next_message()
    assert (notice.text, notice.only_for) == ("You rolled 4", one)
    assert ("could not be drawn" in caplog.text) == drawing_fails
    caplog.clear()


async def test_a_board_does_not_supersede_itself(one, adapter, script, board):
    script.reply = move(supersedes=str(board.id))
    await one.press(board, "Roll")
    await adapter.stop()
    assert [message.text for message in board.chat.messages] == ["Moved"]


async def test_a_press_on_a_board_that_is_being_removed_leaves_one(
    discord, one, adapter, script, board
):
    held = discord.faults.hang("delete_message")
    script.reply = move(in_place=False, supersedes=str(board.id))
    await one.command("roll", chat=board.chat)
    await held.struck()
    script.reply = move("Newest", supersedes=str((await board.chat.next_message()).id))
    await one.press(board, "Roll")
    await board.chat.expect_silence(0.1)
    held.release()
    await adapter.stop()
    assert [message.text for message in board.chat.messages] == ["Newest"]


async def test_what_comes_of_a_private_message_stays_private(discord, one, script, paced):
    channel = discord.group()
    script.reply = replace(BOARD, private=True, follow_up="correct")
    await one.command("solve", chat=channel)
    spoiler = await channel.next_message()
    script.reply = paced(Reply("1 2 3"))
    await one.press(spoiler, "Roll")
    await one.answer(spoiler, "start 1,1")
    assert [(await channel.next_message()).only_for for _ in range(2)] == [one, one]


async def test_a_board_is_public_though_its_button_was_private(discord, one, script, paced):
    channel = discord.group()
    script.reply = replace(BOARD, private=True)
    await one.command("newgame", chat=channel)
    question = await channel.next_message()
    script.reply = paced(move())
    await one.press(question, "Roll")
    message = await channel.message_where(lambda message: message.text == "Moved")
    assert message.only_for is None


async def test_a_deleted_board_is_posted_again(one, script, board):
    board.chat.delete(board)
    script.reply = move()
    await one.press(board, "Roll")
    assert (await board.chat.next_message()).text == "Moved"


async def test_without_the_right_to_attach_the_words_still_arrive(one, script, board):
    board.chat.allows_photos = False
    script.reply = move()
    await one.press(board, "Roll")
    message = await board.chat.next_message()
    assert message.text == "Moved\n\nI could not attach the picture here."
    assert (message.picture, message.labels) == (None, ["Roll"])


@pytest.mark.parametrize("reply", [Reply("No", private=True), BOARD, ASKING])
async def test_an_expired_interaction_is_let_go(one, script, caplog, reply):
    script.reply = reply
    await one.command("solve", expired=True)
    await until(lambda: "expired" in caplog.text)
    assert one.chat.history == []
    await one.command("solve")
    await one.chat.next_message()


async def test_a_move_is_shown_though_its_interaction_expired(one, script, board):
    script.reply = move()
    await one.press(board, "Roll", expired=True)
    assert (await board.chat.next_message()).id == board.id
    await one.command("roll", chat=board.chat, expired=True)
    assert (await board.chat.next_message()).id != board.id


@pytest.mark.parametrize(
    "order",
    [
        lambda faults: faults.rate_limit("callback", 0.05),
        lambda faults: faults.rate_limit("edit_original", 0.05, times=2),
        lambda faults: faults.fail("edit_original", 502),
        lambda faults: faults.drop("callback"),
        lambda faults: faults.drop("callback", after_effect=True),
        lambda faults: faults.drop("edit_original"),
    ],
)
async def test_a_reply_gets_through_a_fault_once(discord, one, adapter, script, order):
    fault = order(discord.faults)
    script.reply = BOARD
    await one.command("roll")
    await adapter.stop()
    assert fault.times == 0
    assert [message.picture for message in one.chat.history] == [PICTURE.data]


async def test_a_refused_reply_ends_in_an_apology(discord, one, script):
    discord.faults.fail("edit_original", 400)
    script.reply = BOARD
    await one.command("roll")
    message = await one.chat.next_message()
    assert (message.text.startswith("Something went wrong"), message.only_for) == (True, one)


async def test_a_follow_up_that_may_have_arrived_is_not_sent_twice(
    discord, one, adapter, script, board, slowly
):
    discord.faults.drop("follow_up", after_effect=True)
    script.reply = slowly(Reply("Odds"))
    await one.press(board, "Roll")
    await adapter.stop()
    assert [message.text for message in board.chat.history] == ["Board", "Odds"]
