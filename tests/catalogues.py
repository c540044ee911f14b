"""The wording in the source. Run as a program, it brings every catalogue up to date with it.

It also derives Traditional Chinese, both the catalogue and the word table, from Simplified.
"""

import io
import re
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po
from opencc import OpenCC

from chat.translation import LOCALES

ROOT = Path(__file__).resolve().parents[1]
TABLES = ROOT / "readers" / "words" / "tables"
KEYWORDS = DEFAULT_KEYWORDS | {"phrase": None, "in_every_language": None}
SIMPLIFIED, TRADITIONAL = LOCALES / "zh_CN.po", LOCALES / "zh_TW.po"
DERIVED = "# Derived from {} by `make catalogues`. Edit that file, not this one."
FOR_TAIWAN = {
    "简体": "繁体",
    "北京": "台北",
    "Asia/Shanghai": "Asia/Taipei",
    "“": "「",
    "”": "」",
    "识别": "辨识",
    "私聊": "私讯",
    "文本": "文字",
    "死胡同": "死路",
    "撤销": "复原",
}
"""What differs in more than its script."""
MISCONVERTED = {
    "臺北": "台北",
    "回復": "回覆",
    "多隻能": "多只能",
    "一齣": "一出",
    "采用": "採用",
    "許可權": "權限",
    "反饋": "回報",
    "兩橫排 `": "兩行 `",
}
"""What OpenCC gives, and what Taiwan writes."""


@cache
def wording():
    template = Catalog(project="Snakeline")
    for package in "chat", "handlers", "platforms", "readers":
        found = extract_from_dir(ROOT / package, keywords=KEYWORDS, comment_tags=["Translators:"])
        for _file, _line, message, comments, _context in found:
            template.add(message, auto_comments=comments)
    return template


def forms(text):
    """A message has one, or one for each plural."""
    return [text] if isinstance(text, str) else list(text)


def read_catalogue(file):
    with file.open("rb") as source:
        return read_po(source, locale=file.stem)


def updated(file):
    catalogue = read_catalogue(file)
    catalogue.update(wording(), no_fuzzy_matching=True, update_creation_date=False)
    catalogue.fuzzy = False
    catalogue.project, catalogue.version = "Snakeline", "1"
    catalogue.header_comment = "# Snakeline's wording. `make catalogues` keeps it in step."
    catalogue.last_translator = catalogue.language_team = "The Snakeline maintainers"
    catalogue.msgid_bugs_address = "The Snakeline maintainers"
    catalogue.revision_date = catalogue.creation_date
    return catalogue


def as_text(catalogue):
    written = io.BytesIO()
    write_po(written, catalogue, width=100, ignore_obsolete=True, sort_output=True)
    return written.getvalue().decode()


def derived_files():
    """What each should hold."""
    to_taiwan = OpenCC("s2twp").convert
    catalogue = read_catalogue(SIMPLIFIED)
    catalogue.locale, catalogue.header_comment = TRADITIONAL.stem, DERIVED.format(SIMPLIFIED.name)
    for message in filter(lambda message: message.id, catalogue):
        english = forms(message.id)[0]
        texts = [to_taiwan(_for_taiwan(text, english)) for text in forms(message.string)]
        for given, written in MISCONVERTED.items():
            texts = [text.replace(given, written) for text in texts]
        message.string = tuple(texts) if message.pluralizable else texts[0]
    # People type both the mainland's words in their own script, and Taiwan's words.
    table, note = (TABLES / "zh.toml").read_text("utf-8"), DERIVED.format("zh.toml")
    return {
        TRADITIONAL: as_text(catalogue),
        TABLES / "zh_Hant.toml": f"{note}\n{OpenCC('s2hk').convert(table)}",
        TABLES / "zh_TW.toml": f"{note}\n{to_taiwan(table)}",
    }


def _for_taiwan(text, english):
    for mainland, taiwan in FOR_TAIWAN.items():
        text = text.replace(mainland, taiwan)
    # In Taiwan 行 is a column and 列 a row, the other way round. These words mean one thing.
    if re.search(r"\b(row|col|column)s?\b", english, re.IGNORECASE):
        text = re.sub("(?<![换每])行", "横排", text.replace("一行", "一排"))
        text = re.sub("列(?!表|出(?!发))", "直排", text)
    return text


if __name__ == "__main__":
    for file in set(LOCALES.glob("*.po")) - {TRADITIONAL}:
        file.write_text(as_text(updated(file)), "utf-8", newline="\n")
    for file, text in derived_files().items():
        file.write_text(text, "utf-8", newline="\n")
