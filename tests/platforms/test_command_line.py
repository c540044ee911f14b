import json
import os
import subprocess
import sys

import pytest
from PIL import Image

import bot
import readers
import solvers
from handlers.fill import answer as fill
from render.fill import draw_grid
from solvers.fill import make_level
from tests.handlers.samples import LEVEL, screenshot, sunset
from tests.harness import BOT, environment


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.delenv("DATABASE_URL", raising=False)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = bot.main([*map(str, arguments), "--json"])
        return status, json.loads(capsys.readouterr().out)

    return run


def process(*arguments, typed="", **options):
    command = [sys.executable, BOT, *arguments]
    options |= {"env": environment(workers=1), "encoding": "utf-8", "timeout": 60}
    return subprocess.run(command, input=typed, capture_output=True, check=False, **options)


def test_from_python():
    answer = solvers.solve_grid(readers.read_grid("S.\n#."))
    assert (answer.status, list(answer.path)) == ("solved", [(0, 0), (0, 1), (1, 1)])


@pytest.mark.parametrize(("name", "file_format"), [("a.png", "PNG"), ("a.JPG", "JPEG")])
def test_solve(run, name, file_format):
    status, report = run("solve", "S./#.", "--out", name)
    assert (status, report["status"], report["grid"]) == (0, "solved", ["S.", "#."])
    assert report["path"] == [[1, 1], [1, 2], [2, 2]]
    with Image.open(name) as picture:
        assert picture.format == file_format


@pytest.mark.parametrize(
    ("arguments", "exit_status", "status", "words"),
    [
        (["solve", "S.#."], 0, "unsolvable", "cut off"),
        (["solve", "--S/---"], 0, "solved", "6 cells"),
        (["solve", "2x3", "start", "1,1"], 0, "solved", "6 cells"),
        (["solve", "2111/0011/0000"], 2, "needs_input", ""),
        (["solve", "500x500"], 2, "error", "100"),
        (["solve", "--file", "absent.txt"], 2, "error", "absent.txt"),
        (["solve", "S.", "--out", "absent/a.png"], 2, "error", "absent"),
        (["solve", "--colour"], 2, "error", "--help"),
        (["solve", "a2aaaaaaaaaa"], 2, "error", "no answer with that code"),
        (["snakes", "size 12 die 2 5:3 6:3"], 0, "unreachable", "past square 4"),
        (["snakes", "2:200"], 2, "error", "200"),
    ],
)
def test_statuses(run, arguments, exit_status, status, words):
    code, report = run(*arguments)
    assert (code, report["status"]) == (exit_status, status)
    assert words in report["message"]


def test_a_search_that_runs_out_of_time_is_undecided(run, monkeypatch):
    monkeypatch.setattr(fill, "solve_grid", lambda grid: solvers.solve_grid(grid, seconds=-1))
    code, report = run("solve", "40x40 start 7,9")
    assert (code, report["status"]) == (3, "undecided")


def test_pictures(run, tmp_path):
    (tmp_path / "level.png").write_bytes(screenshot())
    (tmp_path / "sunset.png").write_bytes(sunset())
    assert run("solve", "--image", "level.png")[1]["grid"] == list(LEVEL)
    assert run("solve", "start 4,5", "--image", "level.png")[1]["path"][0] == [4, 5]
    assert run("solve", "--image", "sunset.png")[0] == 2


def test_snakes(run):
    status, report = run("snakes")
    assert (status, report["min_rolls"], report["size"], report["start"]) == (0, 5, 100, 1)
    assert report["mean_rolls"] == pytest.approx(40.029799)
    square = 1
    for roll, reached in zip(report["rolls"], report["squares"], strict=True):
        square = report["jumps"].get(str(square + roll), square + roll)
        assert square == reached
    assert square == 100


@pytest.mark.parametrize("contents", ["from,to\n", "type;from;to", "[]"])
def test_a_file_that_lists_nothing_is_not_the_default_board(run, tmp_path, contents):
    (tmp_path / "board.csv").write_text(contents)
    _, report = run("snakes", "--file", "board.csv")
    assert report["status"] == "error"
    assert "can't find a board" in report["message"]


def test_empty_lists_are_a_board_with_no_jumps(run):
    _, report = run("snakes", '{"size": 30, "snakes": [], "ladders": []}')
    assert (report["size"], report["jumps"]) == (30, {})


def test_a_board_given_to_solve_is_sent_to_snakes(run):
    _, report = run("solve", "[[-1,-1,-1],[-1,9,8],[-1,8,9]]")
    assert report["status"] == "error"
    assert "snakeline snakes" in report["message"]


def test_plain_output_from_standard_input_has_the_steps():
    assert process("solve", typed="S.\n#.\n").stdout.split()[-4:] == ["1", "2", "#", "3"]


def test_solving_text_loads_no_heavy_library():
    program = "import bot, sys; bot.main(['solve', 'S.']); print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", program], cwd=BOT.parent, text=True)
    assert not {"asyncio", "PIL", "cv2", "sqlalchemy", "telegram", "discord"} & set(output.split())


def test_with_no_token_it_is_a_chat(tmp_path):
    (tmp_path / "my level.png").write_bytes(screenshot())
    typed = f"/solve\nS..\n.#.\n...\n\n/1\n{tmp_path}/my level.png\n/snakes\n/roll\n/quit\n/help\n"
    result = process(typed=typed)
    assert (result.returncode, result.stderr) == (0, "")
    for words in "@BotFather", "8 cells", "in this order", "18 cells", "5 rolls", "(bot) rolled":
        assert words in result.stdout
    pictures = list((tmp_path / "pictures").iterdir())
    assert len(pictures) == 4
    assert all(str(picture) in result.stdout for picture in pictures)


def huge_png(file):
    Image.new("1", (20_000, 20_000)).save(file, "PNG")


@pytest.mark.skipif(sys.platform != "linux", reason="the memory cap needs Linux")
@pytest.mark.parametrize(
    ("command", "flag", "make", "words"),
    [
        ("solve", "--image", huge_png, "50 megapixels"),
        ("solve", "--image", lambda file: file.write_bytes(screenshot()[:2000]), "again"),
        ("solve", "--image", lambda file: file.write_bytes(screenshot(file_format="BMP")), "PNG"),
        ("solve", "--file", lambda file: file.write_bytes(b"." * 30_000_000), "256 KiB"),
        ("snakes", "--file", lambda file: file.write_bytes(b"1" * 30_000_000), "256 KiB"),
        ("solve", "--file", lambda file: file.write_text("[" * 200_000), ""),
        ("snakes", "--file", lambda file: file.write_text("[" * 200_000), ""),
        ("solve", "--file", lambda file: file.write_text("9" * 5000 + "x3"), "100"),
        ("snakes", "--file", lambda file: file.write_text("size " + "9" * 5000), "2500"),
    ],
)
def test_input_past_a_limit_is_refused_within_two_gigabytes(tmp_path, command, flag, make, words):
    import resource

    def cap_memory():
        resource.setrlimit(resource.RLIMIT_AS, (2 * 2**30, 2 * 2**30))

    make(tmp_path / "input")
    result = process(command, flag, "input", "--json", preexec_fn=cap_memory)
    assert (result.returncode, result.stderr) == (2, "")
    assert words in json.loads(result.stdout)["message"]


@pytest.mark.parametrize("kind", ["fill", "zip"])
@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_puzzle_has_the_keys_of_solve_and_an_unsolved_picture(run, kind, grade):
    status, made = run("puzzle", kind, grade, 7, "--out", "level.png")
    level = make_level(kind, grade, 7)
    assert (status, made["status"], made["grid"]) == (0, "solved", list(level.rows))
    assert solvers.is_solution(level, [(row - 1, column - 1) for row, column in made["path"]])
    with Image.open("level.png") as picture:
        assert picture.tobytes() == draw_grid(level).tobytes()
    _, solved = run("solve", made["message"])
    assert made == solved | {"message": made["message"], "picture": "level.png"}


def test_puzzle_prints_the_level_and_how_to_make_it_again_but_no_solution(capsys):
    assert bot.main(["puzzle"]) == 0
    printed = capsys.readouterr().out
    heading, *rows = printed.splitlines()
    assert heading.startswith("// puzzle fill medium ") and set("".join(rows)) == set("S.#")
    assert bot.main(heading.split()[1:]) == 0
    assert capsys.readouterr().out == printed


def test_puzzle_takes_its_words_in_any_order(run):
    assert run("puzzle", "Cat", "HARD", "zip") == run("puzzle", "zip", "hard", "cat")


@pytest.mark.parametrize("words", [["zip", "fill"], ["zip", "hadr"], ["--image", "a.png"]])
def test_puzzle_refuses_what_it_cannot_follow(run, words):
    status, report = run("puzzle", *words)
    assert (status, report["status"], report["path"]) == (2, "error", None)


@pytest.mark.parametrize("arguments", ["solve S./..", "solve 60x60", "snakes --json", "-h", ""])
def test_a_reader_that_has_gone_is_no_error(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        ended = subprocess.run(
            [sys.executable, BOT, *arguments.split()],
            stdin=subprocess.DEVNULL,
            stdout=pipe,
            stderr=subprocess.PIPE,
            env=environment(workers=1, pythonunbuffered=""),
            timeout=60,
            check=False,
        )
    assert (ended.returncode, ended.stderr) == (bot.BROKEN_PIPE, b"")
