"""Running a user's ONNX model, and fixing its size for export."""

import re
from typing import Any

import numpy as np
import onnx
import onnxruntime  # type: ignore[import-untyped]
from onnx import TensorProto, helper, numpy_helper

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size
from uwedge.networks.conventions import Floats
from uwedge.networks.norms import batch_norms_to_instance_norms
from uwedge.networks.opsets import convert_opset
from uwedge.networks.same_padding import write_out_same_padding

_OTHER_FLOATS = (TensorProto.FLOAT16, TensorProto.BFLOAT16, TensorProto.DOUBLE)
_FLOATS = (TensorProto.FLOAT, *_OTHER_FLOATS)
_FATAL_ONLY = 4


def open_session(model: onnx.ModelProto) -> Any:
    """A quiet onnxruntime session that runs `model` as written and keeps no memory between runs."""
    options = onnxruntime.SessionOptions()
    options.log_severity_level = _FATAL_ONLY
    options.enable_cpu_mem_arena = False
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(
        model.SerializeToString(), options, ["CPUExecutionProvider"]
    )


def float_weights(model: onnx.ModelProto) -> dict[str, Floats]:
    """The model's floating-point initializers, by name."""
    floats = (tensor for tensor in model.graph.initializer if tensor.data_type in _FLOATS)
    return {tensor.name: numpy_helper.to_array(tensor).astype(np.float32) for tensor in floats}


class OnnxRunner:
    """An ONNX model with one image input, channels first or last, in any float precision.

    Attributes:
        size: the (width, height) that the file declares, if it does.
    """

    def __init__(self, model: onnx.ModelProto) -> None:
        """Changes `model` in place. Its input size becomes dynamic, so that it can be probed."""
        graph = model.graph
        stored = {tensor.name for tensor in graph.initializer}
        inputs = [value for value in graph.input if value.name not in stored]
        _check_inputs(inputs)
        self._input = inputs[0].name
        shape = [dim.dim_value for dim in inputs[0].type.tensor_type.shape.dim] or [0] * 4
        outputs = [value.name for value in graph.output]
        _name_after_layers(graph)
        to_float32(graph)
        if shape[1] != 3 and shape[3] == 3:
            shape = [shape[0], 3, *shape[1:3]]
            self._input = _move_channels_first(graph, self._input)
        self.size: Size | None = (shape[3], shape[2]) if min(shape[2:]) > 0 else None
        self._outputs = dict(zip(outputs, (value.name for value in graph.output), strict=True))
        del graph.value_info[:], graph.input[:]
        graph.input.append(_value(self._input, [1, 3, "height", "width"]))
        for value in graph.output:
            value.type.tensor_type.ClearField("shape")
        model.ir_version = max(model.ir_version, 4)  # Before 4, weights had to be inputs too.
        batch_norms_to_instance_norms(graph)
        write_out_same_padding(graph)
        self._model = model
        self._session = open_session(model)

    def __call__(self, image: Floats) -> dict[str, Floats]:
        results = self._session.run(None, {self._input: image})
        return dict(zip(self._outputs, results, strict=True))

    def trace(self, size: Size, output: str) -> onnx.ModelProto:
        model = onnx.ModelProto()
        model.CopyFrom(self._model)
        del model.graph.input[:], model.graph.output[:]
        model.graph.input.append(_value(self._input, [1, 3, size[1], size[0]]))
        model.graph.output.append(_value(self._outputs[output], None))
        return convert_opset(model)


def _value(name: str, shape: list[int | str] | None) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)


def _check_inputs(inputs: list[onnx.ValueInfoProto]) -> None:
    if len(inputs) == 1:
        tensor = inputs[0].type.tensor_type
        if tensor.elem_type in _FLOATS and len(tensor.shape.dim) in (0, 4):
            return
    listed = ", ".join(helper.printable_value_info(value) for value in inputs)
    raise UwedgeError(
        f"The ONNX model takes {listed or 'nothing'}. Export it again with one float input, "
        "[1,3,H,W] or [1,H,W,3]."
    )


def _name_after_layers(graph: onnx.GraphProto) -> None:
    """PyTorch's newer exporter numbers its nodes, and keeps their layers in metadata."""
    for node in graph.node:
        for entry in node.metadata_props:
            scopes = re.findall(r"'([^']*)'", entry.value)
            if entry.key == "pkg.torch.onnx.name_scopes" and len(scopes) > 2:
                node.name = f"/{scopes[-2]}/{node.name.removeprefix('node_')}"


def to_float32(graph: onnx.GraphProto) -> None:
    """Make every constant and cast of another float type float32, in place."""
    constants = (a.t for node in graph.node for a in node.attribute)
    for tensor in (*graph.initializer, *constants):
        if tensor.data_type in _OTHER_FLOATS:
            values = numpy_helper.to_array(tensor).astype(np.float32)
            tensor.CopyFrom(numpy_helper.from_array(values, tensor.name))
    for attribute in (a for node in graph.node if node.op_type == "Cast" for a in node.attribute):
        if attribute.name == "to" and attribute.i in _OTHER_FLOATS:
            attribute.i = TensorProto.FLOAT
    for value in graph.output:
        if value.type.tensor_type.elem_type in _OTHER_FLOATS:
            value.type.tensor_type.elem_type = TensorProto.FLOAT


def _move_channels_first(graph: onnx.GraphProto, image: str) -> str:
    """Give a Keras-style graph [1,3,H,W] input and outputs. Returns the new input's name."""
    planes = f"{image}_planes"
    graph.node.insert(0, helper.make_node("Transpose", [planes], [image], perm=[0, 2, 3, 1]))
    for value in graph.output:
        if len(value.type.tensor_type.shape.dim) in (0, 4):
            pixels, value.name = value.name, f"{value.name}_planes"
            graph.node.append(
                helper.make_node("Transpose", [pixels], [value.name], perm=[0, 3, 1, 2])
            )
    return planes
