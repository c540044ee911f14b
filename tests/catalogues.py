"""The wording in the source. Run as a program, it brings every catalogue up to date with it."""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

from chat.translation import LOCALES

ROOT = Path(__file__).resolve().parents[1]
KEYWORDS = DEFAULT_KEYWORDS | {"phrase": None, "in_every_language": None}


def wording():
    template = Catalog(project="Snakeline")
    for package in "chat", "handlers", "platforms", "readers":
        found = extract_from_dir(ROOT / package, keywords=KEYWORDS, comment_tags=["Translators:"])
        for _file, _line, message, comments, _context in found:
            template.add(message, auto_comments=comments)
    return template


def read_catalogue(file):
    with file.open("rb") as source:
        return read_po(source, locale=file.stem)


if __name__ == "__main__":
    for file in LOCALES.glob("*.po"):
        catalogue = read_catalogue(file)
        catalogue.update(wording(), no_fuzzy_matching=True, update_creation_date=False)
        catalogue.fuzzy = False
        catalogue.project, catalogue.version = "Snakeline", "1"
        catalogue.header_comment = "# Snakeline's wording. `make catalogues` keeps it in step."
        catalogue.last_translator = catalogue.language_team = "The Snakeline maintainers"
        catalogue.msgid_bugs_address = "The Snakeline maintainers"
        catalogue.revision_date = catalogue.creation_date
        with file.open("wb") as target:
            write_po(target, catalogue, width=100, ignore_obsolete=True, sort_output=True)
