"""The byte interface around a graph."""

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper


def with_byte_interface(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Wrap a float NCHW graph so that it takes and returns uint8 [1,H,W,3]."""
    model = onnx.ModelProto()
    model.CopyFrom(graph)
    g = model.graph
    names = {g.input[0].name: "io/in", g.output[0].name: "io/out"}
    for node in g.node:
        node.input[:] = [names.get(n, n) for n in node.input]
        node.output[:] = [names.get(n, n) for n in node.output]
    def nhwc(v, name):
        n, c, h, w = (d.dim_value for d in v.type.tensor_type.shape.dim)
        return helper.make_tensor_value_info(name, TensorProto.UINT8, [n, h, w, c])
    i, o = nhwc(g.input[0], "frame"), nhwc(g.output[0], "enhanced")
    for name, value in {"io/step": 1 / 255, "io/0": 0, "io/255": 255}.items():
        g.initializer.append(numpy_helper.from_array(np.array(value, np.float32), name))
    n = lambda op, i, o, **k: helper.make_node(op, i, [o], name=o, **k)
    nodes = [
        n("Cast", ["frame"], "io/a", to=TensorProto.FLOAT),
        n("Transpose", ["io/a"], "io/b", perm=[0, 3, 1, 2]),
        n("Mul", ["io/b", "io/step"], "io/in"),
        *g.node,
        n("Mul", ["io/out", "io/255"], "io/c"),
        n("Clip", ["io/c", "io/0", "io/255"], "io/d"),
        n("Round", ["io/d"], "io/e"),
        n("Transpose", ["io/e"], "io/f", perm=[0, 2, 3, 1]),
        n("Cast", ["io/f"], "enhanced", to=TensorProto.UINT8),
        n("ReduceSum", ["io/out"], "checksum"),
    ]
    outputs = [o, helper.make_tensor_value_info("checksum", TensorProto.FLOAT, [1, 1, 1, 1])]
    return helper.make_model(helper.make_graph(nodes, "uwedge", [i], outputs, g.initializer), opset_imports=model.opset_import, ir_version=8)
