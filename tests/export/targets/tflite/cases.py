"""Graphs that cover each operator's forms, and ways to run what they are lowered to."""

import numpy as np
import onnx
from ai_edge_litert import schema_py_generated as schema
from onnx import numpy_helper

from tests.graphs import Builder, run_graph

C, H, W = 6, 10, 12
"""The shape of the features that each case is given."""


def random_frame(model, seed=0):
    _, _, height, width = (d.dim_value for d in model.graph.input[0].type.tensor_type.shape.dim)
    return np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)


def expected(model, frame):
    """onnxruntime's picture, in 8-bit steps and not rounded."""
    planes = frame.transpose(2, 0, 1)[None].astype(np.float32) / 255
    return run_graph(model, planes)[0].transpose(1, 2, 0).clip(0, 1) * 255


def operators(path):
    """The names of a file's operators, in order."""
    model = schema.ModelT.InitFromPackedBuf(path.read_bytes())
    names = {code: name for name, code in vars(schema.BuiltinOperator).items()}
    codes = [names[code.builtinCode] for code in model.operatorCodes]
    return [codes[operator.opcodeIndex] for operator in model.subgraphs[0].operators]


def around(case, seed=0):
    """A graph that applies `case` to features near zero, and shows its 4-D result as a picture."""
    b = Builder(seed, size=(W, H))
    y = case(b, b.op("Mul", b.conv(b.op("Sub", "frame", 0.5), 3, C), 3.0))
    channels = b.model(y).graph.output[0].type.tensor_type.shape.dim[1].dim_value
    return b.model(b.op("Conv", y, b.weight(channels, 3, 1) / 5, np.full(3, 0.5)))


def rounded(b, x, scale, zero_point=0):
    grid = np.float32(scale), np.uint8(zero_point)
    return b.op("DequantizeLinear", b.op("QuantizeLinear", x, *grid), *grid)


def int8_conv(b, x, weight, bias, **attributes):
    scales = np.abs(weight).max(axis=(1, 2, 3)) / 127
    steps = np.rint(weight / scales[:, None, None, None]).astype(np.int8)
    weight = b.op("DequantizeLinear", steps, scales, np.zeros(len(scales), np.int8), axis=0)
    return b.op("Conv", x, weight, bias, **attributes)


def quantized(model):
    """A canonical graph with INT8 weights and Q/DQ around every Conv, ranged on one frame."""
    probe = onnx.ModelProto.FromString(model.SerializeToString())
    planes = random_frame(model).transpose(2, 0, 1)[None].astype(np.float32) / 255
    constants = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    b = Builder()
    b.constants = list(model.graph.initializer)

    def ranged(x, name):
        probe.graph.output[0].CopyFrom(onnx.ValueInfoProto(name=name))
        values = planes if name == "frame" else run_graph(probe, planes)
        low, high = min(values.min(), 0), max(values.max(), 1e-3)
        return rounded(b, x, (high - low) / 255, round(-low / (high - low) * 255))

    for node in model.graph.node:
        if node.op_type != "Conv":
            b.nodes.append(node)
            continue
        x, weight, bias = node.input
        attributes = {a.name: onnx.helper.get_attribute_value(a) for a in node.attribute}
        ranged(int8_conv(b, ranged(x, x), constants[weight], bias, **attributes), node.output[0])
        b.nodes[-1].output[0] = node.output[0]
    b.size = planes.shape[:1:-1]
    return b.model(model.graph.output[0].name)


def _op(op_type, *constants, **attributes):
    return lambda b, x: b.op(op_type, x, *constants, **attributes)


def _chain(*steps):
    def apply(b, x):
        for step in steps:
            x = step(b, x)
        return x

    return apply


def _conv(op_type, *shape, **attributes):
    return lambda b, x: b.op(op_type, x, b.normal(*shape), **attributes)


def _resize(mode, grid, scale=None, size=None, **attributes):
    target = ([1.0, 1.0, scale, scale],) if scale else ("", [1, C, *size])
    return _op("Resize", "", *target, mode=mode, coordinate_transformation_mode=grid, **attributes)


def _pool(op_type, size, stride, pad=0, **attributes):
    return _op(op_type, kernel_shape=[size] * 2, strides=[stride] * 2, pads=[pad] * 4, **attributes)


def _with_pooled(op_type):
    return lambda b, x: b.op(op_type, b.op("GlobalAveragePool", x), _positive(b, x))


def _gate(*steps):
    return lambda b, x: b.op("Mul", x, _chain(*steps)(b, x))


def _tokens_attention(b, x):
    tokens = b.op("Transpose", b.op("Reshape", x, [1, C, -1]), perm=[0, 2, 1])
    tokens = b.op("LayerNormalization", tokens, b.normal(C, mean=1), b.normal(C))
    heads = b.op("Transpose", b.op("Reshape", tokens, [1, -1, 2, C // 2]), perm=[0, 2, 1, 3])
    scores = b.op("Softmax", b.op("MatMul", heads, b.op("Transpose", heads, perm=[0, 1, 3, 2])))
    mixed = b.op("Transpose", b.op("MatMul", scores, heads), perm=[0, 2, 1, 3])
    mixed = b.op("MatMul", b.op("Reshape", mixed, [1, -1, C]), b.normal(C, C))
    return b.op("Reshape", b.op("Transpose", mixed, perm=[0, 2, 1]), [1, C, H, W])


_positive = _chain(_op("Abs"), _op("Add", 0.5))
_PLAIN = "Abs Atan Cos Elu Erf Exp HardSigmoid HardSwish LeakyRelu Neg Relu Selu Sigmoid Sin Tanh"


def _masks(op_type):
    def case(b, x):
        masks = b.op("Greater", x, 0.0), b.op("Not", b.op("Less", b.op("Abs", x), 0.5))
        return b.op("Where", b.op(op_type, *masks), x, 0.3)

    return case


_GRID = np.random.default_rng(0).uniform(-1.5, 1.5, (1, 7, 9, 2))
_RAMP = np.linspace(0.5, 1.5, C)

CASES = {
    **{name: _op(name) for name in _PLAIN.split()},
    **{name: _chain(_positive, _op(name)) for name in ("Log", "Sqrt", "Reciprocal")},
    **{name: _with_pooled(name) for name in ("Add", "Sub", "Mul", "Div", "Min", "Max")},
    **{f"Pow {p}": _chain(_positive, _op("Pow", p)) for p in (0.5, 1.0, 2.0, 3.0, -0.7)},
    "Softplus of large values": _chain(_op("Mul", 200.0), _op("Softplus"), _op("Div", 200.0)),
    "Softplus": _op("Softplus"),
    "Elu with alpha": _op("Elu", alpha=2.5),
    "PRelu": _op("PRelu", (_RAMP - 1).reshape(C, 1, 1)),
    "PRelu with one slope": _op("PRelu", [1.5]),
    "PRelu by column": _op("PRelu", np.linspace(0, 1, W)),
    "Clip": _op("Clip", -0.3, 0.4),
    "Clip above": _op("Clip", "", 0.4),
    "Mul by column": _op("Mul", np.linspace(0, 1, W)),
    "Where": lambda b, x: b.op("Where", b.op("Greater", x, 0.0), x, b.op("Mul", x, 0.1)),
    "Where with scalar": lambda b, x: b.op("Where", b.op("Less", x, 0.0), 0.0, x),
    **{name: _chain(_op("Mul", 3.0), _op(name)) for name in ("Ceil", "Floor", "Round", "Sign")},
    **{
        name: _chain(_op("Relu"), _op(name, 0.0), _op("Cast", to=onnx.TensorProto.FLOAT))
        for name in ("Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual")
    },
    **{f"Mask {op}": _masks(op) for op in ("And", "Or", "Xor")},
    "Cast through integers": _chain(_op("Mul", 3.0), _op("Cast", to=7), _op("Cast", to=1)),
    **{
        op: _chain(_op(op, axis=2), _op("Cast", to=1), _op("Div", 9.0))
        for op in ("ArgMax", "ArgMin")
    },
    "CumSum": _op("CumSum", 1, exclusive=1, reverse=1),
    "GatherElements": _op("GatherElements", np.arange(-6, 6).reshape(1, 2, 3, 2), axis=2),
    "TopK": lambda b, x: b.op("TopK", x, [4], outputs=2, axis=1, largest=0)[0],
    **{
        f"GridSample {mode} {padding}": _op(
            "GridSample", _GRID, mode=mode, padding_mode=padding, align_corners=corners
        )
        for mode, padding, corners in (("bilinear", "reflection", 1), ("nearest", "zeros", 0))
    },
    "Sum": lambda b, x: b.op("Sum", x, b.op("Relu", x), 0.2),
    "Conv strided": _conv("Conv", 4, C, 3, 3, strides=[2, 2], pads=[1] * 4),
    "Conv lopsided": _conv("Conv", 2, C, 2, 5, strides=[1, 2], pads=[0, 3, 1, 0]),
    "Conv overpadded": _conv("Conv", 3, C, 1, 1, pads=[2] * 4),
    "Conv dilated": _conv("Conv", 4, C, 3, 3, dilations=[2, 3], pads=[2, 3, 2, 3]),
    "Conv grouped": _conv("Conv", 4, C // 2, 3, 3, group=2),
    "Conv depthwise": _conv("Conv", 2 * C, 1, 3, 3, group=C, dilations=[2, 2]),
    "Conv of one channel": _chain(_op("ReduceMax", axes=[1]), _conv("Conv", 2, 1, 3, 3)),
    "Conv in 1-D": _gate(
        *(_op("GlobalMaxPool"), _op("Reshape", [1, 1, C])),
        *(_conv("Conv", 1, 1, 3, pads=[1, 1]), _op("Relu"), _op("Reshape", [1, C, 1, 1])),
    ),
    "ConvTranspose": _conv(
        "ConvTranspose", C, 4, 3, 3, strides=[2, 2], pads=[1] * 4, output_padding=[1, 1]
    ),
    "ConvTranspose past its windows": _conv(
        "ConvTranspose", C, 4, 2, 2, strides=[3, 2], output_padding=[2, 1]
    ),
    "ConvTranspose grouped": _conv("ConvTranspose", C, 2, 3, 3, group=3, dilations=[2, 1]),
    "InstanceNormalization": _op("InstanceNormalization", _RAMP, _RAMP - 1, epsilon=0.1),
    "LayerNormalization of channels": _chain(
        _op("Transpose", perm=[0, 2, 3, 1]),
        _op("LayerNormalization", _RAMP, _RAMP - 1),
        _op("Transpose", perm=[0, 3, 1, 2]),
    ),
    "LayerNormalization of all": _op("LayerNormalization", np.full((C, H, W), 0.7), axis=1),
    "group norm": _chain(
        _op("Reshape", [1, 2, -1]),
        _op("InstanceNormalization", [1.0, 0.5], [0.0, 0.2]),
        _op("Reshape", [1, C, H, W]),
    ),
    **{
        f"{name} {axes}": _op(name, axes=axes)
        for name in ("ReduceMean", "ReduceMax", "ReduceMin", "ReduceL2")
        for axes in ([1], [2], [-1], [2, 3])
    },
    "ReduceSum": _op("ReduceSum", [1]),
    "ReduceMean of all": _gate(_op("ReduceMean", keepdims=0)),
    "ReduceMax dropping rows": _chain(
        _op("ReduceMax", axes=[2], keepdims=0), _op("Unsqueeze", [3])
    ),
    **{f"Softmax {axis}": _op("Softmax", axis=axis) for axis in (1, 2, -1)},
    "Gemm": _gate(
        *(_op("GlobalMaxPool"), _op("Flatten")),
        _op("Gemm", np.tri(C) / 4, _RAMP, transB=1, alpha=0.5, beta=0.3),
        _op("Unsqueeze", [2, 3]),
    ),
    "MatMul by a vector": _chain(_op("MatMul", np.linspace(0, 1, W)), _op("Unsqueeze", [2])),
    "attention over tokens": _tokens_attention,
    **{
        f"Pad {m}": _op("Pad", [0, 0, 3, 1, 0, 0, 2, 4], mode=m)
        for m in ("constant", "reflect", "edge")
    },
    "Pad with a value": _op("Pad", [0, 1, 2, -1, 0, 0, -2, 1], 0.7),
    "Slice": _op("Slice", [1, -7], [4, -1], [1, 3]),
    "Slice backwards": _op("Slice", [-1, 1], [-99, 99], [1, 2], [-1, 3]),
    "Split": lambda b, x: b.op("Sub", *b.op("Split", x, axis=3, outputs=2)),
    "Concat of many": lambda b, x: b.op("Concat", *[x, b.op("Neg", x)] * 4, axis=-2),
    "Slice of many channels": _chain(_op("Tile", [1, 3, 1, 1]), _op("Slice", [5], [9], [1])),
    "ReduceMax of many channels": _chain(_op("Tile", [1, 3, 1, 1]), _op("ReduceMax", axes=[1])),
    "Gather": _op("Gather", [2, -1, 0, 1], axis=1),
    "Gather of many": _op("Gather", np.arange(80) * 5 % W, axis=3),
    "Gather of one": _chain(_op("Gather", 2, axis=1), _op("Unsqueeze", [1])),
    "Squeeze": _gate(_op("ReduceMax", axes=[1]), _op("Squeeze", [0, 1])),
    "Expand": _chain(_op("GlobalMaxPool"), _op("Expand", [1, 1, 4, 5])),
    "Tile": _op("Tile", [1, 2, 1, 3]),
    "Transpose": _op("Transpose", perm=[0, 3, 1, 2]),
    "Reshape": _op("Reshape", [1, 4, 9, 20]),
    "channel shuffle": _chain(
        _op("Reshape", [1, 2, 3, H, W]),
        _op("Transpose", perm=[0, 2, 1, 3, 4]),
        _op("Reshape", [1, C, H, W]),
    ),
    "windows": _chain(
        _op("Reshape", [1, C, 5, 2, 4, 3]),
        _op("Transpose", perm=[0, 1, 3, 5, 2, 4]),
        _op("Reshape", [1, C * 6, 5, 4]),
    ),
    **{
        f"DepthToSpace {m}": _chain(
            _op("SpaceToDepth", blocksize=2), _op("DepthToSpace", blocksize=2, mode=m)
        )
        for m in ("DCR", "CRD")
    },
    "MaxPool": _pool("MaxPool", 3, 2, 1),
    "MaxPool with ceil_mode": _pool("MaxPool", 3, 2, ceil_mode=1),
    "AveragePool": _pool("AveragePool", 3, 3),
    "AveragePool without its padding": _pool("AveragePool", 3, 1, 1),
    "AveragePool with ceil_mode": _pool("AveragePool", 3, 2, 1, ceil_mode=1, count_include_pad=1),
    **{f"AveragePool of {s}": _pool("AveragePool", 1, s) for s in (1, 2)},
    "Resize nearest": _resize("nearest", "asymmetric", 3.0, nearest_mode="floor"),
    "Resize nearest down": _resize("nearest", "half_pixel", 0.5),
    "Resize nearest to a size": _resize(
        "nearest", "asymmetric", size=(13, 17), nearest_mode="floor"
    ),
    **{
        f"Resize {mode} {grid}": _resize(mode, grid, size=(17, 7))
        for mode in ("linear", "cubic")
        for grid in ("half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric")
    },
    "Resize linear by an inexact scale": _resize("linear", "half_pixel", 1.37),
}
