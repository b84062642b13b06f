"""Random fields and small image operations that the rest of the package draws with."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size

Field = NDArray[Any]
"""HxW or HxWx3 (BGR) float32"""


def resize(image: Field, size: Size) -> Field:
    """Resize to a new array, averaging when shrinking so that nothing aliases."""
    shrinks = size[0] < image.shape[1] or size[1] < image.shape[0]
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR)


def blur(image: Field, sigma: float) -> Field:
    """Gaussian blur of `sigma` pixels. Wide blurs are done on a small copy, for speed."""
    if sigma < 3:
        return cv2.GaussianBlur(image, (0, 0), sigma)
    width, height = size_of(image)
    small = resize(image, (math.ceil(width * 1.5 / sigma), math.ceil(height * 1.5 / sigma)))
    return resize(cv2.GaussianBlur(small, (0, 0), 1.4), (width, height))


def log_uniform(rng: Generator, low: float, high: float) -> float:
    """A number between `low` and `high`, with every octave equally likely."""
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def white_noise(rng: Generator, size: Size) -> Field:
    """HxW independent values of mean 0 and deviation 1."""
    return (rng.random((size[1], size[0]), np.float32) - 0.5) * math.sqrt(12)


def smooth_noise(rng: Generator, size: Size, wavelength: float) -> Field:
    """HxW noise of deviation near 1, whose features are about `wavelength` pixels apart."""
    coarse = white_noise(rng, (int(size[0] / wavelength) + 2, int(size[1] / wavelength) + 2))
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def fractal(rng: Generator, size: Size, persistence: float) -> Field:
    """HxW noise of deviation near 1 in which each finer octave is `persistence` times as strong.

    1 gives the 1/f spectrum of natural images, 0.5 gives rolling terrain.
    """
    octaves = max(1, int(math.log2(max(size))))
    weights = [persistence**octave for octave in range(octaves)]
    field: Field = np.zeros((1, 1), np.float32)
    for octave, weight in enumerate(weights):
        step = 2 ** (octaves - 1 - octave)
        level = (math.ceil(size[0] / step), math.ceil(size[1] / step))
        detail = weight / math.hypot(*weights) * white_noise(rng, level)
        field = cv2.add(cv2.resize(field, level, interpolation=cv2.INTER_CUBIC), detail)
    return field


def grid(size: Size) -> tuple[Field, Field]:
    """x (1xW) and y (Hx1), each from -0.5 to 0.5. y grows downward."""
    x, y = (np.linspace(-0.5, 0.5, count, dtype=np.float32) for count in size)
    return x[None, :], y[:, None]


def spot(rng: Generator, size: Size, radius: float) -> Field:
    """HxW pool of light, 1 at a random centre; `radius` is a share of the frame."""
    x, y = grid(size)
    across, down = rng.uniform(-0.25, 0.25), rng.uniform(-0.2, 0.3)
    pool: Field = np.exp(-(((x - across) / radius) ** 2)) * np.exp(-(((y - down) / radius) ** 2))
    return pool


def tint(field: Field, colour: Field) -> Field:
    """The HxWx3 product of an HxW field and one colour."""
    return cv2.merge([field * float(value) for value in colour])


def scale_channels(image: Field, gains: Field, offsets: Field | float = 0.0) -> Field:
    """`image * gains + offsets` per channel, several times faster than broadcasting."""
    return cv2.transform(image, np.column_stack([np.diag(gains), np.broadcast_to(offsets, 3)]))


def spread(field: Field) -> Field:
    """An HxW field repeated to HxWx3."""
    return cv2.cvtColor(field, cv2.COLOR_GRAY2BGR)


def channel_means(image: Field) -> Field:
    """The mean of each of the three channels."""
    return np.array(cv2.mean(image)[:3])


def to_frame(image: Field) -> Frame:
    """Clamp and round an image in 0..1 to 8 bits."""
    return np.asarray(cv2.convertScaleAbs(np.maximum(image, 0), alpha=255), np.uint8)
