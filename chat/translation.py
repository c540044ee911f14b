"""Wording in the user's language, through gettext. A language is one file in `locales/`."""

import gettext
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from readers.errors import Phrase
from readers.language import ENGLISH as ENGLISH
from readers.language import LANGUAGE

LOCALES = Path(__file__).parent / "locales"


@cache
def languages() -> tuple[str, ...]:
    return ENGLISH, *sorted(file.stem for file in LOCALES.glob("*.po"))


def closest_language(tag: str) -> str | None:
    """Our language for a client's tag: `pt-PT` gives `pt_BR`, and `zh-HK` gives `zh_TW`."""
    wanted = tag.lower().replace("-", "_")
    related = [name for name in languages() if name.split("_")[0] == wanted.split("_")[0]]
    if len(related) > 1:
        related.sort(key=lambda name: (name.lower() != wanted, _script(name) != _script(wanted)))
    return next(iter(related), None)


def _script(tag: str) -> str:
    """The one that `tag` names, or else the usual one in its country: `Hant` for `zh_hk`."""
    from babel.core import get_global

    language, *rest = tag.split("_")
    if rest and len(rest[0]) == len("Hant"):
        return rest[0].title()
    likely = get_global("likely_subtags")
    full: str = likely.get("_".join([language, *map(str.upper, rest[:1])]), likely[language])
    return full.split("_")[1]


def current_language() -> str:
    return LANGUAGE.get()


def system_language() -> str:
    """The language of whoever is at the terminal."""
    tag = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    return closest_language(tag.partition(".")[0]) or ENGLISH


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = LANGUAGE.set(language)
    try:
        yield
    finally:
        LANGUAGE.reset(token)


def _(text: str) -> str:
    return _catalogue(LANGUAGE.get()).gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(LANGUAGE.get()).ngettext(one, many, count)


def in_every_language(text: str) -> dict[str, str]:
    return {language: _catalogue(language).gettext(text) for language in languages()}


def own_names() -> dict[str, str]:
    # Translators: the name of your language, in your language.
    return in_every_language("English")


def say(phrase: Phrase) -> str:
    """A reader's phrase in the current language."""
    values = {
        name: say(value) if isinstance(value, Phrase) else value
        for name, value in phrase.values.items()
    }
    return _(phrase.template).format_map(values)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """Compiled on first use, so that there is no build step to forget."""
    if language == ENGLISH:
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with (LOCALES / f"{language}.po").open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
