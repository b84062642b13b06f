import itertools

import pytest

from tests.graphs import BLOCKS, Builder, assert_same_function, op_types, random_graph
from uwedge.export.graph import editing as g
from uwedge.export.graph.shapes import is_size_free
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.subpixel import transposed_as_subpixel, upsample_as_subpixel


def transposed(kernel, pads, extra=0, stride=2, dilation=1, group=1):
    b = Builder(size=(7, 6))
    attributes = {"strides": [stride] * 2, "dilations": [dilation] * 2, "group": group}
    y = b.op(
        "ConvTranspose",
        "frame",
        b.weight(2, 3, kernel),
        b.normal(2 * group),
        pads=pads,
        output_padding=[extra] * 2,
        **attributes,
    )
    return canonicalize(b.model(b.op("Relu", y)))


def upsampled(kernel=3, scale=2.0, mode="constant", how=("nearest", "asymmetric"), **options):
    b = Builder(size=(7, 6))
    y = b.conv(b.resize("frame", scale, *how), 3, 5, kernel, mode=mode, **options)
    return canonicalize(b.model(b.op("PRelu", y, b.normal(5, 1, 1))))


def only_conv(model):
    (conv,) = (node for node in g.load(model).graph if node.op_type == "Conv")
    return conv


@pytest.mark.parametrize(
    ("kernel", "pad", "extra", "expected", "tail"),
    [
        (2, 0, 0, 1, []),
        (3, 1, 1, 2, []),
        (4, 1, 0, 2, ["Slice"]),
    ],
)
def test_usual_transposed_layers_get_the_smallest_kernel(kernel, pad, extra, expected, tail):
    before = transposed(kernel, [pad] * 4, extra)
    after = transposed_as_subpixel(before)
    assert_same_function(before, after)
    assert op_types(after) == ["Conv", "Relu", "DepthToSpace", *tail]
    assert g.attribute(only_conv(after), "kernel_shape") == [expected] * 2
    assert only_conv(after).name == before.graph.node[0].name
    assert is_size_free(g.load(after).graph)


@pytest.mark.parametrize("stride", [1, 2, 3])
def test_any_transposed_layer_keeps_its_function(stride):
    paddings = ([0] * 4, [1] * 4, [2, 0, 1, 2])
    for kernel, pads, dilation in itertools.product((1, 2, 3, 5), paddings, (1, 2)):
        before = transposed(kernel, pads, stride - 1, stride, dilation)
        assert_same_function(before, transposed_as_subpixel(before))


def test_grouped_transposed_layer_is_left():
    before = transposed(3, [1] * 4, group=3)
    assert transposed_as_subpixel(before) == before


@pytest.mark.parametrize("mode", ["constant", "reflect", "edge"])
@pytest.mark.parametrize("scale", [2.0, 3.0])
def test_nearest_upsampling_is_absorbed(mode, scale):
    before = upsampled(3, scale, mode)
    after = upsample_as_subpixel(before)
    assert_same_function(before, after)
    assert "Resize" not in op_types(after)
    assert op_types(after).index("PRelu") < op_types(after).index("DepthToSpace")


@pytest.mark.parametrize("options", [{"kernel": 1}, {"kernel": 5}, {"dilation": 2}])
def test_other_kernels_after_upsampling(options):
    before = upsampled(**options)
    after = upsample_as_subpixel(before)
    assert_same_function(before, after)
    assert "Resize" not in op_types(after)


@pytest.mark.parametrize(
    "options",
    [
        {"kernel": 5, "mode": "reflect"},
        {"scale": 1.5},
        {"stride": 2},
        {"how": ("linear", "half_pixel")},
        {"how": ("nearest", "half_pixel")},
    ],
)
def test_upsampling_that_would_be_inexact_is_left(options):
    before = upsampled(**options)
    assert upsample_as_subpixel(before) == before


@pytest.mark.parametrize("seed", range(len(BLOCKS)))
def test_random_graphs_keep_their_function(seed):
    before = random_graph(seed)
    after = upsample_as_subpixel(transposed_as_subpixel(before))
    assert_same_function(before, after)
    assert "ConvTranspose" not in op_types(after)
