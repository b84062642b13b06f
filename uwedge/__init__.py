"""Underwater image enhancement on the vehicle's own computer.

This file lists the public API. `Enhancer` and `UwedgeError` load with the package. Each name in
`_LAZY` loads on first use, since it may need an extra that a vehicle does not have. The measures
are the subpackage `uwedge.metrics`.

Example:
    >>> from uwedge import Enhancer
    >>> enhancer = Enhancer("ganrs-jetson")
    >>> clear = enhancer(frame)
"""

import importlib
import os
from typing import TYPE_CHECKING

# The engines report usage by default, and read these switches when they are imported.
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", ORT_DISABLE_TELEMETRY="1")

from uwedge.core.errors import UwedgeError
from uwedge.core.workstation import require_workstation
from uwedge.runtime.enhancer import Enhancer

# Without the lazy names, so that `from uwedge import *` works with no extra installed.
__all__ = ["Enhancer", "UwedgeError"]

_LAZY = {
    # The vehicle half
    "bench": "uwedge.runtime.bench",
    "bench_method": "uwedge.runtime.bench",
    "Correction": "uwedge.runtime.correction",
    "FixedCorrection": "uwedge.runtime.fixed",
    "is_featureless": "uwedge.runtime.contrast",
    "read_manifest": "uwedge.runtime.manifest",
    "process_images": "uwedge.images",
    "read_image": "uwedge.images",
    "VideoEnhancer": "uwedge.video",
    "enhance_files": "uwedge.video",
    "estimate_correction": "uwedge.video",
    "process_video": "uwedge.video",
    "read_frames": "uwedge.video",
    "Stream": "uwedge.video.live",
    "StreamOptions": "uwedge.video.live",
    "FreeSpaceDetector": "uwedge.methods.ica",
    "evaluate": "uwedge.evaluation",
    "write_evaluation_report": "uwedge.report",
    "doctor": "uwedge.health.doctor",
    "soak": "uwedge.health.soak",
    # The workstation half
    "Simulator": "uwedge.calibration",
    "load_calibration": "uwedge.calibration",
    "export_bundle": "uwedge.export",
    "distill": "uwedge.training.distill",
    "train": "uwedge.training.trainer",
}
"""Each public name, and the module that it comes from."""

if TYPE_CHECKING:  # `_LAZY` for type checkers. A test keeps the two equal.
    from uwedge.calibration import Simulator as Simulator
    from uwedge.calibration import load_calibration as load_calibration
    from uwedge.evaluation import evaluate as evaluate
    from uwedge.export import export_bundle as export_bundle
    from uwedge.health.doctor import doctor as doctor
    from uwedge.health.soak import soak as soak
    from uwedge.images import process_images as process_images
    from uwedge.images import read_image as read_image
    from uwedge.methods.ica import FreeSpaceDetector as FreeSpaceDetector
    from uwedge.report import write_evaluation_report as write_evaluation_report
    from uwedge.runtime.bench import bench as bench
    from uwedge.runtime.bench import bench_method as bench_method
    from uwedge.runtime.contrast import is_featureless as is_featureless
    from uwedge.runtime.correction import Correction as Correction
    from uwedge.runtime.fixed import FixedCorrection as FixedCorrection
    from uwedge.runtime.manifest import read_manifest as read_manifest
    from uwedge.training.distill import distill as distill
    from uwedge.training.trainer import train as train
    from uwedge.video import VideoEnhancer as VideoEnhancer
    from uwedge.video import enhance_files as enhance_files
    from uwedge.video import estimate_correction as estimate_correction
    from uwedge.video import process_video as process_video
    from uwedge.video import read_frames as read_frames
    from uwedge.video.live import Stream as Stream
    from uwedge.video.live import StreamOptions as StreamOptions
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'uwedge' has no attribute {name!r}")
        home = _LAZY[name]
        if home.startswith(("uwedge.export", "uwedge.training")):
            require_workstation(name)
        elif home.startswith("uwedge.calibration"):
            require_workstation(name, packages=())
        return getattr(importlib.import_module(home), name)
