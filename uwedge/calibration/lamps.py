"""A scene under a vehicle's lamps, and the picture of it that a pilot would rather have."""

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.camera import GAMMA
from uwedge.calibration.fields import Field, log_uniform
from uwedge.calibration.water import marine_snow
from uwedge.core.frames import size_of
from uwedge.core.sizes import Size

_CASTS = np.log(
    [(0.7, 1, 0.95), (0.62, 0.86, 1), (0.7, 1, 0.7), (0.9, 1, 0.75), (1, 0.9, 0.78), (1, 1, 1)]
)
"""BGR: olive, brown, green, sea green, blue and none."""
_EVEN_LEVEL = 0.5
"""The display value that lit surfaces are moved toward."""
_EVENING = 0.8
"""How far they are moved, on a logarithmic scale."""
_GAINS = (0.58, 2.3)
_HIGHLIGHTS = ((0.5, 0.88), (_GAINS[1], 0.85))
"""The most gain at two levels of a pixel: a white thing in a dim corner must not burn out."""
_NOISE_LEVELS = (0.01, 0.05)
"""A surface darker than the first is not lifted, as it holds only noise; from the second, fully."""
_CAST_KEPT, _BACKSCATTER_KEPT = 0.35, 0.6


def under_lamps(surface: Field, rng: Generator) -> tuple[Field, Field]:
    """What the camera sees of an evenly lit HxWx3 `surface`, and what it should show.

    All three are display values, where white is 1. The second picture has more even light, and less
    cast and backscatter. Where the lamps reach nothing, it is no brighter than the first.
    """
    size = size_of(surface)
    beam, solid = _beam(rng, size), _solid(rng, size)
    peak = rng.uniform(0.55, 1.15) if rng.random() < 0.65 else log_uniform(rng, 0.13, 0.6)
    level = peak * beam
    lit = (
        surface
        / np.float32(surface.mean() + surface.std() / 2 + 1e-3)
        * fields.spread(level * solid)
    )

    cast = rng.dirichlet(np.full(len(_CASTS), 0.25)) @ _CASTS * rng.uniform(0.5, 1.6)
    cast += rng.normal(0, 0.025, 3)
    cast -= cast.mean()
    # Light that reaches the edge of the pool has come through more water.
    far = cast * rng.uniform(-0.3, 0.8) + rng.normal(0, 0.06, 3)
    colour = fields.tint(np.ones_like(beam), cast) + fields.tint(1 - beam, far - far.mean())
    glow = log_uniform(rng, 0.015, 0.3) * peak * (0.3 + 0.7 * _beam(rng, size))
    specks = np.zeros_like(beam)
    if rng.random() < 0.4:
        specks = marine_snow(rng, size, log_uniform(rng, 0.02, 0.5)) * rng.uniform(0.1, 0.6)

    def picture(cast_share: float, backscatter: float) -> Field:
        light = cv2.pow(lit, GAMMA) + fields.spread((glow * backscatter) ** GAMMA + specks**GAMMA)
        image = cv2.pow(light, 1 / GAMMA)
        # A sensor's channels saturate together, so a hot spot is white.
        tinted: Field = image * np.exp(cast_share * colour * (1.25 - image).clip(0, 0.7) / 0.7)
        return tinted.clip(0, 1)

    seen = picture(1, 1)
    wanted = picture(_CAST_KEPT, _BACKSCATTER_KEPT)
    gain = ((_EVEN_LEVEL / level) ** _EVENING).clip(*_GAINS)
    worth = np.interp(level, _NOISE_LEVELS, (0, 1)).astype(np.float32)
    gain **= worth * fields.blur(solid, max(size) / 20)
    gain = fields.spread(np.minimum(gain, np.interp(seen.mean(2), *_HIGHLIGHTS), dtype=np.float32))
    return seen, gain * wanted / (1 + (gain - 1) * wanted)


def _beam(rng: Generator, size: Size) -> Field:
    """HxW display brightness, up to 1: one or two pools of light, fading with distance."""
    x, y = fields.grid(size)
    light = np.zeros(size[::-1], np.float32)
    for _ in range(rng.choice((1, 1, 2))):
        radius = log_uniform(rng, 0.2, 0.75)
        across = (x - rng.normal(0, 0.14)) / (radius * rng.uniform(0.8, 1.3))
        down = (y - rng.normal(0.08, 0.18)) / (radius * rng.uniform(0.8, 1.5))
        spread = (across**2 + down**2) ** rng.uniform(0.8, 1.5)
        light += np.exp(-spread) if rng.random() < 0.5 else 1 / (1 + spread)
    light *= np.exp(rng.uniform(-0.2, 1.2) * y + 0.1 * fields.smooth_noise(rng, size, size[0] / 2))
    floor = log_uniform(rng, 0.02, 0.25)
    beam: Field = floor + (1 - floor) * light / light.max()
    return beam.astype(np.float32)


def _solid(rng: Generator, size: Size) -> Field:
    """HxW: 1 where there is a surface, and 0 where the water is empty."""
    kind = rng.random()
    if kind < 0.62:
        return np.ones(size[::-1], np.float32)
    x, y = fields.grid(size)
    if kind < 0.87:  # The seabed ends at the limit of the lamps.
        depth = y + rng.normal(0, 0.3) * x - rng.uniform(0, 1) * x * x + rng.uniform(-0.3, 0.35)
        depth = (depth + 0.04 * fields.fractal(rng, size, 0.6)) * log_uniform(rng, 3, 30)
    else:  # Something hangs in mid-water.
        depth = fields.spot(rng, size, rng.uniform(0.08, 0.4)) - 0.55
        depth = (depth + 0.15 * fields.fractal(rng, size, 0.7)) * 12
    return np.asarray(depth.clip(0, 1), np.float32)
