"""Any legal board, for property-based tests."""

from hypothesis import strategies as st

from solvers.snakes.board import MAX_DIE, MIN_DIE, MIN_SIZE, Board, Overshoot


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
        start=draw(st.sampled_from([0, 1]) | st.integers(0, size - 1)),
        die=draw(st.integers(MIN_DIE, max_die)),
        overshoot=draw(st.sampled_from(Overshoot)),
    )
