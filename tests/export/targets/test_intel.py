import os
import subprocess
import sys

import numpy as np
import pytest

from tests.export.measures import gelu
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
from tests.graphs import Builder, assert_same_function, op_types
from uwedge.export.graph import editing as g
from uwedge.export.graph.qdq import drop_repeated_quantization
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.targets.intel import TARGET
from uwedge.export.targets.openvino.pixel_packing import pack_pixels, split_concatenation
from uwedge.runtime.backends.openvino import import_openvino

RUN_WHITE = """
import pathlib, sys, numpy
from uwedge.export.graph.qdq import drop_repeated_quantization
from uwedge.runtime.backends import open_backend
backend = open_backend("openvino", pathlib.Path(sys.argv[1]), threads=1)
sys.stdout.buffer.write(backend(numpy.full((12, 64, 3), 255, numpy.uint8)).tobytes())
"""


@pytest.mark.parametrize(("kernel", "stride"), [(1, 1), (3, 1), (3, 2), (7, 1)])
@pytest.mark.parametrize("channels", [3, 4, 8])
def test_pixel_packing_keeps_the_function(kernel, stride, channels):
    b = Builder(size=SIZE)
    x = b.op("PRelu", b.conv("frame", 3, channels, kernel, stride), b.normal(channels, 1, 1))
    graph = canonicalize(b.model(b.conv(b.op("Mul", x, b.op("Tanh", x)), channels, 3)))
    packed = pack_pixels(graph)
    assert op_types(packed).count("Reshape") == 2  # one per convolution, none between the others
    assert_same_function(graph, packed)


@pytest.mark.parametrize(("width", "channels", "dilation"), [(63, 4, 1), (64, 16, 1), (64, 4, 2)])
def test_other_convolutions_are_left_alone(width, channels, dilation):
    b = Builder(size=(width, 8))
    graph = canonicalize(b.model(b.conv("frame", 3, channels, dilation=dilation)))
    assert op_types(pack_pixels(graph)) == ["Conv"]


def test_a_narrow_concatenation_becomes_a_sum():
    graph = g.rewrite(concatenating(TARGET.rules), drop_repeated_quantization)
    split = g.rewrite(graph, split_concatenation)
    assert "Concat" not in op_types(split)
    frame = random_frame()
    assert difference(reference(split, frame), reference(graph, frame)).mean() < 0.01


@pytest.mark.parametrize("build", [concatenating, normalising])
def test_every_quantized_convolution_reads_bytes(build, tmp_path):
    ov = import_openvino()
    path = TARGET.lower(build(TARGET.rules), tmp_path / "model", False)[0]
    compiled = ov.Core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    layers = compiled.get_runtime_model().get_ordered_ops()
    convolutions = [op for op in layers if op.rt_info["layerType"].astype(str) == "Convolution"]
    assert len(convolutions) >= 3
    assert all(op.get_input_element_type(0).bitwidth == 8 for op in convolutions)


def test_the_largest_weights_do_not_saturate_without_vnni(tmp_path):
    b = QuantizedBuilder(TARGET.rules)
    b.weight = lambda inputs, outputs: np.full((outputs, inputs, 3, 3), 0.01)
    graph = b.finish(b.int8_conv(b.grid("frame", high=1.0), 3, 3))
    path = TARGET.lower(graph, tmp_path / "model", False)[0]
    avx2 = {**os.environ, "ONEDNN_MAX_CPU_ISA": "AVX2"}
    output = subprocess.check_output([sys.executable, "-c", RUN_WHITE, path], env=avx2)
    expected = reference(graph, np.full_like(random_frame(), 255))
    assert difference(np.frombuffer(output, np.uint8), expected.ravel()).max() <= 1


def test_an_unsupported_layer_is_named():
    b = Builder(size=(8, 8))
    areas = b.op("Reshape", b.op("Det", "frame"), [1, 3, 1, 1])
    (found,) = TARGET.unsupported(b.model(b.op("Add", "frame", areas)))
    assert (found.layer, found.reason) == ("det0", "OpenVINO cannot run this Det")


@pytest.mark.parametrize("activation", [gelu, lambda b, x: b.op("Abs", x)])
def test_a_falling_activation_stays_after_its_max_pool(activation, tmp_path):
    b = Builder(size=SIZE)
    x = b.op("Mul", b.conv("frame", 3, 16, 1), 4.0)
    x = activation(b, b.op("MaxPool", x, kernel_shape=[2, 2], strides=[2, 2]))
    graph, frame = canonicalize(b.model(b.conv(b.resize(x, 2.0), 16, 3))), random_frame()
    found = run_lowered(TARGET, graph, frame, tmp_path)
    assert difference(found, reference(graph, frame)).max() <= 1
