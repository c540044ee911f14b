"""The Muon optimiser. PyTorch's own takes no convolutions, and works in bfloat16, which is slow."""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.95
_DECAY = 0.03
_NEWTON_SCHULZ = 3.4445, -4.7750, 2.0315


class Muon(torch.optim.Optimizer):
    """Steps along the momentum with its singular values made equal, at the scale of AdamW's."""

    def __init__(self, weights: Iterable[Tensor], lr: float) -> None:
        super().__init__(weights, {"lr": lr})

    def step(self) -> None:
        (group,) = self.param_groups
        for weight in group["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            momentum.lerp_(weight.grad, 1 - _MOMENTUM)
            matrix = weight.grad.lerp(momentum, _MOMENTUM).flatten(1)
            change = _orthogonalised(matrix).reshape(weight.shape)
            weight.data.mul_(1 - group["lr"] * _DECAY)
            weight.data.sub_(change, alpha=group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonalised(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(square, square, square, beta=b, alpha=c), matrix, beta=a
        )
    return matrix
