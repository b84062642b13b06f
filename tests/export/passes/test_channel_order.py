import pytest

from tests.export.measures import channel_shuffle, simple_gate
from tests.graphs import Builder, assert_same_function, op_types, random_graph, raw_graph
from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.channel_order import split_at_source, ungroup


@pytest.mark.parametrize("width", [8, 32])
def test_shuffles_and_groups_leave_every_channel_free_to_prune(width):
    raw = raw_graph(0, blocks=[channel_shuffle], channels=width)
    model = ungroup(canonicalize(raw))
    assert_same_function(raw, model)
    assert not {"Transpose", "Reshape", "Gather"} & set(op_types(model))
    found = channels.selectable_groups(g.load(model).graph)
    assert not any(group.fixed for layout in found.layouts.values() for group in layout)


@pytest.mark.parametrize(("width", "groups", "parts"), [(16, 4, 1), (64, 4, 4), (48, 12, 3)])
def test_groups_are_merged_until_they_fill_a_vector(width, groups, parts):
    b = Builder()
    x = b.op("Relu", b.conv(b.op("Relu", b.conv("frame", 3, width)), width, width, group=groups))
    model = canonicalize(b.model(b.conv(x, width, 3)))
    dense = ungroup(model)
    assert_same_function(model, dense)
    assert sum(map(channels.is_dense, g.load(dense).graph)) == 2 + parts


def test_the_halves_of_a_gate_are_computed_apart():
    model = random_graph(0, blocks=[simple_gate], channels=16)
    apart = split_at_source(model)
    assert_same_function(model, apart)
    assert "Slice" in op_types(model) and "Slice" not in op_types(apart)


def test_a_wide_layer_is_not_split_into_parts_that_leave_its_vectors_empty():
    b = Builder()
    x = b.conv(b.op("Relu", b.conv("frame", 3, 32)), 32, 6)
    model = canonicalize(b.model(b.op("Mul", *b.op("Split", x, [3, 3], axis=1, outputs=2))))
    assert op_types(split_at_source(model)) == op_types(model)
