"""Frames with the pictures that the student should make of them."""

import math
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from uwedge.calibration.fields import resize
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.runtime.contrast import is_featureless

MOST_PIXELS = 400_000_000
"""Of all frames together, which with their labels is 2.4 GB."""
_SMALL_SIDE = 128
_WHOLE_SHARE = 0.25
"""Of the pixels. The rest go to small frames, which show more waters for the teacher's time."""


@dataclass
class Lessons:
    """Pairs of one size, each a 2xHxWx3 uint8 BGR array: the frame and its label."""

    size: Size
    pairs: list[Frame] = field(default_factory=list)

    @property
    def pixels(self) -> int:
        """Of all the frames."""
        return len(self.pairs) * math.prod(self.size)

    def batch(self, count: int, rng: np.random.Generator) -> Tensor:
        """Random pairs as one 2xNx3xHxW uint8 RGB tensor."""
        chosen = np.stack([self.pairs[i] for i in rng.integers(len(self.pairs), size=count)], 1)
        return torch.from_numpy(chosen).flip(4).permute(0, 1, 4, 2, 3)


def is_blank(label: Frame) -> bool:
    """Whether a teacher's picture is one colour throughout, which is also how NaN comes out."""
    return np.array_equal(label[1:], label[:-1]) and bool((label[0] == label[0, 0]).all())


def lesson_sizes(size: Size, multiple: int) -> dict[Size, float]:
    """The sizes to learn at, each with its share of the pixels. Sides are `multiple`s."""
    side = _SMALL_SIDE + -_SMALL_SIDE % multiple
    if 2 * side * side > math.prod(size):
        return {size: 1.0}
    return {size: _WHOLE_SHARE, (side, side): 1 - _WHOLE_SHARE}


def gather(
    frames: Callable[[Size], Iterator[Frame]],
    label: Callable[[Frame], Frame],
    shares: Mapping[Size, float],
    deadline: float,
    progress: Callable[[str], None],
    most_pixels: int = MOST_PIXELS,
) -> list[Lessons]:
    """Label `frames(size)` until `deadline`, a `time.monotonic`, or until `most_pixels`.

    A frame or a label of another size is resized.
    """
    streams = {size: frames(size) for size in shares}
    found = [Lessons(size) for size in shares]
    while time.monotonic() < deadline and sum(each.pixels for each in found) < most_pixels:
        lessons = min(found, key=lambda each: each.pixels / shares[each.size])
        frame = next(streams[lessons.size])
        # Enhancer fades those, and what a network makes of them is noise.
        if not is_featureless(frame) and not is_blank(picture := label(frame)):
            pair = [resize(each, lessons.size) for each in (frame, picture)]
            lessons.pairs.append(np.stack(pair))
            progress(f"labelled {sum(len(each.pairs) for each in found):,} frames")
    return [each for each in found if each.pairs]
