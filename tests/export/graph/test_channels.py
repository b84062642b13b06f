import numpy as np
import pytest

from tests.export.measures import ODD_BLOCKS
from tests.graphs import BLOCKS, Builder, assert_same_function, random_graph, residual
from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.passes.canonicalize import canonicalize

ALL = list(enumerate((*BLOCKS, *ODD_BLOCKS)))


@pytest.mark.parametrize(("seed", "block"), ALL)
def test_reordering_keeps_the_function(seed, block):
    before, rng = random_graph(seed, blocks=[block, residual]), np.random.default_rng(seed)
    model = g.load(before)
    found = channels.selectable_groups(model.graph)
    assert found.free
    channels.select(model.graph, found, {p: rng.permutation(p.width) for p in found.free})
    assert_same_function(before, g.finish(model))


@pytest.mark.parametrize(("seed", "block"), ALL)
def test_dropping_channels_that_nothing_reads_keeps_the_function(seed, block):
    model, rng = g.load(random_graph(seed, blocks=[block, residual])), np.random.default_rng(seed)
    found = channels.selectable_groups(model.graph)
    kept = {p: rng.permutation(p.width)[: rng.integers(1, p.width + 1)] for p in found.free}
    for node in filter(channels.is_dense, model.graph):
        read = np.zeros(channels.kernel(node).shape[1])
        read[found.indices(node.inputs[0], kept)] = 1
        channels.set_kernel(node, channels.kernel(node) * read[:, None, None], channels.bias(node))
    deaf = g.finish(model)
    channels.select(model.graph, found, kept)
    assert_same_function(deaf, g.finish(model))


@pytest.mark.parametrize(("seed", "block"), ALL)
def test_rescaling_keeps_the_function(seed, block):
    before, rng = random_graph(seed, blocks=[block, residual]), np.random.default_rng(seed)
    model = g.load(before)
    found = channels.scalable_groups(model.graph)
    norms = [node for node in model.graph if node.op_type == "InstanceNormalization"]
    normalised = {p for node in norms for p in found.layouts.get(node.inputs[0], ())}
    gains = {p: rng.uniform(0.2, 5, p.width) for p in found.free if p not in normalised}
    assert gains
    channels.rescale(model.graph, found, gains)
    assert_same_function(before, g.finish(model))


def test_a_sum_ties_channels_and_a_softmax_fixes_them():
    b = Builder()
    trunk = b.op("Relu", b.conv("frame", 3, 5))
    trunk = b.op("Add", trunk, b.conv(b.op("Relu", b.conv(trunk, 5, 6)), 6, 5))
    graph = g.load(
        canonicalize(b.model(b.conv(b.op("Softmax", b.conv(trunk, 5, 7), axis=1), 7, 3)))
    ).graph
    assert [group.width for group in channels.selectable_groups(graph).free] == [5, 6]
