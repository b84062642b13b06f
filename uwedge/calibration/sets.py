"""The calibration set: which frame is footage, a shifted copy, simulated, or a dive's extreme."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.built_in import EXTREMES, simulated_frame
from uwedge.calibration.footage import SampledFrame, sample_footage
from uwedge.calibration.objects import with_lone_object, with_objects
from uwedge.calibration.selection import distinct_scenes, split
from uwedge.calibration.shifts import reframe, remove_red, shift_water, sunlit_reef
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.report import formatting

MOST_FOOTAGE = 0.5
"""The largest share of footage. The rest is simulated, for the colours that one site lacks."""
ENOUGH_SCENES = 48
"""Footage with fewer distinct scenes is topped up from the built-in set, in proportion."""

_AUGMENTATIONS = {1: sunlit_reef, 2: remove_red, 5: sunlit_reef}
"""By a frame's index modulo 8. They apply to footage and to simulated frames alike."""
_FITTING, _HELD_BACK, _CAMERA = range(3)  # Separate random streams, so no scene is shared.
_BARE, _LONE_OBJECT = (1, 9, 12), (4, 14)
"""By a frame's index modulo 16. The extremes are bare too, and the rest get several objects."""
_OBJECTS = {
    _FITTING: partial(with_objects, largest=3.5),
    _HELD_BACK: partial(with_objects, fewest=5),
}
"""Fitting frames are crops, in which an object takes a larger share. The held-back frames are few,
and must show every colour in many kinds of water."""


@dataclass(frozen=True)
class CalibrationSet:
    """Frames to fit a model on, and others to judge it on. Make one with `load_calibration`.

    Every method returns new HxWx3 uint8 BGR frames of `size` (width, height), the same on each
    call. A shorter list is a prefix of a longer one, and is itself varied. Most fitting and
    held-back frames carry vivid objects.
    """

    description: str
    network_size: Size
    fitting_samples: Sequence[SampledFrame] = ()
    held_back_samples: Sequence[SampledFrame] = ()
    damaged: tuple[str, ...] = ()
    """One message for each image that could not be read."""
    objects: bool = True
    """Whether objects are painted on the frames."""

    def fitting(self, count: int, size: Size) -> list[Frame]:
        """Frames to fit on: footage is cropped at several scales, and two in three are shifted."""
        return list(itertools.islice(self.endless(size), count))

    def endless(self, size: Size) -> Iterator[Frame]:
        """The frames of `fitting`, one at a time and without end."""

        def vary(turn: int, rng: Generator) -> Frame:
            sample = self.fitting_samples[turn % len(self.fitting_samples)]
            frame = reframe(sample.with_detail_for(size), rng, size, self.network_size)
            return shift_water(frame, rng) if rng.random() < 2 / 3 else frame

        def simulate(rng: Generator, size: Size) -> Frame:
            # A whole scene drawn small is busier than the network will see, so crop larger ones.
            width, height = np.clip(self.network_size, size, np.multiply(size, 2)).tolist()
            if rng.random() < 0.5:
                return simulated_frame(rng, size)
            return reframe(simulated_frame(rng, (width, height)), rng, size, (width, height))

        return self._mix(_FITTING, size, vary if self.fitting_samples else None, simulate)

    def held_back(self, count: int, size: Size) -> list[Frame]:
        """Frames of scenes that `fitting` never shows: whole, and every other one shifted."""

        def vary(turn: int, rng: Generator) -> Frame:
            laps, place = divmod(turn, len(self.held_back_samples))
            frame = fields.resize(self.held_back_samples[place].with_detail_for(size), size)
            return shift_water(frame, rng) if laps or place % 2 else frame

        mix = self._mix(_HELD_BACK, size, vary if self.held_back_samples else None, simulated_frame)
        return list(itertools.islice(mix, count))

    def camera(self, count: int, size: Size) -> list[Frame]:
        """Simulated scenes with real detail at `size`, and no painted objects."""
        return [
            simulated_frame(np.random.default_rng((_CAMERA, index)), size, sharp=True)
            for index in range(count)
        ]

    def _mix(
        self,
        stream: int,
        size: Size,
        vary: Callable[[int, Generator], Frame] | None,
        simulate: Callable[[Generator, Size], Frame],
    ) -> Iterator[Frame]:
        share = _footage_share(len(self.fitting_samples) + len(self.held_back_samples))
        extremes = footage = 0
        for index in itertools.count():
            rng = np.random.default_rng((stream, index))
            # All four extremes come within the first 16 frames; after that they are rare.
            if (index + 1) % (4 if index < 16 else 20) == 0:
                yield EXTREMES[extremes % len(EXTREMES)](rng, size)
                extremes += 1
                continue
            if vary and footage < share * (index - extremes + 1):
                frame = vary(footage, rng)
                footage += 1
            else:
                frame = simulate(rng, size)
            if augment := _AUGMENTATIONS.get(index % 8):
                frame = augment(frame, rng)
            if self.objects and index % 16 not in _BARE:
                paint = with_lone_object if index % 16 in _LONE_OBJECT else _OBJECTS[stream]
                frame = paint(frame, rng)
            yield frame


def load_calibration(source: Path | None, size: Size) -> CalibrationSet:
    """Choose frames from a folder or a video, or with `None` use the built-in simulated set.

    `size` is the network's (width, height).

    >>> load_calibration(None, (256, 256)).fitting(2, (64, 48))[0].shape
    (48, 64, 3)
    """
    if source is None:
        return CalibrationSet("the built-in set (simulated scenes in all Jerlov water types)", size)
    footage = sample_footage(source, size)
    scenes = distinct_scenes(footage.samples)
    fitting, held_back = split(scenes)
    kept = formatting.count(len(scenes), "distinct scene")
    reason = "too few, so topped up" if len(scenes) < ENOUGH_SCENES else "mixed"
    simulated = f"{reason} with {1 - _footage_share(len(scenes)):.0%} built-in frames"
    description = f"{footage.description} ({kept}; {simulated})"
    return CalibrationSet(description, size, fitting, held_back, footage.damaged)


def _footage_share(scenes: int) -> float:
    return MOST_FOOTAGE * min(1.0, scenes / ENOUGH_SCENES)
