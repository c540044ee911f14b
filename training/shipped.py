"""The weights in an exported net: storing them small, and putting them back into its layers."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

_USUAL_SIZE = 0.1
"""Of a weight before a batch norm, whose size decides how far a step of learning turns it."""
_HALF = ".half"
"""Ends the name of a weight that is stored in 16 bits."""


def halve(path: Path) -> None:
    """Stores the file's weights in 16 bits, to be widened again as it is loaded."""
    model = onnx.load(path)
    for weight in model.graph.initializer:
        name, values = weight.name, numpy_helper.to_array(weight).astype(np.float16)
        weight.CopyFrom(numpy_helper.from_array(values, name + _HALF))
        widening = onnx.helper.make_node("Cast", [weight.name], [name], to=onnx.TensorProto.FLOAT)
        model.graph.node.insert(0, widening)
    onnx.save(model, path)


@torch.no_grad()
def load_shipped(net: nn.Module, path: Path, inputs: Sequence[Tensor]) -> None:
    """Afterwards `net` gives what the file does. Outputs that it has gained are left as they are.

    The file holds a weight and any bias for each layer, in the order in which `inputs` meet them.
    """
    tensors = _tensors(path)
    layers = _layers_in_order(net.eval(), inputs)
    for layer, following in zip(layers, [*layers[1:], None], strict=True):
        if isinstance(layer, nn.BatchNorm2d):
            continue
        weight = next(tensors)
        if layer.bias is None and not isinstance(following, nn.BatchNorm2d):
            layer.weight.copy_(weight)
            continue
        bias = next(tensors)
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
    stored = {
        each.name.removesuffix(_HALF): torch.tensor(numpy_helper.to_array(each)).float()
        for each in graph.initializer
    }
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
