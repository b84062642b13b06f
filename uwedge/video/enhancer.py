"""Enhancing the frames of one video, with colours that hold steady from frame to frame."""

from __future__ import annotations

from typing import Any

from uwedge.runtime.frames import Frame
from uwedge.runtime.protocol import FrameEnhancer


class VideoEnhancer:
    """Enhances the frames of one video in order."""

    def __init__(
        self, enhancer: FrameEnhancer, *, every: int = 1, background: bool = False
    ) -> None:
        self.enhancer, self.every, self.estimates = enhancer, every, 0
        self.reset()

    def __call__(self, frame: Frame, time: float | None = None) -> Frame:
        if self._age % self.every == 0:
            self._correction: Any = self.enhancer.estimate(frame)
            self.estimates += 1
        self._age += 1
        return self.enhancer.apply(self._correction, frame)

    def reset(self) -> None:
        self._age = 0

    def close(self) -> None:
        self.reset()

    def __enter__(self) -> VideoEnhancer:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
