"""Layers that OpenVINO's CPU plugin would compute wrongly or very slowly as they are written."""

import numpy as np
import onnx_ir as ir

from uwedge.export.graph import editing as g

_SHUT = -30.0
"""The sigmoid of this is 1e-13."""


def bound_gate(node: ir.Node) -> bool:
    """Keep a shut channel gate from making denormal numbers, which slow a CPU twenty times."""
    if node.op_type != "Sigmoid" or g.shape(node.inputs[0])[2:] != (1, 1):
        return False
    if g.producer(node.inputs[0], "Clip"):
        return False
    bounded = g.insert(
        node, "Clip", [node.inputs[0], np.array(_SHUT), np.array(-_SHUT)], f"{node.name}/bound"
    )
    node.replace_input_with(0, bounded)
    return True


def keep_activation_after_pool(node: ir.Node) -> bool:
    """OpenVINO moves an activation ahead of a max pool even if it falls somewhere, as GELU does."""
    readers = {reader.op_type for reader in node.outputs[0].consumers()}
    if node.op_type != "MaxPool" or not readers & {"Mul", "HardSwish", "Abs", "Neg", "Pow"}:
        return False
    g.append(node.outputs[0], "Max", [np.array(-65504.0)], f"{node.name}/unfused")
    return True
