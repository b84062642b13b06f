"""Applying a correction's maps to a full-size frame."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Array, size_of
from uwedge.runtime.kernel.interface import (
    BLOCK,
    FAST_LAYOUTS,
    MAP_COLUMNS,
    MAX_LOCAL_GAIN,
    MAX_MATRIX_GAIN,
    MAX_OFFSET,
    VARIANTS,
    Channel,
    cell_rows,
)
from uwedge.runtime.kernel.library import KernelCall, in_bands
from uwedge.runtime.planes import Planes

_NO_DETAIL = np.zeros((3, 1, 1), np.int16)


@dataclass(frozen=True, eq=False)
class Maps:
    """What the kernel does to each pixel. All levels are those of 8-bit BGR, as float32.

        z = matrix @ (b, g, r, 1) - 127.5          within -1024 to 1024
        s = z / 127.5                              within -1 to 1
        result = offset + gain * z + (1 - s * s) * (lift + contrast * s) + detail

    So between black and white, each channel's tone curve is a cubic, which may vary over the frame.
    """

    matrix: Array
    """3x4, within `MAX_MATRIX_GAIN`."""
    coarse: Array
    """From `pack_coarse`, with at most `MAP_COLUMNS` columns. It is stretched over the frame."""
    detail: Array | None = None
    """hxwx3 int16, or hxw for all three channels, of any size,, in eighths of a level, from -16000 to 16000."""

    def shifted(self, levels: Array) -> Maps:
        """These maps, with `levels` added to B, G and R."""
        coarse = self.coarse.copy()
        coarse[..., Channel.OFFSET : Channel.OFFSET + 3] += levels
        return Maps(self.matrix, coarse, self.detail)


def pack_coarse(offset: Array, gain: Array, *curves: Array) -> Array:
    """`Maps.coarse` from hxwx3 maps: offset and gain, and then lift and contrast if there are any."""
    coarse = np.zeros((*offset.shape[:2], 16 if curves else 8), np.float32)
    terms = [offset.clip(-MAX_OFFSET, MAX_OFFSET), gain.clip(0, MAX_LOCAL_GAIN)]
    terms += [curve.clip(-250, 250) for curve in curves]
    starts = (Channel.OFFSET, Channel.GAIN, Channel.LIFT, Channel.CONTRAST)
    pairs = [n for i in range(3 * len(terms)) for n in (i, starts[i // 3] + i % 3)]
    cv2.mixChannels([np.asarray(term, np.float32) for term in terms], [coarse], pairs)
    return coarse


NEUTRAL = pack_coarse(np.full((1, 1, 3), 127.5), np.ones((1, 1, 3)))
"""The coarse map that leaves everything to the matrix."""


def limit_matrix(matrix: Array) -> Array:
    """A 3x3 matrix, with any row scaled down that exceeds `MAX_MATRIX_GAIN`."""
    limited: Array = matrix / np.maximum(abs(matrix).sum(1, keepdims=True) / MAX_MATRIX_GAIN, 1)
    return limited


def apply_maps(
    maps: Maps,
    source: Planes,
    out: Planes,
    *,
    strength: float = 1.0,
    surround: tuple[Array, float] | None = None,
    threads: int = 1,
) -> None:
    """Write `source + strength * (result - source)` to `out`, which may be `source` itself.

    `surround` is a float32 map, 1 where there is only scene, and a level of green or luma in 0..255.
    Elsewhere, pixels of that level are left as they are.
    """
    coarse, level = maps.coarse, 0.0
    terms = {"curves"} if coarse.shape[2] > 8 else set()
    if maps.detail is not None:
        terms.add("detail")
    if strength < 1 or surround:
        terms.add("mix")
    bits = 8 * source.arrays[0].itemsize
    fast = bits == 8 and source.layout in FAST_LAYOUTS
    variant = next(name for name, has in VARIANTS.items() if terms <= {*has}) if fast else "all"
    if variant == "all":
        inside, level = surround or (np.ones((1, 1), np.float32), 0.0)
        coarse = _with_inside(coarse, inside)

    width, height = size_of(source.arrays[-1])  # In lanes.
    padded = -(-width // BLOCK) * BLOCK
    detail = _NO_DETAIL if maps.detail is None else _stretch(maps.detail, width, height, padded)
    if maps.detail is None and variant == "all":
        detail = np.zeros((3, 1, padded), np.int16)
    codes = source.codes
    matrix = maps.matrix[:, :3] @ codes.centred_to_bgr
    matrix[:, 3] += maps.matrix[:, 3] - 127.5
    colours = [*matrix.ravel().tolist(), *codes.from_bgr, *codes.limits, strength, level]
    across, down = coarse.shape[1] / width, len(coarse) / height
    detail_down = detail.shape[1] / height

    def prepare(left: int, inputs: list[Array], outputs: list[Array]) -> KernelCall:
        places = [
            across,
            across * left - 0.5,
            down,
            -0.5,
            detail_down,
            detail_down / 2 - 0.5,
        ]
        constants = np.array([*colours, source.peak / 255, *places], np.float32)
        name = f"{source.layout}_{bits}_{variant}"
        return KernelCall(name, [constants, coarse, detail[..., left:], *inputs], outputs)

    target = out.writable()
    inputs, outputs = source.readable().lanes(), target.lanes()
    whole = width // BLOCK * BLOCK
    if whole:
        body = prepare(0, inputs, [plane[:, :whole] for plane in outputs])
        in_bands([body], height, source.samples, threads, cell_rows(source.layout))
    if whole < width:  # The ragged end goes through a copy that is a whole block wide.
        ends = [np.zeros((height, BLOCK, *plane.shape[2:]), plane.dtype) for plane in inputs]
        for end, plane in zip(ends, inputs):
            end[:, : width - whole] = plane[:, whole:]
        prepare(whole, ends, ends)(0, height)
        for end, plane in zip(ends, outputs):
            plane[:, whole:] = end[:, : width - whole]
    if target is not out:
        target.copy_to(out)


def _with_inside(coarse: Array, inside: Array) -> Array:
    """A 16-channel copy of `coarse` that holds `inside` too, as fine as the finer of the two."""
    size = max(size_of(coarse), size_of(inside))
    assert size[0] <= MAP_COLUMNS
    result = np.zeros((size[1], size[0], 16), np.float32)
    result[..., : coarse.shape[2]] = cv2.resize(coarse, size)
    result[..., Channel.INSIDE] = cv2.resize(inside, size)
    return result


def _stretch(detail: Array, width: int, height: int, padded: int) -> Array:
    """3 x rows x `padded`: the detail with a sample for each lane. The kernel stretches its rows."""
    rows = min(len(detail), height)
    channels = cv2.split(detail)
    planes = np.empty((len(channels), rows, padded), np.int16)
    planes[..., width:] = 0
    shrinks = rows < len(detail) and width < detail.shape[1]
    for plane, channel in zip(planes, channels):
        method = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
        cv2.resize(channel, (width, rows), plane[:, :width], interpolation=method)
    return np.broadcast_to(planes, (3, rows, padded))
