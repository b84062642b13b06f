import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter

from tests.export.targets.tflite.cases import (
    CASES,
    around,
    expected,
    int8_conv,
    operators,
    quantized,
    random_frame,
    rounded,
)
from tests.graphs import BLOCKS, Builder, norm, random_graph, residual, transposed
from uwedge.core.errors import UwedgeError
from uwedge.export.targets.raspberry_pi import TARGET
from uwedge.runtime.backends import open_backend

ROUNDING = 0.52
"""The most that a byte may differ from the exact value."""


@pytest.fixture
def lower(tmp_path):
    return lambda model, half=False: TARGET.lower(model, tmp_path / "model", half)[0]


def error(model, path, frame=None):
    frame = random_frame(model) if frame is None else frame
    return np.abs(open_backend("litert", path, threads=1)(frame) - expected(model, frame))


def runs_as_one_partition(path):
    interpreter = Interpreter(str(path))
    interpreter.allocate_tensors()
    steps = interpreter._get_ops_details()
    delegated = [step for step in steps if step["op_name"] == "DELEGATE"]
    outputs = {output["index"] for output in interpreter.get_output_details()}
    return (
        len(delegated) == 1
        and 0 in delegated[0]["inputs"]
        and set(delegated[0]["outputs"]) == outputs
    )


@pytest.mark.parametrize("name", CASES)
def test_each_operator_keeps_its_function(name, lower):
    model = around(CASES[name])
    assert TARGET.unsupported(model) == []
    assert error(model, lower(model)).max() < ROUNDING


@pytest.mark.parametrize("seed", range(2 * len(BLOCKS)))
def test_random_graphs_keep_their_function_in_one_partition(seed, lower):
    model = random_graph(seed)
    path = lower(model)
    assert error(model, path).max() < ROUNDING
    assert runs_as_one_partition(path)


@pytest.mark.parametrize("seed", range(len(BLOCKS)))
def test_random_quantized_graphs_keep_their_function_in_one_partition(seed, lower):
    original = random_graph(seed)
    model, frame = quantized(original), random_frame(original)
    path = lower(model)
    # A value near a tie may round either way, and later layers spread that. So the engines agree
    # only to within the noise of quantization itself.
    noise = np.abs(expected(model, frame) - expected(original, frame)).mean()
    assert error(model, path).mean() < 0.3 + noise
    assert runs_as_one_partition(path)


@pytest.mark.parametrize("seed", range(30))
def test_any_reshapes_and_transposes_keep_the_order_of_values(seed, lower):
    def shuffle(b, x):
        for rank in (*b.rng.integers(2, 6, 2), 4):
            shape = np.ones(rank, int)
            for factor, axis in zip(
                (3, 2, 5, 2, 4, 3), np.sort(b.rng.integers(0, rank, 6)), strict=True
            ):
                shape[axis] *= factor
            x = b.op("Transpose", b.op("Reshape", x, shape), perm=b.rng.permutation(rank).tolist())
        return b.op("Reshape", x, [1, 6, 10, 12])

    model = around(shuffle, seed)
    assert error(model, lower(model)).max() < ROUNDING


@pytest.mark.parametrize("outputs", [3, 4, 6, 18])
@pytest.mark.parametrize("group, stride", [(1, 1), (1, 2), (3, 1)])
@pytest.mark.parametrize("zero_point", [0, 100])
def test_an_int8_convolution_rounds_as_onnx_does(outputs, group, stride, zero_point, lower):
    b, outputs = Builder(), outputs * group
    x = b.op("Pad", rounded(b, "frame", 1 / 200, 20), [0, 0, 1, 0, 0, 0, 1, 0], mode="reflect")
    weight, bias = b.weight(3 // group, outputs), b.normal(outputs)
    attributes = {"group": group, "strides": [stride] * 2, "pads": [0, 1, 0, 1]}
    y = b.op("Relu", int8_conv(b, rounded(b, x, 1 / 200, 20), weight, bias, **attributes))
    model = b.model(b.op("Slice", rounded(b, y, 1 / 255, zero_point), [-3], [99], [1]))
    path = lower(model)
    assert (error(model, path) > 0.01).mean() < 0.02
    assert error(model, path).max() < 1.01
    assert not {"QUANTIZE", "DEQUANTIZE", "RELU"} & set(operators(path))


def test_inputs_of_unequal_scales_are_joined_exactly(lower):
    b = Builder()
    joined = b.op("Concat", rounded(b, "frame", 1 / 255), rounded(b, "frame", 0.011, 9), axis=2)
    model = b.model(rounded(b, joined, 0.0313, 40))
    assert error(model, lower(model)).max() < ROUNDING


def test_a_dead_channel_keeps_its_bias(lower):
    b = Builder()
    weight = b.weight(3, 3) * np.array([1, 1e-12, 1]).reshape(3, 1, 1, 1)
    model = b.model(int8_conv(b, rounded(b, "frame", 1 / 255), weight, np.full(3, 0.4)))
    assert error(model, lower(model)).max() < ROUNDING


def test_an_int8_convolution_whose_output_is_not_quantized_runs_in_float(lower):
    b = Builder()
    y = int8_conv(b, rounded(b, "frame", 1 / 255), b.weight(3, 3), b.normal(3))
    model = b.model(b.op("Sigmoid", y))
    assert error(model, lower(model)).max() < ROUNDING


def test_instance_norm_is_accurate_on_a_flat_bright_frame(lower):
    b = Builder(size=(256, 256))
    x = b.op("Add", "frame", 10.0)
    model = b.model(b.op("InstanceNormalization", x, np.full(3, 0.1), np.full(3, 0.5)))
    frame = random_frame(model) % 3 + 250
    centred = (frame - frame.mean(axis=(0, 1))) / 255
    exact = 255 * (0.5 + 0.1 * centred / np.sqrt(centred.var(axis=(0, 1)) + 1e-5))
    assert np.abs(open_backend("litert", lower(model))(frame) - exact).max() < 0.6


@pytest.mark.parametrize("levels, darkest", [(256, 0), (8, 245), (1, 255)])
@pytest.mark.parametrize("rectified", [False, True])
def test_instance_norm_of_bytes_is_accurate_across_strips(levels, darkest, rectified, lower):
    b = Builder(size=(640, 1110))
    gain, offset = np.array([0.1, 0.2, -0.1]), np.array([0.5, 0.1, 0.4])
    y = b.op("InstanceNormalization", rounded(b, "frame", 1 / 255), gain, offset)
    model = b.model(b.op("Relu", y) if rectified else b.op("Abs", y))
    ramp = np.linspace(0.3, 1, 1110)[:, None, None]
    frame = (random_frame(model) / 256 * levels * ramp + darkest).astype(np.uint8)
    centred = (frame - frame.mean(axis=(0, 1))) / 255
    exact = offset + gain * centred / np.sqrt(centred.var(axis=(0, 1)) + 1e-5)
    exact = 255 * (exact if rectified else np.abs(exact)).clip(0, 1)
    path = lower(model)
    assert np.abs(open_backend("litert", path)(frame) - exact).max() < 1
    assert "SLICE" in operators(path)
    assert runs_as_one_partition(path)


def test_a_convolutional_network_needs_no_transposes(lower):
    assert "TRANSPOSE" not in operators(lower(random_graph(0, blocks=[norm, residual, transposed])))


def test_channels_last_layers_need_no_transposes(lower):
    b = Builder()
    tokens = b.op("Transpose", b.op("Reshape", b.conv("frame", 3, 16), [1, 16, -1]), perm=[0, 2, 1])
    tokens = b.op("MatMul", b.op("LayerNormalization", tokens, np.ones(16)), b.normal(16, 3))
    model = b.model(b.op("Reshape", b.op("Transpose", tokens, perm=[0, 2, 1]), [1, 3, 16, 24]))
    path = lower(model)
    assert error(model, path).max() < ROUNDING
    assert "TRANSPOSE" not in operators(path)


def test_a_network_that_changes_nothing_returns_the_frame(lower):
    b = Builder()
    model = b.model(b.op("Identity", "frame"))
    assert error(model, lower(model)).max() < 0.01


def test_half_halves_the_weights(lower):
    model = random_graph(0, blocks=[residual, transposed], channels=32)
    size = lower(model).stat().st_size
    path = lower(model, half=True)
    assert path.stat().st_size < 0.55 * size
    assert error(model, path).max() < 1
    assert runs_as_one_partition(path)


def test_weights_too_large_for_half_stay_in_float(lower):
    b = Builder()
    model = b.model(b.op("Div", b.op("Conv", "frame", b.weight(3, 3) * 1e6), 1e6))
    assert error(model, lower(model, half=True)).max() < ROUNDING


def test_equal_graphs_give_equal_bytes(lower):
    first, second = (lower(quantized(random_graph(1))).read_bytes() for _ in range(2))
    assert first == second


def test_a_shape_that_depends_on_the_pixels_is_refused():
    b = Builder()
    found = b.op("Cast", b.op("NonZero", "frame"), to=1)
    refused = TARGET.unsupported(b.model(b.op("Mul", "frame", b.op("ReduceMean", found))))
    assert refused[0].layer == "nonzero0"


def test_the_rewrites_leave_only_convolutions_that_int8_can_run(lower):
    model = rewritten = random_graph(0, blocks=[transposed])
    for rewrite in TARGET.rewrites:
        rewritten = rewrite(rewritten)
    path = lower(rewritten)
    assert "TRANSPOSE_CONV" not in operators(path)
    assert error(model, path).max() < ROUNDING


def test_every_layer_that_cannot_be_lowered_is_named(lower, tmp_path):
    b = Builder()
    x = b.op("MaxPool", b.op("Asin", "frame"), kernel_shape=[2, 2], dilations=[2, 2])
    model = b.model(b.op("Conv", b.op("Relu", x), b.op("Neg", b.weight(3, 3))))
    refused = TARGET.unsupported(model)
    assert [entry.layer for entry in refused] == ["asin0", "maxpool1", "conv4"]
    assert "dilated" in refused[1].reason
    with pytest.raises(UwedgeError, match=r"asin0.*--target"):
        lower(model)
    assert not list(tmp_path.iterdir())
