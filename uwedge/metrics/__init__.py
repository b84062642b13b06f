"""Measures of image quality, in numpy and OpenCV only. docs/measures.md gives their formulas."""

from uwedge.core.psnr import MAX_PSNR, psnr
from uwedge.metrics.features import canny_ratio, consistent_matches, harris_corners, sift_points
from uwedge.metrics.lab import UnderwaterIndex, uciqe, underwater_index, underwater_index_parts
from uwedge.metrics.panetta import Uiqm, uiqm, uiqm_parts
from uwedge.metrics.quality import entropy, sharpness
from uwedge.metrics.structure import ssim
from uwedge.metrics.temporal import flicker

__all__ = [
    "MAX_PSNR",
    "Uiqm",
    "UnderwaterIndex",
    "canny_ratio",
    "consistent_matches",
    "entropy",
    "flicker",
    "harris_corners",
    "psnr",
    "sharpness",
    "sift_points",
    "ssim",
    "uciqe",
    "uiqm",
    "uiqm_parts",
    "underwater_index",
    "underwater_index_parts",
]
