from dataclasses import replace

import numpy as np
import onnx
import pytest

from tests.export.targets.quantized import (
    SIZE,
    QuantizedBuilder,
    concatenating,
    difference,
    normalising,
    random_frame,
    reference,
    run_lowered,
)
from tests.graphs import Builder
from tests.support.traffic import traffic
from uwedge.core.errors import UwedgeError
from uwedge.export.graph import editing as g
from uwedge.export.graph.cost import node_cost
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.targets import get_target
from uwedge.export.targets.jetson import TARGET
from uwedge.export.targets.tensorrt_rules import violations

ZERO, ZEROS, SCALES = np.int8(0), np.zeros(3, np.int8), np.full(3, 0.1)
WEIGHT = np.ones((3, 3, 1, 1), np.int8)


def round_trip(b, *grid):
    return b.op("DequantizeLinear", b.op("QuantizeLinear", "frame", *grid), *grid)


def weighted(b, op_type, axis):
    return b.op(op_type, "frame", b.op("DequantizeLinear", WEIGHT, SCALES, ZEROS, axis=axis))


def integer_bias(b):
    bias = b.op("DequantizeLinear", np.ones(3, np.int32), 0.1, np.int32(0))
    return b.op("Conv", "frame", b.weight(3, 3), bias)


@pytest.mark.parametrize(
    ("build", "reason"),
    [
        (lambda b: round_trip(b, 0.1, np.int8(3)), "explicit int8 0"),
        (lambda b: round_trip(b, 0.1), "explicit int8 0"),
        (lambda b: round_trip(b, 0.1, np.uint8(0)), "uint8 is allowed only"),
        (lambda b: round_trip(b, 0.0, ZERO), "positive"),
        (lambda b: round_trip(b, SCALES, ZEROS), "activation must have one scale"),
        (lambda b: weighted(b, "ConvTranspose", 1), "one weight scale"),
        (lambda b: weighted(b, "Conv", 1), "output channels"),
        (lambda b: weighted(b, "Conv", 0), "not as integer constants"),
        (integer_bias, "biases stay float"),
        (lambda b: b.op("InstanceNormalization", "frame", SCALES, SCALES), "InstanceNorm"),
    ],
)
def test_the_checker_finds_each_broken_rule(build, reason):
    b = Builder()
    assert any(reason in found.reason for found in violations(b.model(build(b))))


def test_lowering_refuses_a_broken_rule_and_writes_nothing(tmp_path):
    with pytest.raises(UwedgeError, match="zero point"):
        TARGET.lower(concatenating(get_target("intel").rules), tmp_path / "model", False)
    assert not list(tmp_path.iterdir())


def test_an_unsupported_layer_is_named():
    b = Builder()
    (found,) = TARGET.unsupported(
        b.model(b.op("MaxPool", "frame", kernel_shape=[3, 3], dilations=[2, 2]))
    )
    assert (found.layer, found.reason) == ("maxpool0", "TensorRT has no dilated pooling")


@pytest.mark.parametrize(("count", "refused"), [(3840, False), (3841, True)])
def test_a_long_sort_is_refused(count, refused):
    b = Builder(size=(4000, 2))
    graph = b.model(b.op("TopK", "frame", [count], outputs=2)[0])
    assert ["at most 3840" in each.reason for each in TARGET.unsupported(graph)] == [True] * refused


def test_half_takes_a_mask_that_is_cast_to_float(tmp_path):
    b = Builder(size=SIZE)
    mask = b.op("Cast", b.op("Greater", "frame", 0.5), to=onnx.TensorProto.FLOAT)
    graph, frame = b.model(b.op("Mul", "frame", mask)), random_frame()
    result = run_lowered(TARGET, graph, frame, tmp_path, half=True)
    np.testing.assert_array_equal(result, frame * (frame > 127))


def test_half_computes_convolutions_in_fp16_and_statistics_in_f32(tmp_path):
    b = Builder()
    x = b.op("InstanceNormalization", b.conv("frame", 3, 4), b.normal(4), b.normal(4))
    (path,) = TARGET.lower(canonicalize(b.model(b.conv(x, 4, 3))), tmp_path / "model", True)
    onnx.checker.check_model(path, full_check=True)
    nodes = list(g.load(onnx.load(path)).graph)

    def widths(*operators):
        return {node.outputs[0].dtype.bitwidth for node in nodes if node.op_type in operators}

    assert widths("Conv") == {16}
    assert widths("ReduceMean", "ReduceSumSquare", "Sqrt", "Round") == {32}
    assert widths("Sub") == {16}
    assert not widths("InstanceNormalization")


@pytest.mark.parametrize("factor", [1e6, 1e-9])
def test_half_leaves_constants_that_it_cannot_hold(factor, tmp_path):
    b = Builder(size=SIZE)
    graph = b.model(b.op("Div", b.op("Mul", "frame", factor), factor))
    frame = random_frame()
    np.testing.assert_array_equal(run_lowered(TARGET, graph, frame, tmp_path, half=True), frame)


def test_half_keeps_quantized_layers_as_they_are(tmp_path):
    graph, frame = normalising(TARGET.rules), random_frame()
    result = run_lowered(TARGET, graph, frame, tmp_path, half=True)
    assert difference(result, reference(graph, frame)).mean() < 0.1


def residual_blocks(b, grid):
    """GAN-RS's trunk on 32 channels, with `grid` wherever an INT8 tensor may be."""

    def normalised(x):
        x = grid(b.op("Pad", x, [0, 0, 1, 1] * 2, mode="reflect"))
        x = grid(b.op("Conv", x, b.weight(32, 32), b.normal(32)))
        return b.op("InstanceNormalization", x, b.normal(32, mean=0.5), b.normal(32))

    x = grid(b.conv("frame", 3, 32))
    for _ in range(9):
        x = grid(b.op("Add", x, normalised(grid(b.op("Relu", normalised(x))))))
    return b.finish(b.conv(x, 32, 3))


def test_the_cost_table_charges_the_traffic_that_is_counted(tmp_path):
    b = QuantizedBuilder(TARGET.rules, size=(64, 64))
    graph = residual_blocks(b, lambda x: b.grid(x, -8.0))
    counted = traffic(onnx.load(TARGET.lower(graph, tmp_path / "model", False)[0]))
    # A norm's input is written, summed twice, scaled, written, padded and read: a byte each time.
    assert 8 < counted / (18 * 32 * 64 * 64) < 9.5

    plain = g.load(residual_blocks(QuantizedBuilder(TARGET.rules, size=(64, 64)), lambda x: x))
    with_memory, without = (
        sum(node_cost(node, costs, True) for node in plain.graph)
        for costs in (TARGET.costs, replace(TARGET.costs, element=0))
    )
    charged = (with_memory - without) / TARGET.costs.element * 8  # a float is read and written
    assert charged == pytest.approx(counted, rel=0.1)


@pytest.mark.parametrize("int8", [True, False])
@pytest.mark.parametrize("contrast", [255, 40, 0])
def test_a_norm_of_narrow_values_gives_the_same_picture(int8, contrast, tmp_path):
    b = QuantizedBuilder(TARGET.rules)
    x = b.op("DepthToSpace", b.int8_conv(b.grid("frame", high=1.0), 3, 12), blocksize=2)
    x = b.grid(x, -2.0) if int8 else x
    graph = b.finish(b.op("InstanceNormalization", x, b.normal(3, std=0.1), np.full(3, 0.5)))
    frame = (random_frame() * (contrast / 255) + (255 - contrast) / 2).astype(np.uint8)
    assert (
        difference(run_lowered(TARGET, graph, frame, tmp_path), reference(graph, frame)).max() <= 1
    )
    nodes = g.load(onnx.load(tmp_path / "model.onnx")).graph
    (moved,) = (node.outputs[0] for node in nodes if node.op_type == "DepthToSpace")
    assert moved.dtype.bitwidth == (32 if int8 else 16)
    assert not [n for n in nodes if n.op_type == "Sub" and g.shape(n.outputs[0])[2] > 1]


def test_layer_norm_is_written_out(tmp_path):
    b = Builder(size=SIZE)
    graph = b.model(b.op("LayerNormalization", "frame", b.normal(64), b.normal(64, mean=0.5)))
    frame = random_frame()
    assert (
        difference(run_lowered(TARGET, graph, frame, tmp_path), reference(graph, frame)).max() <= 1
    )


@pytest.mark.slow
def test_the_preview_does_not_quantize_a_float_layer_between_two_grids(tmp_path):
    b = QuantizedBuilder(TARGET.rules)
    weight = np.eye(3).reshape(3, 3, 1, 1) * 0.9
    weight[0, 1] = 500  # on a shared int8 scale, this would erase the other weights
    graph = b.finish(b.grid(b.op("Conv", b.grid("frame", high=1.0), weight), high=1.0))
    frame = random_frame()
    frame[..., 1] = 0
    assert (
        difference(run_lowered(TARGET, graph, frame, tmp_path), reference(graph, frame)).max() <= 2
    )
