"""Random choices that a seed fixes for good."""

import hashlib
import random
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def plain_seed(seed: int | str) -> str:
    """The one spelling of a seed: `7`, `"007"` and `"７"` are the same, as are `Cat` and `cat`."""
    text = " ".join(unicodedata.normalize("NFKC", str(seed)).casefold().split())
    return text.lstrip("0") or "0" if text.isascii() and text.isdigit() else text


class Chance:
    """Built on `random()` alone, the only method that Python keeps the same in every version.

    The text is hashed first, so all of a long secret counts, and no level tells anything of it.
    """

    def __init__(self, text: str) -> None:
        digest = hashlib.sha256(text.encode(errors="surrogatepass")).digest()
        self._random = random.Random(int.from_bytes(digest)).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
