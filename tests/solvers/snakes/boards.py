"""Any legal board, for property-based tests."""

from dataclasses import replace

from hypothesis import strategies as st

from solvers.snakes.board import (
    MAX_DIE,
    MIN_DIE,
    MIN_SIZE,
    Board,
    Dice,
    Overshoot,
    Rules,
    jump_cycle,
)


@st.composite
def boards(draw, max_size=30, max_die=MAX_DIE):
    size = draw(st.integers(MIN_SIZE, max_size))
    jumps = draw(
        st.dictionaries(
            st.integers(1, size - 1),
            st.integers(1, size),
            min_size=draw(st.integers(0, min(size // 2, 15))),
        )
    )
    return Board(
        tuple(sorted(jumps.items())),
        size,
        Rules(
            start=draw(st.sampled_from([0, 1]) | st.integers(0, size - 1)),
            die=draw(st.integers(MIN_DIE, max_die)),
            overshoot=draw(st.sampled_from(Overshoot)),
        ),
    )


@st.composite
def boards_with_rules(draw, max_size=30, max_die=8):
    board = draw(boards(max_size, max_die))
    jumps = tuple((source, target) for source, target in board.jumps if source != target)
    board = replace(board, jumps=jumps).with_rules(
        dice=draw(st.sampled_from([Dice.ONE, *Dice])),
        chain=draw(st.booleans()) and not jump_cycle(jumps),
    )
    if board.rules.dice is not Dice.ONE:
        return board
    entry = draw(st.sampled_from([(), (6,), (1, 6)]))
    return board.with_rules(
        die=max(board.rules.die, 6),
        entry=entry,
        start=0 if entry else board.rules.start,
        three_sixes=draw(st.booleans()),
    )
