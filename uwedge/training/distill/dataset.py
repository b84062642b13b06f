"""The student's lessons: a thumbnail, some of the frame's pixels, and what they should become."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.core.frames import Frame
from uwedge.core.progress import Progress, no_progress
from uwedge.core.sizes import Size
from uwedge.runtime.contrast import is_featureless
from uwedge.runtime.view import THUMBNAIL
from uwedge.training.distill.labelling import Labeller, is_blank
from uwedge.training.distill.scenes import (
    Photograph,
    close_up,
    daylight,
    in_air,
    lamplight,
    with_paint,
)

SAMPLES = 32
"""Rows and columns of pixels that a lesson keeps."""
MOST_LESSONS = 60_000
"""Of daylight. With the others, they then take 1.8 GB."""
_SMALL_SIDE = 96
_WHOLE_SHARE = 0.25
"""The share of the pixels in full-size frames. Small frames give more variety per second."""
_SIMULATED_SIZE = (96, 96)
_PAINTED = 0.15


@dataclass(frozen=True)
class Lessons:
    """Each is N x 96 x 64 x 3 uint8 BGR, from `pack_lesson`."""

    daylight: Frame
    """Labelled by the teachers."""
    lamplight: Frame
    """Labelled by the simulator."""
    air: Frame
    """Labelled as themselves."""


def pack_lesson(frame: Frame, label: Frame, rng: Generator) -> Frame:
    """The thumbnail, above the frame's and the label's samples side by side.

    Some thumbnails get vivid objects that the samples lack, so that the student learns to correct
    the water around a buoy as if the buoy were not there.
    """
    thumbnail = fields.resize(frame, THUMBNAIL)
    if rng.random() < _PAINTED:
        thumbnail = fields.to_frame(with_paint(thumbnail / np.float32(255), rng))
    size, nearest = (SAMPLES, SAMPLES), cv2.INTER_NEAREST_EXACT
    samples = [cv2.resize(each, size, interpolation=nearest) for each in (frame, label)]
    return np.vstack([thumbnail, np.hstack(samples)])


def training_sizes(size: Size, multiple: int) -> dict[Size, float]:
    """The sizes to label at, each with its share of the pixels. Sides are `multiple`s."""
    side = _SMALL_SIDE + -_SMALL_SIDE % multiple
    if 2 * side * side > math.prod(size):
        return {size: 1.0}
    return {size: _WHOLE_SHARE, (side, side): 1 - _WHOLE_SHARE}


def daylight_lessons(
    photographs: Sequence[Photograph],
    labellers: Mapping[Size, Labeller],
    shares: Mapping[Size, float],
    rng: Generator,
) -> Iterator[Frame | None]:
    """Endless lessons, with each size's share of the pixels. None stands for a frame of no use."""
    pixels = dict.fromkeys(shares, 0)
    while True:
        size = min(shares, key=lambda each: pixels[each] / shares[each])
        frame = daylight(photographs, rng, size)
        # Networks turn a featureless frame into noise, and Enhancer fades it anyway.
        if is_featureless(frame) or is_blank(label := labellers[size](frame)):
            yield None
        else:
            pixels[size] += math.prod(size)
            yield pack_lesson(frame, label, rng)


def lamplight_lesson(photographs: Sequence[Photograph], rng: Generator) -> Frame:
    """One lesson that no teacher could give."""
    return pack_lesson(*lamplight(photographs, rng, _SIMULATED_SIZE), rng)


def air_lesson(photographs: Sequence[Photograph], rng: Generator) -> Frame:
    """One lesson in leaving a clear frame alone."""
    frame = in_air(photographs, rng, _SIMULATED_SIZE)
    return pack_lesson(frame, frame, rng)


def close_up_lesson(photographs: Sequence[Photograph], rng: Generator) -> Frame:
    """One lesson in telling warm colours under lamps from warm water."""
    return pack_lesson(*close_up(photographs, rng, _SIMULATED_SIZE), rng)


def with_look_alikes(lessons: Lessons, close_ups: Frame) -> Lessons:
    """Add what is easily taken for bad water: `close_ups`, and grey photographs.

    Daylight frames that are both dark and warm go, because they would contradict the close-ups.
    """
    samples = lessons.daylight[:, -SAMPLES::2, :SAMPLES:2]
    blue, green, red = samples.mean((1, 2)).T
    dark = (samples.max(3) < 60).mean((1, 2)) > 0.4
    kept = ~(dark & (blue < 0.9 * green) & (red > 0.85 * green))
    scenes = (lessons.air[::3], lessons.daylight[: len(lessons.air) // 2])
    grey = np.concatenate(scenes)[..., 1:2].repeat(3, 3)
    grey[:, -SAMPLES:, SAMPLES:] = grey[:, -SAMPLES:, :SAMPLES]
    return Lessons(
        lessons.daylight[kept],
        np.concatenate([lessons.lamplight, close_ups]),
        np.concatenate([lessons.air, grey]),
    )


def build_lessons(
    photographs: Sequence[Photograph],
    taught: Iterator[Frame | None],
    rng: Generator,
    deadline: float,
    progress: Progress = no_progress,
    most: int = MOST_LESSONS,
) -> Lessons:
    """Take lessons from `taught` until `deadline`, a `time.monotonic`, and simulate the others."""
    days: list[Frame] = []
    lamps, airs = [lamplight_lesson(photographs, rng)], [air_lesson(photographs, rng)]
    close_ups = [close_up_lesson(photographs, rng)]
    with progress("Labelling", None) as advance:
        while time.monotonic() < deadline and len(days) < most:
            if (lesson := next(taught)) is None:
                continue
            days.append(lesson)
            # The first few thousand cost little beside a slow teacher's labels.
            if len(days) < 2000 or len(days) % 3 == 0:
                lamps.append(lamplight_lesson(photographs, rng))
                airs.append(air_lesson(photographs, rng))
                if len(lamps) % 3 == 0:
                    close_ups.append(close_up_lesson(photographs, rng))
            advance(f"labelled {len(days):,} frames")
    lessons = Lessons(*(np.array(each, np.uint8) for each in (days, lamps, airs)))
    return with_look_alikes(lessons, np.array(close_ups)) if days else lessons
