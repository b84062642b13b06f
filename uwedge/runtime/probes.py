"""The frames and expected outputs that a bundle carries for its self-test."""

from __future__ import annotations

from pathlib import Path
from typing import Sequence, Tuple, cast

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.core.sizes import Size
from uwedge.runtime.backends.base import Backend
from uwedge.runtime.curves import to_correction
from uwedge.runtime.kernel import Maps, apply_maps, downscale
from uwedge.runtime.manifest import Probe
from uwedge.runtime.planes import Planes

ProbePairs = Sequence[Tuple[Frame, Frame]]
"""Frames, each with PyTorch's output. They have the network's size, unless it returns curves."""


def write_probes(bundle: Path, pairs: ProbePairs) -> tuple[Probe, ...]:
    """Store a few pairs under `probes/`. The frames must not be featureless."""
    (bundle / "probes").mkdir(exist_ok=True)
    probes = []
    for index, (frame, expected) in enumerate(pairs):
        probe = Probe(f"probes/{index}-frame.png", f"probes/{index}-expected.png")
        for name, image in ((probe.frame, frame), (probe.expected, expected)):
            (bundle / name).write_bytes(cv2.imencode(".png", image)[1].tobytes())
        probes.append(probe)
    return tuple(probes)


def read_probes(bundle: Path, probes: Sequence[Probe]) -> ProbePairs:
    """The pairs that `write_probes` stored."""

    def read(name: str) -> Frame:
        return cast(Frame, cv2.imdecode(np.fromfile(bundle / name, np.uint8), cv2.IMREAD_COLOR))

    return [(read(probe.frame), read(probe.expected)) for probe in probes]


def model_input(frame: Frame, size: Size) -> Frame:
    """What a model that takes `size` is given of a BGR frame."""
    frame = np.ascontiguousarray(frame)
    return frame if size_of(frame) == size else downscale(frame, size)


def picture_of(backend: Backend, size: Size, frame: Frame) -> Frame:
    """The picture of a model that takes `size`: its output, or its curves applied to `frame`."""
    output = backend(model_input(frame, size))
    return output if output.dtype == np.uint8 else with_curves(frame, output)


def with_curves(frame: Frame, raw: Array) -> Frame:
    """A copy of a BGR frame, through the curves of a student's raw numbers."""
    correction, picture = to_correction(raw), Planes.packed(frame.copy())
    apply_maps(Maps(correction.matrix, correction.coarse), picture, picture)
    return picture.arrays[0]
