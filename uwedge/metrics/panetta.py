"""UIQM (Panetta, Gao and Agaian, 2016), as the code behind the published tables computes it."""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array, Frame
from uwedge.metrics.strips import check_side, histogram, strips

UIQM_CONVENTIONS = {"funie-gan": (10, (2, 1, 0)), "shallow-uwnet": (8, (0, 1, 2))}
"""The side of a block, and the channels of a BGR frame that are taken as red, green and blue."""

_EDGE_WEIGHTS = (0.299, 0.587, 0.144)  # The paper has 0.114; the published tables have this.


@dataclass(frozen=True)
class Uiqm:
    """UIQM and the colourfulness, sharpness and contrast that it sums. Higher is better."""

    uiqm: float
    uicm: float
    uism: float
    uiconm: float


def uiqm(frame: Frame, convention: str = "funie-gan") -> float:
    """The underwater image quality measure of an HxWx3 uint8 BGR frame; about 1 to 4.

    `convention` names whose evaluation code to agree with: `funie-gan` or `shallow-uwnet`.

    Example:
        >>> uiqm(enhancer(frame)) - uiqm(frame)
    """
    return uiqm_parts(frame, convention).uiqm


def uiqm_parts(frame: Frame, convention: str = "funie-gan") -> Uiqm:
    """`uiqm` with its three parts, in the same time.

    Example:
        >>> uiqm_parts(frame, "shallow-uwnet").uism
    """
    check_convention(convention)
    block, order = UIQM_CONVENTIONS[convention]
    check_side(frame, block, "UIQM")
    planes = cv2.split(frame)
    red, green, blue = (planes[channel] for channel in order)
    uicm = _colourfulness(red, green, blue)
    uism = sum(w * _sharpness(plane, block) for w, plane in zip(_EDGE_WEIGHTS, (red, green, blue)))
    uiconm = _contrast(frame, block)
    return Uiqm(0.0282 * uicm + 0.2953 * uism + 3.5753 * uiconm, uicm, uism, uiconm)


def check_convention(convention: str) -> None:
    """Raise `UwedgeError` unless this names a convention of UIQM."""
    if convention not in UIQM_CONVENTIONS:
        raise UwedgeError(
            f"There is no UIQM convention {convention!r}. Give {' or '.join(UIQM_CONVENTIONS)}."
        )


def _colourfulness(red: Array, green: Array, blue: Array) -> float:
    """R - G and R + G - 2B are small whole numbers, so histograms stand in for sorting."""
    red_green, yellow_blue = np.zeros(511), np.zeros(1021)
    for top, bottom in strips(len(red), red.shape[1], 64):
        r, g, b = (plane[top:bottom].astype(np.uint16) for plane in (red, green, blue))
        r += 255
        red_green += histogram(r - g, 511)
        r += g
        r += 255
        r -= b
        r -= b
        yellow_blue += histogram(r, 1021)
    rg_mean, rg_variance = _trimmed(np.arange(-255.0, 256), red_green)
    yb_mean, yb_variance = _trimmed(np.arange(-510.0, 511) / 2, yellow_blue)
    return -0.0268 * math.hypot(rg_mean, yb_mean) + 0.1586 * math.sqrt(rg_variance + yb_variance)


def _trimmed(values: Array, counts: Array) -> tuple[float, float]:
    """The mean without the lowest and highest tenths, and all values' variance about it."""
    ranks = np.concatenate([[0], counts.cumsum()])
    total = ranks[-1]
    low, high = math.ceil(0.1 * total), total - math.floor(0.1 * total)
    # The published code leaves one more value out of the sum than out of the divisor.
    mean = np.diff(ranks.clip(low + 1, high)) @ values / (high - low)
    return float(mean), float(counts @ (values - mean) ** 2 / total)


def _sharpness(plane: Array, block: int) -> float:
    """The mean of 2 log(max / min) over blocks of the plane times its Sobel magnitude.

    Scaling the magnitude to 0..255, as the published code does, cancels in the ratio.
    """
    height, width = plane.shape
    total = 0.0
    for top, bottom in strips(height - height % block, width, 6 * block):
        start = max(top - 1, 0)
        dx, dy = cv2.spatialGradient(plane[start : bottom + 1], borderType=cv2.BORDER_REPLICATE)
        edges = cv2.magnitude(dx.astype(np.float32), dy.astype(np.float32))
        edges = edges[top - start : bottom - start]
        edges *= plane[top:bottom]
        low, high = _extremes(edges, block, block)
        lit = low > 0
        total += float(np.log(high[lit] / low[lit]).sum(dtype=np.float64))
    return float(2 * total / ((height // block) * (width // block)))


def _contrast(frame: Frame, block: int) -> float:
    """The mean of -c log c over blocks, where c is the Michelson contrast across all channels."""
    low, high = _extremes(frame.reshape(len(frame), -1), block, 3 * block)
    varied = high > low
    darkest, brightest = low[varied].astype(np.float64), high[varied].astype(np.float64)
    contrast = (brightest - darkest) / (brightest + darkest)
    return float((contrast * np.log(1 / contrast)).sum() / low.size)


def _extremes(values: Array, height: int, width: int) -> tuple[Array, Array]:
    """The least and greatest value of each whole block, transposed.

    numpy reduces across rows many times faster than along them, so both passes go across.
    """
    rows, columns = len(values) // height, values.shape[1] // width
    bands = values[: rows * height].reshape(rows, height, -1)
    low, high = (
        pick.reduce(
            cv2.transpose(pick.reduce(bands, 1))[: columns * width].reshape(columns, width, rows), 1
        )
        for pick in (np.minimum, np.maximum)
    )
    return low, high
