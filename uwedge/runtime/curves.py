"""From a student's raw numbers to a correction that cannot make false colour.

The raw numbers are `SHAPE`, nominally within -1.5 to 1.5, and all zeros change nothing. Each group
of three maps is in RGB order:

    0-2    how far below black a channel's curve starts, which removes a veil
    3-5    how far above white it ends
    6-8    how much it bows up or down
    9-11   how much of an S it is
    12-17  averaged over the frame: the matrix's six values off its diagonal

Whatever they are, even NaN:

- The matrix's rows sum to one, so it leaves greys alone.
- Each curve is a cubic Bezier with ordered control points, the first at or below black and the last
  at or above white. So it is monotone, black stays black and white stays white. That still holds
  where the maps are stretched, and when corrections are blended.
- At every cell, the colours in `VIVID` keep their hue to within `MOST_DEGREES`, and a third of
  their chroma. Raw numbers that would break this are scaled down until they do not.

The functions with a `constant` argument take numpy arrays or torch tensors, with any leading axes.
`constant` turns a numpy array into that kind.
"""

from __future__ import annotations

from functools import partial
from typing import Any, Callable, Sequence

import numpy as np

from uwedge.core.frames import Array
from uwedge.runtime.kernel.interface import Channel
from uwedge.runtime.network_correction import CurveCorrection

_floats = partial(np.array, dtype=np.float32)

GRID = 8
"""Cells along each side of the maps: too few to draw a halo."""
SHAPE = (18, GRID, GRID)
MAPS = 12
"""How many of the raw channels are maps."""
LOWEST = np.repeat(_floats([0, 0, -0.9, -0.46, -1.25, -1.25]), 3)[:, None]
HIGHEST = np.repeat(_floats([1.45, 1.45, 0.9, 0.9, 1.25, 1.25]), 3)[:, None]
"""Each raw channel is clipped to these. They keep every slope positive, and the kernel in range."""
VIVID = np.array(
    [
        *((255, 255, 0), (255, 215, 0), (230, 210, 40)),
        *((255, 165, 0), (255, 128, 0), (255, 100, 0), (240, 100, 20)),
        *((255, 0, 0), (210, 30, 30)),
    ]
)
"""The RGB of yellow, orange and red paint."""
MOST_DEGREES = 22
"""Both in CIELAB and on the colour wheel. Shades between those of `VIVID` turn a little more."""

_LEAST_CHROMA = 1 / 3
_MOST_LIFT = 250 / 255
_HALVINGS = 6
_IDENTITY = np.eye(3, dtype=np.float32)
_MIXING = _floats(
    [
        np.outer(row, other - row).ravel()
        for row in _IDENTITY
        for other in _IDENTITY
        if row @ other == 0
    ]
)
"""6x9: each raw number moves weight from a row's diagonal to one of its other two places."""
_CELL_MEAN = np.full(GRID * GRID, 1 / GRID**2, np.float32)
_PAINT = _floats(VIVID.T / 255)
_TO_XYZ = _floats([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8727]])
"""From linear RGB, as shares of white."""

Values = Any
"""A numpy array or a torch tensor."""
Constant = Callable[[Array], Values]


def to_correction(raw: Array, share: float = 1.0) -> CurveCorrection:
    """The correction for one frame's raw numbers: `SHAPE`, with or without a batch axis of one."""
    _, matrix, terms = _safe(raw)
    coarse = np.zeros((16, GRID * GRID), np.float32)
    for start, term in zip((Channel.OFFSET, Channel.GAIN, Channel.LIFT, Channel.CONTRAST), terms):
        coarse[start : start + 3] = term[::-1]
    coarse[: Channel.GAIN] *= 255
    coarse[Channel.LIFT :] *= 255
    bgr = np.zeros((3, 4))
    bgr[:, :3] = matrix[::-1, ::-1]
    return CurveCorrection(share, bgr, coarse.T.copy().reshape(GRID, GRID, 16))


def safe_scale(raw: Array) -> float:
    """What `to_correction` multiplies these raw numbers by, once clipped: 1 if they are safe."""
    return _safe(raw)[0]


def decode(
    raw: Values, constant: Constant = np.asarray, scale: Values = 1.0
) -> tuple[Values, Sequence[Values]]:
    """From [...,18,cells]: the [...,3,3] RGB matrix, and `tone`'s four [...,3,cells] terms."""
    raw = raw.clip(constant(LOWEST), constant(HIGHEST)) * scale
    below, above, bow, bend = (raw[..., first : first + 3, :] for first in range(0, MAPS, 3))
    gain = 1 + below + above
    quarter = gain * 0.25
    contrast = quarter * bend
    # A bow of 1 would put two control points together.
    lift = ((quarter - contrast) * bow).clip(-_MOST_LIFT, _MOST_LIFT)
    mixing = raw[..., MAPS:, :] @ constant(_CELL_MEAN) @ constant(_MIXING)
    matrix = mixing.reshape(*mixing.shape[:-1], 3, 3) + constant(_IDENTITY)
    return matrix, (gain * 0.5 - below, gain, lift, contrast)


def tone(mixed: Values, terms: Sequence[Values]) -> Values:
    """The kernel's curves, where white is 1, on values that the matrix has mixed. Not clipped."""
    offset, gain, lift, contrast = terms
    z = mixed - 0.5
    s = (z + z).clip(-1, 1)
    return offset + gain * z + (1 - s * s) * (lift + contrast * s)


def vivid_colours(
    matrix: Values, terms: Sequence[Values], constant: Constant = np.asarray
) -> Values:
    """[...,3,colours,cells]: what each cell makes of `VIVID`. Not clipped."""
    return tone((matrix @ constant(_PAINT))[..., None], [term[..., None, :] for term in terms])


def hue_margins(colours: Values, constant: Constant = np.asarray) -> Values:
    """[...,colours,5,cells]: how far clipped `vivid_colours` are within each of five limits.

    The unit is the paint's own chroma, so near a limit of hue it is about a radian.
    """
    colours = colours.swapaxes(-3, -2)
    roots = _xyz_roots(colours, constant)
    return constant(_WHEEL_LIMITS) @ colours + constant(_LAB_LIMITS) @ roots - constant(_FLOORS)


def _xyz_roots(colours: Values, constant: Constant = np.asarray) -> Values:
    """CIELAB's cube roots of [...,3,N] RGB, without the straight part that only near-black has."""
    return (constant(_TO_XYZ) @ ((colours + 0.055) * (1 / 1.055)) ** 2.4) ** (1 / 3)


def _limits(axes: list[list[float]], paint: Array) -> Array:
    """Colours x 3 x 3: linear measures of the distance from each limit of hue, and of chroma."""
    opponent = np.array(axes[0]) + 1j * np.array(axes[1])
    relative = opponent / (opponent @ paint)[:, None]  # It takes the paint itself to 1 + 0j.
    turn = np.exp(1j * np.radians(MOST_DEGREES))
    return np.stack([(relative * turn).imag, -(relative / turn).imag, relative.real], 1)


_LAB_LIMITS, _WHEEL_LIMITS = np.zeros((2, len(VIVID), 5, 3), np.float32)
_LAB_LIMITS[:, :3] = _limits([[500, -500, 0], [0, 200, -200]], _xyz_roots(_PAINT))
_WHEEL_LIMITS[:, 3:] = _limits([[2, -1, -1], [0, 3**0.5, -(3**0.5)]], _PAINT)[:, :2]
_FLOORS = _floats([0, 0, _LEAST_CHROMA, 0, 0])[:, None]


def _safe(raw: Array) -> tuple[float, Array, Sequence[Array]]:
    """The largest scale that bisection finds safe, and `decode` at that scale."""
    raw = np.asarray(raw, np.float32).reshape(SHAPE[0], -1)
    found = decode(raw)
    if _keeps_hues(*found):
        return (1.0, *found)
    raw, scale = np.nan_to_num(raw), 0.0
    for halving in range(1, _HALVINGS + 1):
        if _keeps_hues(*decode(raw, scale=scale + 0.5**halving)):
            scale += 0.5**halving
    return (scale, *decode(raw, scale=scale))


def _keeps_hues(matrix: Array, terms: Sequence[Array]) -> bool:
    return bool(hue_margins(vivid_colours(matrix, terms).clip(0, 1)).min() >= 0)
