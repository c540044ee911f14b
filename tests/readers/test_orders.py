from datetime import date, datetime, timedelta

import pytest

from readers import InputError, Topic, read
from readers.meanings import Unclear
from readers.orders import DailyOrder, Order
from readers.zones import zone_named


@pytest.mark.parametrize(
    ("text", "time", "zone"),
    [
        ("on", None, ""),
        ("ON 9", "09:00", ""),
        ("on 09:00 Europe/London", "09:00", "Europe/London"),
        ("on at 9am, new york time", "09:00", "America/New_York"),
        ("on america/new_york 9:30 P.M.", "21:30", "America/New_York"),
        ("on 12am EST", "00:00", "America/New_York"),
        ("on 12 pm Pacific Standard Time", "12:00", "America/Los_Angeles"),
        ("on 7.45 Germany", "07:45", "Europe/Berlin"),
        ("on 0830 São Paulo", "08:30", "America/Sao_Paulo"),
        ("on 830 sao paulo", "08:30", "America/Sao_Paulo"),
        ("on 18h30 Paris, France", "18:30", "Europe/Paris"),
        ("on 8 o'clock in the evening Amsterdam", "20:00", "Europe/Amsterdam"),
        ("on every day at noon (CET)", "12:00", "Europe/Berlin"),
        ("on midnight utc", "00:00", "UTC"),
        ("on 24:00 GMT", "00:00", "UTC"),
        ("on 8 UTC+8", "08:00", "UTC+08:00"),
        ("on GMT -5 20:00", "20:00", "UTC-05:00"),
        ("on 08:00+05:30", "08:00", "UTC+05:30"),
        ("on 8 utc+5.5", "08:00", "UTC+05:30"),
        ("on 8:00 Etc/GMT+8", "08:00", "Etc/GMT+8"),
        ("on 8:00 Etc/GMT-8", "08:00", "Etc/GMT-8"),
        ("on 8:00 US/Eastern", "08:00", "US/Eastern"),
        ("on 8:00 Asia/Beijing", "08:00", "Asia/Shanghai"),
        ("on 8 Port-au-Prince", "08:00", "America/Port-au-Prince"),
        ("on Tokyo", None, "Asia/Tokyo"),
        ("9pm India", "21:00", "Asia/Kolkata"),
        ("ｏｎ　８：００　北京时间", "08:00", "Asia/Shanghai"),
        ("开启 每天早上八点半 上海", "08:30", "Asia/Shanghai"),
        ("开 纽约时间晚上9点15分", "21:15", "America/New_York"),
        ("on 晚上十二点 东八区", "00:00", "UTC+08:00"),
        ("on 中午 日本", "12:00", "Asia/Tokyo"),
        ("下午两点二十 台北", "14:20", "Asia/Taipei"),
    ],
)
def test_times_and_zones_are_read_as_people_type_them(text, time, zone):
    when = read(text, Topic.DAILY)
    clock = None if when.minute is None else "{:02}:{:02}".format(*divmod(when.minute, 60))
    assert (when.posting, clock, when.zone) == (True, time, zone)
    assert zone_named(zone or "UTC").utcoffset(datetime(2026, 1, 1)) is not None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("25:00", "not a time of day"),
        ("9:75", "not a time of day"),
        ("14am", "not a time of day"),
        ("9 CST", "several time zones"),
        ("9 Australia", "several time zones"),
        ("9 Londn", "Did you mean Europe/London"),
        ("9 UTC+15", "don't know"),
        ("9:00 10:00", "not a time of day"),
        ("9 ../../etc/passwd", "don't know"),
        ("morning", "don't know"),
    ],
)
def test_what_is_unclear_is_not_guessed(text, words):
    with pytest.raises(InputError) as refusal:
        read(f"on {text}", Topic.DAILY)
    assert words in str(refusal.value.phrase)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Off.", DailyOrder(posting=False)),
        ("关闭", DailyOrder(posting=False)),
        (" today", DailyOrder()),
        ("yesterday's zip please", DailyOrder("zip", 1)),
        ("fill 3 days ago", DailyOrder("fill", 3)),
        ("2026-03-04", DailyOrder(day=date(2026, 3, 4))),
        ("zip #12", DailyOrder("zip", number=12)),
        ("remind me at 8", DailyOrder(posting=True, minute=480)),
        ("once", Unclear(left_over=("once",))),
    ],
)
def test_which_daily_puzzle(text, order):
    assert read(text, Topic.DAILY) == order


def test_an_offset_is_ahead_of_utc_when_positive():
    assert zone_named("UTC+05:30").utcoffset(None) == timedelta(hours=5.5)
    assert zone_named("UTC-05:00").utcoffset(None) == timedelta(hours=-5)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("", (None, None, "")),
        ("zip hard 7", ("zip", "hard", "7")),
        ("007, HARD  Zip.", ("zip", "hard", "7")),
        ("[zip] [hard] seed=7", ("zip", "hard", "7")),
        ("ｚｉｐ　困难７", ("zip", "hard", "7")),
        ("zip hard7", ("zip", "hard", "7")),
        ("来一个简单的一笔画", ("fill", "easy", "")),
        ("an easy one please", (None, "easy", "")),
        ("very hard", (None, "hard", "")),
        ("非常难", (None, "hard", "")),
        ("seed Banana", (None, None, "banana")),
        ("fill hard card", ("fill", "hard", "card")),
        ("2026-12-25", (None, None, "2026-12-25")),
        ("0", (None, None, "0")),
    ],
)
def test_untidy_orders_are_read(text, order):
    assert read(text, Topic.NEW_PUZZLE) == Order(*order)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("zip hrad", "Did you mean hard"),
        ("fil", "Did you mean fill"),
        ("easy hard", "didn't follow"),
        *(
            (text, "didn't follow")
            for text in ("not hard", "no zip", "non-zip", "不难", "不要太难")
        ),
        ("zip 1 2", "didn't follow"),
        ("9" * 41, "short seed"),
        ("zip 7x7", "size follows"),
    ],
)
def test_a_slip_is_never_taken_for_a_seed(text, words):
    with pytest.raises(InputError) as refusal:
        read(text, Topic.NEW_PUZZLE)
    assert words in str(refusal.value.phrase)


@pytest.mark.parametrize("seed", ["schwer", "banana", "a1", "monday"])
def test_a_word_that_may_be_a_seed_is_asked_about(seed):
    assert read(f"zip {seed}", Topic.NEW_PUZZLE).readings[0].value == Order("zip", None, seed)


@pytest.mark.parametrize("seed", ["thanks", "the", "hard", "facil"])
def test_any_word_can_be_named_as_the_seed(seed):
    assert read(f"fill easy seed {seed}", Topic.NEW_PUZZLE) == Order("fill", "easy", seed)
