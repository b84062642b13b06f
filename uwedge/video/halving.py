"""Enhancing a 4:2:0 picture at the size of its chroma, at a quarter of the cost.

Such a picture is a half-size colour frame plus one octave of detail that is only in luma. A
correction is linear and its offsets are coarser still, so the half-size frame can take it in the
usual way, and all it does to that last octave is to multiply it by one number.
"""

from __future__ import annotations

from typing import Any

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.core.sizes import Size
from uwedge.video.colours import Colours
from uwedge.video.formats import load_av
from uwedge.video.pixels import planes_of

_BITS = 4  # Of the fraction in fixed-point luma. With them, a gain up to 7 stays within int16.
_MAX_GAIN = 7
_STRIP_PIXELS = 200_000  # Few enough to stay in the cache.


def can_halve(picture: Any, colours: Colours, least: Size) -> bool:
    """Whether an `av.VideoFrame` is plain 8-bit 4:2:0, with a half no smaller than `least`."""
    sides = zip((picture.width, picture.height), least)
    plain = picture.format.name in ("yuv420p", "yuvj420p") and not colours.wide
    return plain and all(side % 2 == 0 and side // 2 >= need for side, need in sides)


class Halved:
    """A picture as a half-size BGR `frame`, and the luma that brings it back to full size."""

    def __init__(self, picture: Any, colours: Colours) -> None:
        self._colours = colours
        self._luma, *chroma = planes_of(picture, 8)
        self.size = size_of(self._luma)
        self._coarse = cv2.resize(self._luma, size_of(chroma[0]), interpolation=cv2.INTER_AREA)
        self.frame: Frame = cv2.transform(cv2.merge([self._coarse, *chroma]), colours.to_bgr())

    def restore(self, clear: Frame, matrix: Array) -> Any:
        """The full-size `av.VideoFrame` for `clear`, which a correction with `matrix` made."""
        to_yuv = self._colours.to_yuv()
        picture = load_av().VideoFrame(*self.size, "yuv420p")
        self._colours.tag_frame(picture)
        luma, *chroma = planes_of(picture, 8)
        coarse = cv2.split(cv2.transform(clear, to_yuv), [np.empty_like(self._coarse), *chroma])[0]
        gain = to_yuv[0, :3] @ matrix @ self._colours.to_bgr()[:, 0]
        gain = round(min(max(float(gain), 0), _MAX_GAIN) * 2**_BITS)
        black, white = map(np.int16, (0, 255) if self._colours.full_range else (16, 235))
        rows = max(_STRIP_PIXELS // (2 * self.size[0]), 8)
        for top in range(0, len(coarse), rows):
            margin = min(top, 1)  # Interpolation needs a row on each side.
            near, full = np.s_[top - margin : top + rows + 1], np.s_[2 * top : 2 * (top + rows)]
            rest = cv2.addWeighted(
                coarse[near], 2**_BITS, self._coarse[near], -gain, 2**_BITS / 2, dtype=cv2.CV_16S
            )
            fine = np.multiply(self._luma[full], gain, dtype=np.int16)
            fine += cv2.resize(rest, None, fx=2, fy=2)[2 * margin :][: len(fine)]
            fine >>= _BITS
            np.copyto(luma[full], fine.clip(black, white, out=fine), casting="unsafe")
        return picture
