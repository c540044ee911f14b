"""Help cannot be taken back, so it is given only when it is plainly asked for."""

import pytest

from chat.translation import speaking
from readers import read
from tests.handlers.play.playing import last_attempt
from tests.handlers.samples import LEVEL_TEXT, ask, says, tap

MENTIONS = {
    "en": "I hate hints|no hints|enough hints|let me think|I found the full solution!"
    "|I can solve it|I want to find the solution|that hint was useless|no spoilers"
    "|I want to solve it myself|should i give up|almost give up|ok i give up tomorrow",
    "es": "odio las pistas|sin pistas|encontré la solución|quiero intentarlo"
    "|casi me rindo|me rindo?",
    "pt_BR": "achei a solução|sem dicas|chega de dicas|quase desisto",
    "ru": "я нашёл решение|без подсказок|я сам|почти сдаюсь",
    "id": "aku sudah tahu jawabannya|tanpa petunjuk|hampir nyerah",
    "zh_CN": "我找到答案了|不要提示|我自己来|我有答案|放弃吗",
}
REQUESTS = {
    "en": "hint pls 🙏|can I get a hint?|give me a hint I'm stuck|one more hint|solve it"
    "|thanks! show the solution|I want the full solution|no more hints, just the answer",
    "es": "¿puedes darme una pista?|otra pista porfa|quiero ver la solución|bah me rindo",
    "pt_BR": "me dá uma dica|eu quero a resposta|preciso de uma dica",
    "ru": "подскажи|можно подсказку?|покажи решение",
    "id": "minta petunjuk dong|bisa kasih hint?|lihat jawaban",
    "zh_CN": "提示一下|能给个提示吗|给点提示吧|我要答案|我投降",
}


def each(by_language):
    return [(language, it) for language, all_ in by_language.items() for it in all_.split("|")]


@pytest.mark.parametrize(("language", "words"), each(MENTIONS))
def test_to_speak_of_help_is_not_to_ask_for_it(language, words):
    with speaking(language):
        said = read(words)
    assert said.wish
    assert said.request is None


@pytest.mark.parametrize(("language", "words"), each(REQUESTS))
def test_a_plain_request_costs_no_tap(language, words):
    with speaking(language):
        said = read(words)
    assert said.request is said.wish is not None


@pytest.mark.parametrize("words", ["I don't want a hint", "I found the solution!", "let me think"])
async def test_talk_does_not_spoil_the_daily_puzzle(telegram, database, words):
    one = telegram.person()
    await ask(one, "daily")
    offer = await says(one, words)
    assert offer.picture is None
    assert (last_attempt(database).hints, last_attempt(database).helped) == (0, False)

    assert "💡" in (await tap(one, offer, "💡 Hint")).text
    assert last_attempt(database).hints == 1


async def test_the_solution_is_one_tap_away_in_a_level(telegram):
    one = telegram.person()
    await ask(one, "puzzle", "easy 1")
    assert "Solution" not in (await says(one, "no spoilers")).labels
    assert "As text" in (await tap(one, await says(one, "what's the answer?"), "Solution")).labels


@pytest.mark.parametrize(("label", "then"), [("Hint", "More"), ("Solution", "Challenge a friend")])
async def test_talk_under_a_hint_shows_no_more_until_a_tap(telegram, label, then):
    one = telegram.person()
    hint = await ask(one, "hint", LEVEL_TEXT)
    offer = await says(one, "I almost have the answer")
    assert offer.picture is None
    shown = await tap(one, offer, label)
    assert then in shown.labels
    assert shown.text != hint.text
