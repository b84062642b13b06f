"""A bracketing search for the fidelity floor, in few steps: each builds and measures a model."""

import logging
import math
from collections.abc import Callable

logger = logging.getLogger(__name__)

MAX_TIME_RATIO = 0.85
"""Pruning or quantization is used only if it is predicted to cut the time to this share."""
TOLERANCE_DB = 1.0
"""The search stops at a model that clears the floor by no more than this."""
_USUAL_STEPS = 3
"""After this many steps, any passing model is accepted."""
_MAX_STEPS = 6
_SLOPE = 0.7
"""Measured dB gained per dB of predicted PSNR. It is under 1 because refitting recovers less of
the error of a better model."""


def lowest_passing_psnr(margin_at: Callable[[float], float | None], psnr: float) -> float | None:
    """The lowest predicted PSNR found whose model passes, starting at `psnr`; None if none does.

    `margin_at(psnr)` builds the cheapest model with that predicted PSNR in dB, and returns by how
    many dB it passes. It returns None when a model that accurate would save too little time.
    """
    best, too_low, high_enough = None, -math.inf, math.inf
    for step in range(1, _MAX_STEPS + 1):
        margin = margin_at(psnr)
        logger.debug("a predicted PSNR of %.1f dB leaves a margin of %s", psnr, margin)
        if margin is not None and margin < 0:
            too_low = psnr
        else:
            high_enough = psnr
            best = best if margin is None else psnr
        if margin is None and step == 1:
            break
        close = margin is not None and 0 <= margin <= TOLERANCE_DB
        narrow = high_enough - too_low < 2 * TOLERANCE_DB
        if best is not None and (close or narrow or step >= _USUAL_STEPS):
            break
        psnr += max(-10, min(10, psnr_step(TOLERANCE_DB if margin is None else margin)))
        if not too_low < psnr < high_enough:
            psnr = (too_low + high_enough) / 2
    return best


def psnr_step(margin: float) -> float:
    """The dB to add to the predicted PSNR after a model that passed by `margin` dB."""
    return (TOLERANCE_DB / 2 - margin) / _SLOPE
