import pytest

from tests.export.measures import axial_unet
from tests.graphs import Builder, assert_same_function, op_types, raw_graph
from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.separable import split_large_depthwise


def depthwise(b, x, kernel, pads, **attributes):
    return b.op("Conv", x, b.normal(6, 1, *kernel), b.normal(6), group=6, pads=pads, **attributes)


@pytest.mark.parametrize("seed", range(4))
def test_an_axial_unet_keeps_its_function_with_fewer_passes(seed):
    raw = raw_graph(seed, blocks=[axial_unet])
    model = canonicalize(raw)
    assert_same_function(raw, model)
    graph = g.load(model).graph
    kernels = [channels.kernel(node).shape[2:] for node in filter(channels.is_depthwise, graph)]
    assert sorted(kernels) == [(1, 7), (3, 3), (7, 1)]
    assert "Concat" not in op_types(model)
    (resize,) = (node for node in graph if node.op_type == "Resize")
    assert channels.is_dense(resize.inputs[0].producer())


@pytest.mark.parametrize(
    ("kernel", "pads", "dilation", "folds"),
    [
        ((3, 3), [1] * 4, 1, True),
        ((3, 3), [2] * 4, 2, True),
        ((2, 4), [0, 1, 1, 2], 1, True),
        ((2, 2), [1] * 4, 2, False),  # no tap lies on the pixel itself
    ],
)
def test_a_skip_folds_into_the_tap_on_its_own_pixel(kernel, pads, dilation, folds):
    b = Builder()
    x = b.op("Relu", b.conv("frame", 3, 6))
    x = b.op("Add", depthwise(b, x, kernel, pads, dilations=[dilation] * 2), x)
    raw = b.model(b.conv(x, 6, 3))
    assert_same_function(raw, canonicalize(raw))
    assert ("Add" not in op_types(canonicalize(raw))) == folds


def test_a_branch_that_others_read_keeps_its_skip():
    b = Builder()
    x = b.op("Relu", b.conv("frame", 3, 6))
    branch = depthwise(b, x, (3, 3), [1] * 4)
    raw = b.model(b.conv(b.op("Mul", b.op("Add", x, branch), branch), 6, 3))
    assert_same_function(raw, canonicalize(raw))


@pytest.mark.parametrize(("outputs", "order"), [(3, ["Conv", "Resize"]), (9, ["Resize", "Conv"])])
def test_only_a_narrowing_convolution_moves_before_a_resize(outputs, order):
    b = Builder()
    x = b.op("Resize", b.op("Relu", b.conv("frame", 3, 6)), "", "", [1, 6, 21, 37], mode="linear")
    raw = b.model(b.conv(x, 6, outputs, 1))
    assert_same_function(raw, canonicalize(raw))
    assert op_types(canonicalize(raw))[-2:] == order


@pytest.mark.parametrize(
    ("side", "stride", "dilation"), [(7, 1, 1), (7, 2, 1), (7, 1, 2), (11, 1, 1)]
)
def test_a_large_depthwise_kernel_is_split_into_ones_that_xnnpack_has(side, stride, dilation):
    b = Builder()
    x = b.conv(b.op("Relu", b.conv("frame", 3, 6)), 6, 6, side, stride, dilation, group=6)
    model = canonicalize(b.model(b.conv(x, 6, 3)))
    split = split_large_depthwise(model)
    assert_same_function(model, split)
    nodes = filter(channels.is_depthwise, g.load(split).graph)
    assert max(channels.kernel(node)[0].size for node in nodes) <= 25
