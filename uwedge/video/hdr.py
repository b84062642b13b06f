"""Bringing HDR and BT.2020 frames to the standard range that networks are trained on."""

from functools import lru_cache

import cv2
import numpy as np

from uwedge.core.frames import Array
from uwedge.video.colours import BT2020, HLG, PQ, Colours

_GAMMA = 2.4
_WHITE_NITS = 203  # Diffuse white, by ITU-R BT.2408.
_KNEE = 0.6  # Light above this share of diffuse white is compressed.
_STEPS = 16  # Table entries per grey level.
# Linear BT.2020 to BT.709, by ITU-R BT.2087, in BGR order.
_TO_BT709 = np.array(
    [[1.1187, -0.1006, -0.0182], [-0.0083, 1.1329, -0.1246], [-0.0728, -0.5876, 1.6605]]
)


def to_standard(signal: Array, colours: Colours) -> Array:
    """Map HxWx3 float32 BGR in 0..255, coded as `colours` says, to the same in BT.709."""
    codes = (signal.clip(0, 255) * _STEPS + 0.5).astype(np.uint16)
    light = _light(colours.transfer)[codes]
    if colours.primaries == BT2020:
        light = cv2.transform(light, _TO_BT709)
    result: Array = cv2.pow(light.clip(0, 1), 1 / _GAMMA) * np.float32(255)
    return result


@lru_cache(maxsize=None)
def _light(transfer: int) -> Array:
    """Linear light in 0..1 for each code, with HDR highlights rolled off."""
    signal = np.linspace(0, 1, 255 * _STEPS + 1)
    if transfer == PQ:
        root = signal ** (1 / 78.84375)
        ratio = (root - 0.8359375).clip(0) / (18.8515625 - 18.6875 * root)
        nits = 10000 * ratio ** (1 / 0.1593017578125)
    elif transfer == HLG:
        upper = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        nits = 1000 * np.where(signal <= 0.5, signal**2 / 3, upper) ** 1.2
    else:
        return (signal**_GAMMA).astype(np.float32)
    light = nits / _WHITE_NITS
    excess = (light - _KNEE).clip(0)
    rolled: Array = light - excess + excess / (1 + excess / (1 - _KNEE))
    return rolled.astype(np.float32)
