import itertools

import pytest

from tests.graphs import BLOCKS, Builder, assert_same_function, op_types, random_graph
from uwedge.export.graph import editing as g
from uwedge.export.graph.shapes import is_size_free
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.pixel_packing import pack_heads


def stem_and_head(size=(12, 8), kernel=3, stride=1, mode="constant"):
    b = Builder(size=size)
    x = b.op("Relu", b.conv("frame", 3, 8, kernel, stride, mode=mode))
    x = b.op("Tanh", b.conv(x, 8, 3, kernel, mode=mode))
    return canonicalize(b.model(b.op("Mul", x, b.normal(3, 1, 1))))


def test_head_unfolds_after_its_activations():
    before = stem_and_head(kernel=7, mode="reflect")
    after = pack_heads(before)
    assert_same_function(before, after)
    assert op_types(after)[-5:] == ["Pad", "Conv", "Tanh", "Mul", "DepthToSpace"]
    assert g.shape(g.load(after).graph[-4].inputs[1]) == (12, 8, 8, 8)


def test_odd_sizes_and_single_taps_are_left():
    for before in (stem_and_head(size=(11, 8)), stem_and_head(kernel=1)):
        assert pack_heads(before) == before


def test_any_small_size_and_kernel_keeps_its_function():
    for size, kernel, stride in itertools.product(((9, 9), (10, 12)), (2, 3, 4), (1, 2, 3)):
        before = stem_and_head(size, kernel, stride)
        assert_same_function(before, pack_heads(before))


@pytest.mark.parametrize("seed", range(len(BLOCKS)))
def test_random_graphs_keep_their_function_names_and_freedom(seed):
    before = random_graph(seed)
    after = pack_heads(before)
    assert_same_function(before, after)
    assert {n.name for n in before.graph.node} < {n.name for n in after.graph.node}
    assert is_size_free(g.load(after).graph) == is_size_free(g.load(before).graph)
