from itertools import combinations

import pytest

from uwedge.export.graph.decibels import decibels, power
from uwedge.export.quantize.quantizer import Quantizer
from uwedge.export.search.candidate import Candidate, Floor, Scores
from uwedge.export.search.precision import PrecisionSearch

MACS = {"stem": 5, "trunk": 80, "head": 15}


class Known(Quantizer):
    """A quantizer whose study is given: each layer's PSNR alone, and 3/4 of its time saved."""

    def __init__(self, alone):
        self._macs = MACS
        self.errors = {name: power(psnr) for name, psnr in zip(MACS, alone, strict=True)}
        self._savings = {name: 0.75 * macs for name, macs in MACS.items()}

    def time(self, layers):
        return 100 - sum(self._savings[name] for name in layers)

    def within(self, allowance, given=frozenset()):
        sets = [given | set(some) for count in range(4) for some in combinations(MACS, count)]
        fitting = [s for s in sets if sum(self.errors[name] for name in s) < allowance]
        return min(fitting, key=self.time, default=given)


def choose(alone, slim_psnr=100, require_int8=False, local=(0, 0, 0), measured=None, **options):
    quantizer = Known(alone)

    def evaluate(layers):
        if measured is not None:
            measured.append(quantizer.time(layers))
        psnr = decibels(power(slim_psnr) + sum(quantizer.errors[name] for name in layers))
        levels = [error for name, error in zip(MACS, local, strict=True) if name in layers]
        scores = Scores((psnr,), (max(levels, default=0),))
        return Candidate(layers, scores, 0, 100, sum(MACS[name] for name in layers) / 100, (), 0)

    return PrecisionSearch(
        quantizer, evaluate, Floor(), power(slim_psnr - 38), require_int8, **options
    ).run()


@pytest.mark.parametrize(
    ("alone", "int8"),
    [
        ((50, 50, 50), {"stem", "trunk", "head"}),
        ((20, 50, 50), {"trunk", "head"}),
        ((20, 50, 20), {"trunk"}),
    ],
)
def test_only_the_harmful_layers_stay_in_float(alone, int8):
    assert choose(alone).candidate.graph == int8


def test_too_little_int8_ships_none_and_says_why():
    result = choose((50, 20, 20))
    assert result.candidate is None and "too few layers" in result.note
    assert "With 3 of 3 in INT8, the model reaches 17.0 dB mean" in result.note
    assert "head (20 dB), trunk (20 dB), stem (50 dB)" in result.note


def test_a_local_error_keeps_its_layer_in_float_though_the_psnr_holds():
    assert choose((42, 55, 55), local=(40, 5, 5)).candidate.graph == {"trunk", "head"}


def test_a_second_round_measures_nothing_slower_than_the_first_round_s_model():
    measured = []
    assert choose((20, 50, 20), measured=measured, time_to_beat=30).candidate is None
    assert measured and max(measured) <= 30


def test_a_layer_that_harms_more_than_predicted_does_not_take_the_others_with_it():
    assert choose((60, 50, 50), local=(40, 5, 5)).candidate.graph == {"trunk", "head"}


def test_required_int8_keeps_its_share_and_reports_the_miss():
    result = choose((50, 50, 20), require_int8=True)
    assert result.misses_floor and result.candidate.int8_share >= 0.9
    assert choose((50, 50, 20)) < result


def test_slimming_is_told_the_margin_that_quantization_needs():
    budget = choose((60, 42, 60), slim_psnr=39).next_budget
    assert choose((60, 42, 60), slim_psnr=38 + budget.reserve).candidate.int8_share == 1


def test_slimming_is_told_how_much_slower_a_model_may_be_and_still_win(monkeypatch):
    assert choose((60, 42, 60), slim_psnr=39).next_budget.speed_up == float("inf")
    monkeypatch.setitem(MACS, "stem", 9)
    monkeypatch.setitem(MACS, "head", 11)
    result = choose((42, 60, 60), slim_psnr=39)
    assert result.candidate.graph == {"trunk", "head"}
    assert result.next_budget.speed_up == pytest.approx(31.75 / 25)
