import numpy as np
import pytest

from tests.graphs import Builder
from uwedge.export.graph import editing as g
from uwedge.export.graph.cost import Costs, node_cost

COSTS = Costs(
    float_mac=4,
    output_lanes=16,
    input_lanes=4,
    element=40,
    float_lanes=8,
    depthwise_mac=10,
    float_depthwise_mac=6,
    int8_pass=0.5,
)


def price(build, int8, *widths):
    """For each pixel, of a layer that reads 24 channels."""
    b = Builder(size=(4, 4))
    node = g.load(b.model(build(b, b.conv("frame", 3, 24)))).graph[-1]
    return node_cost(node, COSTS, int8, *widths) / 16


def conv(**options):
    return lambda b, x: b.conv(x, 24, 24, **options)


@pytest.mark.parametrize(
    ("build", "in_int8", "in_float"),
    [
        (conv(), 32 * (9 * 24 + 10), 24 * (9 * 24 * 4 + 40)),
        (conv(group=4), 4 * 16 * (9 * 8 + 10), 4 * 8 * (9 * 6 * 4 + 40)),
        (conv(group=24), 32 * (9 * 10 + 10), 24 * (9 * 6 + 40)),
        (conv(group=24, kernel=7), 32 * (49 * 10 + 10), 24 * (49 * 6 + 40)),
        (lambda b, x: b.op("Add", x, x), 24 * 20, 24 * 40),
        (lambda b, x: b.op("InstanceNormalization", x, np.ones(24), np.ones(24)), 2560, 2560),
    ],
    ids=["dense", "grouped", "depthwise", "large depthwise", "addition", "norm"],
)
def test_each_kind_of_layer_pays_for_whole_lanes(build, in_int8, in_float):
    assert (price(build, True), price(build, False)) == (in_int8, in_float)


def test_a_depthwise_layer_is_priced_at_many_widths_at_once():
    widths = np.array([1, 16, 17])
    assert list(price(conv(group=24), True, widths, widths)) == [1600, 1600, 3200]
