"""Bringing a camera frame to the network's size, quickly and without aliasing."""

import math

import cv2

from uwedge.core.frames import Array, size_of
from uwedge.core.sizes import Size

# The blur's sigma, in output pixels, before the last step.
_SIGMA = 0.42


def downscale(frame: Array, size: Size) -> Array:
    """Resize an HxWx3 uint8 or int16 image to `size`; a side that is too short is stretched.

    OpenCV averages 2x2 blocks at the speed of memory, while `INTER_AREA` at any other ratio is ten
    times slower. So the frame is halved while it can be, and only the last step, on a small image,
    needs a blur and interpolation.
    """
    while (ratio := min(frame.shape[1] / size[0], frame.shape[0] / size[1])) >= 2:
        if ratio < 4:
            # What the last halving folds over is not removed by a later one.
            frame = cv2.GaussianBlur(frame, (3, 3), 0)
        frame = cv2.resize(frame, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    x, y = (
        _SIGMA * math.sqrt(max((have / want) ** 2 - 1, 0))
        for have, want in zip(size_of(frame), size)
    )
    taps = 2 * round(1.7 * x) + 1, 2 * round(1.7 * y) + 1
    if taps != (1, 1):
        frame = cv2.GaussianBlur(frame, taps, sigmaX=x, sigmaY=y)
    return cv2.resize(frame, size)
