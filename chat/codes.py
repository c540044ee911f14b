"""Share codes: short, unguessable, and never mistaken for a grid or a board."""

import re
import secrets

# No look-alikes (0 o 1 l i), and none of the letters that grids are typed with (s e x o).
LETTERS, DIGITS = "abcdfghjkmnpqrtuvwyz", "23456789"
LENGTH = 12

_CODE = f"[{LETTERS}][{DIGITS}][{LETTERS}{DIGITS}]{{{LENGTH - 2}}}"
_CODE_OR_LINK = re.compile(rf"(?:\S{{0,80}}[=:])?({_CODE})(?:_([a-z]{{1,12}}))?")


def new_code() -> str:
    """One of 4.7e16."""
    rest = (secrets.choice(LETTERS + DIGITS) for _place in range(LENGTH - 2))
    return secrets.choice(LETTERS) + secrets.choice(DIGITS) + "".join(rest)


def read_code(text: str) -> tuple[str, str] | None:
    """The code, bare or after `start=` or `grid:`, and the suffix that says what to show."""
    match = _CODE_OR_LINK.fullmatch(text.strip().lower())
    return (match[1], match[2] or "") if match else None
