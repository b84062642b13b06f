"""Closing in on the floor when every try is a model to build and measure."""

import logging
import math
from collections.abc import Callable

logger = logging.getLogger(__name__)

WORTHWHILE = 0.85
"""A step is taken only if it is predicted to cut the time to this share."""
CLOSE_ENOUGH = 1.0
"""Decibels of margin that are not worth another try."""
_TRIES, _MOST_TRIES = 3, 6
"""Tries before a passing model is taken as it is, and before giving up."""
_RESPONSE = 0.7
"""Decibels measured for each decibel aimed higher: a better model has less to win back."""


def settle(margin_at: Callable[[float], float | None], aim: float) -> float | None:
    """The lowest `aim` found whose model passes, or None if none does.

    `margin_at(aim)` builds the cheapest model whose predicted PSNR is `aim`, and returns by how
    many dB it passes. It returns None when so high an aim leaves nothing to gain.
    """
    best, too_low, high_enough = None, -math.inf, math.inf
    for tries in range(1, _MOST_TRIES + 1):
        margin = margin_at(aim)
        logger.debug("aiming at %.1f dB leaves a margin of %s", aim, margin)
        if margin is not None and margin < 0:
            too_low = aim
        else:
            high_enough = aim
            best = best if margin is None else aim
        if margin is None and tries == 1:
            break
        close = margin is not None and 0 <= margin <= CLOSE_ENOUGH
        narrow = high_enough - too_low < 2 * CLOSE_ENOUGH
        if best is not None and (close or narrow or tries >= _TRIES):
            break
        aim += max(-10, min(10, correction(CLOSE_ENOUGH if margin is None else margin)))
        if not too_low < aim < high_enough:
            aim = (too_low + high_enough) / 2
    return best


def correction(margin: float) -> float:
    """How much higher to aim after a model that passed by `margin` dB."""
    return (CLOSE_ENOUGH / 2 - margin) / _RESPONSE
