"""The student's training data: frames, each with the teacher's output as its label."""

import math
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from uwedge.calibration.fields import resize
from uwedge.core.frames import Frame
from uwedge.core.progress import Progress, no_progress
from uwedge.core.sizes import Size
from uwedge.runtime.contrast import is_featureless

MOST_PIXELS = 400_000_000
"""The limit for all frames together. With their labels, they then take 2.4 GB."""
_SMALL_SIDE = 128
_WHOLE_SHARE = 0.25
"""The share of the pixels in full-size frames. Small frames give more variety per second."""


@dataclass
class DistillationDataset:
    """Pairs of one size, each a 2xHxWx3 uint8 BGR array: the frame and its label."""

    size: Size
    pairs: list[Frame] = field(default_factory=list)

    @property
    def pixels(self) -> int:
        """The number of pixels in all the frames."""
        return len(self.pairs) * math.prod(self.size)

    def batch(self, count: int, rng: np.random.Generator) -> Tensor:
        """Random pairs as one 2xNx3xHxW uint8 RGB tensor."""
        chosen = np.stack([self.pairs[i] for i in rng.integers(len(self.pairs), size=count)], 1)
        return torch.from_numpy(chosen).flip(4).permute(0, 1, 4, 2, 3)


def is_blank(label: Frame) -> bool:
    """Whether a teacher's output is one colour throughout, which is also how NaN comes out."""
    return np.array_equal(label[1:], label[:-1]) and bool((label[0] == label[0, 0]).all())


def training_sizes(size: Size, multiple: int) -> dict[Size, float]:
    """The sizes to train at, each with its share of the pixels. Sides are `multiple`s."""
    side = _SMALL_SIDE + -_SMALL_SIDE % multiple
    if 2 * side * side > math.prod(size):
        return {size: 1.0}
    return {size: _WHOLE_SHARE, (side, side): 1 - _WHOLE_SHARE}


def build_datasets(
    frames: Callable[[Size], Iterator[Frame]],
    label: Callable[[Frame], Frame],
    shares: Mapping[Size, float],
    deadline: float,
    progress: Progress = no_progress,
    most_pixels: int = MOST_PIXELS,
) -> list[DistillationDataset]:
    """Label `frames(size)` until `deadline`, a `time.monotonic`, or until `most_pixels`.

    A frame or a label of another size is resized.
    """
    streams = {size: frames(size) for size in shares}
    found = [DistillationDataset(size) for size in shares]
    with progress("Labelling", None) as advance:
        while time.monotonic() < deadline and sum(each.pixels for each in found) < most_pixels:
            dataset = min(found, key=lambda each: each.pixels / shares[each.size])
            frame = next(streams[dataset.size])
            # Networks turn a featureless frame into noise, and Enhancer fades it anyway.
            if not is_featureless(frame) and not is_blank(target := label(frame)):
                pair = [resize(each, dataset.size) for each in (frame, target)]
                dataset.pairs.append(np.stack(pair))
                advance(f"labelled {sum(len(each.pairs) for each in found):,} frames")
    return [each for each in found if each.pairs]
