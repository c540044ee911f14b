"""From a message to a board: options first, then whichever form the rest is in, or a name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from readers.board.arrays import array_listings
from readers.board.checks import checked_board, checked_size
from readers.board.listing import Jump, Listing, not_a_board
from readers.board.lists import list_listings
from readers.board.options import Options, split_options
from readers.board.tables import without_tables
from readers.board.tidy import tidy
from readers.board.words import LABEL
from readers.board.writer import write_board, write_unusual_rules
from readers.errors import AmbiguousInputError, Choice, InputError, Phrase, phrase
from solvers.snakes.board import Board
from solvers.snakes.named import CLASSIC, DEFAULT
from solvers.snakes.random_board import random_board

_EMPTY_LIST = re.compile(r"[\[{]\s?[\]}]")
_GAME_TITLE = re.compile(r"(?:snakes? ?)?(?:and|&) ?ladders?|蛇梯棋?")


@dataclass(frozen=True)
class TypedBoard:
    """A board, and what else its message asked for."""

    board: Board
    notes: tuple[Phrase, ...] = ()
    """Whatever was assumed or skipped, for the reply to mention."""
    name: str = ""
    """"default", "classic", the words that give this random board again, or nothing."""
    simulate: bool = False
    six_again: bool = False
    clock: bool | None = None


def read_board(text: str) -> Board:
    return read_typed_board(text).board


def read_typed_board(text: str, *, fresh_seed: int = 0) -> TypedBoard:
    """Read any of the forms in docs/boards.md. `random` without a seed uses `fresh_seed`."""
    tidied, notes = tidy(text)
    plain = without_tables(tidied)
    options, rest = split_options(plain)
    if options.seed is None:
        options = replace(options, seed=fresh_seed)
    has_options = rest != plain
    listings = array_listings(rest) or list_listings(rest, is_expected=has_options)

    name = ""
    first = listings[0]
    if first.jumps or first.size or _EMPTY_LIST.search(rest):
        if options.name and len(listings) == 1 and options.name != "empty":
            listings = _instead_or_as_well(first, _named(options.name, options))
    else:
        _check_asks_for_a_name(text, rest, has_options)
        name = options.name or "default"
        named = _named(name, options)
        listings = (replace(named, notes=named.notes + first.notes),)

    board, listing = _only_reading(listings, options)
    return TypedBoard(
        board,
        notes + listing.notes,
        _full_name(name, board, options),
        options.simulate,
        options.six_again,
        options.clock,
    )


def _check_asks_for_a_name(text: str, rest: str, has_options: bool) -> None:
    """Text without jumps means a named board only if it is blank, the game's title or options."""
    if LABEL.search(_GAME_TITLE.sub("", rest)):
        if not has_options:
            raise not_a_board()
        raise InputError(
            phrase("List the squares of each ladder and snake, like: ladders 2:38 snakes 16:6")
        )
    is_blank = not rest and not re.search(r"\d", text)
    if not (has_options or is_blank or _GAME_TITLE.search(rest)):
        raise not_a_board()


def _named(name: str, options: Options) -> Listing:
    size = checked_size(options.size)
    if name == "empty":
        return Listing(())
    if name == "random":
        board = random_board(options.seed or 0, size)
    else:
        board = CLASSIC if name == "classic" else DEFAULT
    jumps = tuple(Jump(*jump) for jump in board.jumps if jump[0] < size and jump[1] <= size)
    notes: tuple[Phrase, ...] = ()
    if size != board.size:
        notes = (
            phrase(
                "I used those snakes and ladders of the 100-square board that fit. For a board "
                "made for this size, write: random size {size}",
                size=size,
            ),
        )
    return Listing(jumps, start=board.start, notes=notes)


def _instead_or_as_well(listed: Listing, named: Listing) -> tuple[Listing, ...]:
    sources = {jump.source for jump in listed.jumps}
    kept = tuple(jump for jump in named.jumps if jump.source not in sources)
    return (
        replace(listed, label=phrase("Only my jumps")),
        replace(named, jumps=kept + listed.jumps, label=phrase("Add them to that board")),
    )


def _only_reading(listings: Sequence[Listing], options: Options) -> tuple[Board, Listing]:
    """The one legal board among the ways to read a text. Of several, the user must choose."""
    readings: dict[Board, Listing] = {}
    errors = []
    for listing in listings:
        try:
            readings.setdefault(checked_board(listing, options), listing)
        except InputError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    if len(readings) > 1:
        raise AmbiguousInputError(
            phrase("I can read that board in more than one way. Which do you mean?"),
            tuple(
                Choice(listing.label, " ".join([write_board(board), *_settings(options)]))
                for board, listing in readings.items()
                if listing.label
            ),
        )
    return readings.popitem()


def _settings(options: Options) -> list[str]:
    said = {
        "simulate": options.simulate,
        "six again": options.six_again,
        "clock on": options.clock is True,
        "clock off": options.clock is False,
    }
    return [words for words, is_said in said.items() if is_said]


def _full_name(name: str, board: Board, options: Options) -> str:
    if name == "random":
        return " ".join([f"random {options.seed}", *write_unusual_rules(board)])
    return name if name != "empty" and board.size == DEFAULT.size else ""
