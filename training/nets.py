"""The nets' layers. docs/screenshots.md says what each net is for."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from readers.screenshot.nets import MARKS, Trait
from readers.screenshot.pixels import CELL_PIXELS, DIGIT_PIXELS
from training.batches import SHEET

_HEADS = 4


def _convolution(before: int, after: int, stride: int = 1, gap: int = 1) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(before, after, 3, stride, gap, gap, bias=False),
        nn.BatchNorm2d(after),
        nn.ReLU(inplace=True),
    )


class LatticeNet(nn.Module):
    """At every fourth pixel: "on a board", and the cosine and sine of the column and the row."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            nn.Conv2d(4, 16, 3, 2, 1), nn.ReLU(inplace=True), _convolution(16, 24, 2)
        )
        self.middle = nn.Sequential(_convolution(24, 48, 2), _convolution(48, 48))
        self.coarse = _convolution(48, 64, 2)
        self.context = nn.ModuleList(_convolution(64, 64, gap=gap) for gap in (1, 2, 1))
        self.to_middle = nn.Conv2d(64, 4 * 48, 1)
        self.mix_middle = _convolution(48, 48)
        self.to_fine = nn.Conv2d(48, 4 * 24, 1)
        self.output = nn.Sequential(_convolution(24, 16), nn.Conv2d(16, 5, 1))

    def forward(self, planes: Tensor) -> Tensor:
        fine = self.fine(planes)
        middle = self.middle(fine)
        coarse = self.coarse(middle)
        for layer in self.context:
            coarse = coarse + layer(coarse)
        middle = self.mix_middle(middle + functional.pixel_shuffle(self.to_middle(coarse), 2))
        return self.output(fine + functional.pixel_shuffle(self.to_fine(middle), 2))


class _Block(nn.Module):
    """Each cell hears from its neighbours, then from the cells that it attends to."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.neighbours = nn.Conv2d(width, width, 3, padding=1, groups=width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(2))
        self.query, self.key, self.value = (nn.Linear(width, width // 2 + 16) for _ in range(3))
        self.heard = nn.Linear(width // 2 + 16, width)
        self.think = nn.Sequential(
            nn.Linear(width, 2 * width), nn.ReLU(inplace=True), nn.Linear(2 * width, width)
        )

    def forward(self, cells: Tensor) -> Tensor:
        cells = cells + self.neighbours(cells)
        tokens = cells.flatten(2).transpose(1, 2)
        normal = self.norms[0](tokens)
        query, key, value = (_by_head(part(normal)) for part in (self.query, self.key, self.value))
        weights = (query * 0.25 @ key.transpose(2, 3)).softmax(3)
        tokens = tokens + self.heard((weights @ value).transpose(1, 2).flatten(2))
        tokens = tokens + self.think(self.norms[1](tokens))
        return tokens.transpose(1, 2).reshape(cells.shape)


class _Kinship(nn.Module):
    """Tells each cell how many look like it. Attention alone averages, and so cannot count."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.look = nn.Linear(width, _HEADS * 8)
        self.told = nn.Linear(_HEADS, width)

    def forward(self, cells: Tensor) -> Tensor:
        looks = _by_head(self.look(cells.flatten(2).transpose(1, 2))).float()
        lengths = (looks * looks).sum(3, keepdim=True)
        # A small difference of large numbers, which half precision would lose.
        with torch.autocast("cpu", enabled=False):
            nearness = looks @ (2 * looks).transpose(2, 3) - lengths - lengths.transpose(2, 3)
        # The floor keeps exp() from making subnormal numbers, which are very slow.
        counts = nearness.clamp(min=-20).exp().sum(3).log()
        return cells + self.told(counts.transpose(1, 2)).transpose(1, 2).reshape(cells.shape)


def _by_head(tokens: Tensor) -> Tensor:
    return tokens.unflatten(2, (_HEADS, -1)).transpose(1, 2)


class CellNet(nn.Module):
    """For each cell of a straightened board, its `Trait`s.

    In training it also says which mark each cell looks like, which the sheets of marks teach.
    """

    def __init__(self, width: int = 96) -> None:
        super().__init__()
        self.see = nn.Sequential(
            nn.Conv2d(4, 24, 4, 3, 1),
            nn.ReLU(inplace=True),
            _convolution(24, 48, 2),
            _convolution(48, 64, 2),
            nn.Conv2d(64, width, 3, 2, 1),
            nn.BatchNorm2d(width),
        )
        self.colour = nn.Conv2d(8, width, 1)
        blocks = [_Block(width) for _ in range(4)]
        self.compare = nn.Sequential(_Kinship(width), *blocks[:2], _Kinship(width), *blocks[2:])
        self.output = nn.Conv2d(width, len(Trait), 1)
        self.mark_by_look = nn.Conv2d(width, len(MARKS), 1)
        # So that what the shipped net lacks does not upset the rest while it is learnt.
        for layer in self.output, self.mark_by_look:
            nn.init.zeros_(layer.weight)
            nn.init.constant_(layer.bias, -2)

    def forward(self, planes: Tensor, tone: Tensor) -> Tensor:
        means = functional.avg_pool2d(planes, CELL_PIXELS)
        cells = self.see(planes) + self.colour(torch.cat([means, means + tone], 1))
        early = self.compare[:2](cells)
        traits = self.output(self.compare[2:](early))
        return torch.cat([traits, self.mark_by_look(early)], 1) if self.training else traits


def _patch_layers() -> list[nn.Module]:
    """From a patch of one cell to 64 channels, at an eighth of its size."""
    return [_convolution(*sizes) for sizes in ((4, 16, 2), (16, 32, 2), (32, 32, 1), (32, 64, 2))]


class DigitNet(nn.Module):
    """The log-odds of each digit in the tens, and then in the units."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *_patch_layers(),
            nn.Flatten(),
            nn.Linear(64 * (DIGIT_PIXELS // 8) ** 2, 96),
            nn.ReLU(),
            nn.Linear(96, 20),
        )

    def forward(self, planes: Tensor) -> Tensor:
        return self.layers(planes)


class SignNet(nn.Module):
    """The log-odds of a sign of each of `MARKS`, anywhere in a cell."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *_patch_layers(),
            nn.MaxPool2d(7),
            nn.Flatten(),
            nn.Linear(64, 64),
            nn.ReLU(),
            nn.Linear(64, len(MARKS)),
        )

    def forward(self, planes: Tensor) -> Tensor:
        return self.layers(planes)


def lattice_loss(output: Tensor, truth: Tensor) -> Tensor:
    """`truth` has one more channel, which says where the phases count."""
    board = functional.binary_cross_entropy_with_logits(output[:, 0], truth[:, 0])
    error = ((output[:, 1:] - truth[:, 1:5]) ** 2).mean(1)
    return 0.5 * board + 2 * (error * truth[:, 5]).mean()


def cell_loss(output: Tensor, truth: Tensor) -> Tensor:
    output, truth = output.flatten(2), truth.flatten(2)
    is_sheet = truth[:, Trait.PUZZLE, 0] == SHEET
    looks = functional.binary_cross_entropy_with_logits(
        output[is_sheet, len(Trait) :], truth[is_sheet, Trait.START : Trait.PUZZLE]
    )
    return _board_loss(output[~is_sheet], truth[~is_sheet]) + 2.5 * looks


def _board_loss(output: Tensor, truth: Tensor) -> Tensor:
    is_puzzle = truth[:, Trait.PUZZLE, 0]
    each = functional.binary_cross_entropy_with_logits(
        output[:, : Trait.START], truth[:, : Trait.START], reduction="none"
    )
    importance = torch.tensor([12, 1, 4, 4, 3, 3, 5, 5])
    traits = (each.mean(2) * importance).sum(1)
    marks = slice(Trait.START, Trait.PUZZLE)
    odds, marked = output[:, marks], truth[:, marks]
    marks_loss = functional.pad(odds, (1, 0)).logsumexp(2) - (odds * marked).sum(2)
    whole = functional.binary_cross_entropy_with_logits(
        output[:, Trait.PUZZLE : len(Trait)].mean(2), truth[:, Trait.PUZZLE :, 0]
    )
    return ((traits + marks_loss @ torch.tensor([0.5, 0.35, 0.25])) * is_puzzle).mean() + 2 * whole


def digit_loss(output: Tensor, truth: Tensor) -> Tensor:
    return functional.cross_entropy(output.reshape(-1, 10), truth.flatten(), label_smoothing=0.002)
