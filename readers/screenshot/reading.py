"""From a file and its caption to a level."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from readers import Topic, as_caption, read
from readers.doubt import Doubt
from readers.errors import NotAPuzzleError, OtherGameError, UnclearError, phrase
from readers.grid import Corrections
from readers.screenshot.decode import decode
from readers.screenshot.framing import has_size
from readers.screenshot.guesses import guesses
from readers.screenshot.marks import with_marks_told_apart
from readers.screenshot.nets import Trait
from readers.screenshot.numbers import read_digits, with_numbers_checked
from readers.screenshot.other_games import is_other_game
from readers.screenshot.picture import Straightening, placed, straighten
from readers.screenshot.pixels import Pyramid
from readers.screenshot.runner import giving_back_memory
from readers.screenshot.sight import best_sight
from readers.screenshot.verdict import Verdict, judge
from solvers.fill.advice import walkable_part
from solvers.fill.grid import Cell, Grid, Path


@dataclass(frozen=True)
class Reading:
    grid: Grid
    picture: Image.Image
    """The screenshot, upright and in RGB, and straightened if it was tilted."""
    board_box: tuple[float, float, float, float]
    """The left, top, right and bottom of the grid's cells in `picture`."""
    start_candidates: tuple[Cell, ...] = ()
    """If there are any, the grid has no start, and the user should choose one of these."""
    doubtful: tuple[Cell, ...] = ()
    """If there are any, the user should confirm the reading; these are the unsure cells."""
    played: bool = False
    """Whether part of a line was already drawn."""
    line: Path = ()
    """The played line in order, if the picture shows that. It begins at the start, if known."""
    played_cells: frozenset[Cell] = frozenset()
    """The cells of the played line, known even where their order is not."""
    head: Cell | None = None
    """The cell that the player has reached."""
    choices: tuple[Grid, ...] = ()
    """If the user must be asked, the readings to offer: likeliest first, all of `grid`'s size."""
    straightening: Straightening = ()
    """For a tilted photo, what `open_picture` needs to make `picture` again."""
    doubt: Doubt | None = None
    """If the first few `choices` nearly surely include the level, what to ask about."""


def read_screenshot(
    data: bytes,
    caption: str | Corrections = "",
    *,
    recent: Sequence[Grid] = (),
    insist: bool = False,
) -> Reading:
    """The level in the picture file `data`, corrected by `caption`.

    A caption that is not all understood is an `UnclearError`, which has the reading without it.
    `recent` are levels that the same user has lately settled, which the picture may show again.
    With `insist`, a board that looks like another game's is read all the same.
    """
    corrections, unclear = as_caption(
        read(caption, Topic.LEVEL) if isinstance(caption, str) else caption
    )
    reading = _read(data, corrections, recent, insist=insist)
    if unclear:
        raise UnclearError(unclear.question, (reading,))
    return reading


@giving_back_memory()
def _read(
    data: bytes, corrections: Corrections, recent: Sequence[Grid], *, insist: bool
) -> Reading:
    picture = decode(data)
    pyramid = Pyramid(np.asarray(picture))
    sight = best_sight(pyramid, lambda s: has_size(s, s.cells(Trait.OPEN), corrections.size))
    sight = sight and with_marks_told_apart(pyramid, sight)
    digits = read_digits(pyramid, sight) if sight else {}
    sight = sight and with_numbers_checked(sight, digits)
    found, unlisted = guesses(sight, digits, recent) if sight else ([], {})
    if not sight or not found:
        raise NotAPuzzleError(
            phrase(
                "I can't see a one-line puzzle in that picture. Send a screenshot of the whole "
                "board, or type the grid."
            )
        )
    if not (insist or found[0].is_recent) and is_other_game(sight, found[0]):
        raise OtherGameError(
            phrase(
                "That looks like another game. I solve puzzles in which one line fills every "
                "cell, such as Fill and Zip, and boards of Snakes and Ladders."
            )
        )
    verdict = judge(sight, found, unlisted, corrections)
    board_box, straightening = placed(
        sight.lattice.part(*verdict.frame.corner, *verdict.frame.size)
    )
    line, played_cells, head = _play(verdict)
    return Reading(
        verdict.grid,
        straighten(picture, straightening),
        board_box,
        verdict.start_candidates,
        verdict.doubtful,
        bool(verdict.guess.played),
        line,
        played_cells,
        head,
        verdict.choices,
        straightening,
        verdict.doubt,
    )


def _play(verdict: Verdict) -> tuple[Path, frozenset[Cell], Cell | None]:
    """The line, its cells and its head, as far as they still fit the corrected grid."""
    grid, guess, own = verdict.grid, verdict.guess, verdict.frame.own
    line = own(guess.line)
    if line and grid.start == line[-1]:
        line = line[::-1]
    cells = frozenset(filter(grid.is_open, own(tuple(guess.played))))
    if line and walkable_part(grid, line) == line and cells.issuperset(line):
        return line, cells, line[-1]
    heads = own((guess.head,) if guess.head else ())
    return (), cells, next((head for head in heads if head in cells - {grid.start}), None)
