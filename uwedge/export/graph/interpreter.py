"""Run a canonical graph in PyTorch: on batches, with gradients, and with a hook on every node."""

import functools
from collections.abc import Callable, Sequence

import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.core.errors import UwedgeError
from uwedge.export.graph.editing import constant, shape
from uwedge.export.graph.shapes import keeps_frames_apart
from uwedge.export.graph.torch_operators import OPERATORS, interpolation, run_node

NodeFunction = Callable[[Sequence[Tensor | None]], list[Tensor]]
"""Computes one node's outputs from its inputs."""
NodeHook = Callable[[ir.Node, list[Tensor | None], NodeFunction], list[Tensor]]
"""`hook(node, inputs, run)` returns the node's outputs; `run(inputs)` computes the usual ones."""


class TorchInterpreter:
    """A canonical graph as a function of frames.

    `constants` holds a copy of every initializer. Replace its entries, or have them require
    gradients, to change what is computed; the graph is left alone.

    A value whose shape in the graph is [A, ...] has the shape [N * A, ...] for N frames.
    """

    def __init__(self, graph: ir.Graph) -> None:
        if missing := missing_operators(graph):
            raise UwedgeError(
                f"The network uses {', '.join(missing)}, which slimming and quantization cannot "
                "run. Export it with --precision fp32."
            )
        self.graph = graph
        self.constants: dict[ir.Value, Tensor] = {
            value: torch.tensor(constant(value)) for value in graph.initializers.values()
        }
        self._batched = {node: keeps_frames_apart(node) for node in graph}
        self._last_reader = {value: node for node in graph for value in node.inputs}

    def __call__(self, frames: Tensor, hook: NodeHook | None = None) -> Tensor:
        """Enhance `frames`, float32 [N, 3, H, W] in 0..1, in either memory format.

        H and W are the graph's unless `is_size_free(graph)`. If given, `hook` computes each node.
        """
        values = {**self.constants, self.graph.inputs[0]: frames}
        for node in self.graph:
            inputs = [None if value is None else values[value] for value in node.inputs]
            run: NodeFunction = functools.partial(run_node, node)
            if len(frames) > 1 and not self._batched[node]:
                run = functools.partial(_frame_by_frame, node, len(frames))
            outputs = run(inputs) if hook is None else hook(node, inputs, run)
            values.update(zip(node.outputs, outputs, strict=True))
            for value in node.inputs:
                if value and self._last_reader[value] is node and not value.is_graph_output():
                    values.pop(value, None)
        return values[self.graph.outputs[0]]


def missing_operators(graph: ir.Graph) -> list[str]:
    """The sorted operator types that `TorchInterpreter` cannot run as `graph` uses them."""
    return sorted({node.op_type for node in graph if not _is_supported(node)})


def _is_supported(node: ir.Node) -> bool:
    if node.op_type == "Resize":
        return interpolation(node) is not None
    if node.op_type in ("ConvTranspose", "MaxPool", "AveragePool"):
        is_plain = len(node.outputs) == 1 and "output_shape" not in node.attributes
        return is_plain and len(shape(node.inputs[0])) == 4
    return node.op_type in OPERATORS


def _frame_by_frame(node: ir.Node, count: int, inputs: Sequence[Tensor | None]) -> list[Tensor]:
    def parts(value: ir.Value | None, tensor: Tensor | None) -> Sequence[Tensor | None]:
        if value is None or tensor is None or value.is_initializer():
            return [tensor] * count
        return tensor.chunk(count) if shape(value) else tensor.unbind()

    frames = zip(*map(parts, node.inputs, inputs), strict=True)
    results = zip(*(run_node(node, frame) for frame in frames), strict=True)
    return [torch.cat(result) if result[0].ndim else torch.stack(result) for result in results]
