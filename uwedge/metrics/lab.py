"""Measures of colour in CIELAB: UCIQE and GAN-RS's underwater index."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Sequence

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, check_frame
from uwedge.metrics.strips import histogram, strips

Lab = Sequence[Array]
"""HxW uint8 planes: L scaled to 0..255, and a and b offset by 128."""


@dataclass(frozen=True)
class UnderwaterIndex:
    """U = d_o / (10 a_l d_a d_b), and its terms, each 0 to 1. Lower U looks more like air."""

    u: float
    d_o: float
    """The colour cast, as Table II prints it: with equation 7's square root already taken."""
    d_a: float
    d_b: float
    """The extent of the colours along a and along b."""
    a_l: float
    """Mean lightness."""


def uciqe(frame: Frame) -> float:
    """UCIQE (Yang and Sowmya, 2015) of an HxWx3 uint8 BGR frame: about 0.3 (murky) to 0.7.

    Example:
        >>> uciqe(enhancer(frame)) - uciqe(frame)
    """
    return uciqe_of(lab_planes(frame))


def underwater_index(frame: Frame) -> float:
    """GAN-RS's U of an HxWx3 uint8 BGR frame: about 3 in green water, 0.2 when restored.

    Example:
        >>> underwater_index(enhancer(frame)) < underwater_index(frame)
    """
    return underwater_index_parts(frame).u


def underwater_index_parts(frame: Frame) -> UnderwaterIndex:
    """`underwater_index` with its terms, in the same time.

    Example:
        >>> underwater_index_parts(frame).d_o
    """
    return index_of(lab_planes(frame))


def lab_planes(frame: Frame) -> Lab:
    """The conversion that both measures start from, for callers that want both."""
    check_frame(frame)
    return cv2.split(cv2.cvtColor(frame, cv2.COLOR_BGR2Lab))


def uciqe_of(lab: Lab) -> float:
    """UCIQE as the MATLAB code in common use has it, with the offset of 128 left in the chroma."""
    lightness, a, b = lab
    bands = [slice(*rows) for rows in strips(len(a), a.shape[1], 16)]

    def chroma(rows: slice) -> Array:
        return cv2.magnitude(a[rows].astype(np.float32), b[rows].astype(np.float32))

    mean_chroma = saturation = spread = 0.0
    for rows in bands:
        c = chroma(rows)
        mean_chroma += cv2.sumElems(c)[0] / a.size
        c /= cv2.magnitude(c, lightness[rows].astype(np.float32))
        saturation += cv2.sumElems(c)[0] / a.size
    for rows in bands:
        ratio = mean_chroma / chroma(rows)
        ratio *= ratio
        ratio -= 1
        spread += cv2.norm(ratio, cv2.NORM_L1) / a.size
    shares = histogram(lightness).cumsum() / a.size
    contrast = int(np.argmax(shares >= 0.99) - np.argmax(shares > 0.01)) / 255
    return 0.4680 * math.sqrt(spread) + 0.2745 * contrast + 0.2576 * saturation


def index_of(lab: Lab) -> UnderwaterIndex:
    """U as the paper's code computes it: the three planes are stretched to 0..1 together."""
    lows, highs = zip(*(cv2.minMaxLoc(plane)[:2] for plane in lab))
    low = min(lows)
    span = max(max(highs) - low, 1)
    # Nothing is less than one 8-bit level, which keeps U finite on flat and black frames.
    d_a, d_b = (max(highs[i] - lows[i], 1) / span for i in (1, 2))
    lightness, a, b = (cv2.mean(plane)[0] - low for plane in lab)
    a_l = max(lightness, 1) / span
    d_o = math.sqrt(math.hypot(a / span - 0.5, b / span - 0.5) / math.sqrt(0.5))
    return UnderwaterIndex(d_o / (10 * a_l * d_a * d_b), d_o, d_a, d_b, a_l)
