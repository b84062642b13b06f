import cv2
import numpy as np
import pytest

from tests.export.measures import Calibration, as_frame, frames
from tests.graphs import (
    Builder,
    attention,
    concat,
    norm,
    random_graph,
    residual,
    run_graph,
    transposed,
)
from uwedge.export.graph import editing as g
from uwedge.export.graph.interpreter import TorchInterpreter
from uwedge.export.graph.sampling import as_batch
from uwedge.export.graph.shapes import is_local
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.quantize.quantizer import Quantizer
from uwedge.export.search.frames import calibration_batch, memory_shortage, stark_batch
from uwedge.export.targets import get_target


def graph_of(block, size, channels=8):
    return g.load(random_graph(0, size, [block], channels)).graph


def test_frames_shrink_unless_the_size_is_built_in():
    free, held = (graph_of(block, (128, 50)) for block in (residual, attention))
    assert calibration_batch(free, Calibration(), 32, 1).shape == (12, 3, 34, 32)
    assert calibration_batch(held, Calibration(), 32, 1).shape == (12, 3, 50, 128)


def test_frames_keep_to_the_total_stride_whatever_multiple_is_declared():
    b, x = Builder(size=(128, 128)), "frame"
    for _ in range(3):
        x = b.conv(x, 3, 3, stride=4)
    for _ in range(3):
        x = b.resize(x, 4.0)
    graph = g.load(canonicalize(b.model(b.op("Add", x, "frame")))).graph
    batch = calibration_batch(graph, Calibration(), 40, 1)
    assert TorchInterpreter(graph)(batch).shape == (12, 3, 64, 64)


def test_featureless_frames_are_used_when_there_are_no_others():
    class Dark:
        def fitting(self, count, size):
            return [np.zeros((size[1], size[0], 3), np.uint8)] * 6

    assert len(calibration_batch(graph_of(residual, (24, 16)), Dark(), 96, 1)) == 6


def test_only_a_large_built_in_size_is_short_of_memory():
    assert memory_shortage(graph_of(residual, (1920, 1080), 64), 192, 1) == ""
    assert memory_shortage(graph_of(attention, (256, 256), 64), 192, 1) == ""
    assert "--size" in memory_shortage(graph_of(attention, (1920, 1080), 64), 192, 1)


def test_no_range_clips_a_lone_object_that_a_norm_amplifies():
    size, b = (64, 64), Builder(size=(64, 64))
    x = b.op("InstanceNormalization", b.conv("frame", 3, 16, 1), np.ones(16), np.zeros(16))
    model = canonicalize(b.model(b.op("Add", b.op("Mul", b.conv(x, 16, 3, 1), 0.03), 0.5)))
    batch, murky = frames(9, size=size), as_frame(0.4 + 0.1 * frames(1, seed=99, size=size)[0])
    buoy = as_batch([cv2.circle(murky, (20, 30), 2, (0, 255, 255), cv2.FILLED)])

    def error(stark):
        quantizer = Quantizer(model, batch, get_target("intel"), stark)
        found, wanted = (
            run_graph(graph, buoy.numpy())[0, :, 29:32, 19:22].clip(0, 1).mean((1, 2))
            for graph in (quantizer.build(frozenset(quantizer.errors)), model)
        )
        return 255 * abs(found - wanted).max()

    assert error(stark_batch(batch)) < 3 and error(None) > 16


@pytest.mark.parametrize(("block", "local"), [(concat, True), (norm, False), (transposed, False)])
def test_only_a_network_that_sees_nearby_pixels_alone_is_local(block, local):
    assert is_local(g.load(random_graph(0, blocks=[block])).graph) == local
