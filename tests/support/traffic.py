"""Counts the bytes of activations that a `jetson` file moves through memory for one frame.

It is a model of TensorRT's fusions, not a measurement. Each kernel reads its inputs and writes its
outputs once, and weights and caches are left out.

- A conversion (Q, DQ, Cast) belongs to its neighbour, so a tensor is stored in its narrowest form.
- A pointwise layer joins the pointwise kernel that made its input, if nothing else reads that.
- A convolution takes in its ReLU, and ReduceSumSquare is one kernel.
"""

from math import prod

import onnx

from uwedge.export.graph import editing as g

CONVERSIONS = ("QuantizeLinear", "DequantizeLinear", "Cast")
POINTWISE = (
    *("Add", "Sub", "Mul", "Div", "Max", "Min", "Sqrt", "Round", "Clip"),
    *("Relu", "LeakyRelu", "PRelu", "Sigmoid", "HardSigmoid", "HardSwish", "Tanh"),
)


def traffic(model: onnx.ModelProto, fuse: bool = True) -> int:
    """Bytes read and written. Without `fuse`, only conversions and ReLUs are free."""
    graph = g.load(model).graph
    computed = set(graph.inputs)
    for node in graph:
        if computed.intersection(node.inputs):
            computed.update(node.outputs)
    layers = [n for n in graph if n.outputs[0] in computed and n.op_type not in CONVERSIONS]

    kernel, reads = {}, {}
    for node in layers:
        operands = [value for value in node.inputs if value in computed]
        sources = (_origin(value).producer() for value in operands)
        joined = [source for source in sources if source and _joins(source, node, fuse)]
        kernel[node] = kernel[joined[0]] if joined else node
        for value in operands:
            if kernel.get(_origin(value).producer()) is not kernel[node]:
                reads[kernel[node], _origin(value)] = _stored(value)
    writes = {(origin, size) for (_, origin), size in reads.items() if origin.producer()}
    writes |= {(_origin(value), _stored(value)) for value in graph.outputs}
    return sum(reads.values()) + sum(size for _, size in writes)


def _joins(source, node, fuse):
    """Whether `node` runs in the kernel that computes its input `source`."""
    if list(_readers(source.outputs[0])) not in ([node], [node, node]):
        return False
    if g.sole_consumer(source.outputs[0], "QuantizeLinear"):
        return False
    if node.op_type == "Relu":
        return source.op_type in ("Conv", *POINTWISE)
    pointwise = source.op_type in POINTWISE and node.op_type in POINTWISE
    return fuse and pointwise and g.shape(source.outputs[0]) == g.shape(node.outputs[0])


def _readers(value):
    for node, _ in value.uses():
        yield from _readers(node.outputs[0]) if node.op_type in CONVERSIONS else [node]


def _origin(value):
    conversion = g.producer(value, *CONVERSIONS)
    return _origin(conversion.inputs[0]) if conversion else value


def _stored(value):
    """The size in bytes of the narrowest form that `value` has had since it was computed."""
    size = prod(g.shape(value)) * value.dtype.bitwidth // 8
    conversion = g.producer(value, *CONVERSIONS)
    return min(size, _stored(conversion.inputs[0])) if conversion else size
