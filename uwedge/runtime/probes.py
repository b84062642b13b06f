"""The frames and expected outputs that a bundle carries for its self-test."""

from __future__ import annotations

from pathlib import Path
from typing import Callable, Sequence, Tuple, cast

import cv2
import numpy as np

from uwedge.core.frames import Frame
from uwedge.core.psnr import psnr
from uwedge.runtime.manifest import Probe

ProbePairs = Sequence[Tuple[Frame, Frame]]
"""Frames at the network's size, each with PyTorch's output."""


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


def score_probes(run: Callable[[Frame], Frame], pairs: ProbePairs) -> tuple[float, ...]:
    """PSNR in dB of `run` on each pair, as `Model.probe_psnr` records it."""
    return tuple(psnr(run(frame), expected) for frame, expected in pairs)
