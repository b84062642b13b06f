import numpy as np
import pytest
import torch

from tests.graphs import Builder, random_input, run_graph
from uwedge.export.graph import channels, sampling
from uwedge.export.graph import editing as g
from uwedge.export.passes.canonicalize import canonicalize


@pytest.mark.parametrize("seed", range(16))
@pytest.mark.parametrize("op_type", channels.CONVOLUTIONS)
def test_patches_times_the_kernel_is_the_convolution(op_type, seed):
    b = Builder(seed, (13, 11))
    size, strides, dilations = (b.rng.integers(1, most, 2).tolist() for most in (5, 4, 3))
    geometry = {
        "strides": strides,
        "dilations": dilations,
        "pads": b.rng.integers(0, 3, 4).tolist(),
    }
    if op_type == "ConvTranspose":
        geometry["output_padding"] = [int(b.rng.integers(stride)) for stride in strides]
    model = canonicalize(
        b.model(b.op(op_type, "frame", b.normal(3, 3, *size), b.normal(3), **geometry))
    )
    [node], x = g.load(model).graph, random_input(model)
    output = torch.tensor(run_graph(model, x))
    where = sampling.pick_pixels(output, 1000, torch.Generator().manual_seed(seed))
    patches = sampling.patches(node, torch.tensor(x), where, output.shape[3]).numpy()
    found = patches @ channels.kernel(node).reshape(3, -1).T + channels.bias(node)
    np.testing.assert_allclose(found, sampling.pixels(output, where), atol=1e-5)


def test_a_small_map_gives_each_pixel_once():
    where = sampling.pick_pixels(torch.zeros(5, 8, 2, 2), 100, torch.Generator())
    assert where.tolist() == [[0, 1, 2, 3]] * 5
