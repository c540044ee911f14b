"""Judges of answers that share no code with the solver: brute force, and each reason's meaning."""

import re
from itertools import combinations, pairwise, product
from math import dist

from solvers.fill import (
    Bottleneck,
    CannotJoin,
    ColourCount,
    Crossing,
    CutOff,
    DeadEnds,
    Exhausted,
    Grid,
    OutOfOrder,
    Status,
    TooFewNeighbours,
    solve_grid,
)
from solvers.fill.reasons import short_proof


def grid(text, walls=""):
    """Rows parted by spaces, with 1 to 9 for numbers. Walls count from 0, as in "00-01 12-22"."""
    rows = text.split()
    cells = {it: (r, c) for r, row in enumerate(rows) for c, it in enumerate(row) if it.isdigit()}
    return Grid(
        tuple(re.sub(r"\d", ".", row) for row in rows),
        tuple(cells[number] for number in sorted(cells)),
        frozenset(tuple(tuple(map(int, c)) for c in wall.split("-")) for wall in walls.split()),
    )


def beside(board, cell):
    """Where the line can go from `cell`, worked out without the grid's own help."""
    steps = (
        (cell[0] + down, cell[1] + right) for down, right in ((-1, 0), (0, -1), (0, 1), (1, 0))
    )
    return [
        (row, column)
        for row, column in steps
        if 0 <= row < len(board.rows)
        and 0 <= column < len(board.rows[0])
        and board.rows[row][column] != "#"
        and not board.walls & {(cell, (row, column)), ((row, column), cell)}
    ]


def all_boards(height, width):
    """Every pattern of holes that leaves a cell open."""
    rows = ["".join(row) for row in product(".#", repeat=width)]
    return [Grid(chosen) for chosen in product(rows, repeat=height) if "." in "".join(chosen)]


def random_board(random, height, width, *, holes=0, walls=0, numbers=0):
    """Holes, walls and numbers scattered anywhere, as far as there is room for them."""
    cells = list(product(range(height), range(width)))
    sides = [(a, b) for a, b in combinations(cells, 2) if dist(a, b) == 1]
    random.shuffle(cells)
    closed, left = cells[1 : holes + 1], [cells[0], *cells[holes + 1 :]]
    rows = ("".join(".#"[(r, c) in closed] for c in range(width)) for r in range(height))
    chosen = random.sample(sides, min(walls, len(sides)))
    return Grid(tuple(rows), tuple(left[:numbers]), frozenset(chosen))


def line_ends(board):
    """Every (first, last) of a line through all open cells, found by trying every move."""
    ends = set()
    cells = board.open_cells
    bit = {cell: 1 << number for number, cell in enumerate(cells)}
    near = {cell: beside(board, cell) for cell in cells}
    for first in cells:
        states = {(first, bit[first])}
        for _ in cells[1:]:
            states = {
                (step, used | bit[step])
                for last, used in states
                for step in near[last]
                if not used & bit[step]
            }
        ends |= {(first, last) for last, _ in states}
    return ends


def walks(board, line, target=None):
    """Every way to go on from `line` that visits no cell twice, stopping at any `target`."""
    yield line
    if line[-1] != target:
        for step in beside(board, line[-1]):
            if step not in line:
                yield from walks(board, (*line, step), target)


def all_solutions(board):
    """Found by trying every move, and turning back only at a number out of turn."""
    near = {cell: beside(board, cell) for cell in board.open_cells}

    def extend(line, ahead):
        if line[-1] in ahead[1:]:
            return
        ahead = tuple(cell for cell in ahead if cell != line[-1])
        if len(line) == len(near) and board.end in (None, line[-1]):
            yield line
        for step in near[line[-1]] if line[-1] != board.end else ():
            if step not in line:
                yield from extend((*line, step), ahead)

    starts = [board.start] if board.start else near
    return [line for start in starts for line in extend((start,), board.numbers)]


def check_every_start(board):
    """Check a board that has no start as it is, and with the start on each cell in turn."""
    ends = line_ends(board)
    check_against(board, ends)
    for cell in board.open_cells:
        if cell != board.end:
            check_against(board.with_symbol(cell, "S"), ends)


def check_against(board, ends):
    """Solve `board`, and compare the answer with its `line_ends`."""
    starts = {first for first, last in ends if board.end in (None, last)}
    answer = solve_grid(board)
    if board.start in starts or (starts and board.start is None):
        assert answer.status is Status.SOLVED, board
        check_path(board, answer.path)
        assert answer.reason is answer.other_start is short_proof(board) is None
    else:
        assert (answer.status, answer.path) == (Status.UNSOLVABLE, ()), board
        assert answer.other_start in (starts or {None}), board
        check_reason(board, answer.reason)


def check_path(board, path):
    assert len(path) == len(set(path)) and set(path) == set(board.open_cells)
    assert board.start in (None, path[0]) and board.end in (None, path[-1])
    assert all(path[at] in beside(board, path[at - 1]) for at in range(1, len(path)))
    assert tuple(cell for cell in path if cell in board.numbers) == board.numbers


def check_reason(board, reason):
    """The reason is true, and no kind that comes before it applies."""
    kinds = [CutOff, DeadEnds, ColourCount, Bottleneck, TooFewNeighbours, Exhausted]
    simpler = [_is_cut, _has_dead_ends, _has_wrong_colours, _has_bottleneck, _has_shortage]
    rank = kinds.index(type(reason)) if type(reason) in kinds else kinds.index(ColourCount)
    assert not any(applies(board) for applies in simpler[:rank]), board
    if rank > 1 and not isinstance(reason, CannotJoin):
        assert all(_can_join(board, *pair) for pair in pairwise(board.numbers)), board
    assert _is_true(board, reason), (board, reason)


def _is_true(board, reason):
    match reason:
        case CutOff(cells):
            parts = _parts(board)
            main = set(board.open_cells) - set(cells)
            is_main = board.start in main if board.start else len(main) == max(map(len, parts))
            return cells and main in parts and is_main
        case DeadEnds(cells, free_ends):
            return list(cells) == _dead_ends(board) and len(cells) > free_ends == _free(board)
        case ColourCount(light, dark):
            return [light, dark] == _counts(board) and _has_wrong_colours(board)
        case Bottleneck():
            return _is_true_bottleneck(board, reason)
        case TooFewNeighbours(cells, neighbours, needed, available):
            return (
                len({_colour(cell) for cell in cells}) == 1
                and set(neighbours) == {near for cell in cells for near in beside(board, cell)}
                and (needed, available) == (_needed(board, cells), _available(board, cells))
                and needed > available
            )
        case CannotJoin(first, second, cells, blockers):
            others = set(blockers) - set(cells)
            is_shut_in = not _can_join(board, *cells, avoiding=others)
            named = second == first + 1 and cells == board.numbers[first - 1 : second]
            return named and others <= set(board.numbers) and is_shut_in
        case OutOfOrder(first, second, cells):
            named = [board.numbers.index(cell) + 1 for cell in cells if cell in board.numbers]
            apart = named == [first, second] and second > first + 1
            is_forced = all(_is_forced(board, *step) for step in pairwise(cells))
            return apart and {cells[0], cells[-1]} <= set(board.numbers) and is_forced
        case Crossing(first, second, (a, b, c, d)):
            named = (a, b, c, d) == board.numbers[first - 1 :][:2] + board.numbers[second - 1 :][:2]
            ways = (set(line) for line in walks(board, (a,), b) if line[-1] == b)
            return named and not any(_can_join(board, c, d, avoiding=way) for way in ways)
    return reason == Exhausted()


def _can_join(board, first, last, avoiding=None):
    """Whether there is a way between two cells that avoids some others: by default, the numbers."""
    avoiding = set(board.numbers) - {first, last} if avoiding is None else avoiding
    reached = [first] if first not in avoiding else []
    for cell in reached:
        reached += set(beside(board, cell)) - avoiding - set(reached)
    return last in reached


def _is_forced(board, a, b):
    needed = {cell: 1 if cell in _placed(board) else 2 for cell in (a, b)}
    return b in beside(board, a) and any(len(beside(board, c)) == needed[c] for c in needed)


def _is_true_bottleneck(board, reason):
    claims = [reason, *reason.others]
    if not all(set(claim.beyond) in _pockets(board, claim.cell) for claim in claims):
        return False
    if not reason.others:
        return len(_pockets(board, reason.cell)) > _free(board)
    apart = all(set(a.beyond).isdisjoint(b.beyond) for a, b in combinations(claims, 2))
    return apart and len(claims) > _free(board)


def _needed(board, cells):
    ends_there = max(
        sum(
            placed in cells if placed else colour == _colour(cells[0])
            for placed, colour in zip((board.start, board.end), colours, strict=True)
        )
        for colours in _end_colours(board)
    )
    return 2 * len(cells) - ends_there


def _available(board, cells):
    placed = _placed(board)
    return sum(
        min(len(set(beside(board, cell)).intersection(cells)), 1 if cell in placed else 2)
        for cell in board.open_cells
    )


def _placed(board):
    return {board.start, board.end} - {None}


def _free(board):
    return 2 - len(_placed(board))


def _colour(cell):
    return sum(cell) % 2


def _counts(board):
    return [sum(_colour(cell) == colour for cell in board.open_cells) for colour in (0, 1)]


def _end_colours(board):
    """The colours of the first and last cell, for each colouring of a line that fits the board."""
    lines = [[(first + at) % 2 for at in range(len(board.open_cells))] for first in (0, 1)]
    return [
        (line[0], line[-1])
        for line in lines
        if [line.count(0), line.count(1)] == _counts(board)
        and (board.start is None or _colour(board.start) == line[0])
        and (board.end is None or _colour(board.end) == line[-1])
    ]


def _parts(board, without=None):
    left = set(board.open_cells) - {without}
    parts = []
    while left:
        part = [left.pop()]
        for cell in part:
            reached = left.intersection(beside(board, cell))
            left -= reached
            part += reached
        parts.append(set(part))
    return parts


def _pockets(board, gate):
    parts = _parts(board, without=gate)
    return [part for part in parts if len(parts) > 1 and not part & _placed(board)]


def _dead_ends(board):
    cells = board.open_cells
    return [c for c in cells if len(beside(board, c)) == 1 and c not in _placed(board)]


def _is_cut(board):
    return len(_parts(board)) > 1


def _has_dead_ends(board):
    return len(_dead_ends(board)) > _free(board)


def _has_wrong_colours(board):
    return not _end_colours(board)


def _has_bottleneck(board):
    pockets = [pocket for gate in board.open_cells for pocket in _pockets(board, gate)]
    return any(
        sum(map(len, some)) == len(set().union(*some))
        for some in combinations(pockets, _free(board) + 1)
    )


def _has_shortage(board):
    """Tries every group of a small board, and each single cell of a larger one."""
    for colour in 0, 1:
        cells = [cell for cell in board.open_cells if _colour(cell) == colour]
        for size in range(1, len(cells) + 1) if len(cells) <= 8 else (1,):
            if any(_needed(board, g) > _available(board, g) for g in combinations(cells, size)):
                return True
    return False
