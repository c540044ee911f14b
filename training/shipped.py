"""Putting the weights of an exported net back into its layers, so that training can go on."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

_USUAL_SIZE = 0.1
"""Of a weight before a batch norm, whose size decides how far a step of learning turns it."""


@torch.no_grad()
def load_shipped(net: nn.Module, path: Path, inputs: Sequence[Tensor]) -> None:
    """Afterwards `net` gives what the file does. Outputs that it has gained are left as they are.

    The file holds a weight and a bias for each layer, in the order in which `inputs` meet them.
    """
    tensors = _tensors(path)
    layers = _layers_in_order(net.eval(), inputs)
    for layer, following in zip(layers, [*layers[1:], None], strict=True):
        if isinstance(layer, nn.BatchNorm2d):
            continue
        weight, bias = next(tensors), next(tensors)
        if isinstance(following, nn.BatchNorm2d):
            # The export folded the two into one, and any way of parting them will do.
            scale = weight.flatten(1).square().mean(1).sqrt() / _USUAL_SIZE + 1e-9
            following.reset_running_stats()
            following.weight.copy_(scale * (1 + following.eps) ** 0.5)
            following.bias.copy_(bias)
            weight, bias = weight / scale.view(-1, 1, 1, 1), torch.zeros_like(bias)
        layer.weight[: len(weight)] = weight
        if layer.bias is not None:
            layer.bias[: len(bias)] = bias


def _tensors(path: Path) -> Iterator[Tensor]:
    graph = onnx.load(path).graph
    stored = {each.name: torch.tensor(numpy_helper.to_array(each)) for each in graph.initializer}
    for node in graph.node:
        for name in filter(stored.__contains__, node.input):
            yield stored[name].T if node.op_type == "MatMul" else stored[name]


def _layers_in_order(net: nn.Module, inputs: Sequence[Tensor]) -> list[nn.Module]:
    met: list[nn.Module] = []
    hooks = [
        layer.register_forward_pre_hook(lambda layer, _: met.append(layer))
        for layer in net.modules()
        if hasattr(layer, "weight")
    ]
    net(*inputs)
    for hook in hooks:
        hook.remove()
    return met
