import numpy as np
import pytest

from tests.export.measures import ODD_BLOCKS, as_frame, frames, psnr
from tests.export.targets.quantized import difference, reference, run_lowered
from tests.graphs import BLOCKS, Builder, assert_same_function, concat, random_graph, residual
from uwedge.export.graph import channels
from uwedge.export.graph import editing as g
from uwedge.export.graph.decibels import decibels
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.quantize.equalise import equalise
from uwedge.export.quantize.quantizer import Quantizer
from uwedge.export.targets import TARGETS, get_target

ALL = list(enumerate((*BLOCKS, *ODD_BLOCKS)))


@pytest.mark.parametrize(("seed", "block"), ALL)
def test_equalising_keeps_the_function(seed, block):
    model = random_graph(seed, blocks=[block])
    assert psnr(model, equalise(model, frames(6), get_target("intel").rules)) > 70


def test_equalising_evens_out_the_channels():
    b, gains = Builder(), np.array([1.0, 3.0, 9.0])
    x = b.op("Relu", b.op("Conv", "frame", np.diag(gains)[:, :, None, None]))
    model = canonicalize(b.model(b.conv(x, 3, 3)))
    even = equalise(model, frames(), get_target("intel").rules)
    assert_same_function(model, even)
    found = channels.kernel(g.load(even).graph[0]).sum((1, 2, 3))
    assert found.max() < 1.2 * found.min()


@pytest.mark.slow
@pytest.mark.parametrize("turn", range(2))
@pytest.mark.parametrize(("seed", "block"), ALL)
def test_any_subset_of_layers_lowers_and_runs_faithfully(turn, seed, block, tmp_path):
    model = random_graph(seed, blocks=[block])
    target = get_target(TARGETS[2 * turn + seed % 2])
    quantizer, rng = Quantizer(model, frames(9), target), np.random.default_rng(seed)
    frame = as_frame(frames(1, seed=99)[0])
    some = [layer for layer in quantizer.errors if rng.random() < 0.5]
    for layers in (frozenset(quantizer.errors), frozenset(some)):
        graph = quantizer.build(layers)
        nodes = [node for node in g.load(graph).graph if node.op_type == "Conv"]
        int8 = {n.name for n in nodes if g.producer(n.inputs[1], "DequantizeLinear")}
        assert int8 == layers & {n.name for n in nodes}
        found = run_lowered(target, graph, frame, tmp_path)
        assert difference(found, reference(graph, frame)).mean() < 0.3
        assert difference(found, reference(model, frame)).mean() < 2.5


@pytest.mark.parametrize("name", ["jetson", "raspberry-pi"])
def test_a_layers_predicted_error_is_near_the_measured_one(name):
    model, batch = random_graph(0, blocks=[residual, concat]), frames(96)
    quantizer = Quantizer(model, batch, get_target(name))
    for layer, error in quantizer.errors.items():
        measured = psnr(model, quantizer.build(frozenset([layer])), batch[-6:])
        assert decibels(error) == pytest.approx(measured, abs=3)


def test_layers_are_chosen_within_the_allowance():
    model = random_graph(0, blocks=[residual], channels=16)
    quantizer = Quantizer(model, frames(), get_target("intel"))
    everything = quantizer.within(np.inf)
    allowance = sum(quantizer.errors[layer] for layer in everything) / 2
    some = quantizer.within(allowance)
    assert sum(quantizer.errors[layer] for layer in some) <= allowance
    assert quantizer.time(everything) < quantizer.time(some) < quantizer.time(frozenset())
    assert quantizer.covering(1.0) == {layer for layer in quantizer.errors if "conv" in layer}
