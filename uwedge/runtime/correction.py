"""What a network did to a small copy of a frame, in a form that applies at any size."""

from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame

MAX_GAIN = 16
"""No entry of a matrix is larger, which keeps every sum within int16."""

_SAMPLES = 64
# In squared grey levels, about the variance of rounding to 8 bits. Colours that vary less than
# this say nothing, and keep a gain of one.
_RIDGE = 0.1
# In grey levels. Pixel-to-pixel variation of the offsets up to this much is taken for noise.
_GRAIN = np.int16(2)
_IDENTITY = np.eye(3)


@dataclass(frozen=True, eq=False)
class Correction:
    """`result = matrix @ colour + offsets`, with the offsets stretched over the frame.

    At the size that it was estimated at, this is the network's output to within two grey levels.
    At a larger size, the matrix carries the detail that the network never saw. The result is
    linear in both parts, so corrections can be averaged over time.
    """

    matrix: Array
    """3x3 float32, from input to output channels: how the network scales and mixes detail."""
    offsets: Array
    """hxwx3 int16, in grey levels: all that the matrix misses, such as haze and sharpening."""


def estimate(small: Frame, enhanced: Frame) -> Correction:
    """Fit the correction that turns `small` into `enhanced`, both hxwx3 uint8.

    The matrix is a least-squares fit between local differences of colour, not between colours.
    Gradients of haze and light would bias the second, and a wrong gain at an edge is a halo.
    """
    before, after = _detail(small), _detail(enhanced)
    ridge = _RIDGE * len(before) * _IDENTITY
    fit = np.linalg.solve(before.T @ before + ridge, before.T @ after + ridge)
    matrix = np.ascontiguousarray(fit.T.clip(-MAX_GAIN, MAX_GAIN), np.float32)
    offsets: Array = enhanced.astype(np.int16)
    offsets -= cv2.transform(small.astype(np.int16), matrix)
    # Stretching would turn the grain of INT8 arithmetic into blotches. Sharpening is stronger.
    grain = offsets - cv2.blur(offsets, (3, 3))
    offsets -= grain.clip(-_GRAIN, _GRAIN, out=grain)
    return Correction(matrix, offsets)


def _detail(frame: Frame) -> Array:
    """Nx3 samples of how colours differ from their surroundings."""
    samples = cv2.resize(frame, (_SAMPLES, _SAMPLES)).astype(np.float32)
    samples -= cv2.blur(samples, (3, 3))
    return samples.reshape(-1, 3)
