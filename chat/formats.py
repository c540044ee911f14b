"""Numbers, times and time zones as the current language writes them.

English keeps Python's forms, so that the command line need not load Babel for it.
"""

from datetime import time

from chat.translation import ENGLISH, current_language


def local_number(written: str) -> str:
    """What Python wrote as `1,234.5` or `<0.1%`. In Russian: `1 234,5` and `<0,1 %`."""
    if (language := current_language()) == ENGLISH:
        return written
    from babel import Locale, numbers

    point, group = numbers.get_decimal_symbol(language), numbers.get_group_symbol(language)
    written = written.translate(str.maketrans({".": point, ",": group}))
    if not written.endswith("%"):
        return written
    pattern = Locale.parse(language).percent_formats[None]
    return f"{pattern.prefix[0]}{written[:-1]}{pattern.suffix[0]}"


def local_time(clock: time) -> str:
    if (language := current_language()) == ENGLISH:
        return f"{clock:%H:%M}"
    from babel.dates import format_time

    return format_time(clock, "short", locale=language)


def local_zone(name: str) -> str:
    """`Europe/Moscow` is `Москва` in Russian. An offset such as `UTC+05:30` stays as it is."""
    if (language := current_language()) == ENGLISH or "/" not in name:
        return name.replace("_", " ")
    from babel.dates import get_timezone_location

    return get_timezone_location(name, language, return_city=True)
