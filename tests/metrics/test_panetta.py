import math
from dataclasses import astuple

import numpy as np
import pytest
from scipy import ndimage

from tests.runtime.stand_ins import scene, stretch
from uwedge import UwedgeError
from uwedge.metrics import uiqm, uiqm_parts


def by_the_formulas(rgb, side):
    """docs/measures.md, slowly and in float64."""
    rgb = rgb.astype(float)
    red, green, blue = rgb.transpose(2, 0, 1)
    corners = list(np.ndindex(len(rgb) // side, rgb.shape[1] // side))

    def extremes(values):
        blocks = [values[y * side :][:side, x * side :][:, :side] for y, x in corners]
        return [(block.min(), block.max()) for block in blocks]

    means, variance = [], 0
    for values in (red - green, (red + green) / 2 - blue):
        kept = np.sort(values, None)[math.ceil(0.1 * values.size) : -(values.size // 10)]
        means.append(kept[1:].sum() / len(kept))
        variance += np.mean((values - means[-1]) ** 2)
    uicm = 0.1586 * math.sqrt(variance) - 0.0268 * math.hypot(*means)
    uism = 0
    for weight, plane in ((0.299, red), (0.587, green), (0.144, blue)):
        edges = plane * np.hypot(ndimage.sobel(plane, 0), ndimage.sobel(plane, 1))
        uism += weight * np.mean([2 * math.log(b / a) if a else 0 for a, b in extremes(edges)])
    contrasts = [(b - a) / (b + a) if b else 0 for a, b in extremes(rgb)]
    uiconm = np.mean([-c * math.log(c) if c else 0 for c in contrasts])
    return 0.0282 * uicm + 0.2953 * uism + 3.5753 * uiconm, uicm, uism, uiconm


@pytest.mark.parametrize("size", [(10, 10), (19, 31), (257, 203), (1203, 131), (11, 6101)])
def test_both_conventions_follow_the_formulas_at_any_size(size):
    frame = stretch(scene(size))
    frame[: size[1] // 3, : size[0] // 2] = 0
    assert astuple(uiqm_parts(frame)) == pytest.approx(by_the_formulas(frame[..., ::-1], 10))
    assert astuple(uiqm_parts(frame, "shallow-uwnet")) == pytest.approx(by_the_formulas(frame, 8))


def test_a_channel_with_no_light_adds_no_sharpness():
    frame = scene() * np.uint8([1, 1, 0])
    assert uiqm(frame) == pytest.approx(by_the_formulas(frame[..., ::-1], 10)[0])
    assert uiqm(frame * 0) == 0


def test_an_unknown_convention_lists_the_known():
    with pytest.raises(UwedgeError, match="funie-gan or shallow-uwnet"):
        uiqm(scene(), "matlab")
