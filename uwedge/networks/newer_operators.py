"""What opsets 18 and later added, written in opset 17. Shapes must be static."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
import onnx_ir as ir
import onnxruntime  # type: ignore[import-untyped]
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from uwedge.networks.formulas import grid_points

_SAMPLING_MODES = {"linear": "bilinear", "cubic": "bicubic"}


def restate(node: ir.Node) -> ir.Value | None:
    """Change `node` in place, or insert nodes before it and return the value that replaces it."""
    rule = RULES.get(node.op_type)
    return rule(node) if rule else None


def _constant(node: ir.Node, values: NDArray[Any]) -> ir.Value:
    """A new initializer in the graph of `node`."""
    assert node.graph is not None
    name = f"{node.outputs[0].name}_constant{len(node.graph.initializers)}"
    value = ir.Value(name=name, const_value=ir.tensor(values, name=name))
    node.graph.register_initializer(value)
    return value


def _insert(node: ir.Node, op_type: str, *inputs: Any, **attributes: Any) -> ir.Value:
    values = [x if isinstance(x, ir.Value) else _constant(node, np.array(x)) for x in inputs]
    new = ir.node(op_type, values, attributes, name=f"{node.name}/{op_type}")
    node.prepend(new)
    new.name = f"{new.name}_{new.outputs[0].name}"
    return new.outputs[0]


def _given(node: ir.Node, index: int) -> Any:
    """A constant input as Python numbers, or None if it is left out."""
    if index >= len(node.inputs) or (value := node.inputs[index]) is None:
        return None
    if value.const_value is None:
        raise ValueError(f"input {index} of layer {node.name!r} is computed, and must be constant")
    return value.const_value.numpy().tolist()


def _shape(value: ir.Value | None) -> tuple[int, ...]:
    if value is None or value.shape is None or not value.shape.is_static():
        raise ValueError(f"the shape of {value} depends on the picture")
    return value.shape.numpy()


def _affine_grid(node: ir.Node) -> ir.Value:
    sides = _given(node, 1)[2:]
    points = grid_points(sides, bool(node.attributes.get_int("align_corners")))
    mapped = _insert(
        node, "MatMul", points, _insert(node, "Transpose", node.inputs[0], perm=[0, 2, 1])
    )
    return _insert(node, "Reshape", mapped, [-1, *sides, len(sides)])


def _col2im(node: ir.Node) -> ir.Value:
    """As a transposed convolution whose kernels each hold a single one."""
    size, kernel = np.array(_given(node, 1)), np.array(_given(node, 2))
    options = {
        name: list(node.attributes.get_ints(name, default))
        for name, default in (
            ("dilations", [1] * len(size)),
            ("strides", [1] * len(size)),
            ("pads", [0] * 2 * len(size)),
        )
    }
    room = size + np.reshape(options["pads"], (2, -1)).sum(0) - (kernel - 1) * options["dilations"]
    steps, rest = np.divmod(room - 1, options["strides"])
    taps = math.prod(kernel)
    patches = _insert(node, "Reshape", node.inputs[0], [-1, taps, *(steps + 1)])
    ones = np.eye(taps, dtype=np.float32).reshape(taps, 1, *kernel)
    summed = _insert(node, "ConvTranspose", patches, ones, output_padding=rest.tolist(), **options)
    return _insert(node, "Reshape", summed, [_shape(node.inputs[0])[0], -1, *size])


def _dft(node: ir.Node) -> None:
    if "axis" not in node.attributes and node.graph and node.graph.opset_imports[""] >= 20:
        axis = _given(node, 2)
        node.attributes.add(ir.AttrInt64("axis", -2 if axis is None else axis))
        node.resize_inputs(2)


def _grid_sample(node: ir.Node) -> None:
    if mode := _SAMPLING_MODES.get(node.attributes.get_string("mode", "")):
        node.attributes.add(ir.AttrString("mode", mode))


def _pad(node: ir.Node) -> ir.Value | None:
    axes, wraps = _given(node, 3), node.attributes.get_string("mode") == "wrap"
    if axes is None and not wraps:
        return None
    x, sizes = node.inputs[0], _shape(node.inputs[0])
    pads = np.zeros((2, len(sizes)), np.int64)
    pads[:, axes or slice(None)] = np.reshape(_given(node, 1), (2, -1))
    if not wraps:
        node.resize_inputs(3)
        node.replace_input_with(1, _constant(node, pads.ravel()))
        return None
    for axis, (size, (before, after)) in enumerate(zip(sizes, pads.T, strict=True)):
        x = _insert(node, "Gather", x, np.arange(-before, size + after) % size, axis=axis)
    return x


def _resize(node: ir.Node) -> ir.Value | None:
    policy = node.attributes.get_string("keep_aspect_ratio_policy", "stretch")
    if not node.attributes.get_int("antialias") and "axes" not in node.attributes:
        return None
    before, after = _shape(node.inputs[0]), _shape(node.outputs[0])
    scales = np.ones(len(before), np.float32)
    if by_scales := _given(node, 2):
        scales[list(node.attributes.get_ints("axes", range(len(before))))] = by_scales
    if policy != "stretch":
        return None
    node.attributes.pop("axes", None)
    if not node.attributes.get_int("antialias"):
        index, values = (2, scales) if by_scales else (3, np.array(after))
        node.replace_input_with(index, _constant(node, values))
        return None
    if before[:-2] != after[:-2]:
        return None
    down, across = (
        _resize_matrix(node, before[axis], after[axis], scales[axis] if by_scales else None)
        for axis in (-2, -1)
    )
    return _insert(node, "MatMul", down.T.copy(), _insert(node, "MatMul", node.inputs[0], across))


def _resize_matrix(node: ir.Node, length: int, count: int, scale: float | None) -> NDArray[Any]:
    """[`length`, `count`]: a resize is linear, so resizing the identity's rows gives its matrix."""
    by = np.array([1, 1, 1, scale], np.float32) if scale else np.array([1, 1, length, count])
    resize = helper.make_node("Resize", ["x", "", *([] if scale else [""]), "by"], ["y"])
    resize.attribute.extend(ir.serde.serialize_node(node).attribute)
    x, y = ([helper.make_tensor_value_info(name, TensorProto.FLOAT, None)] for name in "xy")
    graph = helper.make_graph([resize], "resize", x, y, [numpy_helper.from_array(by, "by")])
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 19)])
    session = onnxruntime.InferenceSession(
        model.SerializeToString(), None, ["CPUExecutionProvider"]
    )
    return np.asarray(
        session.run(None, {"x": np.eye(length, dtype=np.float32)[None, None]})[0][0, 0]
    )


def _average_pool(node: ir.Node) -> None:
    if set(node.attributes.get_ints("dilations", [])) == {1}:
        del node.attributes["dilations"]


def _reduce(node: ir.Node) -> ir.Value | None:
    """Before opset 18 the axes were an attribute, and before 20 booleans had no maximum."""
    x, given = node.inputs[0], _given(node, 1)
    axes = [] if given is None else np.ravel(given).tolist()
    if "noop_with_empty_axes" in node.attributes and axes:
        del node.attributes["noop_with_empty_axes"]
    node.resize_inputs(1)
    if axes:
        node.attributes.add(ir.AttrInt64s("axes", axes))
    if x is None or x.dtype != ir.DataType.BOOL:
        return None
    options = {name: node.attributes[name] for name in {"axes", "keepdims"} & set(node.attributes)}
    reduced = _insert(node, node.op_type, _insert(node, "Cast", x, to=TensorProto.FLOAT), **options)
    return _insert(node, "Cast", reduced, to=TensorProto.BOOL)


def _split(node: ir.Node) -> None:
    """Older opsets need the sizes where the parts are not equal."""
    if node.attributes.pop("num_outputs", None) is not None:
        axis = node.attributes.get_int("axis", 0)
        sizes = [part.shape[axis] if part.shape else None for part in node.outputs]
        if all(isinstance(size, int) for size in sizes):
            node.resize_inputs(2)
            node.replace_input_with(1, _constant(node, np.array(sizes, np.int64)))


_REDUCTIONS = ("L1", "L2", "LogSum", "LogSumExp", "Max", "Mean", "Min", "Prod", "SumSquare")
RULES: dict[str, Callable[[ir.Node], ir.Value | None]] = {
    "AffineGrid": _affine_grid,
    "AveragePool": _average_pool,
    "Col2Im": _col2im,
    "DFT": _dft,
    "GridSample": _grid_sample,
    "Pad": _pad,
    "Resize": _resize,
    "Split": _split,
    **{f"Reduce{name}": _reduce for name in _REDUCTIONS},
}
