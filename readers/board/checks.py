"""Makes a listing and options into a board, refusing whatever the rules could not play."""

from dataclasses import replace

from readers.board.listing import Jump, JumpKind, Listing, highest_square
from readers.board.options import Options
from readers.board.value import TypedBoard
from readers.errors import InputError, phrase
from readers.text import shorten
from solvers.snakes.board import MAX_DIE, MAX_SIZE, MIN_DIE, MIN_SIZE, SIX, Board, Dice, jump_cycle

_RULES = "die", "overshoot", "dice", "entry", "chain", "three_sixes", "six_again", "bump", "clock"
_LONGEST_SIDE = 12


def checked_size(size: int | None, usual: int = Board().size) -> int:
    if size is None:
        return usual
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise InputError(
            phrase(
                "A board has from {least} to {most} squares, not {size}.",
                least=MIN_SIZE,
                most=MAX_SIZE,
                size=size,
            )
        )
    return size


def checked_board(listing: Listing, options: Options, before: TypedBoard) -> TypedBoard:
    """What `options` leave unsaid of the game's rules stays as it was `before`."""
    said = {name: value for name, value in vars(options).items() if value is not None}
    kept = {rule: getattr(before.board.rules, rule) for rule in _RULES[-3:]}
    board = listing.base.with_rules(**kept).with_rules(
        **{rule: said[rule] for rule in _RULES if rule in said}
    )
    if options.six_again is False and not options.three_sixes:
        board = board.with_rules(three_sixes=False)
    listing = _with_size(listing, options.size)
    size = checked_size(options.size if listing.size is None else listing.size, board.size)
    jumps = _checked_jumps(listing, size)
    # A token that began on square 1 could never take a jump from it.
    starts = options.start, 0 if board.rules.entry else listing.start, 0 if 1 in dict(jumps) else 1
    start = next(start for start in starts if start is not None)
    board = replace(board, jumps=jumps, size=size).with_rules(start=start)
    board = board.with_rules(six_again=board.rules.six_again or board.rules.three_sixes)
    simulate = said.get("simulate", before.simulate)
    typed = replace(before, board=board, notes=listing.notes, simulate=simulate)
    _check_rules(board)
    _check_sixes(typed, options)
    return typed


def _with_size(listing: Listing, size: int | None) -> Listing:
    """Programs often give a square board's side as its size."""
    highest = highest_square(listing.jumps)
    if (
        size
        and size <= _LONGEST_SIDE
        and size * size // 2 < (listing.size or highest) <= size * size
    ):
        note = phrase("I took size {side} as {side}×{side} squares.", side=size)
        return replace(listing, size=listing.size or size * size, notes=(*listing.notes, note))
    if None not in (listing.size, size) and listing.size != size:
        raise InputError(
            phrase(
                "That board has {actual} squares, so it can't have size {size}.",
                actual=listing.size,
                size=size,
            )
        )
    return listing


def _checked_jumps(listing: Listing, size: int) -> tuple[tuple[int, int], ...]:
    jumps: dict[int, Jump] = {}
    for jump in listing.jumps:
        _check_squares(jump, size, can_grow=listing.size is None)
        _check_direction(jump)
        first = jumps.setdefault(jump.source, jump)
        if first.target != jump.target:
            raise InputError(
                phrase(
                    "{first} and {second} both leave square {square}. Keep one of them.",
                    first=str(first),
                    second=str(jump),
                    square=jump.source,
                )
            )
    return tuple(sorted((jump.source, jump.target) for jump in jumps.values()))


def _check_squares(jump: Jump, size: int, *, can_grow: bool) -> None:
    lowest, highest = sorted((jump.source, jump.target))
    if can_grow and lowest >= 1 and size < highest <= MAX_SIZE:
        raise InputError(
            phrase(
                "{jump} is off the board, which ends at {size}. For a bigger board, add: "
                "size {needed}",
                jump=str(jump),
                size=size,
                needed=min(MAX_SIZE, (jump.target if jump.target > jump.source else highest + 1)),
            )
        )
    if lowest < 1 or highest > size:
        raise InputError(
            phrase(
                "{jump} is off the board, whose squares are 1 to {size}.", jump=str(jump), size=size
            )
        )
    if jump.source == size != jump.target:
        raise InputError(
            phrase(
                "{jump} leaves the last square, where the game ends. Remove it, or give a bigger "
                "size.",
                jump=str(jump),
            )
        )


def _check_direction(jump: Jump) -> None:
    if jump.kind is JumpKind.SNAKE and jump.target > jump.source:
        raise InputError(
            phrase(
                "The snake {jump} goes up. Write its head first, or list it as a ladder.",
                jump=str(jump),
            )
        )
    if jump.kind is JumpKind.LADDER and jump.target < jump.source:
        raise InputError(
            phrase(
                "The ladder {jump} goes down. Write its foot first, or list it as a snake.",
                jump=str(jump),
            )
        )


def _check_rules(board: Board) -> None:
    if not 0 <= board.rules.start < board.size:
        raise InputError(
            phrase(
                "The start must be from 0 (off the board) to {most}, not {start}.",
                most=board.size - 1,
                start=board.rules.start,
            )
        )
    if not MIN_DIE <= board.rules.die <= MAX_DIE:
        raise InputError(
            phrase(
                "A die has from {least} to {most} sides, not {die}.",
                least=MIN_DIE,
                most=MAX_DIE,
                die=board.rules.die,
            )
        )
    if ring := jump_cycle(board.jumps if board.rules.chain else ()):
        raise InputError(
            phrase(
                "If jumps chain, {ring} goes round for ever. Remove one of those jumps, or write: "
                "no chain",
                ring=shorten("→".join(map(str, (*ring, ring[0]))), limit=60),
            )
        )


def _check_sixes(typed: TypedBoard, options: Options) -> None:
    board = typed.board
    if (board.rules.six_again or board.rules.entry) and board.rules.dice is not Dice.ONE:
        cause = phrase(
            "Rules about sixes need one die: with two, it is not clear what counts as a six. "
            "Keep either those rules or the two dice."
        )
    elif (board.rules.three_sixes or board.rules.entry) and board.rules.die < SIX:
        cause = phrase(
            "A die with {die} sides has no six. Drop that rule, or write: die 6",
            die=board.rules.die,
        )
    elif board.rules.entry and board.rules.start:
        cause = phrase(
            "A roll to start brings a token on from off the board, so it can't begin on square "
            "{start}. Keep one of the two.",
            start=board.rules.start,
        )
    elif board.rules.three_sixes and options.six_again is False:
        cause = phrase(
            "There can be three sixes in a turn only if a six rolls again. Keep one of the two."
        )
    else:
        return
    raise InputError(cause)
