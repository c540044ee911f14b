import numpy as np
import pytest

from training.boards.marking import unseen_board


@pytest.mark.parametrize("seed", range(8))
def test_a_generated_board_is_a_legal_one_and_the_same_each_time(seed):
    scene = unseen_board(seed)
    squares = [square for jump in scene.jumps.items() for square in jump]
    assert len(set(squares)) == 2 * len(scene.drawn) > 0
    assert scene.layout.size not in scene.jumps
    assert np.array_equal(scene.pixels, unseen_board(seed).pixels)
