"""Small random image-to-image graphs, and a way to run any graph."""

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from uwedge.export.passes.canonicalize import canonicalize


def run_graph(model, x):
    """The output of `model` for `x`, float32 [1, 3, H, W], with onnxruntime's optimizer off."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    return session.run(None, {model.graph.input[0].name: x})[0]


def random_input(model, seed=0):
    dims = [dim.dim_value for dim in model.graph.input[0].type.tensor_type.shape.dim]
    return np.random.default_rng(seed).random(dims, np.float32)


def assert_same_function(before, after):
    onnx.checker.check_model(after, full_check=True)
    x = random_input(before)
    np.testing.assert_allclose(run_graph(after, x), run_graph(before, x), atol=1e-4, rtol=1e-4)


def op_types(model):
    return [node.op_type for node in model.graph.node]


class Builder:
    """Writes a graph node by node. Values are names; arrays and floats become constants."""

    def __init__(self, seed=0, size=(24, 16)):
        self.rng = np.random.default_rng(seed)
        self.size = size
        self.nodes, self.constants = [], []

    def pick(self, *options):
        return options[self.rng.integers(len(options))]

    def normal(self, *shape, mean=0.0, std=0.2):
        return self.rng.normal(mean, std, shape)

    def constant(self, value):
        array = np.asarray(value)
        array = array.astype(np.float32) if array.dtype == np.float64 else array
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def op(self, op_type, *inputs, outputs=1, **attributes):
        name = f"{op_type.lower()}{len(self.nodes)}"
        names = [v if isinstance(v, str) else self.constant(v) for v in inputs]
        results = [f"{name}_{i}" for i in range(outputs)]
        self.nodes.append(helper.make_node(op_type, names, results, name, **attributes))
        return results[0] if outputs == 1 else results

    def weight(self, inputs, outputs, kernel=3):
        return self.normal(outputs, inputs, kernel, kernel, std=(inputs * kernel**2) ** -0.5)

    def conv(self, x, inputs, outputs, kernel=3, stride=1, dilation=1, group=1, mode="constant"):
        pad = dilation * (kernel - 1) // 2
        if mode != "constant":
            x, pad = self.op("Pad", x, [0, 0, pad, pad] * 2, mode=mode), 0
        weight = self.weight(inputs // group, outputs, kernel)
        attributes = {"pads": [pad] * 4, "strides": [stride] * 2, "dilations": [dilation] * 2}
        return self.op("Conv", x, weight, self.normal(outputs), group=group, **attributes)

    def resize(self, x, scale, mode="nearest", grid="asymmetric"):
        attributes = {"mode": mode, "coordinate_transformation_mode": grid, "nearest_mode": "floor"}
        return self.op("Resize", x, "", [1.0, 1.0, scale, scale], **attributes)

    def model(self, output):
        """The graph as written, from "frame" to `output`."""
        width, height = self.size
        frame = helper.make_tensor_value_info("frame", TensorProto.FLOAT, [1, 3, height, width])
        result = helper.make_tensor_value_info(output, TensorProto.FLOAT, [None] * 4)
        graph = helper.make_graph(self.nodes, "random", [frame], [result], self.constants)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
        return onnx.shape_inference.infer_shapes(model, strict_mode=True)


# Each block takes a builder, a full-size map and its channel count, and keeps that shape.


def activation(b, x, c):
    kind = b.pick("Relu", "LeakyRelu", "PRelu", "Clip", "Tanh", "HardSwish", "Elu", "Sigmoid")
    extra = {"PRelu": [b.normal(c, 1, 1)], "Clip": [0.0, 6.0]}.get(kind, [])
    return b.op(kind, b.conv(x, c, c, b.pick(1, 3, 5)), *extra)


def norm(b, x, c):
    x, gain, bias = b.conv(x, c, c), b.normal(c, mean=1), b.normal(c)
    if b.pick(True, False):
        return b.op("Relu", b.op("InstanceNormalization", x, gain, bias))
    statistics = b.normal(c), b.rng.uniform(0.5, 2, c)
    return b.op("Relu", b.op("BatchNormalization", x, gain, bias, *statistics))


def residual(b, x, c):
    mode = b.pick("constant", "reflect", "edge")
    for _ in range(2):
        inner = b.op("Relu", b.conv(x, c, c, mode=mode))
        x = b.op("Add", x, b.op("Mul", b.conv(inner, c, c, mode=mode), 0.5))
    return x


def concat(b, x, c):
    joined = b.op("Concat", b.op("Relu", b.conv(x, c, 4)), x, "frame", axis=1)
    return b.op("Relu", b.conv(joined, c + 7, c))


def split(b, x, c):
    first, second = b.op("Split", b.conv(x, c, 2 * c, 1), [c, c], axis=1, outputs=2)
    return b.op("Mul", first, b.op("Sigmoid", second))


def shared(b, x, c):
    weight = b.constant(b.weight(c, c))
    for _ in range(2):
        x = b.op("Relu", b.op("Conv", x, weight, pads=[1] * 4))
    return x


def affine(b, x, c):
    x = b.op("Relu", x)
    for _ in range(3):
        x = b.op(
            b.pick("Mul", "Add", "Sub", "Div"), x, b.rng.uniform(0.5, 1.5, b.pick((), (c, 1, 1)))
        )
    return b.conv(x, c, c, group=b.pick(1, 2), mode=b.pick("constant", "reflect"))


def branches(b, x, c):
    return b.conv(b.op("Add", b.conv(x, c, c, 1), b.conv(x, c, c, b.pick(3, 5))), c, c, 1)


def channel_gate(b, x, c):
    pooled = b.op("Flatten", b.op(b.pick("GlobalAveragePool", "GlobalMaxPool"), x))
    hidden = b.op("Relu", b.op("Gemm", pooled, b.normal(4, c), b.normal(4), transB=1))
    gate = b.op(b.pick("Sigmoid", "HardSigmoid"), b.op("MatMul", hidden, b.normal(4, c)))
    return b.op("Mul", x, b.op("Reshape", gate, [1, c, 1, 1]))


def spatial_gate(b, x, c):
    maps = [b.op(kind, x, axes=[1]) for kind in ("ReduceMean", "ReduceMax")]
    return b.op("Mul", x, b.op("Sigmoid", b.conv(b.op("Concat", *maps, axis=1), 2, 1, 7)))


def attention(b, x, c):
    width, height = b.size
    q, k, v = (b.op("Reshape", b.conv(x, c, c, 1), [1, c, -1]) for _ in range(3))
    scores = b.op(
        "Div", b.op("MatMul", q, b.op("Transpose", k, perm=[0, 2, 1])), 1.0 * width * height
    )
    mixed = b.op("MatMul", b.op("Softmax", scores, axis=-1), v)
    return b.op("Add", x, b.op("Reshape", mixed, [1, c, height, width]))


def grouped(b, x, c):
    return b.op("Relu", b.conv(x, c, c, dilation=b.pick(1, 2), group=b.pick(1, 2, c)))


def transposed(b, x, c):
    small = b.op("Relu", b.conv(x, c, 2 * c, stride=2))
    kernel, pad, extra = b.pick((2, 0, 0), (3, 1, 1), (4, 1, 0))
    attributes = {"strides": [2, 2], "pads": [pad] * 4, "output_padding": [extra] * 2}
    weight = b.weight(c, 2 * c, kernel)
    return b.op("Relu", b.op("ConvTranspose", small, weight, b.normal(c), **attributes))


def resized(b, x, c):
    small = b.op(b.pick("MaxPool", "AveragePool"), x, kernel_shape=[2, 2], strides=[2, 2])
    how = b.pick(("nearest", "asymmetric"), ("linear", "half_pixel"), ("linear", "align_corners"))
    return b.op("Add", x, b.op("Relu", b.conv(b.resize(small, 2.0, *how), c, c)))


def shuffled(b, x, c):
    packed = b.conv(b.op("SpaceToDepth", x, blocksize=2), 4 * c, 4 * c, 1)
    return b.op("DepthToSpace", b.op("Relu", packed), blocksize=2, mode=b.pick("DCR", "CRD"))


BLOCKS = (
    *(activation, norm, residual, concat, split, shared, affine, branches),
    *(channel_gate, spatial_gate, attention, grouped, transposed, resized, shuffled),
)


def raw_graph(seed, size=(24, 16), blocks=None, channels=8):
    """A stem, `blocks` and a head, as an exporter might write them. `size` is even.

    By default there are three blocks, and any `len(BLOCKS)` consecutive seeds use them all.
    """
    b = Builder(seed, size)
    x = b.pick("frame", None) or b.op("Sub", b.op("Mul", "frame", 2.0), 1.0)
    x = b.op("Relu", b.conv(x, 3, channels, b.pick(3, 5), mode=b.pick("constant", "reflect")))
    for block in blocks or (BLOCKS[seed % len(BLOCKS)], b.pick(*BLOCKS), b.pick(*BLOCKS)):
        x = block(b, x, channels)
    x = b.conv(x, channels, 3, b.pick(3, 7), mode=b.pick("constant", "reflect"))
    match b.pick("tanh", "sigmoid", "residual"):
        case "tanh":
            return b.model(b.op("Div", b.op("Add", b.op("Tanh", x), 1.0), 2.0))
        case "sigmoid":
            return b.model(b.op("Sigmoid", x))
    return b.model(b.op("Add", "frame", b.op("Mul", x, 0.1)))


def random_graph(seed, size=(24, 16), blocks=None, channels=8):
    """`raw_graph` in canonical form."""
    return canonicalize(raw_graph(seed, size, blocks, channels))
