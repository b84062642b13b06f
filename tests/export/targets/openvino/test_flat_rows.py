import numpy as np
import pytest

from tests.export.targets.quantized import SIZE, difference, random_frame, reference
from tests.graphs import (
    BLOCKS,
    Builder,
    assert_same_function,
    channel_gate,
    op_types,
    random_graph,
    spatial_gate,
)
from uwedge.export.graph import editing as g
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.colour import to_bgr
from uwedge.export.targets.intel import TARGET
from uwedge.export.targets.openvino.flat_rows import compute_flat_rows, concat_pooled_as_conv
from uwedge.runtime.backends.openvino import load


def gated(b, x, c):
    x = b.op("Add", b.op("Mul", x, x), b.normal(1, c, 1, 1))
    x = b.op("Mul", x, b.op("Sigmoid", b.conv(b.op("GlobalAveragePool", x), c, c, 1)))
    return b.op("Mul", x, b.op("Sigmoid", b.conv(b.op("ReduceMax", x, axes=[1]), 1, c, 1)))


def ambient_light(seed):
    b = Builder(seed, SIZE)
    frame = "frame"
    light = b.conv(b.op("GlobalAveragePool", b.conv(frame, 3, 3)), 3, 3, 1)
    parts = [b.op("Expand", light, np.array([1, 3, *SIZE[::-1]])), frame]
    gain = b.conv(b.op("Concat", *parts[:: (-1) ** seed], axis=1), 6, 3)
    gain = b.op("PRelu", gain, b.normal(3, 1, 1))
    x = b.op("Add", b.op("Mul", b.op("Sub", frame, light), gain), light)
    return canonicalize(b.model(b.op("Clip", x, -1.0, 1.0)))


def full_size(graph, *kinds):
    nodes = g.load(graph).graph
    return [n.name for n in nodes if n.op_type in kinds and g.shape(n.outputs[0])[-1] == SIZE[0]]


@pytest.mark.parametrize("seed", range(len(BLOCKS)))
def test_flat_rows_keep_the_function(seed):
    blocks = (gated, BLOCKS[seed], (channel_gate, spatial_gate)[seed % 2])
    graph = random_graph(seed, (34, 6), blocks, channels=(4, 6, 12)[seed % 3])
    flat = compute_flat_rows(graph)
    assert not {"GlobalAveragePool", "ReduceMax"} & set(op_types(flat))
    assert_same_function(graph, flat)


def test_full_vectors_are_left_alone():
    graph = random_graph(0, SIZE, [gated], channels=16)
    assert op_types(compute_flat_rows(graph)) == op_types(graph)


@pytest.mark.parametrize("seed", range(2))
def test_no_map_is_expanded_joined_or_gathered(seed):
    graph = to_bgr(ambient_light(seed))
    folded = g.rewrite(graph, concat_pooled_as_conv)
    assert not full_size(folded, "Expand", "Concat", "Gather")
    assert_same_function(graph, folded)


@pytest.mark.parametrize("build", [ambient_light, lambda s: random_graph(s, SIZE, [gated], 12)])
def test_openvino_gives_the_same_picture(build, tmp_path):
    graph = to_bgr(build(0))
    path = TARGET.lower(graph, tmp_path / "model", False)[0]
    backend = load(path, threads=1, device=None, reduced=False, cache=None)
    frame = random_frame()
    assert difference(backend(frame), reference(graph, frame)).max() <= 1


@pytest.mark.parametrize("seed", range(2))
def test_the_colour_order_folds_through_an_expand(seed):
    graph, frame = ambient_light(seed), random_frame()
    swapped = reference(graph, frame[..., ::-1].copy())[..., ::-1]
    assert difference(reference(to_bgr(graph), frame), swapped).max() <= 1
