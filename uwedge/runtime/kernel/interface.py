"""What the compiled kernels and the Python that calls them agree on."""

from enum import IntEnum
from pathlib import Path

FOLDER = Path(__file__).with_name("compiled")

CELL = 16
"""Coarse maps are sampled at the corners of cells this many lanes wide and this many pixels high,
and are bilinear within them. A lane is a pixel, or in 4:2:0 a block of 2x2."""
BLOCK = 32
"""A row's lanes are a multiple of this, so that no kernel has a ragged end to handle."""
STRIP, SPAN = 16, 128
"""The rows, and the samples of each, that the downscale works on at once."""
MAP_COLUMNS = 64
"""The most columns that a coarse map may have."""
MAX_MATRIX_GAIN = 7.0
"""The largest sum of magnitudes in a row of a matrix."""
MAX_LOCAL_GAIN, MAX_OFFSET = 3.99, 2000
"""The largest values of the coarse maps. These limits keep every step within int16."""

VARIANTS = {
    "affine": (),
    "detail": ("detail",),
    "curves": ("curves",),
    "all": ("detail", "curves", "mix"),
}
"""The terms that each form of the kernel computes, cheapest form first."""
FAST_LAYOUTS = ("packed", "nv12", "i420")
"""These have every variant at 8 bits. Gray and 16-bit frames have only `all`."""


class Channel(IntEnum):
    """Where each term starts among a coarse map's 16 channels. The first 8 do without curves."""

    OFFSET = 0
    GAIN = 3
    INSIDE = 6
    VARIANCE = 7
    LIFT = 8
    CONTRAST = 11


class Constant(IntEnum):
    """Where each group starts in the float32 array of constants."""

    MATRIX = 0
    """3x4, from codes less 128 to levels less 127.5."""
    TO_CODES = 12
    """3x4, from BGR levels to Y, U and V codes."""
    LUMA_RANGE = 24
    STRENGTH = 26
    SURROUND = 27
    UNIT = 28
    COLUMNS = 29
    """Scale and offset, from a lane's left edge to a column of the coarse map."""
    ROWS = 31
    DETAIL_ROWS = 33
    COUNT = 35


SURROUND_NOISE, SURROUND_RAMP = 4, 16
"""In codes from the surround's level: a pixel is left alone up to the first, and fades in over the
second."""


def cell_rows(layout: str) -> int:
    """The height of a cell in lanes."""
    return CELL // 2 if layout in ("nv12", "i420") else CELL
