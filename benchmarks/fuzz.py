"""Coverage-guided fuzzing of one reader, with Atheris.

It stops at any error that is not our own, at a result that does not read back the same, and at
time that grows faster than the input. The input is left in a file named `crash-…`.
"""

import argparse
import random
import sys
import tempfile
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["chat", "readers"]):
    from chat.actions import read_action
    from chat.codes import read_code
    from readers import InputError, Topic, read, read_board, read_grid, write_board, write_grid
    from readers.board import Setting, TypedBoard
    from readers.grid import Corrections, TypedLevel
    from readers.meanings import Unclear

PUMPED_LENGTH, GROWTH = 4000, 8
PUMP_ONE_IN = 150
SLACK, NOTICEABLE_SECONDS = 3, 0.05
LEVEL = read_grid("S..../.#.../....E")
SETTINGS = Setting(is_expected=True), Setting(read_board("size 50 2:38 16:6 46:25"))


def message(text: str) -> None:
    """On every topic, and whatever is read or offered must read back as it is written."""
    for topic, setting in (*((it, SETTINGS[0]) for it in Topic), (Topic.BOARD, SETTINGS[1])):
        with suppress(InputError):
            meaning = read(text, topic, setting=setting)
            if isinstance(meaning, Unclear):
                assert str(meaning.question).encode()
            for value in (
                [it.value for it in meaning.readings] if isinstance(meaning, Unclear) else [meaning]
            ):
                check_reads_back(value)


def check_reads_back(meaning: object) -> None:
    if isinstance(meaning, TypedLevel | Corrections):
        grid = meaning.grid if isinstance(meaning, TypedLevel) else meaning.made_to(LEVEL)
        assert reads_back(read_grid, write_grid(grid)) == grid
    elif isinstance(meaning, TypedBoard):
        assert reads_back(read_board, write_board(meaning.board)) == meaning.board


def button(text: str) -> None:
    action = read_action(text)
    assert read_action(str(action)) == action


def code(text: str) -> None:
    if found := read_code(text):
        assert read_code(found[0]) == (found[0], "")


def reads_back(read: Callable[[str], object], written: str) -> object:
    """Refusing what we wrote ourselves is a finding, not one of our own errors."""
    with suppress(InputError):
        return read(written)
    return None


WORDS = ["7x6 start 3,2 end 1,1 holes 2,2; (3, 4) open r1c2", "3行5列 起点第1行第2列 空白2，2"]
TARGETS = {
    message: [
        *WORDS,
        "Level 3\n```\nS . .\n. # E\n```",
        "grid = [[1,0,-1],[0,0,2]]",
        "🟩⬜️⬛/⬜⬜⬜",
        '|a|b|\n|-|-|\n|S|.|\n"s";"x"\n┌─┐ 3 4\n2111\t1011',
        "ladders = {2: 38, 7->14} # snakes 16 to 6, 46-25",
        "1\n2\n3 9\n4 8\n1\n9 2",
        "[[-1,4,-1],[6,2,6],[-1,3,-1]]",
        "classic default random 7 size 30 start 0 die 8 overshoot bounce six again clock off",
        "quick two dice choose 1 or 6 to start no bump, jumps chain three sixes remove 3 add 4:9",
        '[{from: 2, "to": 9, color: "#0a0"}] case 4: return 8; step[3] = +5\nOutput: 3',
        "梯子：２→３８ 蛇：50到3 模拟\nfrom,to\n5,9",
        *("remove the snake at 16, add 5:20", "去掉 16 的蛇 把2:38改成3:9", "no bump, die 8"),
        *("R2 D1", "two squares right, one down", "向下走两格", "(2,1) -> (2,2)", "1 # 5/2 3 4"),
        *("zip hard 7", "来一个简单的一笔画"),
        *("8:30 pm Europe/Paris", "早上8点半 北京时间", "09:00 UTC+05:30"),
        *("hola, solo una pista", "buraco no canto superior direito", "не показывай решение"),
        *("ular dari 62 turun ke 19, bukan 18", "終點在第2橫排第3直排", "thaaanks, Sam"),
    ],
    button: ["roll::12:40", "more:a2bcdfghjkmn:0:6"],
    code: ["a2bcdfghjkmn", "https://t.me/some_bot?start=a2bcdfghjkmn_hint"],
}


def seconds_for(target: Callable[[str], None], text: str) -> float:
    began = time.process_time()
    with suppress(InputError):
        target(text)
    return time.process_time() - began


def check_growth(target: Callable[[str], None], text: str, chance: random.Random) -> None:
    """Repeat one stretch of the text until it is long, and then until it is longer."""
    first = chance.randrange(len(text))
    stretch = text[first : first + chance.choice((1, 1, 2, 3, 8, 40))]
    short, long = (
        text[:first] + stretch * (length // len(stretch)) + text[first:]
        for length in (PUMPED_LENGTH, GROWTH * PUMPED_LENGTH)
    )

    def is_superlinear() -> bool:
        allowed = max(NOTICEABLE_SECONDS, SLACK * GROWTH * seconds_for(target, short))
        return seconds_for(target, long) > allowed

    assert not all(is_superlinear() for _ in range(3)), f"slow when {stretch!r} is repeated"


def main() -> None:
    by_name = {target.__name__: target for target in TARGETS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=by_name)
    parser.add_argument("--seconds", type=int, default=600)
    options = parser.parse_args()
    target = by_name[options.reader]

    def try_one(data: bytes) -> None:
        text = data.decode(errors="surrogateescape")
        seconds_for(target, text)
        if text and (checksum := zlib.crc32(data)) % PUMP_ONE_IN == 0:
            check_growth(target, text, random.Random(checksum))

    with tempfile.TemporaryDirectory() as corpus:
        for number, example in enumerate(TARGETS[target]):
            (Path(corpus) / str(number)).write_text(example, encoding="utf-8")
        flags = f"-max_total_time={options.seconds}", "-max_len=400", "-timeout=300"
        atheris.Setup([sys.argv[0], corpus, *flags], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
