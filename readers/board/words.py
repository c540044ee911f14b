"""The words that people put around their numbers, in English and Chinese, as patterns."""

import re
from enum import Enum, auto

from readers.board.listing import JumpKind


def word(alternatives: str) -> str:
    """A pattern for any of `alternatives` as a whole word. Digits may touch it."""
    return rf"(?<![a-z])(?:{alternatives})(?![a-z])"


ARROW = r"[-=~]{0,3}>{1,3}|[→⇒⟶⟹↦⇨➔➜➝➞➡➤▶►⮕👉↑↓↗↘↙↖⬆⬇⤴⤵]"
BACK_ARROW = r"<[-=]{1,3}(?![-=>])|[←⇐⟵⬅]"
TO = word("to|into|到|至")
LINK = rf"(?:{ARROW}|{BACK_ARROW}|{TO}|[-:=~]|\.\.)"
"""Anything that can tie the two squares of a jump together."""

_INITIAL = r"(?<![a-z'])%s(?=[ :,\t]{0,3}$)"
_LADDER = r"ladders?|(?<!滑)梯子?|🪜"
_SNAKE = rf"snakes?|chutes?|{word('slides?')}|蛇|滑梯|滑道|🐍"
LABEL = re.compile(rf"(?P<ladder>{_LADDER}|{_INITIAL % 'l'})|(?P<snake>{_SNAKE}|{_INITIAL % 's'})")


def kind_of(label: re.Match[str]) -> JumpKind:
    return JumpKind.LADDER if label["ladder"] else JumpKind.SNAKE


class JumpEnd(Enum):
    """Which end of a jump a word announces."""

    SOURCE = auto()
    TARGET = auto()
    TOP = auto()
    BOTTOM = auto()


OPPOSITE = {
    JumpEnd.SOURCE: JumpEnd.TARGET,
    JumpEnd.TARGET: JumpEnd.SOURCE,
    JumpEnd.TOP: JumpEnd.BOTTOM,
    JumpEnd.BOTTOM: JumpEnd.TOP,
}
END = word("ends?|ending|finish|终点|終點|结束")
_END_WORDS = {
    JumpEnd.SOURCE: "from|sources?|src|starts?|starting|begins?|origins?|heads?|mouths?|"
    "起点|起點|起始|开始|从|從|头|頭",
    JumpEnd.TARGET: f"{END}|to|dest|dst|destinations?|targets?|tails?|到|至|目标|尾",
    JumpEnd.TOP: "tops?|顶端?|頂端?",
    JumpEnd.BOTTOM: "bottoms?|bases?|foot|feet|底端?",
}
JUMP_END = re.compile(
    "|".join(f"(?P<{end_named.name}>{word(words)})" for end_named, words in _END_WORDS.items())
)


def ends_named_in(text: str) -> list[JumpEnd]:
    return [JumpEnd[str(found.lastgroup)] for found in JUMP_END.finditer(text)]


FILLER = re.compile(
    word(
        "a|an|and|are|at|back|between|boards?|can|climbs?|down|fewest|find|following|for|game|go|"
        "goes|has|have|here|i|in|input|into|is|it|jumps?|leads?|me|minimum|moves?|my|n|of|on|"
        "pairs?|play|please|pls|rolls|rules?|s|sample|solve|squares?|takes?|thanks|the|"
        "then|there|these|this|type|up|use|using|with|you"
    )
    + "|棋盘|棋盤|规则|输入|位置|帮我|求解|谢谢|一[下局个]"
    + "|[棋和与及有是在的第格个条请爬滑升降跳上下用把为了]"
)
"""Words that change nothing, so that skipping them needs no mention."""
