"""A frame's pixels as the camera or decoder laid them out, with what their numbers mean."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.core.sizes import Size

Layout = Literal["packed", "gray", "nv12", "i420"]

LUMA_WEIGHTS = {"bt601": (0.299, 0.114), "bt709": (0.2126, 0.0722), "bt2020": (0.2627, 0.0593)}
"""The share of red and of blue in luma."""


def yuv_matrix(weights: tuple[float, float], full_range: bool, bits: int = 8) -> Array:
    """The 3x4 affine map from BGR in 0..255 to YUV codes of `bits` bits."""
    red, blue = weights
    luma = np.array([blue, 1 - red - blue, red])
    rows = [luma, ([1, 0, 0] - luma) / (2 - 2 * blue), ([0, 0, 1] - luma) / (2 - 2 * red)]
    unit = 2 ** (bits - 8)
    spans = np.full(3, 2**bits - 1) if full_range else np.array([219, 224, 224]) * unit
    zeros = np.array([0 if full_range else 16, 128, 128]) * unit
    return np.column_stack([np.array(rows) * spans[:, None] / 255, zeros])


class Codes:
    """The affine maps between BGR levels and a frame's samples, both scaled to 0..255."""

    def __init__(self, from_bgr: Array, to_bgr: Array | None = None) -> None:
        if to_bgr is None:
            to_bgr = np.linalg.inv(np.vstack([from_bgr, [0, 0, 0, 1]]))[:3]
        self.to_bgr = to_bgr.astype(np.float32)
        self.centred_to_bgr = np.column_stack([to_bgr[:, :3], to_bgr @ [128, 128, 128, 1]])
        """From samples less 128."""
        black, white = (float(from_bgr[0] @ [level, level, level, 1]) for level in (0, 255))
        self.limits = black, white
        """The luma of black and of white."""
        self.from_bgr: list[float] = from_bgr.ravel().tolist()


BGR, RGB = Codes(np.eye(3, 4)), Codes(np.eye(3, 4)[::-1])
GRAY = Codes(yuv_matrix(LUMA_WEIGHTS["bt601"], True), np.eye(3, 4)[[0, 0, 0]])


@lru_cache(maxsize=None)
def yuv_codes(weights: tuple[float, float], full_range: bool, bits: int) -> Codes:
    """The `Codes` of YUV samples of `bits` bits."""
    return Codes(yuv_matrix(weights, full_range, bits) * 255 / (2**bits - 1))


@dataclass(frozen=True, eq=False)
class Planes:
    """Views of one frame's uint8 or uint16 samples. Enhancers take this in place of an array."""

    layout: Layout
    arrays: tuple[Array, ...]
    """`packed`: HxWx3. `gray`: HxW. `nv12`: HxW and hxwx2. `i420`: HxW, hxw and hxw; H = 2h, W = 2w."""
    codes: Codes
    peak: int
    """The largest sample: 255, 1023 or 65535."""

    @classmethod
    def packed(cls, frame: Array, codes: Codes = BGR) -> Planes:
        """An HxWx3 frame."""
        return cls("packed", (frame,), codes, 255 if frame.itemsize == 1 else 65535)

    @property
    def size(self) -> Size:
        """The (width, height) in pixels."""
        return size_of(self.arrays[0])

    @property
    def samples(self) -> int:
        """How many there are in all."""
        return sum(array.size for array in self.arrays)

    @property
    def block(self) -> int:
        """The pixels along each side of a chroma sample."""
        return 1 if len(self.arrays) == 1 else 2

    @property
    def brightness(self) -> Array:
        """An HxW view of luma, or of green where there is none."""
        return self.arrays[0][..., 1] if self.layout == "packed" else self.arrays[0]

    def crop(self, left: int, top: int, right: int, bottom: int) -> Planes:
        """A view of a rectangle, whose sides are multiples of `block`."""
        steps = (1, *[self.block] * (len(self.arrays) - 1))
        parts = (
            a[top // n : bottom // n, left // n : right // n] for a, n in zip(self.arrays, steps)
        )
        return replace(self, arrays=tuple(parts))

    def sample(self, rows: Array, columns: Array) -> Frame:
        """The pixels where these rows and columns cross, as 8-bit BGR."""
        first, *chroma = self.arrays
        parts = [first[rows[:, None], columns]]
        parts += [plane[rows[:, None] // 2, columns // 2] for plane in chroma]
        if self.codes is BGR and self.peak == 255:
            return parts[0]
        codes = np.dstack(parts * (3 if self.layout == "gray" else 1)) * np.float32(255 / self.peak)
        return to_bytes(cv2.transform(codes, self.codes.to_bgr))

    def enlarged(self, scale: int) -> Planes:
        """These planes, or a copy `scale` times as wide and high."""
        if scale == 1:
            return self
        arrays = (
            cv2.resize(a, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
            for a in self.readable().arrays
        )
        return replace(self, arrays=tuple(np.minimum(a, self.peak, out=a) for a in arrays))

    def empty(self, scale: int = 1) -> Planes:
        """New planes of the same kind, `scale` times as wide and high."""
        shapes = ((len(a) * scale, a.shape[1] * scale, *a.shape[2:]) for a in self.arrays)
        return replace(
            self, arrays=tuple(np.empty(shape, self.arrays[0].dtype) for shape in shapes)
        )

    def copy(self) -> Planes:
        """New planes with the same samples."""
        return replace(self, arrays=tuple(np.array(a, order="C") for a in self.arrays))

    def copy_to(self, out: Planes) -> None:
        """Copy the samples into planes of the same shapes."""
        for source, target in zip(self.arrays, out.arrays):
            np.copyto(target, source)

    def readable(self) -> Planes:
        """These planes, or a copy if the kernels cannot take them as they lie in memory."""
        return self if self._plain else self.copy()

    def writable(self) -> Planes:
        """These planes, or new empty ones if the kernels cannot take them."""
        return self if self._plain else self.empty()

    def lanes(self) -> list[Array]:
        """The planes at one width and height. 4:2:0 luma is its even and its odd rows, in pairs."""
        if self.block == 1:
            return [*self.arrays]
        luma, *chroma = self.arrays
        blocks = luma.reshape(len(luma) // 2, 2, -1, 2)
        return [blocks[:, 0], blocks[:, 1], *chroma]

    @property
    def _plain(self) -> bool:
        """Whether each row is contiguous, and aligned for a lane. Rows may be padded."""
        for array in self.arrays:
            size, (down, *across) = array.itemsize, array.strides
            pixel = size * (array.shape[2] if array.ndim == 3 else 1)
            if across != [pixel, size][: array.ndim - 1] or down < array.shape[1] * pixel:
                return False
            if self.block == 2 and (array is self.arrays[0] or array.ndim == 3):
                size *= 2
            if size > 1 and (down % size or array.ctypes.data % size):
                return False
        return True


def to_bytes(levels: Array) -> Frame:
    """Round and clip to uint8, in one pass."""
    return cv2.addWeighted(levels, 1, levels, 0, 0, dtype=cv2.CV_8U)
