"""The frame on which an enhancer is timed: a scene, since a featureless one skips the network."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Frame
from uwedge.core.sizes import Size, parse_size
from uwedge.runtime.contract import FrameEnhancer
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.probes import read_probes

METHOD_FRAME = (1280, 720)
"""A bundle knows its camera's size; a method does not."""


def workload(enhancer: FrameEnhancer, frame: str | Size | None) -> Frame:
    """A bundle's first probe, or else a drawn seabed, at the size `frame`."""
    if isinstance(enhancer, Enhancer):
        manifest = enhancer.manifest
        scene, size = read_probes(enhancer.bundle, manifest.probes[:1])[0][0], manifest.frame
    else:
        scene, size = _seabed(), METHOD_FRAME
    return cv2.resize(scene, size if frame is None else parse_size(frame, "--frame"))


def _seabed() -> Frame:
    """Blue-green, with texture at every scale."""
    rng = np.random.default_rng(0)
    layers = (rng.normal(0, 9, (9 * 2**octave, 16 * 2**octave)) for octave in range(5))
    relief = sum(cv2.resize(layer, (640, 360), interpolation=cv2.INTER_CUBIC) for layer in layers)
    colours = np.multiply.outer(relief, (0.9, 1.0, 0.5)) + np.array([120, 135, 45])
    return np.asarray(colours.clip(0, 255), np.uint8)
