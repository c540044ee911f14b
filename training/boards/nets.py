"""The nets' layers and losses. docs/board-pictures.md says what each net is for."""

from itertools import chain

import torch
from torch import Tensor, nn
from torch.nn import functional

from readers.board_picture.judging import BEYOND, FEATURES, among_rivals
from readers.board_picture.nets import DIRECTIONS, SKIN

_UNLIKELY = -4.5
_ALIKE = 3
"""The log-odds that two places with the very same skin are on one snake."""


def _convolution(before: int, after: int, stride: int = 1, gap: int = 1) -> nn.Module:
    layer = nn.Conv2d(before, after, 3, stride, gap, gap)
    nn.init.kaiming_normal_(layer.weight)
    return nn.Sequential(layer, nn.ReLU(inplace=True))


class _Residual(nn.Module):
    """Two convolutions whose result is added. It changes nothing until it has learnt something."""

    def __init__(self, width: int, gap: int) -> None:
        super().__init__()
        self.look = _convolution(width, width, gap=gap)
        self.change = nn.Conv2d(width, width, 3, padding=1, bias=False)
        nn.init.zeros_(self.change.weight)

    def forward(self, planes: Tensor) -> Tensor:
        return planes + self.change(self.look(planes))


class SeeingNet(nn.Module):
    """At every fourth pixel of a straightened board: ends, middle lines by direction, and skin."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            _convolution(3, 32, 2), _convolution(32, 48, 2), _convolution(48, 48)
        )
        self.middle = nn.Sequential(_convolution(48, 64, 2), _convolution(64, 64), _Residual(64, 1))
        self.coarse = _convolution(64, 96, 2)
        self.context = nn.ModuleList(_convolution(96, 96, gap=gap) for gap in (1, 2, 1))
        self.far = nn.Sequential(_Residual(96, 2), _Residual(96, 1))
        self.to_middle = nn.Conv2d(96, 4 * 64, 1)
        self.mix_middle = nn.Sequential(_convolution(64, 64), _Residual(64, 2))
        self.to_fine = nn.Conv2d(64, 4 * 48, 1)
        self.mix_fine = _convolution(48, 48)
        self.output = nn.Conv2d(48, SKIN.stop, 1)
        nn.init.constant_(self.output.bias[: SKIN.start], _UNLIKELY)

    def forward(self, planes: Tensor) -> Tensor:
        fine = self.fine(planes)
        middle = self.middle(fine)
        coarse = self.coarse(middle)
        for layer in self.context:
            coarse = coarse + layer(coarse)
        middle = self.mix_middle(middle + _doubled(self.to_middle(self.far(coarse))))
        return self.output(self.mix_fine(fine + _doubled(self.to_fine(middle))))


def _doubled(planes: Tensor) -> Tensor:
    return functional.pixel_shuffle(planes, 2)


class NumberNet(nn.Module):
    """The log-odds of each digit in the tens and then in the units, anywhere in a square."""

    def __init__(self) -> None:
        super().__init__()
        sizes = (4, 16, 2), (16, 32, 2), (32, 48, 1), (48, 64, 2), (64, 96, 1)
        layers = (
            (nn.Conv2d(before, after, 3, stride, 1, bias=False), nn.BatchNorm2d(after), nn.ReLU())
            for before, after, stride in sizes
        )
        self.look = nn.Sequential(*chain.from_iterable(layers), nn.MaxPool2d(6), nn.Flatten())
        self.output = nn.Linear(96, 20)

    def forward(self, planes: Tensor) -> Tensor:
        return self.output(self.look(planes))


class JudgeNet(nn.Module):
    """The log-odds that a way is a whole jump, from the features along it."""

    def __init__(self, width: int = 40) -> None:
        super().__init__()
        self.near = nn.Sequential(nn.Conv1d(FEATURES, width, 4, 2, 1), nn.ReLU())
        self.far = nn.Sequential(nn.Conv1d(width, width, 5, padding=2), nn.ReLU())
        self.output = nn.Sequential(nn.Linear(4 * width, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, strips: Tensor) -> Tensor:
        near = self.near(strips)
        along = near + self.far(near)
        end = BEYOND // 2
        parts = along.amax(2), along.mean(2), along[..., end], along[..., -1 - end]
        return self.output(torch.cat(parts, 1))


def judge_loss(output: Tensor, truth: Tensor, ends: Tensor) -> Tensor:
    """Ways are judged against their rivals, as they will be in use."""
    first, last = ends.T
    count = int(ends.max()) + 1
    odds = torch.zeros(count, count, dtype=torch.float64)
    odds = odds.index_put((first, last), output[:, 0].double().clamp(-25, 15).exp())
    contested = among_rivals(odds + odds.T)[first, last].log().float()
    loss = functional.binary_cross_entropy_with_logits
    return 10 * loss(contested, truth) + loss(output[:, 0], truth)


def number_loss(output: Tensor, truth: Tensor) -> Tensor:
    return functional.cross_entropy(output.reshape(-1, 10), truth.reshape(-1, 10))


def seeing_loss(output: Tensor, truth: Tensor, places: Tensor, owners: Tensor) -> Tensor:
    """`places` are flat indices of points on snakes, and `owners` says which snake, or 0."""
    importance = torch.tensor([4, 6, 8] + [0.8] * DIRECTIONS + [1.2] * DIRECTIONS)[:, None, None]
    maps = functional.binary_cross_entropy_with_logits(
        output[:, : SKIN.start], truth, (1 + 2 * truth) * importance
    )
    skins = output[:, SKIN].flatten(2).transpose(1, 2).take_along_dim(places[..., None], 1)
    apart = (skins[:, None] - skins[:, :, None]).square().sum(3)
    is_same = (owners[:, None] == owners[:, :, None]).float()
    counts = (owners[:, None] * owners[:, :, None] > 0).float()
    kinship = functional.binary_cross_entropy_with_logits(_ALIKE - apart, is_same, counts)
    return 20 * maps + 0.25 * kinship
