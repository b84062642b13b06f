"""One frame on its way through an enhancer, with the small copies that are made of it once."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from uwedge.core.frames import Array, Frame
from uwedge.core.sizes import Size
from uwedge.runtime.borders import Borders, find_borders
from uwedge.runtime.kernel import downscale
from uwedge.runtime.planes import BGR, Planes

THUMBNAIL = (64, 64)
_SIGNATURE = 32


class FrameView:
    """It reads the frame when asked, so it lasts only as long as those pixels do."""

    def __init__(self, planes: Planes, threads: int = 1, borders: Borders | None = None) -> None:
        self.planes, self.threads = planes, threads
        self.borders = borders or find_borders(planes)
        whole = self.borders.box == (0, 0, *planes.size)
        self.scene = planes if whole else planes.crop(*self.borders.box)
        """The frame without its bars and banners."""
        self._copies: dict[Size, Frame] = {}

    def small(self, size: Size) -> Frame:
        """The scene as 8-bit BGR at `size`, with any surround filled in. Do not write to it."""
        if size not in self._copies:
            scene = self.scene
            if size == scene.size and scene.codes is BGR and scene.peak == 255:
                small = np.ascontiguousarray(scene.arrays[0])
            else:
                small = downscale(scene, size, self.threads)
            self._copies[size] = self.borders.fill(small)
        return self._copies[size]

    def thumbnail(self, size: Size = THUMBNAIL) -> Frame:
        """Like `small`, but made from an earlier copy if there is one that is large enough."""
        larger = [have for have in self._copies if have[0] >= size[0] and have[1] >= size[1]]
        if larger and size not in self._copies:
            self._copies[size] = downscale(self._copies[min(larger)], size)
        return self.small(size)

    def sample(self, rows: Array, columns: Array) -> Frame:
        """The scene's own pixels, as 8-bit BGR, where evenly spread rows and columns cross."""
        return self.borders.fill(self.scene.sample(rows, columns))

    @cached_property
    def signature(self) -> bytes:
        """A thousand of its pixels, which tell this frame from any other of a camera."""
        plane = self.planes.brightness
        down, across = (max(side // _SIGNATURE, 1) for side in plane.shape)
        return plane[down // 2 :: down, across // 2 :: across].tobytes()

    def detached(self, size: Size | None) -> FrameView:
        """A view that outlasts the frame. With `size`, it holds only the scene at that size."""
        if size is None:
            return FrameView(self.planes.copy(), self.threads, self.borders)
        return FrameView(Planes.packed(self.thumbnail(size).copy()), 1, Borders.none(size))
