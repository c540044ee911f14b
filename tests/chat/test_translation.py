import re
from string import Formatter

import pytest

from chat.translation import LOCALES, closest_language
from handlers.menu import menu
from handlers.routes import COMMANDS
from tests.catalogues import derived_files, forms, read_catalogue, wording
from tests.handlers.samples import ask


def placeholders(text):
    return {(name, spec) for _text, name, spec, _how in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("file", sorted(LOCALES.glob("*.po")), ids=lambda file: file.stem)
def test_every_message_is_translated_with_the_same_placeholders(file):
    catalogue = read_catalogue(file)
    source = [message for message in wording() if message.id]
    assert len(source) == len(catalogue), "run `make catalogues`"
    for message in source:
        translation = catalogue.get(message.id)
        assert translation is not None, message.id
        assert not translation.fuzzy, message.id
        for text in forms(translation.string):
            assert text, message.id
            assert placeholders(text) == placeholders(forms(message.id)[-1]), message.id


def test_traditional_chinese_is_in_step_with_simplified():
    stale = [file.name for file, text in derived_files().items() if file.read_text("utf-8") != text]
    assert not stale, "run `make catalogues`"


@pytest.mark.parametrize(
    ("tag", "language"),
    [
        *((tag, "zh_CN") for tag in ("zh", "zh-hans", "zh-CN", "zh-SG", "zh-Hans-HK")),
        *((tag, "zh_TW") for tag in ("zh-hant", "zh-TW", "zh-HK", "zh_MO", "zh-Hant-CN")),
        *(("es-419", "es"), ("es-ES", "es"), ("pt-BR", "pt_BR"), ("pt-PT", "pt_BR")),
        *(("ru", "ru"), ("id", "id"), ("en-GB", "en")),
        ("fr", None),
        ("", None),
    ],
)
def test_closest_language(tag, language):
    assert closest_language(tag) == language


def test_the_menu_lists_every_command():
    assert {entry.name for entry in menu()} == set(COMMANDS)


async def test_a_chinese_client_gets_chinese_errors_and_games(telegram):
    one = telegram.person("玩家", language="zh-hans")
    for command, text in ("solve", "S..\n.."), ("snakes", "2:200"), ("roll", ""), ("stats", ""):
        answer = await ask(one, command, text)
        words = re.sub(r"/\w+|size|Snakeline", "", " ".join([answer.text, *answer.labels]))
        assert not re.search("[a-z]{3}", words)


async def test_a_chats_choice_overrides_the_client_until_it_is_automatic_again(telegram):
    one, group = telegram.person(language="zh-hans"), telegram.group()
    await ask(one, "language", "en", chat=group)
    assert "Nobody" in (await ask(one, "stats", chat=group)).text
    assert "Nobody" not in (await ask(one, "stats")).text
    await ask(one, "language", "自动", chat=group)
    assert "Nobody" not in (await ask(one, "stats", chat=group)).text
