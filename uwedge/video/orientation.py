"""Turning a stored frame upright, and back."""

from __future__ import annotations

import struct
from dataclasses import dataclass
from typing import Any

import cv2

from uwedge.core.frames import Frame


@dataclass(frozen=True)
class Orientation:
    """A video's display matrix, taken to the nearest quarter turn and mirror image."""

    matrix: tuple[int, ...] = (1 << 16, 0, 0, 0, 1 << 16, 0, 0, 0, 1 << 30)

    @classmethod
    def of(cls, video_frame: Any) -> Orientation:
        """The orientation that an `av.VideoFrame` is tagged with."""
        data = video_frame.side_data.get("DISPLAYMATRIX")
        return cls() if data is None else cls(struct.unpack("9i", bytes(data)))

    @property
    def sideways(self) -> bool:
        """Whether width and height change places."""
        return abs(self.matrix[1]) > abs(self.matrix[0])

    def upright(self, frame: Frame) -> Frame:
        """The stored frame as a player shows it."""
        return self._mirror(cv2.transpose(frame) if self.sideways else frame)

    def stored(self, frame: Frame) -> Frame:
        """The inverse of `upright`."""
        frame = self._mirror(frame)
        return cv2.transpose(frame) if self.sideways else frame

    def _mirror(self, frame: Frame) -> Frame:
        a, b, _, c, d = self.matrix[:5]
        across, down = (c < 0, b < 0) if self.sideways else (a < 0, d < 0)
        if not (across or down):
            return frame
        return cv2.flip(frame, -1 if across and down else int(across))
