import pytest

from chat.conversation import User
from platforms.page.identity import (
    VALID_SECONDS,
    StrangerError,
    read_init_data,
    read_key,
    write_key,
)

# A test vector of aiogram's (MIT), for the token 42:TEST.
SIGNED_AT = 1650385342
INIT_DATA = (
    f"auth_date={SIGNED_AT}&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test"
    "&hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803"
)
SECRET = b"s" * 32


def test_telegrams_signature_names_the_user_for_a_day():
    assert read_init_data(INIT_DATA, "42:TEST", SIGNED_AT + 24 * 3600) == User("42", "Test")


@pytest.mark.parametrize(
    ("init_data", "token", "age"),
    [
        (INIT_DATA, "42:INVALID", 0),
        (INIT_DATA, "42:TEST", VALID_SECONDS + 1),
        (INIT_DATA.replace("%3A42", "%3A43"), "42:TEST", 0),
        (INIT_DATA + "&user=%7B%22id%22%3A43%7D", "42:TEST", 0),
        (INIT_DATA + "&start_param=", "42:TEST", 0),
        (INIT_DATA[:-1] + "é", "42:TEST", 0),
        (INIT_DATA.partition("&hash")[0], "42:TEST", 0),
        ("user=\udcff", "42:TEST", 0),
        ("", "42:TEST", 0),
    ],
)
def test_anything_else_is_a_stranger(init_data, token, age):
    with pytest.raises(StrangerError):
        read_init_data(init_data, token, SIGNED_AT + age)


def test_a_key_names_its_user_until_it_expires():
    user = User("7", '小明 "<b>"', "zh_CN")
    key = write_key("discord", user, SECRET, 1000)
    assert read_key(key, SECRET, 1000 + VALID_SECONDS) == ("discord", user)
    with pytest.raises(StrangerError):
        read_key(key, SECRET, 1001 + VALID_SECONDS)


def test_no_character_of_a_key_can_be_changed():
    key = write_key("discord", User("7", "Player"), SECRET, 0)
    forged = [key[:at] + ("A" if key[at] != "A" else "B") + key[at + 1 :] for at in range(len(key))]
    for each in *forged, key[:-1], "", write_key("discord", User("7", "Player"), b"other", 0):
        with pytest.raises(StrangerError):
            read_key(each, SECRET, 0)


def test_the_longest_key_leaves_room_in_a_discord_button():
    user = User("9" * 20, "😀" * 100, "zh_CN")
    assert len(write_key(f"discord/{'9' * 20}", user, SECRET, 2e9)) < 512 - 150
