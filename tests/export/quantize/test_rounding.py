import numpy as np
import pytest
import torch

from uwedge.export.quantize import rounding
from uwedge.export.quantize.params import QuantParams
from uwedge.export.quantize.rounding import round_weights


def gathered(rows):
    found = rounding.PatchMoments()
    for part in torch.tensor(rows, dtype=torch.float32).split(70):
        found.add(part, part)
    return found


@pytest.mark.parametrize("longest", [1000, 50])
@pytest.mark.parametrize("limit", [64, 127])
def test_compensated_rounding_beats_nearest_within_the_limit(limit, longest, monkeypatch):
    monkeypatch.setattr(rounding, "_MOST_FEATURES", longest)
    rng = np.random.default_rng(limit)
    kernel, bias = rng.normal(0, 0.1, (8, 16, 3, 3)), rng.normal(0, 0.1, 8)
    rows = rng.normal(size=(2000, 12)) @ rng.normal(size=(12, 144)) + rng.normal(
        1, 0.1, (2000, 144)
    )
    found = round_weights(kernel, bias, gathered(rows[:1000]), limit)
    step = found.scales[:, None, None, None]

    def error(weights, offsets):
        return np.square(rows[1000:] @ (weights - kernel).reshape(8, -1).T + offsets - bias).mean()

    assert np.abs(found.integers.astype(int)).max() == limit
    assert error(found.weights, found.bias) < 0.2 * error(np.rint(kernel / step) * step, bias)


def test_moments_gathered_in_parts_are_those_of_the_whole():
    rows = np.random.default_rng(0).normal(1, 1, (500, 100))
    found = gathered(rows)
    np.testing.assert_allclose(found.mean(), rows.mean(0), atol=1e-5)
    np.testing.assert_allclose(found.covariances()[0], rows.T @ rows / 500, atol=1e-5)


def test_the_bias_of_a_blank_layer_on_a_silent_input_fits_32_bits():
    found = round_weights(
        np.zeros((2, 3, 1, 1)), np.array([0, 3.0]), gathered(np.zeros((9, 3))), 64
    )
    assert not found.integers.any()
    assert np.abs(found.bias / found.scales / QuantParams.covering(0, 0, False).scale).max() < 2**31


@pytest.mark.parametrize("symmetric", [False, True])
@pytest.mark.parametrize("bounds", [(-1.0, 3.0), (0.5, 2.0), (-4.0, -1.0), (0.0, 0.0)])
def test_quant_params_hold_their_range_and_an_exact_zero(bounds, symmetric):
    quant = QuantParams.covering(*bounds, symmetric)
    assert quant.error(torch.linspace(*bounds, 999)).abs().max() <= 0.501 * quant.scale
    assert quant.error(torch.zeros(1)) == 0
    assert quant.operands()[1] == quant.zero_point
