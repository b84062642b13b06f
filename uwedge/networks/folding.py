"""Computing ahead of time whatever in a graph does not depend on the picture."""

import logging
from unittest.mock import patch

import numpy as np
import onnx_ir as ir
from onnx_ir.passes import common


def fold_constants(model: ir.Model) -> None:
    """Replace each such value by an initializer, in place, and infer the shapes of the rest."""
    from onnxscript import optimizer  # Slow to import, and reading a checkpoint does not need it.

    # It warns of each Split that it leaves to `_fold_splits`.
    with patch.object(
        logging.getLogger("onnxscript.optimizer._constant_folding"), "disabled", True
    ):
        while optimizer.fold_constants_ir(
            model, onnx_shape_inference=True, output_size_limit=2**31, should_fold=lambda node: True
        ).modified or _fold_splits(model.graph):
            common.RemoveUnusedNodesPass()(model)
    common.LiftConstantsToInitializersPass(lift_all_constants=True, size_limit=0)(model)
    common.RemoveUnusedNodesPass()(model)


def _fold_splits(graph: ir.Graph) -> bool:
    folded = False
    for node in [node for node in graph if node.op_type == "Split"]:
        given = [ir.convenience.get_const_tensor(value) for value in node.inputs if value]
        arrays = [tensor.numpy() for tensor in given if tensor is not None]
        if len(arrays) < len(given):
            continue
        axis, count = node.attributes.get_int("axis", 0), len(node.outputs)
        sizes = arrays[1] if arrays[1:] else [-(-arrays[0].shape[axis] // count)] * count
        parts = np.split(arrays[0], np.cumsum(sizes)[:-1], axis)
        nodes = [ir.node("Constant", [], {"value": ir.tensor(part.copy())}) for part in parts]
        results = [constant.outputs[0] for constant in nodes]
        ir.convenience.replace_nodes_and_values(graph, node, [node], nodes, node.outputs, results)
        folded = True
    return folded
