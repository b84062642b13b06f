"""The hierarchical ICA vision model, and the open water that it finds."""

from uwedge.methods.ica.detector import MARGIN, FreeSpace, FreeSpaceDetector
from uwedge.methods.ica.drawing import draw_activations, draw_bases, draw_mask, draw_overlay
from uwedge.methods.ica.files import (
    FileResult,
    FreeSpaceResult,
    FreeSpaceSummary,
    find_free_space,
    write_bases,
)
from uwedge.methods.ica.fitting import FitResult, fit_model
from uwedge.methods.ica.model import IcaModel

__all__ = [
    "MARGIN",
    "FileResult",
    "FitResult",
    "FreeSpace",
    "FreeSpaceDetector",
    "FreeSpaceResult",
    "FreeSpaceSummary",
    "IcaModel",
    "draw_activations",
    "draw_bases",
    "draw_mask",
    "draw_overlay",
    "find_free_space",
    "fit_model",
    "write_bases",
]
