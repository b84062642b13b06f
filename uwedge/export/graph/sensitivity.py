"""Predicting how much an error in one layer changes the network's output.

Backpropagate random signs r from the output, and let g be the gradient that reaches a tensor. A
small error e in that tensor moves the output by some d with r.d = g.e, and the expected square of
r.d is |d|^2 (Hutchinson's estimator). So one backward pass predicts the effect of any error in any
layer, including what later layers amplify or cancel. Gradients are scaled so that (g.e)^2, averaged
over frames, is the output's mean squared error.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.export.graph.channels import is_dense
from uwedge.export.graph.editing import returns_picture
from uwedge.export.graph.interpreter import NodeFunction, TorchInterpreter

_BATCH_PIXELS = 1 << 16
_INFINITE_SLOPE_AT_ZERO = ("Sqrt", "Pow", "ReduceL2")


@dataclass
class ConvTrace:
    """One convolution on one batch of frames."""

    node: ir.Node
    input: Tensor
    output: Tensor
    input_gradient: Tensor | None = None
    output_gradient: Tensor | None = None


def batches(frames: Tensor) -> tuple[Tensor, ...]:
    """`frames` in batches small enough for their activations to stay near the cache."""
    return torch.split(frames, max(1, _BATCH_PIXELS // (frames.shape[2] * frames.shape[3])))


def trace_convolutions(
    interpreter: TorchInterpreter,
    frames: Tensor,
    gradients: bool,
    traced: Callable[[ir.Node], bool] = is_dense,
) -> Iterator[tuple[Tensor, list[ConvTrace]]]:
    """Run `frames` batch by batch, giving each batch's output and a trace of each `traced` node."""
    generator = torch.Generator().manual_seed(0)
    for batch in batches(frames):
        with torch.set_grad_enabled(gradients):
            output, traces = _trace_batch(
                interpreter, batch.clone().requires_grad_(gradients), traced
            )
            if gradients and traces:
                signs = torch.randint(2, output.shape, generator=generator) * 2 - 1
                seen = output.clamp(0, 1) if returns_picture(interpreter.graph) else output
                probe = (seen * signs).sum() / output[0].numel() ** 0.5
                tensors = [tensor for trace in traces for tensor in (trace.input, trace.output)]
                found = iter(torch.autograd.grad(probe, tensors, materialize_grads=True))
                traces = [
                    ConvTrace(v.node, v.input.detach(), v.output.detach(), next(found), next(found))
                    for v in traces
                ]
        yield output.detach(), traces


def output_error(gradient: Tensor | None, error: Tensor) -> float:
    """The output's mean squared error that `error` causes, summed over the batch's frames."""
    assert gradient is not None
    return float((gradient * error).sum((1, 2, 3)).square().sum())


def with_finite_gradients(node: ir.Node, inputs: list[Tensor | None]) -> list[Tensor | None]:
    """`inputs`, such that a root taken of exactly 0 sends back no gradient instead of NaN."""

    def guarded(tensor: Tensor | None) -> Tensor | None:
        if tensor is None or not tensor.requires_grad:
            return tensor
        own = tensor.view_as(tensor)
        own.register_hook(lambda grad: grad.nan_to_num(0, 0, 0))  # type: ignore[no-untyped-call]
        return own

    return list(map(guarded, inputs)) if node.op_type in _INFINITE_SLOPE_AT_ZERO else inputs


def _trace_batch(
    interpreter: TorchInterpreter, batch: Tensor, traced: Callable[[ir.Node], bool]
) -> tuple[Tensor, list[ConvTrace]]:
    traces = []

    def hook(node: ir.Node, inputs: list[Tensor | None], run: NodeFunction) -> list[Tensor]:
        if inputs[0] is None or not traced(node):
            return run(with_finite_gradients(node, inputs))
        own = inputs[0].view_as(inputs[0])  # receives this reader's share of the gradient alone
        if batch.requires_grad and not own.requires_grad:  # a mask made by a comparison
            own.requires_grad_()
        outputs = run([own, *inputs[1:]])
        traces.append(ConvTrace(node, own, outputs[0]))
        return outputs

    return interpreter(batch, hook), traces
