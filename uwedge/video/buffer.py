"""One frame between the decoder and the encoder, in the form that enhancers take."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Callable, Sequence

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.core.sizes import Size
from uwedge.runtime.planes import Planes
from uwedge.video import pixels
from uwedge.video.colours import Colours

_LAYOUTS = {8: "yuv420p", 10: "yuv420p10le"}


@dataclass(frozen=True, eq=False)
class FrameBuffer:
    """4:2:0 YUV of 8 or 10 bits; or uint8 or uint16 BGR, for a frame that cannot be that.

    Write only to one that `empty` or `copy` made: a decoder predicts later frames from its own.
    """

    planes: Planes
    colours: Colours
    """What its YUV means, or what its BGR is to be encoded as."""
    _video_frame: Any = None
    """The new `av.VideoFrame` that holds the planes, if one does."""

    @classmethod
    def decoded(cls, video_frame: Any, colours: Colours) -> FrameBuffer:
        """An `av.VideoFrame`, not copied if it is planar 4:2:0. Odd, RGB, grey or HDR is BGR."""
        size = video_frame.width, video_frame.height
        if colours.wide or not (pixels.is_yuv(video_frame) and _is_even(size)):
            return cls.bgr(pixels.to_frame(video_frame, colours, deep=True), colours.standard)
        luma, *chroma = pixels.yuv_planes(video_frame, colours)
        half = size[0] // 2, size[1] // 2
        return cls._yuv([luma, *(_resize(plane, half) for plane in chroma)], colours)

    @classmethod
    def bgr(cls, frame: Array, colours: Colours | None = None) -> FrameBuffer:
        """An HxWx3 BGR frame, which is not copied."""
        return cls(Planes.packed(frame), colours or Colours())

    @property
    def size(self) -> Size:
        """The (width, height) in pixels."""
        return self.planes.size

    def empty(self, scale: int = 1) -> FrameBuffer:
        """A new one of the same kind, `scale` times as wide and high, for an enhancer's `out`."""
        if self._packed:
            return FrameBuffer(self.planes.empty(scale), self.colours)
        size = self.size[0] * scale, self.size[1] * scale
        layout = _LAYOUTS[pixels.bits_of(self.planes.arrays)]
        video_frame, arrays = pixels.new_video_frame(size, self.colours, layout)
        return self._yuv(arrays, self.colours, video_frame)

    def copy(self) -> FrameBuffer:
        """A new one with the same samples."""
        result = self.empty()
        self.planes.copy_to(result.planes)
        return result

    def map(self, function: Callable[[Array], Array]) -> FrameBuffer:
        """This frame with `function`, such as a quarter turn, applied to each plane."""
        arrays = tuple(map(function, self.planes.arrays))
        if all(new is old for new, old in zip(arrays, self.planes.arrays)):
            return self
        return FrameBuffer(replace(self.planes, arrays=arrays), self.colours)

    def resized(self, size: Size) -> FrameBuffer:
        """This frame at `size`. An odd size makes it BGR."""
        if not (self._packed or _is_even(size)):
            return self.bgr(self.to_frame(), self.colours).resized(size)

        def resize(plane: Array) -> Array:
            block = self.size[0] // plane.shape[1]
            return _resize(plane, (size[0] // block, size[1] // block))

        return self.map(resize)

    def paste(self, patch: Frame, left: int, top: int) -> None:
        """Draw 8-bit BGR over a rectangle that lies within the frame and has even sides."""
        width, height = size_of(patch)
        arrays = self.planes.crop(left, top, left + width, top + height).arrays
        if self._packed:
            arrays[0][:] = patch.astype(arrays[0].dtype) * (self.planes.peak // 255)
        else:
            pixels.write_yuv(patch, arrays, self.colours)

    def to_frame(self) -> Frame:
        """A new HxWx3 uint8 BGR array."""
        arrays = self.planes.arrays
        if not self._packed:
            return pixels.dither(pixels.read_yuv(arrays, self.colours))
        return pixels.dither(arrays[0], 1 / 257) if self.planes.peak > 255 else np.array(arrays[0])

    def to_video_frame(self, layout: str = "yuv420p") -> Any:
        """An `av.VideoFrame` for an encoder. For YUV, `layout` is 4:2:0 of no more bits."""
        if self._packed:
            return pixels.to_video_frame(self.planes.arrays[0], self.colours, layout)
        if self._video_frame is not None and self._video_frame.format.name == layout:
            return self._video_frame
        video_frame, arrays = pixels.new_video_frame(self.size, self.colours, layout)
        pixels.copy_yuv(self.planes.arrays, arrays, self.colours)
        return video_frame

    @property
    def _packed(self) -> bool:
        return self.planes.layout == "packed"

    @classmethod
    def _yuv(
        cls, arrays: Sequence[Array], colours: Colours, video_frame: Any = None
    ) -> FrameBuffer:
        bits = pixels.bits_of(arrays)
        planes = Planes("i420", tuple(arrays), colours.codes(bits), 2**bits - 1)
        return cls(planes, colours, video_frame)


def _is_even(size: Size) -> bool:
    return not (size[0] % 2 or size[1] % 2)


def _resize(plane: Array, size: Size) -> Array:
    if size == size_of(plane):
        return plane
    shrinks = size[0] <= plane.shape[1] and size[1] <= len(plane)
    return cv2.resize(plane, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR)
