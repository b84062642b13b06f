"""NVIDIA Jetson: Q/DQ ONNX, from which TensorRT builds an engine on the device."""

from math import prod
from pathlib import Path

import numpy as np
import onnx
import onnx_ir as ir

from uwedge.core.errors import UwedgeError
from uwedge.export.graph import editing as g
from uwedge.export.graph import qdq
from uwedge.export.graph.cost import Costs
from uwedge.export.passes.subpixel import transposed_as_subpixel
from uwedge.export.quantize.profile import QuantizationRules
from uwedge.export.targets.base import Target, Unsupported
from uwedge.export.targets.byte_interface import is_byte_interface, with_byte_interface
from uwedge.export.targets.half import compute_in_half
from uwedge.export.targets.tensorrt_rules import violations
from uwedge.runtime.backends.float_weights import with_float_weights
from uwedge.runtime.backends.tensorrt import FULL_PREFIX, HALF_PREFIX

# Sums over a whole frame, squares and exponentials soon pass FP16's limit of 65,504.
_NEED_RANGE = (
    "ReduceMean",
    "ReduceSum",
    "ReduceSumSquare",
    "ReduceL2",
    "GlobalAveragePool",
    "Pow",
    "Exp",
)


def unsupported(graph: onnx.ModelProto) -> list[Unsupported]:
    """The layers of a float graph that TensorRT cannot run."""
    return violations(g.rewrite(graph, _expand_norm))


def lower(graph: onnx.ModelProto, stem: Path, half: bool) -> list[Path]:
    """Write `stem`.onnx. With `half`, it computes in FP16 wherever that has the range."""
    if not half and any(node.op_type == qdq.QUANTIZE for node in graph.graph.node):
        graph = g.rewrite(graph, _narrow_norm_input)
    graph = g.rewrite(with_byte_interface(graph), _expand_norm, _mark_full_precision)
    if half:
        graph = compute_in_half(graph, _is_full_precision)
    encoded = with_float_weights(graph.SerializeToString())
    if found := violations(onnx.load_from_string(encoded)):
        raise UwedgeError(
            "TensorRT would refuse this model. "
            + " ".join(f"{each.layer}: {each.reason}." for each in found)
            + " Change those layers, or export for another target."
        )
    path = stem.with_name(f"{stem.name}.onnx")
    path.write_bytes(encoded)
    return [path]


def _narrow_norm_input(node: ir.Node) -> bool:
    """Store in FP16 an instance norm's input that could not be INT8: it is read three times."""
    if node.op_type != "InstanceNormalization" or _is_narrow(x := g.operand(node, 0)):
        return False
    wide = g.insert(node, "Cast", [x], f"{node.name}/widen", to=ir.DataType.FLOAT)
    reader = wide.producer()
    node.replace_input_with(0, wide)
    while g.sole_consumer(x) and (movement := g.producer(x, "DepthToSpace", "Slice")):
        reader, x = movement, g.operand(movement, 0)
    assert reader is not None
    name = f"{HALF_PREFIX}{node.name}/narrow"
    reader.replace_input_with(0, g.insert(reader, "Cast", [x], name, to=ir.DataType.FLOAT16))
    return True


def _is_narrow(value: ir.Value | None) -> bool:
    return g.producer(value, qdq.DEQUANTIZE, "Cast") is not None


def _expand_norm(node: ir.Node) -> bool:
    """Write an instance or layer norm out: statistics marked to stay in f32, then a gain and shift.

    TensorRT fuses those two with the activation, addition and Q that follow.
    """
    if node.op_type not in ("InstanceNormalization", "LayerNormalization"):
        return False
    x, *affine = node.inputs
    shape, per_channel = g.shape(x), node.op_type == "InstanceNormalization"
    first = 2 if per_channel else g.attribute(node, "axis", -1) % len(shape)
    axes = list(range(first, len(shape)))

    def add(op_type: str, *inputs: g.Operand) -> ir.Value:
        return g.insert(node, op_type, inputs, f"{node.name}/{op_type}")

    def full(op_type: str, *inputs: g.Operand, **attributes: object) -> ir.Value:
        return g.insert(node, op_type, inputs, f"{FULL_PREFIX}{node.name}/{op_type}", **attributes)

    def for_each_channel(operand: ir.Value | None) -> g.Operand:
        array, sizes = g.constant(operand), [1, -1] + [1] * len(axes)
        return full("Reshape", operand, np.array(sizes)) if array is None else array.reshape(sizes)

    # E[x²] - E[x]² needs no centred copy. It cancels digits, but only those that a narrow x lacks.
    centre = not (per_channel and _is_narrow(x))
    mean = full("ReduceMean", x, axes=axes)
    x = add("Sub", x, mean) if centre else x
    squares = full("ReduceSumSquare", x, axes=axes)
    variance = full("Div", squares, np.array(float(prod(shape[first:]))))
    if not centre:
        variance = full("Max", full("Sub", variance, full("Mul", mean, mean)), np.array(0.0))
    deviation = full("Sqrt", full("Add", variance, np.array(g.attribute(node, "epsilon", 1e-5))))
    if per_channel:
        weight, bias = map(for_each_channel, affine)
        gain = full("Div", weight, deviation)
        shift = bias if centre else full("Sub", bias, full("Mul", mean, gain))
        value = add("Add", add("Mul", x, gain), shift)
    else:
        value = add("Div", x, deviation)
        for op_type, operand in zip(("Mul", "Add"), affine, strict=False):
            value = value if operand is None else add(op_type, value, operand)
    g.replace(node.outputs[0], value)
    return True


def _mark_full_precision(node: ir.Node) -> bool:
    if _is_full_precision(node) or not (is_byte_interface(node) or node.op_type in _NEED_RANGE):
        return False
    node.name = f"{FULL_PREFIX}{node.name}"
    return True


def _is_full_precision(node: ir.Node) -> bool:
    # TensorRT 8 has only f32 Q/DQ, and runs a layer in INT8 only if no Cast follows its DQ.
    quantized = node.op_type == qdq.QUANTIZE or node.op_type == qdq.DEQUANTIZE
    quantized = quantized or any(g.producer(value, qdq.DEQUANTIZE) for value in node.inputs)
    return quantized or str(node.name).startswith(FULL_PREFIX)


TARGET = Target(
    name="jetson",
    engine="tensorrt",
    workstation_engine="onnxruntime",
    rules=QuantizationRules(
        symmetric=True,
        weight_limit=127,
        quantized_outputs=False,
        operators=("Add", "InstanceNormalization"),
    ),
    # Estimated, not measured. Tensor cores run TF32 at a quarter of their INT8 rate, work on 32
    # INT8 channels at a time, and do 50 multiply-adds while one byte crosses memory. A pass reads
    # and writes a value. Depthwise layers run on the far slower CUDA cores.
    costs=Costs(
        float_mac=4.0,
        output_lanes=32,
        input_lanes=32,
        element=400.0,
        depthwise_mac=12.0,
        float_depthwise_mac=16.0,
        norm_passes=1.25,
        int8_norm_passes=0.5,
    ),
    rewrites=(transposed_as_subpixel,),
    unsupported=unsupported,
    lower=lower,
    fast_half=True,
)
