import numpy as np
import pytest

from tests.export.measures import frames, psnr
from tests.graphs import Builder, assert_same_function, norm, op_types, random_graph, run_graph
from uwedge.export.passes import sampled_norms
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.sampled_norms import sample_norms

SIZE = (160, 120)


def one_norm(size):
    b = Builder(0, size)
    gain, offset = [0.1, -0.2, 0.15], [0.5, 0.4, 0.6]
    return canonicalize(b.model(b.op("InstanceNormalization", "frame", gain, offset, epsilon=1e-4)))


def test_sampled_statistics_give_nearly_the_same_picture():
    model = random_graph(0, SIZE, [norm])
    sampled = sample_norms(model)
    assert "InstanceNormalization" not in op_types(sampled)
    assert psnr(model, sampled, frames(3, size=SIZE)) > 45


def test_with_every_pixel_sampled_it_is_exact(monkeypatch):
    monkeypatch.setattr(sampled_norms, "_STEPS", (1, 1))
    assert_same_function(one_norm(SIZE), sample_norms(one_norm(SIZE)))


@pytest.mark.parametrize("axis", [2, 3])
def test_the_edges_of_a_codecs_blocks_count_in_proportion(axis):
    model, x = one_norm((240, 160)), np.full((1, 3, 160, 240), 0.5, np.float32)
    np.moveaxis(x, axis, 0)[::8] = 0.6
    np.testing.assert_allclose(run_graph(sample_norms(model), x), run_graph(model, x), atol=1e-3)


def test_a_small_image_keeps_its_norm():
    model = one_norm((96, 96))
    assert sample_norms(model) is model
