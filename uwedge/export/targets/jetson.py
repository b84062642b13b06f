"""NVIDIA Jetson: Q/DQ ONNX, from which TensorRT builds an engine on the device."""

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
from uwedge.runtime.backends.tensorrt import FULL_PREFIX

# Sums over a whole frame, squares and exponentials soon pass FP16's limit of 65,504.
_NEED_RANGE = ("ReduceMean", "ReduceSum", "ReduceL2", "GlobalAveragePool", "Pow", "Exp")


def unsupported(graph: onnx.ModelProto) -> list[Unsupported]:
    """The layers of a float graph that TensorRT cannot run."""
    return violations(g.rewrite(graph, _expand_norm))


def lower(graph: onnx.ModelProto, stem: Path, half: bool) -> list[Path]:
    """Write `stem`.onnx. With `half`, it computes in FP16 wherever that has the range."""
    graph = g.rewrite(with_byte_interface(graph), _expand_norm, _mark_full_precision)
    if half:
        graph = compute_in_half(graph, _is_full_precision)
    if found := violations(graph):
        raise UwedgeError(
            "TensorRT would refuse this model. "
            + " ".join(f"{each.layer}: {each.reason}." for each in found)
            + " Change those layers, or export for another target."
        )
    path = stem.with_name(f"{stem.name}.onnx")
    onnx.save(graph, path)
    return [path]


def _expand_norm(node: ir.Node) -> bool:
    """Write an instance or layer norm out, in nodes that are marked to stay in f32."""
    if node.op_type not in ("InstanceNormalization", "LayerNormalization"):
        return False
    x, *affine = node.inputs
    rank = len(g.shape(x))

    def add(op_type: str, *inputs: g.Operand, **attributes: object) -> ir.Value:
        return g.insert(node, op_type, inputs, f"{FULL_PREFIX}{node.name}/{op_type}", **attributes)

    first = 2 if node.op_type == "InstanceNormalization" else g.attribute(node, "axis", -1) % rank
    axes = list(range(first, rank))
    centred = add("Sub", x, add("ReduceMean", x, axes=axes))
    variance = add("ReduceMean", add("Mul", centred, centred), axes=axes)
    epsilon = np.array(g.attribute(node, "epsilon", 1e-5))
    value = add("Div", centred, add("Sqrt", add("Add", variance, epsilon)))
    for op_type, operand in zip(("Mul", "Add"), affine, strict=False):
        if operand is not None and node.op_type == "InstanceNormalization":
            operand = add("Reshape", operand, np.array([-1] + [1] * len(axes), np.int64))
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
    rules=QuantizationRules(symmetric=True, weight_limit=127, quantized_outputs=False),
    # Estimated, not measured. Tensor cores run TF32 at a quarter of their INT8 rate, work on 32
    # INT8 channels at a time, and do hundreds of multiply-adds while one float crosses memory.
    costs=Costs(float_mac=4.0, output_lanes=32, input_lanes=32, element=400.0),
    rewrites=(transposed_as_subpixel,),
    unsupported=unsupported,
    lower=lower,
)
