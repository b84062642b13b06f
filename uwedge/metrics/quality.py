"""How close and how sharp a frame is."""

import math

import cv2

from uwedge.errors import UwedgeError
from uwedge.runtime.frames import Frame, check_frame

MAX_PSNR = 100.0
"""The PSNR of equal frames, in dB. It is finite so that means and JSON stay meaningful."""


def psnr(frame: Frame, reference: Frame) -> float:
    """Peak signal-to-noise ratio of two HxWx3 uint8 frames over all channels: 0 to 100 dB."""
    check_frame(frame)
    check_frame(reference)
    if frame.shape != reference.shape:
        raise UwedgeError(
            f"Got frames of shapes {frame.shape} and {reference.shape}; PSNR needs equal shapes. "
            "Resize one of them."
        )
    error = cv2.norm(frame, reference, cv2.NORM_L2SQR) / frame.size
    return min(10 * math.log10(255**2 / error), MAX_PSNR) if error else MAX_PSNR


def sharpness(frame: Frame) -> float:
    """Mean absolute 4-neighbour Laplacian of an HxWx3 uint8 BGR frame's luma, in grey levels."""
    check_frame(frame)
    edges = cv2.Laplacian(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), cv2.CV_16S)
    return float(cv2.norm(edges, cv2.NORM_L1) / edges.size)
