import weakref

import numpy as np
import pytest
import torch

from tests import graphs
from tests.graphs import BLOCKS, Builder, random_graph, random_input, run_graph
from uwedge.core.errors import UwedgeError
from uwedge.export.graph import editing as g
from uwedge.export.graph.interpreter import TorchInterpreter, missing_operators
from uwedge.export.graph.shapes import is_size_free
from uwedge.export.graph.torch_operators import OPERATORS
from uwedge.export.passes.layout import BINARY, POINTWISE


def assert_matches_onnxruntime(model, memory_format=torch.channels_last):
    frames = [random_input(model, seed) for seed in range(3)]
    batch = torch.tensor(np.concatenate(frames)).contiguous(memory_format=memory_format)
    expected = np.concatenate([run_graph(model, frame) for frame in frames])
    np.testing.assert_allclose(
        TorchInterpreter(g.load(model).graph)(batch), expected, atol=1e-4, rtol=1e-4
    )


@pytest.mark.parametrize("memory_format", [torch.contiguous_format, torch.channels_last])
@pytest.mark.parametrize("seed", range(len(BLOCKS)))
def test_random_graphs_match_onnxruntime(seed, memory_format):
    assert_matches_onnxruntime(random_graph(seed), memory_format)


def pool(op_type, **attributes):
    return lambda b, x: b.op(op_type, x, kernel_shape=[3, 2], strides=[2, 2], **attributes)


def reduction(op_type, axes):
    return lambda b, x: b.op("Add", x, b.op(op_type, x, axes=axes, keepdims=0))


def gemm(b, x):
    y = b.op("Gemm", b.op("Flatten", x, axis=3), b.normal(18, 7), b.normal(7), transA=1, alpha=0.5)
    return b.op("Unsqueeze", y, [0, 1])


CASES = {
    **{
        op: lambda b, x, op=op: b.op(op, b.op("Add", x, 0.1))
        for op in ("Log", "Sqrt", "Reciprocal")
    },
    **{
        op: lambda b, x, op=op: b.op(op, b.op("Mul", b.op("Sub", x, 0.5), 8.0))
        for op in POINTWISE
        if op not in ("Log", "Sqrt", "Reciprocal")
    },
    **{op: lambda b, x, op=op: b.op(op, x, b.rng.uniform(0.3, 1, (3, 1, 1))) for op in BINARY},
    **{op: reduction(op, [1, 2, 3]) for op in ("ReduceL2", "ReduceMax", "ReduceMin")},
    "whole mean": reduction("ReduceMean", None),
    "sum": lambda b, x: b.op("ReduceSum", x, [-1]),
    "where": lambda b, x: b.op("Where", b.op("Less", x, 0.5), x, 2.0),
    "upper clip": lambda b, x: b.op("Clip", x, "", 0.5),
    "uneven conv": lambda b, x: b.op("Conv", x, b.weight(3, 2), pads=[0, 1, 2, 0]),
    "computed weight": lambda b, x: b.op("Conv", x, b.op("Slice", x, [0, 0], [2, 2], [2, 3])),
    "uneven transposed": lambda b, x: b.op(
        "ConvTranspose", x, b.weight(2, 3), strides=[2, 2], pads=[0, 2, 1, 0]
    ),
    "max ceil": pool("MaxPool", ceil_mode=1),
    "max uneven": pool("MaxPool", pads=[0, 1, 1, 0]),
    "average ceil": pool("AveragePool", ceil_mode=1),
    "average inside": pool("AveragePool", pads=[1, 1, 1, 0]),
    "average counted": pool("AveragePool", pads=[1, 1, 1, 1], count_include_pad=1),
    "filled pad": lambda b, x: b.op("Pad", x, [0, 1, 2, 0, 0, 0, -1, 1], 0.5),
    "backwards": lambda b, x: b.op("Slice", x, [-2, 1], [-100, 100], [3, 2], [-2, 3]),
    "gather": lambda b, x: b.op("Unsqueeze", b.op("Gather", x, -1, axis=1), [1]),
    "tile": lambda b, x: b.op("Tile", x, [2, 1, 2, 1]),
    "expand": lambda b, x: b.op("Expand", b.op("GlobalMaxPool", x), [1, 1, 4, 5]),
    "constant plane": lambda b, x: b.op("Concat", x, b.normal(1, 1, 6, 7), axis=1),
    "across the batch": lambda b, x: b.op(
        "Softmax", b.op("Transpose", x, perm=[1, 0, 2, 3]), axis=0
    ),
    "gemm": gemm,
    **{op: lambda b, x, op=op: b.op(op, b.op("Mul", x, -5.0)) for op in ("Ceil", "Round", "Sign")},
    **{
        f"sums along {axis}": lambda b, x, axis=axis: b.op(
            "CumSum", x, axis, exclusive=1, reverse=1
        )
        for axis in (0, 2)
    },
}


@pytest.mark.parametrize("name", CASES)
def test_operator_matches_onnxruntime(name):
    b = Builder(size=(7, 6))
    assert_matches_onnxruntime(b.model(CASES[name](b, "frame")))


@pytest.mark.parametrize("block", BLOCKS)
def test_size_free_graphs_run_at_another_size(block):
    graph = g.load(random_graph(1, (24, 16), [block])).graph
    assert is_size_free(graph) == (block is not graphs.attention)
    if is_size_free(graph):
        other = random_graph(1, (10, 12), [block])
        x = random_input(other)
        np.testing.assert_allclose(
            TorchInterpreter(graph)(torch.tensor(x)), run_graph(other, x), atol=1e-4
        )


def test_gradients_reach_every_weight():
    interpreter = TorchInterpreter(g.load(random_graph(0, blocks=BLOCKS)).graph)
    weights = [interpreter.constants[n.inputs[1]] for n in interpreter.graph if n.op_type == "Conv"]
    for weight in weights:
        weight.requires_grad_()
    interpreter(torch.tensor(random_input(random_graph(0))).repeat(2, 1, 1, 1)).sum().backward()
    assert all(weight.grad is not None and weight.grad.isfinite().all() for weight in weights)


def test_changing_constants_leaves_the_graph_alone():
    model = random_graph(0)
    graph, x = g.load(model).graph, torch.tensor(random_input(model))
    changed = TorchInterpreter(graph)
    changed.constants[next(n for n in graph if n.op_type == "Conv").inputs[1]].zero_()
    np.testing.assert_allclose(TorchInterpreter(graph)(x), run_graph(model, x.numpy()), atol=1e-4)
    assert not torch.allclose(changed(x), TorchInterpreter(graph)(x))


def test_visit_supplies_the_outputs_and_old_values_are_freed():
    b = Builder()
    model = b.model(b.op("Neg", b.op("Abs", b.op("Relu", "frame"))))
    seen, alive = [], []

    def visit(node, inputs, run):
        alive.append(sum(reference() is not None for reference in seen))
        outputs = [run(inputs)[0] + 1]
        seen.append(weakref.ref(outputs[0]))
        return outputs

    assert TorchInterpreter(g.load(model).graph)(
        torch.zeros(1, 3, 2, 2), visit
    ).unique().tolist() == [-1]
    assert alive == [0, 1, 1]


def test_instance_norm_keeps_channels_last_and_precision_on_flat_frames():
    b = Builder()
    model = b.model(b.op("InstanceNormalization", "frame", np.ones(3), np.zeros(3)))
    x = torch.tensor(np.concatenate([random_input(model, seed) for seed in (0, 1)])) / 100 + 3
    y = TorchInterpreter(g.load(model).graph)(x.contiguous(memory_format=torch.channels_last))
    assert y.is_contiguous(memory_format=torch.channels_last)
    np.testing.assert_allclose(y, torch.nn.functional.instance_norm(x.double()), atol=5e-3)


def test_unknown_operators_are_named():
    b = Builder()
    x = b.resize(b.op("Sinh", "frame"), 2.0, "linear", "asymmetric")
    graph = g.load(b.model(x)).graph
    assert "Sinh" not in OPERATORS
    assert missing_operators(graph) == ["Resize", "Sinh"]
    with pytest.raises(UwedgeError, match="Resize, Sinh"):
        TorchInterpreter(graph)
