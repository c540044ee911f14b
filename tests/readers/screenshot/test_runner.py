import numpy as np

from readers.screenshot import nets, runner


def test_a_net_is_kept_unless_it_has_had_a_large_input():
    small, large = (np.ones((count, 4, 40, 40), np.float32) for count in (2, 100))
    weights = nets.WEIGHTS / "digits.onnx"
    with runner.giving_back_memory():
        before = nets.run("digits", small)
    assert weights in runner._loaded
    with runner.giving_back_memory():
        nets.run("digits", large)
    assert weights not in runner._loaded
    assert (nets.run("digits", small) == before).all()
