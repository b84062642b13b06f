"""Writes an expression as a .tflite file, with LiteRT's schema classes."""

from collections.abc import Mapping
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from uwedge.export.targets.tflite.tensor import Tensor

_OPTIONS = {
    "ADD": "AddOptions",
    "ARG_MAX": "ArgMaxOptions",
    "ARG_MIN": "ArgMinOptions",
    "AVERAGE_POOL_2D": "Pool2DOptions",
    "BATCH_MATMUL": "BatchMatMulOptions",
    "CONCATENATION": "ConcatenationOptions",
    "CONV_2D": "Conv2DOptions",
    "CUMSUM": "CumsumOptions",
    "DEPTH_TO_SPACE": "DepthToSpaceOptions",
    "DEPTHWISE_CONV_2D": "DepthwiseConv2DOptions",
    "DIV": "DivOptions",
    "GATHER": "GatherOptions",
    "LEAKY_RELU": "LeakyReluOptions",
    "MAX_POOL_2D": "Pool2DOptions",
    "MEAN": "ReducerOptions",
    "MUL": "MulOptions",
    "REDUCE_MAX": "ReducerOptions",
    "REDUCE_MIN": "ReducerOptions",
    "RESIZE_BILINEAR": "ResizeBilinearOptions",
    "SOFTMAX": "SoftmaxOptions",
    "SPACE_TO_DEPTH": "SpaceToDepthOptions",
    "SUB": "SubOptions",
    "TRANSPOSE_CONV": "TransposeConvOptions",
}
_ALIGNMENT = 16
"""Kernels read weights straight from the mapped file, with vector loads."""


class _AlignedBuffer(schema.BufferT):  # type: ignore[misc]
    """The schema asks for aligned data, but its Python classes do not align it."""

    def Pack(self, builder: Any) -> Any:
        builder.Prep(_ALIGNMENT, len(self.data))
        return super().Pack(builder)


def serialize(frame: Tensor, outputs: Mapping[str, Tensor]) -> bytes:
    """The file that computes `outputs` from the input `frame`. Equal input gives equal bytes."""
    tensors = _sorted_tensors([frame, *outputs.values()])
    tensors += [tensor.first_output for tensor in tensors if tensor.first_output]
    index = {tensor: position for position, tensor in enumerate(tensors)}
    operators = sorted({tensor.operator for tensor in tensors} - {""})
    names = {frame: "frame"} | {tensor: name for name, tensor in outputs.items()}

    model = schema.ModelT(version=3, description="uwedge", buffers=[schema.BufferT()])
    model.operatorCodes = [_operator_code(operator) for operator in operators]
    graph = schema.SubGraphT(name="main", tensors=[], operators=[], inputs=[index[frame]])
    graph.outputs = [index[tensor] for tensor in outputs.values()]
    model.subgraphs = [graph]
    for tensor in tensors:
        entry = _tensor(tensor, names.get(tensor, str(index[tensor])))
        graph.tensors.append(entry)
        if tensor.data is not None:
            entry.buffer = len(model.buffers)
            model.buffers.append(_AlignedBuffer(data=tensor.data.reshape(-1).view(np.uint8)))
        if tensor.operator:
            graph.operators.append(_operator(tensor, operators.index(tensor.operator), index))

    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


def _sorted_tensors(roots: list[Tensor]) -> list[Tensor]:
    """Every tensor after its inputs, depth first, so that a result is read while it is in cache."""
    done: dict[Tensor, None] = {}
    stack = roots[::-1]
    while stack:
        waiting = next((tensor for tensor in stack[-1].inputs if tensor not in done), None)
        if waiting is None:
            done[stack.pop()] = None
        else:
            stack.append(waiting)
    return list(done)


def _operator_code(operator: str) -> Any:
    code = getattr(schema.BuiltinOperator, operator)
    one_byte = min(code, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
    return schema.OperatorCodeT(builtinCode=code, deprecatedBuiltinCode=one_byte)


def _tensor(tensor: Tensor, name: str) -> Any:
    kind = getattr(schema.TensorType, tensor.dtype.upper())
    entry = schema.TensorT(name=name, shape=list(tensor.shape), type=kind, hasRank=True)
    if quant := tensor.quant:
        entry.quantization = schema.QuantizationParametersT(
            scale=list(quant.scales),
            zeroPoint=[quant.zero_point] * len(quant.scales),
            quantizedDimension=quant.axis,
        )
    return entry


def _operator(tensor: Tensor, code: int, index: dict[Tensor, int]) -> Any:
    entry = schema.OperatorT(
        opcodeIndex=code,
        inputs=[index[source] for source in tensor.inputs],
        outputs=[index[result] for result in (tensor.first_output, tensor) if result],
    )
    if table := _OPTIONS.get(tensor.operator):
        entry.builtinOptionsType = getattr(schema.BuiltinOptions, table)
        entry.builtinOptions = getattr(schema, f"{table}T")(**tensor.options)
    elif tensor.options:
        raise ValueError(
            f"{tensor.operator} was given the options {', '.join(tensor.options)}, but has no "
            f"options table. Name its table in `_OPTIONS` of {__name__}."
        )
    return entry
