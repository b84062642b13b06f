from dataclasses import replace

import numpy as np
import pytest

from tests.export.measures import ODD_BLOCKS, SIZE, Calibration, frames, psnr, psnr_scores
from tests.graphs import Builder, attention, concat, norm, random_graph, resized, transposed
from uwedge.export.graph import editing as g
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.search.candidate import Floor
from uwedge.export.search.compress import compress
from uwedge.export.search.precision import INT8_SHARE
from uwedge.export.targets import TARGETS, get_target

pytestmark = pytest.mark.usefixtures("brief_tuning")

HELD_BACK = frames(3, seed=99)


def compressed(graph, target="intel", floor=(38, 32), **options):
    measured = []

    def measure(model):
        measured.append(model)
        return psnr_scores(*(psnr(graph, model, frame[None]) for frame in HELD_BACK))

    target = get_target(target) if isinstance(target, str) else target
    found = compress(
        graph, Calibration(), target, measure, floor=Floor(*floor), multiple=2, **options
    )
    assert len(found.measured) == len(measured)
    for candidate in found.models.values():
        assert candidate.scores == measure(candidate.graph)
        assert candidate.summary() in found.measured and candidate.cost > 0
    return found


@pytest.mark.slow
@pytest.mark.parametrize(("target", "block"), list(zip(TARGETS, ODD_BLOCKS, strict=False)))
def test_what_is_offered_holds_the_floor_and_is_described(target, block):
    found = compressed(random_graph(0, SIZE, [block], 32), target)
    assert found.models
    assert ("quantized" in found.models) != bool(found.int8_note)
    for candidate in found.models.values():
        assert Floor().margin(candidate.scores) >= 0
        assert all(layer.width <= layer.original_width for layer in candidate.layers)
    if "quantized" in found.models:
        assert 0 < found.models["quantized"].int8_share <= 1
        assert all(
            bool(each.reason) == (each.precision == "fp32")
            for each in found.models["quantized"].layers
        )


def test_a_floor_out_of_reach_gives_float_and_says_why():
    found = compressed(random_graph(1, SIZE, [norm], 32), floor=(115, 115), slim=False)
    assert "quantized" not in found.models
    assert "floor" in found.int8_note


@pytest.mark.slow
@pytest.mark.parametrize("target", TARGETS)
def test_required_int8_is_returned_even_below_the_floor(target):
    graph = random_graph(1, SIZE, [transposed, resized], 16)
    found = compressed(graph, target, (115, 115), slim=False, require_int8=True)
    assert found.models["quantized"].int8_share >= INT8_SHARE
    assert 30 < min(found.models["quantized"].scores.psnr) < 115


def test_int8_that_is_no_faster_is_left_out():
    target = get_target("intel")
    target = replace(target, costs=replace(target.costs, float_mac=0.5))
    found = compressed(random_graph(1, SIZE, [concat], 32), target, slim=False)
    assert "quantized" not in found.models
    assert "faster" in found.int8_note


def test_a_network_without_convolutions_is_left_alone():
    b = Builder()
    found = compressed(canonicalize(b.model(b.op("Sqrt", "frame"))))
    assert found.models == {}
    assert "convolution" in found.int8_note


@pytest.mark.slow
def test_the_same_input_gives_the_same_bytes():
    graph = random_graph(2, SIZE, [concat], 32)
    before = graph.SerializeToString()
    first, second = compressed(graph), compressed(graph)
    assert (
        first.models["quantized"].graph.SerializeToString()
        == second.models["quantized"].graph.SerializeToString()
    )
    assert (
        first.models["slim"].graph.SerializeToString()
        == second.models["slim"].graph.SerializeToString()
    )
    assert graph.SerializeToString() == before


def test_a_large_built_in_size_is_left_in_float_at_once():
    found = compressed(random_graph(0, (1920, 1080), [attention], 64))
    assert found.models == {}
    assert "memory" in found.int8_note


@pytest.mark.parametrize(("gain", "kept"), [(1.0, True), (0.98, False)])
def test_a_shortcut_is_kept_only_if_it_costs_almost_nothing(gain, kept):
    def shortcut(graph):
        model = g.load(graph)
        g.append(model.graph.outputs[0], "Mul", [np.array(gain)], "shortcut")
        return g.finish(model)

    target = replace(get_target("intel"), shortcuts=(shortcut,))
    found = compressed(random_graph(1, SIZE, [concat], 32), target, (20, 20), slim=False)
    assert (found.models["quantized"].graph.graph.node[-1].name == "shortcut") == kept


@pytest.mark.slow
@pytest.mark.parametrize(("share", "more"), [(0.9, True), (1e-9, False)])
def test_after_a_pass_only_a_much_faster_model_is_built(share, more, monkeypatch):
    monkeypatch.setattr("uwedge.export.search.compress._WORTH_BUILDING", share)
    graph, target = random_graph(1, SIZE, [concat], 96), get_target("intel")
    found = compress(
        graph,
        Calibration(),
        target,
        lambda model: psnr_scores(90),
        floor=Floor(),
        multiple=2,
        quantize=False,
    )
    costs = [each.cost for each in found.measured]
    assert found.models["slim"].cost == min(costs)
    assert (len(costs) > 1) == more
