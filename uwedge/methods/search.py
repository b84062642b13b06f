"""Finding FRS's `k` and `R` with no reference picture.

In clear natural scenes, amplitude falls as 1/f: every octave of detail holds the same energy. Blur
drains the fine octaves and noise floods them. The score is how well the filtered frame's spectrum
correlates with that law, where noise counts as energy but not as detail, and amplified noise counts
again. It needs only the frame's radial spectrum, so a trial takes microseconds.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import cv2
import numpy as np
import scipy.fft
import scipy.optimize

from uwedge.core.frames import Array, Frame
from uwedge.methods.noise import noise
from uwedge.methods.wiener import frequencies, response

K_RANGE = (1e-6, 2e-2)
R_RANGE = (1e-2, 1.0)
"""What is searched. The filter's peak gain is `(1 + R) / (2 √R)`, so at most 5."""

# In cycles per frame. Below the first lie lighting and haze. Above the second no more detail is
# asked for, so that a larger frame of the same scene gets much the same filter.
_BAND = (4.0, 128.0)
_RINGS_PER_OCTAVE = 4
# Photographs fall a little faster than 1/f.
_SLOPE = -0.1
# In grey levels: compression artefacts, which are too coarse for `noise` to see.
_ARTEFACTS = 1.0
# Amplified noise offends the eye more than its energy says.
_GRAIN_WEIGHT = 8.0
_STARTS = (9, 4)
_TINY = 1e-9


@dataclass(frozen=True, eq=False)
class Spectrum:
    """What the score needs of a frame's luma. Each array has one entry per ring of frequency."""

    frequency: Array
    """In cycles per frame."""
    energy: Array
    """Of detail and noise together, in squared grey levels."""
    match: Array
    """The detail's amplitude times the wanted one, which is a unit vector."""
    grain: Array
    """The energy that is charged for amplifying the ring."""

    @classmethod
    def of(cls, frame: Frame) -> Spectrum:
        """Measure an HxWx3 uint8 BGR frame."""
        luma = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        power = scipy.fft.dctn(luma.astype(np.float32), norm="ortho", overwrite_x=True)
        rings, shares, frequency = _rings(luma.shape)
        energy = np.bincount(rings, np.square(power, out=power).ravel())[1:] / luma.size
        floor = np.minimum(noise(luma[..., None])[0] ** 2 * shares, energy)
        detail = np.sqrt(energy - floor)
        grain = _GRAIN_WEIGHT * (floor + _ARTEFACTS**2 * shares)
        return cls(frequency, energy, detail * _wanted(frequency, detail), grain)

    def score(self, k: float, R: float) -> float:
        """How natural the frame is after the filter, 0 to 1."""
        gain = response(self.frequency, k, R)
        energy = gain**2 @ self.energy + np.maximum(gain - 1, 0) ** 2 @ self.grain
        return float(gain @ self.match / (energy + _TINY) ** 0.5)


def search(
    spectrum: Spectrum, k: float | None = None, R: float | None = None
) -> tuple[float, float]:
    """The `k` and `R` with the best score. One that is given stays as it is."""
    free = [index for index, value in enumerate((k, R)) if value is None]
    bounds = np.log([K_RANGE, R_RANGE])[free]

    def complete(logs: Array) -> tuple[float, float]:
        found = iter(np.exp(logs).tolist())
        return next(found) if k is None else k, next(found) if R is None else R

    def loss(logs: Array) -> float:
        # Scores that matter differ by thousandths, which the optimiser would take for a plateau.
        return -100 * spectrum.score(*complete(logs))

    # The score is flat wherever the filter does nothing, so a coarse grid picks the start.
    axes = [np.linspace(low, high, _STARTS[index]) for index, (low, high) in zip(free, bounds)]
    start = min(map(np.array, product(*axes)), key=loss)
    best = scipy.optimize.minimize(
        loss, start, method="SLSQP", bounds=bounds, options={"ftol": 1e-4}
    )
    return complete(best.x)


def _wanted(frequency: Array, detail: Array) -> Array:
    """The natural law, at the level of the two coarsest octaves; but never less than is there."""
    natural = frequency**_SLOPE / np.sqrt(1 + (frequency / _BAND[1]) ** 4)
    coarse = slice(2 * _RINGS_PER_OCTAVE)
    natural *= np.linalg.norm(detail[coarse]) / (np.linalg.norm(natural[coarse]) + _TINY)
    wanted: Array = np.maximum(natural, detail)
    wanted /= np.linalg.norm(wanted) + _TINY
    return wanted


@lru_cache(maxsize=4)
def _rings(shape: tuple[int, int]) -> tuple[Array, Array, Array]:
    """Each coefficient's ring, 0 below the band; then each other ring's share and frequency."""
    radius = frequencies(shape, shape[1] / shape[0]).ravel()
    octaves = np.log2(np.maximum(radius, _TINY) / _BAND[0])
    rings = np.maximum(np.floor(octaves * _RINGS_PER_OCTAVE) + 1, 0).astype(np.intp)
    shares = np.bincount(rings)[1:] / len(rings)
    return rings, shares, _BAND[0] * 2 ** ((np.arange(len(shares)) + 0.5) / _RINGS_PER_OCTAVE)
