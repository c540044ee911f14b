import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from readers.errors import InputError
from readers.text import MAX_TEXT_BYTES, decode_text, normalise, shorten

TEXTS = ["S..#\r\n....", "3行4列 起点1，1", "第1关\n起口口\n口墙口", "🟩⬜\n⬜⬛"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", TEXTS)
def test_decodes_each_encoding(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("between", ["", ","])
@pytest.mark.parametrize("symbols", ["起口墙", "S□■", "S○●", "S·×", "S.×"])
def test_decodes_a_grid_of_few_symbols_in_gbk(symbols, between):
    rows = "S...#", ".#...", ".....", "#..#."
    text = "\r\n".join(map(between.join, rows)).translate(str.maketrans("S.#", symbols))
    assert decode_text(text.encode("gbk")) == text


def test_decodes_what_western_excel_saves():
    assert decode_text("3 × 4\nS…\n".encode("cp1252")) == "3 × 4\nS…\n"


def test_a_file_may_reach_the_limit_but_not_pass_it():
    assert len(decode_text(b"." * MAX_TEXT_BYTES)) == MAX_TEXT_BYTES
    with pytest.raises(InputError, match="256 KiB"):
        decode_text(b"." * (MAX_TEXT_BYTES + 1))


def test_refuses_a_spreadsheet_and_says_to_save_it_as_csv():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    with pytest.raises(InputError, match="CSV"):
        decode_text(file.getvalue())


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "BMP"])
def test_refuses_a_binary_file(kind):
    file = io.BytesIO()
    Image.new("RGB", (9, 9), "teal").save(file, kind)
    with pytest.raises(InputError, match="isn't text"):
        decode_text(file.getvalue())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("S… ‥ ⋯", "S... .. ..."),
        ("Ｓ．＃。，、；：（１）", "S.#.,,;:(1)"),
        ("S— «»", "S-- <<>>"),
        ("−1 –1 —1 －1", "-1 -1 -1 -1"),
        ("“a” ‘b’ 【1】", "\"a\" 'b' [1]"),
        ("a\r\nb\rc\u2028d\te", "a\nb\nc\nd\te"),
        ("\ufeffa\u200b\u200e\u00adb\u00a0c\u3000d", "ab c d"),
        ("⬜\ufe0f1\ufe0f\u20e3👍🏽", "⬜1👍"),
        ("٣ ५ ²", "3 5 2"),
        ("\ud800", "\ufffd"),
    ],
    ids=ascii,
)
def test_undoes_what_keyboards_do(typed, meant):
    assert normalise(typed) == meant


@given(st.text())
def test_normalising_twice_changes_nothing(text):
    assert normalise(normalise(text)) == normalise(text)


@pytest.mark.parametrize("character", [".", "\ufdfa"])
def test_refuses_text_that_is_or_becomes_too_long(character):
    with pytest.raises(InputError, match="256 KiB"):
        normalise(character * (MAX_TEXT_BYTES // len(normalise(character)) + 1))


def test_shortens_only_what_is_long():
    assert [shorten(text, limit=3) for text in ("abc", "abcd")] == ["abc", "abc…"]
