"""Between mean squared error, on values of 0 to 1, and PSNR."""

import math


def power(decibels: float) -> float:
    """The squared error at a PSNR of `decibels`, or the share of an allowance at that margin."""
    return float(10 ** (-decibels / 10))


def decibels(power: float) -> float:
    """The inverse of `power`, at most 120."""
    return -10 * math.log10(max(power, 1e-12))
