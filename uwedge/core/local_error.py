"""The largest error in one part of a frame, which a PSNR over the whole frame hides."""

import cv2
import numpy as np

from uwedge.core.frames import Frame, check_pair

PATCHES_ACROSS = 16
"""A patch is a square, and this many of them span the frame's width."""


def local_error(frame: Frame, reference: Frame) -> float:
    """The largest error in the mean colour of any patch of two HxWx3 uint8 frames.

    It is that of the worst channel, 0 to 255 levels. Patches overlap, and lie inside the frame.
    """
    check_pair(frame, reference, "The local error")
    height, width = frame.shape[:2]
    across = max(1, round(width / PATCHES_ACROSS))
    down = min(across, height)
    difference = np.subtract(frame, reference, dtype=np.float32)
    means = cv2.blur(difference, (across, down), anchor=(0, 0))
    return float(np.abs(means[: height - down + 1, : width - across + 1]).max())
