"""A whole conversation in each language, as it would look on a phone."""

import re
from unicodedata import normalize

import pytest
from PIL import ImageFont

from chat.lengths import length
from chat.translation import _, languages, own_names, speaking
from handlers.menu import introduction
from render.snakes.words import FONT, drawable
from tests.board_pictures import board_file
from tests.handlers.samples import LEVEL_TEXT, ask, screenshot, tap

KEYBOARD_WIDTH, PADDING, LABEL_SIZE = 320, 10, 14
"""In pixels, on a screen that is 360 wide. The buttons of a row share its width equally."""
EMOJI_WIDTH = 19
ZIP = "1 . .\n. . .\n. . 2"


def width_of(label):
    letters = drawable(label)
    emoji = set(normalize("NFKC", label)) - set(letters) - set(" \N{VARIATION SELECTOR-16}")
    return ImageFont.truetype(FONT, LABEL_SIZE).getlength(letters) + len(emoji) * (EMOJI_WIDTH + 4)


def too_wide(messages):
    return {
        button.label
        for message in messages
        for row in message.rows
        for button in row
        if width_of(button.label) > KEYBOARD_WIDTH / len(row) - PADDING
    }


async def solve_and_correct(one):
    await ask(one, "help")
    await ask(one, "language")
    await tap(one, await ask(one, "hint", LEVEL_TEXT), _("Show all"))
    await ask(one, "solve", ".S.")
    await ask(one, "solve", LEVEL_TEXT + "\nxyzzy")
    editor = await tap(one, await ask(one, "solve", picture=screenshot()), _("Misread?"))
    for label in _("Row {row}"), _("Col {column}"), _("A hole"), _("✓ Done"):
        editor = await tap(one, editor, label.format(row=4, column=1))
    editor = await tap(one, await ask(one, "solve", ZIP + "\nxyzzy"), _("Correct it"))
    for label in _("Row {row}"), _("Col {column}"):
        editor = await tap(one, editor, label.format(row=2, column=2))


async def play_levels(one):
    await ask(one, "puzzle", "xyzzy")
    await ask(one, "daily", _("on 9:00 London"))
    await ask(one, "daily", "#12")
    for command, text in ("puzzle", f"zip {_('easy')} 1"), ("daily", "fill"):
        level = await ask(one, command, text)
        while _("💡 Hint") in level.labels:
            level = await tap(one, level, _("💡 Hint"))
    await one.chat.next_message()
    await ask(one, "stats")


async def correct_a_board(one):
    menu = await tap(one, await ask(one, "snakes", picture=board_file()), _("Correct it"))
    await tap(one, await tap(one, menu, "54→27"), _("It is right"))


async def play_snakes(one, group, dice):
    await tap(one, await ask(one, "snakes", "classic"), _("Odds"))
    await ask(one, "newgame", "size 12 2:9 9:11 bump", chat=group)
    dice.load(3)
    await tap(one, await ask(one, "roll", chat=group), _("Play alone"))
    await ask(one, "newgame", chat=group)
    await ask(one, "endgame", chat=group)
    for rules in "quick, two dice", "choose", "three sixes, 1 or 6 to start", "six to start":
        await ask(one, "newgame", rules, chat=group)
    await ask(one, "newgame", "5:9 9:20 chain, clock off", chat=group)


@pytest.mark.parametrize("language", languages())
async def test_every_button_fits_a_phone(telegram, dice, language):
    """The stand-in refuses any text that is over its limit."""
    one, group = telegram.person("Ana", language=language.replace("_", "-")), telegram.group()
    with speaking(language):
        await solve_and_correct(one)
        await play_levels(one)
        await correct_a_board(one)
        await play_snakes(one, group, dice)
    assert not too_wide([*one.chat.history, *group.history])


@pytest.mark.parametrize("language", languages())
def test_descriptions_and_the_titles_of_forms_keep_their_limits(language):
    short, full = introduction(language)
    assert length(short) <= 120
    assert length(full) <= 512
    titles = "Your puzzle", "Type it instead", "Type or draw", "Or add a screenshot"
    with speaking(language):
        assert max(length(_(title)) for title in titles) <= 45


async def test_each_language_is_listed_and_chosen_by_its_own_name(telegram):
    one = telegram.person()
    for language, name in own_names().items():
        await tap(one, await ask(one, "language"), name)
        with speaking(language):
            assert _("Share") in (await ask(one, "solve", "S.")).labels


@pytest.mark.parametrize(
    ("typed", "language"),
    [
        *(("espanol", "es"), ("Spanish", "es"), ("PORTUGUÊS", "pt_BR"), ("pt", "pt_BR")),
        *(("русский", "ru"), ("ruso", "ru"), ("indonesia", "id"), ("inglés", "en")),
        *(("繁體", "zh_TW"), ("Traditional Chinese", "zh_TW"), ("中文", "zh_CN"), ("zh", "zh_CN")),
    ],
)
async def test_a_language_can_be_named_in_any_other(telegram, typed, language):
    answer = await ask(telegram.person(language="id"), "language", typed)
    with speaking(language):
        assert answer.text == _("I will use English in this chat.")


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("ru", ["за 7 бросков", "в среднем: 39,23", "09:00 (Москва)"]),
        ("pt-br", ["leva 7 jogadas", "Em média: 39,23", "09:00 (São Paulo)"]),
        ("id", ["butuh 7 lemparan", "Rata-rata: 39,23", "09.00 (Jakarta)"]),
        ("zh-hant", ["7 次", "39.23", "上午9:00（台北）"]),
    ],
)
async def test_numbers_and_times_are_written_the_local_way(telegram, tag, expected):
    one = telegram.person(language=tag)
    said = [await ask(one, "snakes", "classic, how long?"), await ask(one, "daily", "on")]
    text = re.sub(r"\s", " ", " ".join(message.text for message in said))
    assert [part for part in expected if part in text] == expected, text
