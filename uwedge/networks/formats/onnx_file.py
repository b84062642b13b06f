"""Reading an ONNX file and the weights that it keeps in files beside it."""

from pathlib import Path

import onnx
import onnx.inliner

from uwedge.core.errors import UwedgeError

_QUANTIZED = ("QuantizeLinear", "QLinear", "Integer")


def load_onnx(path: Path, data: bytes) -> onnx.ModelProto:
    """A self-contained float model of standard operators."""
    model = onnx.load_from_string(data)
    if not model.graph.node or not model.opset_import:
        raise EOFError("it holds no complete graph")
    try:
        # onnx confines these reads to plain files inside the folder.
        onnx.load_external_data_for_model(model, str(path.absolute().parent))
    except (onnx.checker.ValidationError, OSError, ValueError) as error:
        raise UwedgeError(
            f"{path} keeps its weights in another file, which must be a plain file in the same "
            f"folder: {error}"
        ) from error
    if model.graph.sparse_initializer:
        raise UwedgeError(f"{path} holds sparse tensors. Export it again with dense weights.")
    if model.functions:
        model = onnx.inliner.inline_local_functions(model)
    _check_operators(path, model.graph)
    return model


def _check_operators(path: Path, graph: onnx.GraphProto) -> None:
    for node in graph.node:
        if any(mark.lower() in node.op_type.lower() for mark in _QUANTIZED):
            raise UwedgeError(
                f"{path} is already quantized. Use the float model: uwedge does the quantizing."
            )
        if node.domain not in ("", "ai.onnx"):
            raise UwedgeError(
                f"{path} uses the custom operator {node.domain}.{node.op_type} at {node.name!r}. "
                "Only standard ONNX operators are run: export the network again without it, "
                "and without any engine's optimiser."
            )
        for attribute in node.attribute:
            _check_operators(path, attribute.g)
