import numpy as np
import pytest
import torch
from ai_edge_litert.interpreter import Interpreter

from tests.export.measures import axial_unet, frames, gelu, inverted_residual, psnr, simple_gate
from tests.export.targets.tflite.cases import operators
from tests.export.targets.tflite.test_lowering import runs_as_one_partition
from tests.graphs import Builder, random_graph
from uwedge.export.graph import editing as g
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.quantize.grouped import GroupMoments
from uwedge.export.quantize.layers import find_layers
from uwedge.export.quantize.quantizer import Quantizer
from uwedge.export.targets import get_target
from uwedge.runtime.backends.openvino import import_openvino

SIZE = (32, 32)


def in_int8(block, name, folder):
    model = random_graph(0, SIZE, blocks=[block, block], channels=16)
    quantizer = Quantizer(model, frames(6, size=SIZE), get_target(name))
    graph = quantizer.build(quantizer.within(np.inf))
    return get_target(name).lower(graph, folder / "model", False)[0]


@pytest.mark.parametrize(("block", "tables"), [(inverted_residual, 2), (simple_gate, 0)])
def test_xnnpack_runs_a_whole_block_in_int8(block, tables, tmp_path):
    path = in_int8(block, "raspberry-pi", tmp_path)
    assert runs_as_one_partition(path)
    interpreter = Interpreter(str(path))
    shapes = {
        tensor["index"]: tuple(tensor["shape"]) for tensor in interpreter.get_tensor_details()
    }
    steps = [step for step in interpreter._get_ops_details() if step["op_name"] == "DEQUANTIZE"]
    wide = [(1, *SIZE, width) for width in (16, 32)]
    assert sum(shapes[step["outputs"][0]] in wide for step in steps) == tables


def test_openvino_stores_no_wide_map_in_float(tmp_path):
    path = in_int8(inverted_residual, "intel", tmp_path)
    compiled = (
        import_openvino().Core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    )
    outputs = [out for op in compiled.get_runtime_model().get_ordered_ops() for out in op.outputs()]
    wide = [out for out in outputs if list(out.shape) == [1, 32, *SIZE]]
    assert len(wide) >= 6 and all(out.element_type.bitwidth == 8 for out in wide)


def test_gelu_is_one_layer_and_one_tflite_operator(tmp_path):
    model, target = random_graph(0, blocks=[axial_unet]), get_target("raspberry-pi")
    layers = find_layers(g.load(model).graph, target.rules)
    assert [len(each.nodes) for each in layers if len(each.nodes) > 2][:2] == [5, 5]
    assert operators(target.lower(model, tmp_path / "model", False)[0]).count("GELU") == 2


def test_neighbours_share_the_error_of_the_tensor_between_them():
    model = random_graph(0, SIZE, blocks=[inverted_residual], channels=16)
    quantizer = Quantizer(model, frames(6, size=SIZE), get_target("raspberry-pi"))
    everything = quantizer.within(np.inf)
    assert quantizer.within(0.8 * sum(quantizer.errors[name] for name in everything)) == everything


def test_a_depthwise_filter_keeps_its_gain_on_smooth_input():
    rng, moments = np.random.default_rng(0), GroupMoments(32)
    kernel = rng.normal(0, 0.1, (32, 1, 3, 3)) + np.pad([[1.0]], 1)
    patches = rng.normal(size=(500, 32, 1)) + rng.normal(0, 0.05, (500, 32, 9))
    moments.add(*[torch.tensor(patches).flatten(1).float()] * 2)
    step = np.abs(kernel).max((1, 2, 3), keepdims=True) / 64
    nearest, fitted = np.rint(kernel / step) * step, moments.round(kernel, np.zeros(32), 64)
    before, after = (np.abs((w - kernel).sum((1, 2, 3))).mean() for w in (nearest, fitted.weights))
    assert after < before / 10 and np.abs(fitted.integers).max() <= 64


@pytest.mark.parametrize("activation", [gelu, lambda b, x: b.op("HardSwish", x)])
def test_no_range_is_spent_where_an_activation_is_flat(activation):
    b = Builder()
    x = b.op("Conv", "frame", b.weight(3, 8, 1), np.array([-200.0] + [0.0] * 7))
    x = activation(b, b.op("MaxPool", x, kernel_shape=[2, 2], strides=[2, 2]))
    model = canonicalize(b.model(b.op("Sigmoid", b.conv(x, 8, 3))))
    quantizer = Quantizer(model, frames(6), get_target("raspberry-pi"))
    assert psnr(model, quantizer.build(frozenset(quantizer.errors))) > 50


def test_a_gate_that_opens_only_on_other_water_clips_nothing():
    b = Builder()
    x = b.op("Conv", "frame", np.ones((8, 3, 1, 1)) / 3, np.zeros(8))
    logits = b.op(
        "Conv", b.op("GlobalAveragePool", x), np.full((8, 8, 1, 1), 4.0), np.full(8, -20.0)
    )
    gated = b.op("Mul", x, b.op("Sigmoid", logits))
    model = canonicalize(b.model(b.op("Conv", gated, np.ones((3, 8, 1, 1)) / 8, np.zeros(3))))
    dark = 0.3 * frames(6)
    dark[:, :, :4, :4] = 1
    quantizer = Quantizer(model, dark, get_target("intel"), dark)
    last = frozenset([model.graph.node[-1].name])
    assert psnr(model, quantizer.build(last), 0.8 + 0.2 * frames(2)) > 40
