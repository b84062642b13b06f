"""Running an enhancer, or any function of frames, on a `Still`."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, check_frame, size_of
from uwedge.images.codecs.tiff import GEO_TAGS
from uwedge.images.still import Still, eight_bit, in_colour, stored, upright
from uwedge.runtime.borders import Surround
from uwedge.runtime.contract import FrameEnhancer, for_bgr
from uwedge.runtime.planes import Planes

_FILL_SIDE = 384
_MASK = (96, 96)  # As `Surround` takes it.


def is_enhancer(function: object) -> bool:
    """Whether it takes `Planes` and `out`. One with a user's own `__call__` expects arrays."""
    return type(function).__call__ is FrameEnhancer.__call__


def transform_still(still: Still, function: Callable[[Frame], Frame]) -> Still:
    """`still`, whose samples may be overwritten, with the picture that `function` makes of it.

    An enhancer works at full depth and in sensor order, and grey stays grey. Any other function
    gets upright 8-bit BGR. Hidden pixels have no say, and keep their values.
    """
    hidden, frame = still.hidden(), in_colour(still.samples)
    if hidden is not None and hidden.all():
        return still
    if hidden is not None:
        frame = filled(frame, hidden)
    if isinstance(function, FrameEnhancer) and is_enhancer(function):
        result = _enhanced(function, frame, hidden)
        if still.samples.ndim == 2:
            result = cv2.cvtColor(result, cv2.COLOR_BGR2GRAY)
    else:
        check_frame(result := for_bgr(function)(upright(eight_bit(frame), still.orientation)))
        # Always a copy, because the function may fill the same array again.
        result = stored(result, still.orientation).astype(frame.dtype, order="C")
        result *= np.iinfo(frame.dtype).max // 255
        if still.samples.ndim == 2:
            metadata = replace(still.metadata, icc_profile=None)
            still = replace(still, samples=in_colour(still.samples), metadata=metadata)
    if size_of(result) != size_of(frame):
        still = _resized(still, result)
        hidden = still.hidden()
    if still.nodata is not None:  # Or a map would show holes where the picture has that value.
        result[result == still.nodata] = still.nodata - 1 if still.nodata else 1
    if hidden is not None:
        np.copyto(result, still.samples, where=hidden if result.ndim == 2 else hidden[..., None])
    return replace(still, samples=result)


def filled(frame: Array, hidden: Array) -> Array:
    """A copy of a BGR frame, with the rest of the picture mirrored into its hidden pixels."""
    result, shown = frame.copy(), ~hidden
    result[hidden] = 0
    size = size_of(frame)
    width, height = (min(side, _FILL_SIDE) for side in size)
    total, weight = (
        cv2.resize(each, (width, height), interpolation=cv2.INTER_AREA).astype(np.float32)
        for each in (result, shown * np.uint8(255))
    )
    small, unknown = total * 255 / np.maximum(weight, 1)[..., None], weight < 128
    small[unknown] = cv2.mean(frame, shown.view(np.uint8))[:3]
    mask = cv2.resize(unknown.astype(np.float32), _MASK, interpolation=cv2.INTER_AREA) > 0.25
    if mask.any() and not mask.all():
        small = Surround(mask.view(np.uint8), 0).fill(small)
    small = small.clip(0, np.iinfo(frame.dtype).max).astype(frame.dtype)
    np.copyto(result, cv2.resize(small, size), where=hidden[..., None])
    return result


def _enhanced(enhancer: FrameEnhancer, frame: Array, hidden: Array | None) -> Array:
    planes = Planes.packed(frame)
    if enhancer.scale > 1:
        return enhancer(planes).arrays[0]
    if hidden is not None:
        left, top, width, height = cv2.boundingRect((~hidden).view(np.uint8))
        planes = planes.crop(left, top, left + width, top + height)
    view = enhancer.view(planes)
    view.threads = 1  # The codecs keep the other cores busy, and waiting for one costs more.
    enhancer.finish(enhancer.estimate(view), view, planes, planes)
    return frame


def _resized(still: Still, result: Array) -> Still:
    def resize(array: Array) -> Array:
        return cv2.resize(array, size_of(result), interpolation=cv2.INTER_NEAREST)

    blocks = tuple(block for block in still.metadata.blocks if block[0] not in GEO_TAGS)
    notes = ("its size changed, so its GeoTIFF tags were left out",)
    return replace(
        still,
        samples=resize(still.samples),
        alpha=None if still.alpha is None else resize(still.alpha),
        bands=None if still.bands is None else np.atleast_3d(resize(still.bands)),
        metadata=replace(still.metadata, blocks=blocks),
        notes=still.notes + notes * (blocks != still.metadata.blocks),
    )
