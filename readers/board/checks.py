"""Makes a listing and options into a board, refusing whatever the rules could not play."""

from readers.board.listing import Jump, JumpKind, Listing
from readers.board.options import Options
from readers.errors import InputError, phrase
from solvers.snakes.board import MAX_DIE, MAX_SIZE, MIN_DIE, MIN_SIZE, Board

_USUAL = Board()


def checked_size(size: int | None) -> int:
    if size is None:
        return _USUAL.size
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


def checked_board(listing: Listing, options: Options) -> Board:
    if None not in (listing.size, options.size) and listing.size != options.size:
        raise InputError(
            phrase(
                "That board has {actual} squares, so it can't have size {size}.",
                actual=listing.size,
                size=options.size,
            )
        )
    size = checked_size(options.size if listing.size is None else listing.size)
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
    # A token that began on square 1 could never take a jump from it.
    starts = (options.start, listing.start, 0 if 1 in jumps else 1)
    return Board(
        tuple(sorted((jump.source, jump.target) for jump in jumps.values())),
        size,
        _checked_start(next(start for start in starts if start is not None), size),
        _checked_die(_USUAL.die if options.die is None else options.die),
        options.overshoot or _USUAL.overshoot,
    )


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


def _checked_start(start: int, size: int) -> int:
    if not 0 <= start < size:
        raise InputError(
            phrase(
                "The start must be from 0 (off the board) to {most}, not {start}.",
                most=size - 1,
                start=start,
            )
        )
    return start


def _checked_die(die: int) -> int:
    if not MIN_DIE <= die <= MAX_DIE:
        raise InputError(
            phrase(
                "A die has from {least} to {most} sides, not {die}.",
                least=MIN_DIE,
                most=MAX_DIE,
                die=die,
            )
        )
    return die
