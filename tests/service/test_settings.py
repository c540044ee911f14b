import logging
import sys

import pytest

from platforms.setup_error import SetupError
from service.logs import DiscreetFormatter
from service.settings import Settings, load_settings
from tests.harness import ROOT

TOKEN = "12:ab-C_d"


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def load(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return load_settings(tmp_path / ".env")

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize(
    "line",
    [
        f"TELEGRAM_BOT_TOKEN={TOKEN}",
        f"export telegram_bot_token = '{TOKEN}'  # 令牌\r\n",
        f"TELEGRAM_BOT_TOKEN＝“{TOKEN}” \nDISCORD_BOT_TOKEN=\nPORT=",
    ],
)
def test_an_untidy_file_reads_like_a_clean_one(load, line, encoding):
    assert load(line, encoding).secrets == [TOKEN]


def test_the_environment_wins(load, monkeypatch):
    monkeypatch.setenv("WORKERS", "3")
    assert load("WORKERS=1").workers == 3


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (f"# A comment\n\nTELEGRAM_BOT_TOKEN: {TOKEN}", "Line 3"),
        (f"{TOKEN}", "Line 1"),
        (f"PORT={TOKEN}", "PORT"),
        (f"TELEGRAM_BOT_TOKEN=<{TOKEN}>", "TELEGRAM_BOT_TOKEN"),
        ("TELEGRAM_WEBHOOK_URL=https://example.org/hook", "TELEGRAM_WEBHOOK_SECRET"),
    ],
)
def test_a_fault_is_named_but_its_value_is_not(load, text, named):
    with pytest.raises(SetupError, match=named) as caught:
        load(text)
    assert TOKEN not in str(caught.value)


def test_the_example_explains_every_setting_and_changes_none(load):
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert all(f"{name.upper()}=" in example for name in Settings.model_fields)
    assert load(example) == load("")


def test_logs_hide_tokens_and_what_an_exception_says():
    words = "what a user wrote"
    try:
        int(words)
    except ValueError:
        message = f"/bot{TOKEN}/getMe /file/bot12%3Aab-C_d/x"
        record = logging.LogRecord("test", logging.ERROR, "", 0, message, (), sys.exc_info())
    text = DiscreetFormatter([TOKEN]).format(record)
    assert "ab-C_d" not in text
    assert words not in text
    assert "ValueError" in text
    assert "test_settings.py" in text
