"""Telling a featureless frame from a scene.

Networks that normalise each image stretch whatever they are given to full contrast, so a black
frame or empty water comes back as loud noise. `Enhancer` fades its result toward the input there.
"""

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame

FULL_CONTRAST = 2.5
"""From this `contrast` up, the result is untouched."""
NO_CONTRAST = 1.25
"""From this `contrast` down, the input is returned."""

_SAMPLES = 32
_BLUR = np.array([0.12, 0.76, 0.12], np.float32)
_DEGREE = 4


def _lighting_basis() -> Array:
    """Orthonormal columns that span the polynomials of `_DEGREE` over the cells."""
    y, x = np.indices((_SAMPLES, _SAMPLES)).reshape(2, -1) / (_SAMPLES - 1) - 0.5
    terms = [x**i * y**j for i in range(_DEGREE + 1) for j in range(_DEGREE + 1 - i)]
    return np.linalg.qr(np.stack(terms, axis=1))[0].astype(np.float32)


_LIGHTING = _lighting_basis()


def contrast(frame: Frame) -> float:
    """How much structure a frame has, as an RMS in grey levels of its liveliest channel.

    Blurring to a sixteenth of the frame removes sensor noise, and subtracting a smooth surface removes
    the gradients of daylight, lamps and vignetting. A small object counts the same wherever it is.
    """
    for factor in (4, 2, 1):  # Each halving is a plain mean.
        frame = cv2.resize(frame, (factor * _SAMPLES, factor * _SAMPLES))
    samples = frame.astype(np.float32)
    cells = cv2.sepFilter2D(samples, -1, _BLUR, _BLUR, borderType=cv2.BORDER_REFLECT).reshape(-1, 3)
    structure = cells - _LIGHTING @ (_LIGHTING.T @ cells)
    return float(max((structure.T @ structure).diagonal().tolist()) ** 0.5 / _SAMPLES)


def share_of(frame: Frame) -> float:
    """The share of the network's effect that a frame gets, 0 to 1."""
    return min(max((contrast(frame) - NO_CONTRAST) / (FULL_CONTRAST - NO_CONTRAST), 0.0), 1.0)


def is_featureless(frame: Frame) -> bool:
    """Whether the fade touches this frame."""
    return share_of(frame) < 1
