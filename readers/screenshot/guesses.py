"""Whole levels that a sight may show, weighed by the rules of the puzzle alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from readers.screenshot.framing import Frame
from readers.screenshot.nets import Trait
from readers.screenshot.numbers import Digits, Numbering, numbering_of, numberings
from readers.screenshot.plans import Plan, Unlisted, plans, plans_of
from readers.screenshot.played import played_cells, played_line
from readers.screenshot.sight import Cells, Sight
from solvers.fill.grid import END, HOLE, OPEN, START, Cell, Grid, Path, Wall, beside
from solvers.fill.paths import find_path
from solvers.fill.search import deadline_in

_Options = dict[Cell | None, float]
"""The chance of a mark on each cell, and for None, on no cell."""

# How much less likely each of these makes a guess.
UNSOLVABLE = 0.05
_LINE_IS_STUCK = 0.15
_NO_LINE_FITS = 0.02
_START_OFF_THE_ENDS = 0.03
_MARK_ON_A_HOLE = 0.15
_END_IS_THE_HEAD = 0.5
"""For a mark right beside a line that seems to have no head."""
_HEAD_IS_THE_START = 0.4
"""In some games a creature stays behind on the start, and then no other cell is marked."""
_END_UNSEEN = 0.1
_UNWEIGHED = 0.4

_RECENT = 100
"""How much likelier a level is if the same user has just sent it."""

_UNSEEN = 0.005
"""The odds of a level that the nets missed. It casts doubt on a leader that they barely saw."""
_LEAST_CHANCE = 0.002
"""Of any mark on any cell: the nets are surer than they have a right to be."""
_FAINT, _CLEAR_MARK = 0.04, 0.8
_NEGLIGIBLE = 0.008
_MOST_WEIGHED = 20
SOLVING_SECONDS = 0.02


@dataclass(frozen=True)
class Guess:
    """A level, in the rows and columns of the sight."""

    odds: float
    cells: Cells
    start: Cell | None = None
    end: Cell | None = None
    numbers: Path = ()
    walls: frozenset[Wall] = frozenset()
    played: Cells = frozenset()
    line: Path = ()
    head: Cell | None = None
    misfits: Cells = frozenset()
    """Numbered cells that clearly show another number."""
    is_recent: bool = False

    def grid(self, frame: Frame) -> Grid:
        symbols = dict.fromkeys(self.cells, OPEN) | {self.end: END, self.start: START}
        rows, columns = (range(at, at + n) for at, n in zip(frame.corner, frame.size, strict=True))
        return Grid(
            tuple("".join(symbols.get((r, c), HOLE) for c in columns) for r in rows),
            frame.own(self.numbers),
            frozenset((first, second) for first, second in map(frame.own, self.walls)),
        )


def guesses(sight: Sight, digits: Digits, recent: Sequence[Grid]) -> tuple[list[Guess], Unlisted]:
    """The guesses, likeliest first, and the odds that the level is none of them."""
    listed, unlisted = plans(sight)
    found = [
        guess
        for plan in listed
        for guess in (_zip(sight, plan, digits) if len(plan.numbered) > 1 else _fill(sight, plan))
    ]
    found += (guess for level in dict.fromkeys(recent) for guess in _recalled(sight, digits, level))
    found.sort(key=lambda guess: -guess.odds)
    if len(found) == 1 and not unlisted:
        # With no rival to weigh it against, solving it would change nothing.
        return found, {None: _UNSEEN}
    weighed: list[Guess] = []
    for index, guess in enumerate(found):
        best = max((each.odds for each in weighed), default=0)
        if index >= _MOST_WEIGHED or guess.odds < best * _NEGLIGIBLE:
            weighed += [replace(each, odds=each.odds * UNSOLVABLE) for each in found[index:]]
            break
        weighed.append(replace(guess, odds=guess.odds * _plausibility(guess)))
    if not weighed:
        return [], {}
    leader, as_seen = max(zip(weighed, found, strict=True), key=lambda pair: pair[0].odds)
    weighed.sort(key=lambda guess: -guess.odds)
    weight = leader.odds * _UNWEIGHED / (_RECENT if leader.is_recent else 1)
    unlisted = {wall: odds * weight for wall, odds in unlisted.items()}
    unlisted[None] = unlisted.get(None, 0) + _UNSEEN * leader.odds / as_seen.odds
    return weighed, unlisted


def _recalled(sight: Sight, digits: Digits, level: Grid) -> Iterator[Guess]:
    """The guesses that `level` is in the picture. Nothing that was clearly seen is overruled."""
    for plan, (down, right) in plans_of(sight, level) if level.start else ():
        placed = {cell: (cell[0] + down, cell[1] + right) for cell in level.open_cells}
        if len(level.numbers) > 1:
            numbering = numbering_of(digits, tuple(placed[cell] for cell in level.numbers))
            fitting = [] if numbering.misfits else [_numbered(sight, plan, numbering)]
        else:
            start, end = (cell and placed[cell] for cell in (level.start, level.end))
            marked = (_with_marks(guess, start, end) for guess in _fill(sight, plan))
            fitting = list(filter(None, marked))
        yield from (replace(each, odds=each.odds * _RECENT, is_recent=True) for each in fitting)


def _with_marks(guess: Guess, start: Cell | None, end: Cell | None) -> Guess | None:
    """`guess` with these marks, if it has them, or may have lost them in play."""
    if guess.end != end:
        if guess.end or not guess.played:
            return None
        guess = replace(
            guess, end=end, odds=guess.odds * (1 if end in guess.played else _END_UNSEEN)
        )
    if guess.start == start:
        return guess
    started = replace(guess, start=start)
    return started if not guess.start and start != guess.head and _line_fits(started) else None


def _zip(sight: Sight, plan: Plan, digits: Digits) -> Iterator[Guess]:
    line = played_line(sight, plan.cells)
    return (_numbered(sight, plan, each) for each in numberings(digits, plan.numbered, line))


def _numbered(sight: Sight, plan: Plan, numbering: Numbering) -> Guess:
    played, line = played_cells(sight, plan.cells), played_line(sight, plan.cells)
    start, *_, end = numbering.cells
    own = next((way for way in (line, line[::-1]) if way[:1] == (start,)), ())
    head = own[-1] if own else _likeliest(sight, Trait.HEAD, played - {start})
    bare = Guess(plan.odds * numbering.odds, plan.cells, start, end, numbering.cells, plan.walls)
    return replace(bare, played=played, line=own, head=head, misfits=numbering.misfits)


def _fill(sight: Sight, plan: Plan) -> Iterator[Guess]:
    played, line = played_cells(sight, plan.cells), played_line(sight, plan.cells)
    played = frozenset(line) or played
    bare = Guess(plan.odds, plan.cells, walls=plan.walls, played=played)
    ends = _options(sight, Trait.END, plan.cells)
    if played == plan.cells:
        # On a finished board, a mark on the last cell may only mean that the line stops there.
        ends = {end: 1 for end in ends if end and ends[end] > 0.8} or {None: 1}
    for started in _starts(sight, bare, line):
        for end, chance in _ends_given(sight, started, ends).items():
            odds = started.odds * chance
            yield replace(started, odds=odds, end=end)
            if end and not (line or started.head) and beside(end) & played:
                odds *= _END_IS_THE_HEAD
                yield replace(started, odds=odds, played=played | {end}, head=end)


def _ends_given(sight: Sight, started: Guess, ends: _Options) -> _Options:
    """Of two like marks either may be the start, so its chance of being the end passes on."""
    start = started.start
    if start is None:
        # A game that marks the end marks the start too.
        return {None: ends[None]} if None in ends else {}
    if start not in ends:
        return ends
    others = [cell for cell in ends if cell not in (start, None)]
    heirs: _Options = {c: 0 if started.played else sight.chance(Trait.START, c) for c in others}
    heirs[None] = max(1 - sight.chance(Trait.START, start) - sum(heirs.values()), _LEAST_CHANCE)
    share = ends[start] / sum(heirs.values())
    return {cell: ends.get(cell, 0) + share * heirs[cell] for cell in heirs}


def _starts(sight: Sight, bare: Guess, line: Path) -> Iterator[Guess]:
    ways = (line, line[::-1]) if line else ()
    # The start's chance and the head's are much the same evidence, so each counts for half.
    likelihoods = [
        (_chance(sight, Trait.START, way[0]) * _chance(sight, Trait.HEAD, way[-1])) ** 0.5
        for way in ways
    ]
    for way, likelihood in zip(ways, likelihoods, strict=True):
        odds = bare.odds * likelihood / sum(likelihoods)
        yield replace(bare, odds=odds, start=way[0], line=way, head=way[-1])
    for start, chance in _options(sight, Trait.START, bare.cells).items():
        if not line:
            head = _likeliest(sight, Trait.HEAD, bare.played - {start})
            not_the_head = 1 - sight.chance(Trait.HEAD, start) if start and bare.played else 1
            yield replace(bare, odds=bare.odds * chance * not_the_head, start=start, head=head)
        elif start not in (line[0], line[-1], None):
            yield replace(bare, odds=bare.odds * chance * _START_OFF_THE_ENDS, start=start)
    if not line and (creature := _likeliest(sight, Trait.HEAD, bare.played)):
        unmarked = 1 - max(sight.chance(Trait.START, cell) for cell in bare.played - {creature})
        yield replace(bare, odds=bare.odds * unmarked * _HEAD_IS_THE_START, start=creature)


def _chance(sight: Sight, mark: Trait, cell: Cell) -> float:
    return sight.chance(mark, cell) + _LEAST_CHANCE


def _options(sight: Sight, mark: Trait, cells: Cells) -> _Options:
    """Where among `cells` the mark may be, if anywhere."""
    chances = {cell: sight.chance(mark, cell) for cell in sorted(sight.cells(mark, _LEAST_CHANCE))}
    lost = sum(chance for cell, chance in chances.items() if cell not in cells)
    options: _Options = {c: chances[c] for c in chances if c in cells}
    options[None] = sight.chance(mark, None) + lost * _MARK_ON_A_HOLE
    if mark is Trait.START and not sight.is_played:
        # A cell that is either the start or the end shows that this game has marks.
        marked = max((chances[c] + sight.chance(Trait.END, c) for c in options if c), default=0)
        options[None] = max(min(options[None], 1 - marked), _LEAST_CHANCE)
    # A mark that was clearly seen stays, even if the level is then unsolvable. The rivals of
    # an unclear one are kept however faint, because they add up.
    best = max(options.values())
    faint = _FAINT * best if best > _CLEAR_MARK else 0
    return {c: chance for c, chance in options.items() if chance > faint}


def _likeliest(sight: Sight, mark: Trait, cells: Cells) -> Cell | None:
    return min(sight.cells(mark, 0.7) & cells, default=None)


def _plausibility(guess: Guess) -> float:
    """Real levels nearly always have a solution, and what was played is one line from the start."""
    factor = 1.0 if is_solvable(guess) else UNSOLVABLE
    if not guess.played or guess.numbers:
        return factor
    if not _line_fits(guess):
        factor *= _NO_LINE_FITS
    if guess.head:
        rest = replace(guess, cells=guess.cells - guess.played | {guess.head}, start=guess.head)
        if len(rest.cells) > 1 and (guess.end in guess.played or not is_solvable(rest)):
            factor *= _LINE_IS_STUCK
    return factor


def _line_fits(guess: Guess) -> bool:
    """Whether some line from the start covers just the played cells."""
    played = Guess(0, guess.played, guess.start, guess.head)
    return bool(guess.line) or (guess.start in guess.played and is_solvable(played))


def is_solvable(guess: Guess) -> bool:
    walls = frozenset(wall for wall in guess.walls if guess.cells.issuperset(wall))
    grid = replace(guess, walls=walls).grid(Frame.around(guess.cells))
    try:
        return find_path(grid, deadline_in(SOLVING_SECONDS)) is not None
    except TimeoutError:
        return True
