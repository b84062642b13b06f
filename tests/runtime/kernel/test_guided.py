import numpy as np
import pytest

from tests.runtime.kernel import reference, samples
from tests.runtime.kernel.guard_pages import guard_every_call
from uwedge.runtime.kernel import fit_detail, fit_guided
from uwedge.runtime.kernel.interface import MAP_COLUMNS, Channel

SHAPE = MAP_COLUMNS, MAP_COLUMNS, 3
PAIRS = {
    "mixed colours": lambda noise: (noise, noise @ (np.eye(3) + 0.2) / 2),
    "uneven gain": lambda noise: (noise, noise * np.linspace(0, 1, MAP_COLUMNS)[:, None]),
    "unrelated": lambda noise: (noise, noise[::-1]),
    "beyond the largest gain": lambda noise: (100 + noise / 20, noise),
    "grey": lambda noise: (noise[..., [0, 0, 0]], noise[..., [0, 0, 0]] / 2),
    "flat": lambda noise: (0 * noise + 255, noise),
    "black": lambda noise: (0 * noise, 0 * noise),
}


@pytest.mark.parametrize("pair", PAIRS)
@pytest.mark.parametrize("side", ["first", "last"])
def test_the_maps_match_the_reference_between_guard_pages(pair, side, monkeypatch):
    before, after = PAIRS[pair](np.random.default_rng(1).uniform(0, 255, SHAPE))
    called = guard_every_call(monkeypatch, side)
    maps = fit_guided(before.astype(np.float32), after.astype(np.float32))
    assert called == {"matrix", "guided"}
    matrix, offset, gain, variance = reference.fit_guided(before, after)
    colours = np.dstack([before, np.ones(SHAPE[:2])])
    np.testing.assert_allclose(colours @ maps.matrix.T, colours @ matrix.T, atol=0.25)
    np.testing.assert_allclose(maps.coarse[..., Channel.OFFSET :][..., :3], offset, atol=0.25)
    np.testing.assert_allclose(maps.coarse[..., Channel.GAIN :][..., :3], gain, atol=0.005)
    np.testing.assert_allclose(maps.coarse[..., Channel.VARIANCE], variance, rtol=0.005, atol=0.05)


@pytest.mark.parametrize("kind", ["uint8", "float32"])
@pytest.mark.parametrize("side", ["first", "last"])
def test_the_detail_matches_the_reference_between_guard_pages(kind, side, monkeypatch):
    random, called = np.random.default_rng(2), guard_every_call(monkeypatch, side)
    for index, (width, height) in enumerate([*samples.SIZES, (125, 3), (126, 5), (127, 9)]):
        before, after = random.integers(0, 256, (2, height, width, 3), np.uint8)
        maps, _ = samples.correction(random, "affine", (width, height), extreme=index % 3 == 2)
        maps.coarse[..., Channel.VARIANCE] = random.uniform(0, 1, maps.coarse.shape[:2])
        expected = reference.fit_detail(before, after, maps)
        np.testing.assert_allclose(fit_detail(before, after.astype(kind), maps), expected, atol=2)
    assert called == {f"detail_{kind}"}
