"""Finding FRS's `k` and `R` with no reference picture.

In clear natural scenes, amplitude falls as 1/f: every octave of detail holds the same energy. Blur
drains the fine octaves and noise floods them. The score is how well the filtered frame's spectrum
correlates with that law, where noise counts as energy but not as detail. It needs only the frame's
radial spectrum, so one trial takes microseconds and filters no picture.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import cv2
import numpy as np
import scipy.fft
import scipy.optimize

from uwedge.methods.noise import noise
from uwedge.methods.wiener import frequencies, response
from uwedge.runtime.frames import Array, Frame

K_RANGE = (1e-6, 2e-2)
R_RANGE = (1e-2, 1.0)
"""What is searched. The filter's peak gain is `(1 + R) / (2 √R)`, so at most 5."""

# In cycles per frame. Below the first lie lighting and haze, and above the second a small frame
# has nothing to show.
_BAND = (4.0, 128.0)
_RINGS_PER_OCTAVE = 4
_NOISE_WEIGHT = 8.0
_SLOPE = 0.0
_STARTS = (9, 4)


@dataclass(frozen=True, eq=False)
class Spectrum:
    """A frame's luma energy in rings of frequency, in squared grey levels."""

    frequency: Array
    """Of each ring, in cycles per frame."""
    detail: Array
    noise: Array

    @classmethod
    def of(cls, frame: Frame) -> Spectrum:
        """Measure an HxWx3 uint8 BGR frame."""
        luma = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
        power = scipy.fft.dctn(luma.astype(np.float32), norm="ortho", overwrite_x=True)
        rings, counts, frequency = _rings(luma.shape)
        energy = np.bincount(rings, np.square(power, out=power).ravel())[1:] / luma.size
        floor = np.minimum(noise(luma[..., None])[0] ** 2 * counts / luma.size, energy)
        return cls(frequency, energy - floor, floor)

    def score(self, k: float, R: float) -> float:
        """How natural the frame is after the filter, 0 to 1."""
        gain = response(self.frequency, k, R)
        natural = self.frequency**_SLOPE / np.sqrt(1 + (self.frequency / _BAND[1]) ** 4)
        match = (gain * np.sqrt(self.detail)) @ natural
        energy = gain**2 @ (self.detail + _NOISE_WEIGHT * self.noise) * (natural @ natural)
        return float(match / (energy + 1e-12) ** 0.5)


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
        return -spectrum.score(*complete(logs))

    # The score is flat wherever the filter does nothing, so a coarse grid picks the start.
    axes = [np.linspace(low, high, _STARTS[index]) for index, (low, high) in zip(free, bounds)]
    start = min(map(np.array, product(*axes)), key=loss)
    best = scipy.optimize.minimize(
        loss, start, method="SLSQP", bounds=bounds, options={"ftol": 1e-7}
    )
    return complete(best.x)


@lru_cache(maxsize=4)
def _rings(shape: tuple[int, int]) -> tuple[Array, Array, Array]:
    """Each coefficient's ring (0 below the band); then each other ring's size and frequency."""
    radius = frequencies(shape, shape[1] / shape[0]).ravel()
    octaves = np.log2(np.maximum(radius, 1e-3) / _BAND[0])
    rings = np.maximum(np.floor(octaves * _RINGS_PER_OCTAVE) + 1, 0).astype(np.intp)
    counts = np.bincount(rings)[1:]
    return rings, counts, _BAND[0] * 2 ** ((np.arange(len(counts)) + 0.5) / _RINGS_PER_OCTAVE)
