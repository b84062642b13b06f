"""Peak signal-to-noise ratio, the measure of fidelity."""

import math

import cv2

from uwedge.core.frames import Frame, check_pair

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
        frame, reference = (cv2.cvtColor(each, cv2.COLOR_BGR2GRAY) for each in (frame, reference))
    error = cv2.norm(frame, reference, cv2.NORM_L2SQR) / frame.size
    return min(10 * math.log10(255**2 / error), MAX_PSNR) if error else MAX_PSNR
