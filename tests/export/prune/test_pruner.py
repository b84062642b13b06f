from unittest import mock

import numpy as np
import pytest
import torch

from tests.export.measures import ODD_BLOCKS, frames, inverted_residual, psnr, simple_gate
from tests.graphs import BLOCKS, Builder, concat, norm, random_graph, residual, shared, transposed
from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.graph.cost import Costs, multiply_adds
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.prune import refit
from uwedge.export.prune.pruner import ChannelPruner

pytestmark = pytest.mark.usefixtures("brief_tuning")

COSTS = Costs(float_mac=4, output_lanes=1, input_lanes=1, element=1)


def macs(model):
    return sum(map(multiply_adds, g.load(model).graph))


def planted(narrow, copies, dead=False):
    """`narrow` with `copies` of each free channel. If `dead`, the extra ones are unread."""
    model = g.load(narrow)
    found = channels.selectable_groups(model.graph)
    for node in filter(channels.is_dense, model.graph):
        shares = np.ones(channels.kernel(node).shape[1])
        for group, at in found.spans(node.inputs[0]):
            shares[at] = 1 / copies if group in found.free and not dead else 1
        channels.set_kernel(
            node, channels.kernel(node) * shares[:, None, None], channels.bias(node)
        )
    repeated = {group: np.tile(np.arange(group.width), copies) for group in found.free}
    channels.select(model.graph, found, repeated)
    model = g.load(g.finish(model))
    found, rng = channels.selectable_groups(model.graph), np.random.default_rng(0)
    real = {group: np.arange(group.width // copies) for group in found.free}
    for node in filter(channels.is_dense, model.graph) if dead else ():
        weights = rng.normal(0, 0.2, channels.kernel(node).shape)
        rows, columns = (found.indices(v, real) for v in (node.outputs[0], node.inputs[0]))
        weights[rows] = 0
        weights[np.ix_(rows, columns)] = channels.kernel(node)[np.ix_(rows, columns)]
        channels.set_kernel(node, weights, channels.bias(node))
    return g.finish(model)


def untuned(pruner, sizes):
    with mock.patch("uwedge.export.prune.pruner.finetune"):
        return pruner.build(sizes)


def slimmed(model):
    pruner = ChannelPruner(model, frames(), COSTS)
    return pruner.build(pruner.widths().within(1e-7))


@pytest.mark.slow
@pytest.mark.parametrize("dead", [False, True])
@pytest.mark.parametrize("block", [residual, concat, norm, shared, transposed])
def test_planted_channels_go_at_almost_no_loss(block, dead):
    narrow = random_graph(3, blocks=[block])
    wide = planted(narrow, 3, dead)
    assert psnr(narrow, wide) > 90
    slim = slimmed(wide)
    assert macs(slim) <= 1.05 * macs(narrow)
    assert psnr(wide, slim) > 50


@pytest.mark.parametrize("block", [inverted_residual, simple_gate])
def test_planted_channels_go_from_depthwise_layers_and_gates(block):
    narrow = random_graph(3, blocks=[block])
    wide = planted(narrow, 2)
    slim = slimmed(wide)
    assert macs(slim) <= 1.05 * macs(narrow)
    assert psnr(wide, slim) > 50


@pytest.mark.slow
def test_a_very_wide_layer_of_repeats_can_be_pruned():
    b = Builder()
    narrow = canonicalize(
        b.model(b.op("Sigmoid", b.conv(b.op("Relu", b.conv("frame", 3, 2)), 2, 3)))
    )
    assert psnr(narrow, slimmed(planted(narrow, 128))) > 50


def rank_two(mode):
    """A graph whose last convolution reads two mixtures of its 24 input channels."""
    b = Builder()
    x = b.op("Softmax", b.conv("frame", 3, 24), axis=1)  # no channel of this can be dropped
    weights = np.einsum("orhw,ri->oihw", b.weight(2, 3, 5), b.normal(2, 24, std=1))
    x = b.op("Conv", b.op("Pad", x, [0, 0, 2, 2] * 2, mode=mode), weights, np.full(3, 0.5))
    return canonicalize(b.model(x))


@pytest.mark.parametrize("mode", ["constant", "reflect"])
def test_planted_low_rank_is_factored_out(mode):
    model = rank_two(mode)
    slim = slimmed(model)
    assert macs(slim) < 0.5 * macs(model)
    assert psnr(model, slim) > 50


@pytest.mark.parametrize("mode", ["constant", "reflect"])
@pytest.mark.parametrize("seed", range(4))
def test_rounding_noise_does_not_decide_the_rank(mode, seed):
    """Moving each pixel by its last bit stands in for another processor's order of summation."""
    batch = frames()
    noise = torch.randn(batch.shape, generator=torch.Generator().manual_seed(seed))
    widths = ChannelPruner(rank_two(mode), batch * (1 + 1e-7 * noise), COSTS).widths()
    for allowance in (1e-7, 1e-9):
        assert list(widths.within(allowance).values()) == [3, 2]


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "block"), list(enumerate((*BLOCKS, *ODD_BLOCKS))))
def test_any_sizes_build_a_finite_model(seed, block):
    model, rng = random_graph(seed, blocks=[block]), np.random.default_rng(seed)
    pruner = ChannelPruner(model, frames(8), COSTS)
    whole = pruner.widths().unchanged
    assert psnr(model, untuned(pruner, whole)) > 70
    for sizes in (dict.fromkeys(whole, 1), {c: rng.integers(1, n + 1) for c, n in whole.items()}):
        assert psnr(model, untuned(pruner, sizes)) > 8


@pytest.mark.slow
def test_tuning_improves_on_refitting():
    model = random_graph(0, blocks=[residual], channels=12)
    pruner = ChannelPruner(model, frames(), COSTS)
    sizes = pruner.widths().within(1e-3)
    assert pruner.widths().error(sizes) <= 1e-3
    assert psnr(model, pruner.build(sizes)) > psnr(model, untuned(pruner, sizes))


def test_kernels_too_large_for_a_full_fit_are_refitted_by_their_outputs(monkeypatch):
    monkeypatch.setattr(refit, "_MOST_FEATURES", 30)
    wide = planted(random_graph(3, blocks=[transposed, norm]), 2)
    assert psnr(wide, slimmed(wide)) > 50


@pytest.mark.parametrize("block", ODD_BLOCKS)
def test_tuning_stays_finite(block):
    model = random_graph(0, blocks=[block])
    pruner = ChannelPruner(model, frames(8), COSTS)
    assert psnr(model, pruner.build(pruner.widths().within(1e-4))) > 30
