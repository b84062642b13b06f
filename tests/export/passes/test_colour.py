import numpy as np
import pytest

from tests.export.measures import ODD_BLOCKS
from tests.graphs import BLOCKS, Builder, op_types, random_graph, random_input, run_graph
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.colour import to_bgr


def assert_swapped(rgb):
    x, bgr = random_input(rgb), to_bgr(rgb)
    np.testing.assert_allclose(run_graph(bgr, x[:, ::-1])[:, ::-1], run_graph(rgb, x), atol=1e-4)
    return op_types(bgr).count("Gather") - op_types(rgb).count("Gather")


@pytest.mark.parametrize(("seed", "block"), list(enumerate((*BLOCKS, *ODD_BLOCKS))))
def test_the_swap_folds_into_the_weights(seed, block):
    assert assert_swapped(random_graph(seed, blocks=[block])) == 0


def test_ends_that_depend_on_the_order_get_a_gather():
    b = Builder()
    planes = b.op("Split", "frame", [1, 1, 1], axis=1, outputs=3)
    graph = canonicalize(
        b.model(b.op("Concat", *(b.conv(plane, 1, 1) for plane in planes), axis=1))
    )
    assert assert_swapped(graph) == 2


def test_a_graph_without_convolutions_has_its_constants_swapped():
    b = Builder()
    assert (
        assert_swapped(canonicalize(b.model(b.op("Pow", "frame", b.normal(3, 1, 1, mean=1))))) == 0
    )
