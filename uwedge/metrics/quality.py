"""Sharpness and entropy."""

import cv2
import numpy as np

from uwedge.core.frames import Frame
from uwedge.metrics import strips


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
