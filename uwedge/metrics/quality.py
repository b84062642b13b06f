"""How close a frame is to a reference, and how much detail it holds."""

import math

import cv2
import numpy as np

from uwedge.errors import UwedgeError
from uwedge.metrics import strips
from uwedge.runtime.frames import Frame, check_frame

MAX_PSNR = 100.0
"""The PSNR of equal frames, in dB. It is finite so that means and JSON stay meaningful."""


def psnr(frame: Frame, reference: Frame, *, luma: bool = False) -> float:
    """Peak signal-to-noise ratio of two HxWx3 uint8 frames over all channels: 0 to 100 dB.

    With `luma` it compares the luma of BGR frames alone, as Shallow-UWnet's table does. That is
    blind to most of a colour cast, and so some dB higher.

    Example:
        >>> psnr(enhancer(frame), reference)
    """
    check_pair(frame, reference, "PSNR")
    if luma:
        frame, reference = strips.luma(frame), strips.luma(reference)
    error = cv2.norm(frame, reference, cv2.NORM_L2SQR) / frame.size
    return min(10 * math.log10(255**2 / error), MAX_PSNR) if error else MAX_PSNR


def sharpness(frame: Frame) -> float:
    """Mean absolute 4-neighbour Laplacian of an HxWx3 uint8 BGR frame's luma, in grey levels.

    This is the Laplace gradient of GAN-RS's Table II.

    Example:
        >>> sharpness(enhancer(frame)) / sharpness(frame)
    """
    edges = cv2.Laplacian(strips.luma(frame), cv2.CV_16S)
    return float(cv2.norm(edges, cv2.NORM_L1) / edges.size)


def entropy(frame: Frame) -> float:
    """Shannon entropy of an HxWx3 uint8 BGR frame's luma: 0 (flat) to 8 bits.

    Example:
        >>> entropy(frame)
    """
    counts = strips.histogram(strips.luma(frame))
    shares = counts[counts > 0] / counts.sum()
    return float(shares @ np.log2(1 / shares))


def check_pair(frame: Frame, other: Frame, measure: str) -> None:
    """Raise `UwedgeError` unless both are frames, of one size."""
    check_frame(frame)
    check_frame(other)
    if frame.shape != other.shape:
        raise UwedgeError(
            f"Got frames of shapes {frame.shape} and {other.shape}; {measure} needs equal shapes. "
            "Resize one of them."
        )
