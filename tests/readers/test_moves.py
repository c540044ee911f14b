import pytest

from readers import Topic, read
from readers.grid import Moves
from readers.meanings import Talk, Wish, Word


@pytest.mark.parametrize(
    "text",
    [
        "R2 D1",
        "rrd",
        "r, r, d.",
        "→→↓",
        "➡️➡️⬇️",
        "→2 ↓1",
        "2r 1d",
        "right 2 then down",
        "go right right down",
        "R\nR\nD",
        "Ｒ２　Ｄ１",
        "右右下",
        "向右2步，向下1步",
        *(
            "向右走两格，再向下走一格",
            "先往右移动 2 格，然后往下走一步",
            "右二下一",
            "朝右边走两步 向下一下",
        ),
        *(
            "two squares right, one down",
            "right twice then go down",
            "move right by two, down 1 cell",
        ),
        "answer: RRD",
        "`R2D`",
    ],
)
def test_moves_however_they_are_typed(text):
    assert read(text, Topic.MOVES) == Moves("RRD")


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("up", Moves("U")),
        ("左", Moves("L")),
        ("line R2", Moves("RR", is_from_start=True)),
        ("(2,1) -> (2,2) -> (1,2)", Moves(cells=((1, 0), (1, 1), (0, 1)))),
        ("1 # 5\n2 3 4", Moves(cells=((0, 0), (1, 0), (1, 1), (1, 2), (0, 2)))),
        ("Undo!", Talk(Word.UNDO)),
        ("重来", Talk(Word.RESTART)),
        ("hint please", Talk(wish=Wish.HINT, request=Wish.HINT)),
        ("I give up", Talk(Word.GIVE_UP, Wish.SOLUTION, request=Wish.SOLUTION)),
    ],
)
def test_words_and_slips(text, typed):
    assert read(text, Topic.MOVES) == typed


@pytest.mark.parametrize(
    "text",
    [
        "",
        "thanks",
        "R2 D1 X3",
        "dull",
        "lol",
        "S../.#.",
        "7x6",
        "2:38 16:6",
        "L 2 38",
        "2,38 16,6",
        "1 2 .\n. . .",
        "hint S../...",
        *("下午好", "下一步", "下一关", "等一下", "one", "right one?? no", "我先走了"),
    ],
)
def test_other_messages_are_left_alone(text):
    assert not isinstance(read(text, Topic.MOVES), Moves)
