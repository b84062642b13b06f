import numpy as np
import pytest

from tests.graphs import BLOCKS, Builder, assert_same_function, op_types, raw_graph
from uwedge.core.errors import UwedgeError
from uwedge.export.graph import editing as g
from uwedge.export.passes.canonicalize import canonicalize


def tidied(b, output):
    raw = b.model(output)
    model = canonicalize(raw)
    assert_same_function(raw, model)
    return model


@pytest.mark.parametrize("seed", range(3 * len(BLOCKS)))
def test_random_graphs_become_canonical_and_keep_their_function(seed):
    raw = raw_graph(seed)
    untouched = raw.SerializeToString()
    model = canonicalize(raw)
    assert raw.SerializeToString() == untouched
    assert_same_function(raw, model)
    assert canonicalize(model) == model

    graph = g.load(model).graph
    assert [value.name for value in (*graph.inputs, *graph.outputs)] == ["frame", "enhanced"]
    assert len({node.name for node in graph}) == len(graph)
    assert all(len(value.uses()) == 1 for value in graph.initializers.values())
    assert not {"BatchNormalization", "Gemm", "Flatten"} & set(op_types(model))
    for node in graph:
        assert all(value.shape.is_static() for value in node.outputs)
        if node.op_type.startswith("Conv"):
            assert g.constant_input(node, 2) is not None
            assert {"kernel_shape", "strides", "pads", "dilations", "group"} <= {*node.attributes}


@pytest.mark.parametrize(
    ("mode", "expected"), [("reflect", ["Pad", "Conv"]), ("constant", ["Add", "Conv"])]
)
def test_input_scaling_folds_unless_zeros_are_padded(mode, expected):
    b = Builder()
    x = b.op("Div", b.op("Sub", "frame", b.normal(3, 1, 1)), b.normal(3, 1, 1, mean=1))
    assert op_types(tidied(b, b.conv(x, 3, 3, mode=mode))) == expected


def test_stem_reads_the_frame_though_a_skip_needs_it_scaled():
    b = Builder()
    x = b.op("Sub", b.op("Mul", "frame", 2.0), 1.0)
    model = tidied(b, b.op("Add", b.conv(x, 3, 3, 1), x))
    assert next(n for n in model.graph.node if n.op_type == "Conv").input[0] == "frame"


@pytest.mark.parametrize("group", [1, 3])
def test_scales_fold_into_both_sides_of_a_transposed_convolution(group):
    b = Builder()
    x = b.op("Mul", "frame", b.normal(3, 1, 1))
    x = b.op("ConvTranspose", x, b.weight(6 // group, 3), strides=[2, 2], group=group)
    y = b.op("Mul", b.op("Add", x, b.normal(6, 1, 1)), b.normal(6, 1, 1))
    assert op_types(tidied(b, y)) == ["ConvTranspose"]


def test_a_layer_with_two_readers_is_not_scaled_for_one():
    b = Builder()
    x = b.conv("frame", 3, 3)
    assert op_types(tidied(b, b.op("Max", x, b.op("Mul", x, -2.0)))) == ["Conv", "Mul", "Max"]


@pytest.mark.parametrize(("middle", "convolutions"), [(16, 1), (2, 2)])
def test_a_pointwise_convolution_merges_only_when_that_is_cheaper(middle, convolutions):
    b = Builder()
    y = b.conv(b.conv("frame", 3, middle), middle, 8, 1)
    assert op_types(tidied(b, y)) == ["Conv"] * convolutions


def test_identical_and_parallel_branches_become_one():
    b = Builder()
    weight = b.weight(3, 4)
    same = [b.op("Relu", b.op("Conv", "frame", weight, pads=[1] * 4)) for _ in range(3)]
    x = b.op("Sum", *same)
    y = b.op("Add", b.conv(x, 4, 3, 1), b.conv(x, 4, 3, 5))
    assert op_types(tidied(b, y)) == ["Conv", "Relu", "Conv"]


@pytest.mark.parametrize("auto_pad", ["SAME_UPPER", "SAME_LOWER", "VALID"])
@pytest.mark.parametrize("op_type", ["Conv", "ConvTranspose"])
def test_automatic_padding_is_written_out(op_type, auto_pad):
    b = Builder()
    model = tidied(b, b.op(op_type, "frame", b.weight(3, 3), strides=[2, 2], auto_pad=auto_pad))
    assert "auto_pad" not in g.load(model).graph[0].attributes


@pytest.mark.parametrize(("fill", "expected"), [(0.0, ["Conv"]), (0.5, ["Pad", "Conv"])])
def test_only_zero_padding_moves_into_the_convolution(fill, expected):
    b = Builder()
    x = b.op("Pad", "frame", [0, 0, 1, 2, 0, 0, 0, 1], fill)
    assert op_types(tidied(b, b.conv(x, 3, 3))) == expected


@pytest.mark.parametrize("op_type", ["Identity", "Relu"])
def test_a_network_of_one_node_is_still_a_graph(op_type):
    b = Builder()
    assert len(tidied(b, b.op(op_type, "frame")).graph.node) == 1


def test_shapes_that_depend_on_the_picture_are_refused():
    b = Builder()
    found = b.op("Cast", b.op("NonZero", "frame"), to=1)
    with pytest.raises(UwedgeError, match="NonZero"):
        canonicalize(b.model(b.op("Add", "frame", b.op("ReduceMean", found, keepdims=0))))


def test_constants_that_differ_only_in_shape_stay_apart():
    b = Builder(size=(3, 3))
    values = np.arange(3.0)
    tidied(b, b.op("Max", b.op("Min", "frame", values), values.reshape(3, 1)))


@pytest.mark.parametrize(("factor", "expected"), [(0.01, 2), (-0.01, 3)])
def test_a_positive_factor_on_a_square_folds(factor, expected):
    b = Builder()
    x = b.conv("frame", 3, 3)
    y = b.op("Mul", b.op("Mul", x, factor), b.op("Mul", 3.0, x))
    assert len(tidied(b, y).graph.node) == expected


def test_a_pool_gets_its_automatic_padding_written_out():
    b = Builder()
    y = b.op("MaxPool", "frame", kernel_shape=[3, 3], strides=[2, 2], auto_pad="SAME_UPPER")
    assert g.attribute(g.load(tidied(b, y)).graph[0], "pads") == [0, 0, 1, 1]


def test_nodes_need_no_names():
    raw = raw_graph(0, blocks=BLOCKS)
    for node in raw.graph.node:
        node.name = ""
    model = canonicalize(raw)
    assert_same_function(raw, model)
    assert len({node.name for node in model.graph.node} - {""}) == len(model.graph.node)


@pytest.mark.parametrize("mode", ["constant", "edge"])
def test_reordered_channels_fold_into_the_weights(mode):
    b = Builder()
    x = b.op("Gather", "frame", [1, 2, 0], axis=1)
    assert "Gather" not in op_types(tidied(b, b.conv(x, 3, 4, mode=mode)))
