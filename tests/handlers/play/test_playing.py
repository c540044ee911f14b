from dataclasses import replace

import pytest

from readers.grid import write_moves
from solvers.fill import Grade, LevelKind, make_level
from store import strokes
from tests.handlers.play.playing import (
    arrow_to,
    finish,
    last_attempt,
    line_now,
    newest_level,
    open_room,
    scribbled,
    send,
)
from tests.handlers.samples import SMALL, ask, says, screenshot, sunset, tap


@pytest.mark.parametrize("kind", LevelKind)
async def test_a_puzzle_is_played_to_its_end_by_the_arrows(anywhere, database, clock, kind):
    board = first = await ask(anywhere, "puzzle", f"Easy {kind} 7")
    grid, path = newest_level(database)
    assert grid == make_level(kind, Grade.EASY, 7)
    assert "seed 7" in board.text
    clock.advance(3600)
    taps = 0
    while "Solved" not in board.text:
        board = await tap(anywhere, board, arrow_to(path, line_now(database)))
        assert board.id == first.id
        taps += 1
    assert line_now(database) == path
    assert taps < len(path) - 1
    assert "⏱ 1:00:" in board.text
    assert "no hints" in board.text
    assert "medium" in (await tap(anywhere, board, "A harder one")).text


async def test_running_on_undo_and_restart(anywhere, database):
    board = await open_room(anywhere)
    for label, cells in ("→", 2), ("→", 4), ("←", 5), ("Undo", 4), ("Undo", 2), ("↓", 3):
        board = await tap(anywhere, board, label)
        assert f"{cells} of 9 cells" in board.text
    board = await tap(anywhere, await send(anywhere, board, "R"), "↑")
    assert "No way on" in board.text
    await tap(anywhere, board, "Restart")
    assert line_now(database) == ((0, 0),)


async def test_a_blocked_arrow_says_why_and_changes_nothing(standin, database):
    one = standin.person()
    board = await open_room(one)
    assert "off the board" in (await one.press(board, "↑")).notice
    assert "at the start" in (await one.press(board, "Undo")).notice
    assert last_attempt(database).version == 1


async def test_a_blocked_arrow_brings_a_board_up_to_date_with_the_page(standin, database):
    one = standin.person()
    board = await open_room(one)
    attempt = last_attempt(database)
    await database.run(strokes.put, replace(attempt, line="0 0 →↓", version=attempt.version + 1))
    redrawn = await tap(one, board, "↑")
    assert redrawn.id == board.id
    assert "3 of 9 cells\nYour line has already been there." in redrawn.text


async def test_a_hint_takes_back_a_mistake_or_makes_the_next_move(anywhere, database):
    board = await send(anywhere, await open_room(anywhere), "R D R")
    board = await tap(anywhere, board, "Hint")
    assert "took back 1 move." in board.text
    while "Solved" not in board.text:
        board = await tap(anywhere, board, "Hint")
    assert line_now(database)[:3] == ((0, 0), (0, 1), (1, 1))
    assert f"{last_attempt(database).hints} hints" in board.text


async def test_a_hint_says_why_and_marks_those_cells_until_the_next_move(anywhere, database):
    board = await open_room(anywhere, "S../.../..E")
    assert "each slides on" in board.text
    hinted = await tap(anywhere, await send(anywhere, board, "R1 D1"), "Hint")
    assert "took back 1 move.\nThe cell marked ○ has only one other way out" in hinted.text
    unmarked = await send(anywhere, hinted, "line R1")
    assert "○" not in unmarked.text
    assert line_now(database) == ((0, 0), (0, 1))
    assert unmarked.picture != hinted.picture


@pytest.mark.parametrize("kind", LevelKind)
async def test_a_picture_with_a_hints_marks_can_be_drawn_on(telegram, database, kind):
    one = telegram.person()
    board = await ask(one, "puzzle", f"{kind} 3")
    grid, path = newest_level(database)
    while "✕" not in board.text:
        board = await tap(one, board, "Hint")
    rest = path[len(line_now(database)) - 1 :]
    assert "Solved!" in (await send(one, board, picture=scribbled(board, grid, rest))).text


async def test_typed_moves_go_on_from_the_head_or_repeat_the_line(anywhere, database):
    board = await send(anywhere, await open_room(anywhere), "right")
    assert "2 of 9" in board.text
    refusal = await send(anywhere, board, "→ ↑")
    assert "Move 2, from row 1, column 3" in refusal.text
    assert "Nothing was changed" in (await send(anywhere, board, "R1 D1 Q4")).text
    for moves, words in ("R2 D1", "4 of 9"), ("line D2", "3 of 9"), ("RRDLLDRR", "Solved"):
        board = await send(anywhere, board, moves)
        assert words in board.text


async def test_a_line_may_be_typed_as_cells_or_as_step_numbers(telegram):
    one = telegram.person()
    board = await open_room(one)
    assert "Begin at the green dot" in (await send(one, board, "2,2 2,3")).text
    for text, words in (
        ("1,1 2,1", "2 of 9"),
        ("(2,1) → (3,1)", "3 of 9"),
        ("/undo", "2 of 9"),
        ("1 2 3\n6 5 4\n7 8 9", "Solved! ⏱"),
    ):
        assert words in (await says(one, text)).text


async def test_in_a_private_chat_nothing_need_be_a_reply(telegram, database):
    one = telegram.person()
    board = await says(one, "puzzle")
    _grid, path = newest_level(database)
    assert "4 of" in (await says(one, write_moves(path[:4]))).text
    assert "on track" in (await says(one, "hint")).text
    assert "2 hints" in (await ask(one, "hint")).text
    assert "welcome" in (await says(one, "thanks")).text
    assert "Tap the arrows" in (await says(one, "restart")).text
    assert board.id not in [message.id for message in one.chat.messages]

    await says(one, SMALL)
    assert "on track" in (await says(one, "line R2")).text
    assert line_now(database) == path[:1]
    assert "Solved! ⏱" in (await says(one, write_moves(path))).text


async def test_a_level_that_was_put_aside_does_not_catch_a_request_for_a_hint(
    telegram, database, clock
):
    one = telegram.person()
    await open_room(one)
    clock.advance(3600)
    assert "Reply with a screenshot" in (await ask(one, "hint")).text
    assert "2 of 9" in (await says(one, "R")).text
    assert last_attempt(database).hints == 0


async def test_editing_moves_mends_a_slip_and_never_plays_them_twice(telegram, database):
    one = telegram.person()
    await open_room(one)
    message = await one.say("U")
    await one.chat.next_message()
    await one.edit(message, "R")
    assert "2 of 9" in (await one.chat.next_message()).text
    await one.edit(message, "R1")
    await one.chat.expect_silence()
    assert len(line_now(database)) == 2


async def test_the_solution_counts_as_help(anywhere, database):
    board = await ask(anywhere, "puzzle", "easy")
    assert "Solved!" in (await tap(anywhere, board, "Solution")).text
    assert last_attempt(database).helped


@pytest.mark.parametrize("kind", LevelKind)
async def test_a_line_drawn_on_the_picture_is_an_attempt(anywhere, database, kind):
    board = await ask(anywhere, "puzzle", f"{kind} 3")
    grid, path = newest_level(database)
    blank = board.picture
    board = await send(anywhere, board, picture=scribbled(board, grid, path[:9], pen="blue"))
    assert "no new line" in (await send(anywhere, board, picture=blank)).text
    assert line_now(database) == path[:9]
    done = await send(anywhere, board, picture=scribbled(board, grid, path[8:]))
    assert "Solved!" in done.text
    assert "no hints" in done.text


async def test_a_drawn_line_that_breaks_a_rule_stops_there(telegram, database):
    one = telegram.person()
    board = await open_room(one, "1 . . .\n. . . .\n. . . 3\n2 . 4 .")
    grid, _path = newest_level(database)
    line = (0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (2, 2)
    await one.send_photo(scribbled(board, grid, line))
    assert "wait for its turn" in (await one.chat.next_message()).text
    assert line_now(database) == line[:5]


async def test_other_pictures_are_still_solved_and_a_command_overrules(telegram, database):
    one = telegram.person()
    board = await ask(one, "puzzle", "zip")
    for picture, words in (screenshot(), "Solved! 18 cells"), (sunset(), "can't see"):
        await one.send_photo(picture)
        assert words in (await one.chat.next_message()).text
    assert "cannot see this puzzle" in (await send(one, board, picture=screenshot())).text
    assert not last_attempt(database).helped
    assert "Hint:" in (await ask(one, "hint", picture=board.picture)).text
    assert "with the bot's help" in (await finish(one, board, database)).text


async def test_nobody_moves_anothers_line(standin, database):
    one, two = standin.person(), standin.person("Player Two")
    board, elsewhere = await open_room(one), await ask(two, "help")
    for button in board.buttons[:8]:
        assert "no longer have" in (await two.press(elsewhere, data=button.data)).notice
    assert last_attempt(database).version == 1


async def test_in_chinese(telegram, database):
    one = telegram.person(language="zh-hans")
    assert "Zip，困难 · 种子 5" in (await ask(one, "puzzle", "困难 zip ５")).text
    _grid, path = newest_level(database)
    moves = write_moves(path).translate(str.maketrans("RLUD", "右左上下"))
    assert "解出来了" in (await says(one, moves)).text
    assert "每日一题" in (await says(one, "每日一题")).text
