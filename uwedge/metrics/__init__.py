"""Measures of image quality, in numpy and OpenCV only."""

from uwedge.metrics.quality import MAX_PSNR, psnr, sharpness

__all__ = ["MAX_PSNR", "psnr", "sharpness"]
