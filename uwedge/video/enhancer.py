"""Enhancing the frames of one video, with colours that hold steady from frame to frame."""

from __future__ import annotations

import math
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from functools import partial
from time import monotonic
from typing import Any

import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, check_frame, size_of
from uwedge.core.sizes import Size
from uwedge.runtime.apply import Applier
from uwedge.runtime.correction import Correction
from uwedge.runtime.downscale import downscale
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.protocol import FrameEnhancer
from uwedge.video.background import Background
from uwedge.video.colour_map import ColourMap
from uwedge.video.scene import CUT, View
from uwedge.video.steadying import Steadier

SMOOTHING = 0.5
"""The default time constant, in seconds."""

_USUAL_STEP = 1 / 30
# Distances between views. A change of `_SWIFT` counts for as much as a time constant, so that
# colours keep up with a fast pan. At `_DUE` from the frame that it was made for, an estimate is
# renewed early, and at `_SPOILT` it is worse than none.
_SWIFT, _DUE, _SPOILT = 6.0, CUT / 2, 2 * CUT
# Seconds that a background call waits for a new scene's estimate, and for the very first one.
_PATIENCE, _FIRST_PATIENCE = 0.05, 1.0
_UNCHANGED = Correction(np.eye(3, dtype=np.float32), np.zeros((1, 1, 3), np.int16))


@dataclass
class _Scene:
    """Everything that a cut makes obsolete."""

    view: View
    time: float
    age: float = math.inf
    """Frames since an estimate was last started."""
    anchor: View | None = None
    """The frame that `newest` was made for."""
    newest: Any = None
    blended: Any = None
    steadier: Steadier = field(default_factory=Steadier)


class VideoEnhancer:
    """Enhances the frames of one video, in order and from one thread, without flicker.

    Colour is smoothed over time, and starts afresh at a cut, a switch of the lamps or a change of
    size. No picture is ever mixed with an earlier one.

    Args:
        enhancer: An `Enhancer`, or one from `Enhancer.method`. Closing this does not close it.
        every: Run the network on every nth frame, and sooner if the scene changes.
        background: Run it on another thread, as often as `every` and its speed allow. A new scene
            is returned raw until its first estimate is ready, if that takes over 50 ms.
        smoothing: The time constant in seconds. 0 is none.

    Example:
        >>> with VideoEnhancer(enhancer, every=3, background=True) as video:
        ...     for frame in camera:
        ...         clear = video(frame, time.monotonic())
    """

    estimates: int
    """How often the network has run."""
    passed: int
    """How many frames were returned raw, for want of an estimate."""
    correction: Any
    """What was applied to the last frame."""
    network_size: Size | None
    """The size at which a bundle sees frames; None for a method, or a network that enlarges."""

    def __init__(
        self,
        enhancer: FrameEnhancer,
        *,
        every: int = 1,
        background: bool = False,
        smoothing: float = SMOOTHING,
    ) -> None:
        if not (isinstance(every, int) and every >= 1):
            raise UwedgeError(f"every is {every!r}. Give a whole number from 1.")
        if not 0 <= smoothing < math.inf:
            raise UwedgeError(f"smoothing is {smoothing!r}. Give seconds, or 0 for none.")
        self.enhancer = enhancer
        self.estimates = self.passed = 0
        self.correction = _UNCHANGED
        manifest = enhancer.manifest if isinstance(enhancer, Enhancer) else None
        self.network_size = manifest.size if manifest and manifest.scale == 1 else None
        self._enlarges = manifest is not None and manifest.scale > 1
        self._every, self._smoothing = every, smoothing
        self._worker = Background() if background else None
        self._job: tuple[_Scene, View, Future[Any]] | None = None
        self._scene: _Scene | None = None
        self._patience = _FIRST_PATIENCE
        self._applier = Applier(1)
        self._closed = False

    def __call__(self, frame: Frame, time: float | None = None) -> Frame:
        """Enhance the next HxWx3 uint8 frame into a new array.

        `time` is when it was taken, in seconds on any clock; without it, frames are taken to be
        1/30 s apart. An error in the background is raised once, and the next call tries again.
        """
        check_frame(frame)
        if self._closed:
            raise UwedgeError("This VideoEnhancer is closed. Make a new one.")
        # The view and the network both start by shrinking the frame, which is slow to do twice.
        small = frame if self.network_size is None else downscale(frame, self.network_size)
        view = View(small, size_of(frame))
        scene, seconds, change = self._advance(view, time)
        anchor = scene.anchor
        if self._worker:
            patience, self._patience = self._patience, _PATIENCE
            self._estimate_behind(
                self._worker, scene, small, patience if seconds == math.inf else 0
            )
        elif self._due(scene):
            scene.newest = self._estimate(small, view, scene.newest)
            scene.anchor, scene.age = view, 0
        if scene.anchor is None:
            return self._pass(frame)
        if anchor and anchor is not scene.anchor:
            change = max(change, scene.anchor.distance(anchor))
        pace = seconds / self._smoothing if self._smoothing else math.inf
        weight = 1 - math.exp(-pace - (change / _SWIFT) ** 2)
        self.correction = self._smooth(scene, weight)
        result = self.enhancer.apply(self.correction, frame)
        # Blending a method's estimates leaves what it decides anew in each frame, as CLAHE does.
        if hasattr(self.correction, "blend") and (
            last := scene.steadier.finish(result, view, weight)
        ):
            return self._applier.apply(last, result)
        return result

    def reset(self) -> None:
        """Forget the frames so far, as at a cut."""
        self._scene = None

    def close(self) -> None:
        """End the background thread, waiting up to 2 s for it. Closing twice is harmless."""
        self._closed = True
        if self._worker:
            self._worker.close()

    def __enter__(self) -> VideoEnhancer:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _advance(self, view: View, time: float | None) -> tuple[_Scene, float, float]:
        """The scene that `view` belongs to, and the seconds and distance since its last frame.

        The seconds are infinite for the first frame of a scene.
        """
        scene = self._scene
        if time is None:
            time = scene.time + _USUAL_STEP if scene else 0.0
        if scene:
            seconds, change = time - scene.time, view.distance(scene.view)
            spoilt = scene.anchor and view.distance(scene.anchor) >= _SPOILT
            if seconds >= 0 and change < CUT and not spoilt:
                scene.view, scene.time = view, time
                scene.age += 1
                # A clock that stands still, as some cameras' do, must not freeze the average.
                return scene, seconds or _USUAL_STEP, change
        scene = self._scene = _Scene(view, time)
        return scene, math.inf, 0.0

    def _due(self, scene: _Scene) -> bool:
        if scene.anchor is None or scene.age >= self._every:
            return True
        return scene.view.distance(scene.anchor) >= _DUE

    def _estimate(self, frame: Frame, view: View, previous: Any) -> Any:
        if hasattr(previous, "blend") and not isinstance(previous, ColourMap):
            estimate = self.enhancer.estimate(frame, previous)  # type: ignore[call-arg]
        else:
            estimate = self.enhancer.estimate(frame)
        self.estimates += 1
        # Also for its own frame: detail that came and went with each estimate would pulse.
        if isinstance(estimate, Correction) and (self._worker or self._every > 1):
            return ColourMap.fit(estimate, view)
        return estimate

    def _estimate_behind(
        self, worker: Background, scene: _Scene, frame: Frame, patience: float
    ) -> None:
        deadline = monotonic() + patience
        self._collect(scene, deadline)
        if self._job is None and self._due(scene):
            # A copy, because cameras fill the same array again.
            future = worker.submit(partial(self._estimate, frame.copy(), scene.view, scene.newest))
            self._job, scene.age = (scene, scene.view, future), 0
            self._collect(scene, deadline)

    def _collect(self, scene: _Scene, deadline: float) -> None:
        """Take the background's result if it comes in time, unless its scene has gone."""
        if self._job is None:
            return
        origin, view, future = self._job
        if wait([future], max(deadline - monotonic(), 0)).done:
            self._job = None
            estimate = future.result()
            if origin is scene and scene.view.distance(view) < _SPOILT:
                scene.anchor, scene.newest = view, estimate

    def _smooth(self, scene: _Scene, weight: float) -> Any:
        estimate = scene.newest
        if hasattr(estimate, "blend"):
            older = scene.blended
            estimate = scene.blended = estimate if older is None else older.blend(estimate, weight)
        if isinstance(estimate, ColourMap):
            estimate = estimate.correction(scene.view)
        if isinstance(estimate, Correction):
            return scene.steadier(estimate, scene.view, weight)
        return estimate

    def _pass(self, frame: Frame) -> Frame:
        self.passed += 1
        self.correction = _UNCHANGED
        return self.enhancer.apply(_UNCHANGED, frame) if self._enlarges else frame.copy()
