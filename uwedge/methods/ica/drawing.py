"""Drawing results and the model as BGR frames."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame
from uwedge.methods.ica.detector import FreeSpace
from uwedge.methods.ica.layers import PATCH
from uwedge.methods.ica.model import COMPONENTS, LAYERS, IcaModel

MASK_LEVELS = {"obstacle": 0, "unknown": 64, "water": 160, "safe": 255}

# BGR. Water is blue or green itself, so the tints are on what is not water.
_OBSTACLE, _UNKNOWN, _LINE = (40, 40, 255), (0, 200, 255), (255, 255, 255)
_MAP_RANGES = ((0.05, 2.5), (0.65, 1.3), (0.85, 1.15))


def draw_overlay(frame: Frame, found: FreeSpace) -> Frame:
    """A BGR `frame` with obstacles in red, unknown areas in amber and the safe region outlined."""
    canvas = frame.copy()
    for mask, colour in ((~(found.water | found.unknown), _OBSTACLE), (found.unknown, _UNKNOWN)):
        mixing = np.column_stack([0.6 * np.eye(3), 0.4 * np.array(colour)])
        cv2.copyTo(cv2.transform(frame, mixing), mask.view(np.uint8), canvas)
    unit = max(1, round(min(frame.shape[:2]) / 300))
    outlines, _ = cv2.findContours(
        found.safe.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE
    )
    cv2.drawContours(canvas, outlines, -1, _LINE, unit)
    if found.centre:
        cv2.drawMarker(canvas, found.centre, _LINE, cv2.MARKER_CROSS, 14 * unit, unit)
    detail = found.reason or f"{found.safe_share:.0%} safe"
    _caption(canvas, f"{found.status}: {detail}", unit)
    return canvas


def draw_mask(found: FreeSpace) -> Frame:
    """A grey frame with the `MASK_LEVELS`."""
    levels = np.zeros(found.safe.shape, np.uint8)
    for name in ("unknown", "water", "safe"):
        levels[getattr(found, name)] = MASK_LEVELS[name]
    return cv2.cvtColor(levels, cv2.COLOR_GRAY2BGR)


def draw_activations(found: FreeSpace) -> Frame:
    """The three layers' maps side by side, blue (weak) to red (strong) on fixed log scales."""
    panels = []
    for layer, (values, ends) in enumerate(zip(found.activations, _MAP_RANGES), start=1):
        # One patch of a higher layer is mostly chance, so its neighbours are averaged in.
        pooled = cv2.blur(values, (3, 3)) if layer > 1 else values
        shades = np.interp(np.log(pooled + 1e-6), np.log(ends), (0, 255)).astype(np.uint8)
        panels.append(cv2.applyColorMap(_enlarge(shades, 8), cv2.COLORMAP_TURBO))
        _caption(panels[-1], f"layer {layer}", 1)
    return np.hstack(panels)


def draw_bases(model: IcaModel) -> Frame:
    """Each layer's 64 basis functions, a block a layer.

    The first layer's are patches. A higher one is a weight on each first-layer function, so it is
    drawn as where those functions lie: red where it wants more contrast, blue where less.
    """
    shown = model.bases(0).reshape(-1, PATCH, PATCH)
    blocks = [np.dstack([(_tile(shown) + 1) / 2] * 3)]
    for layer in range(1, LAYERS):
        places = np.array([cv2.GaussianBlur(each**2, (0, 0), 1) for each in shown])
        places = places / places.sum(axis=(1, 2), keepdims=True)
        shown = np.tensordot(model.bases(layer), places, 1) / places.sum(axis=0)
        shown -= shown.mean(axis=(1, 2), keepdims=True)
        warm, cold = (np.maximum(sign * _tile(shown), 0) for sign in (1, -1))
        blocks.append(1 - np.dstack([warm, warm + cold, cold]))
    panels = []
    for layer, block in enumerate(blocks, start=1):
        canvas = _enlarge(np.nan_to_num(255 * block).astype(np.uint8), 3)
        panels.append(cv2.copyMakeBorder(canvas, 24, 4, 4, 4, cv2.BORDER_CONSTANT))
        _caption(panels[-1], f"layer {layer}", 1)
    return np.hstack(panels)


def _tile(patches: Array) -> Array:
    """Lay out components x 16 x 16 in a square, each scaled to -1..1, with NaN between them."""
    side = round(COMPONENTS**0.5)
    grid = (patches / np.abs(patches).max(axis=(1, 2), keepdims=True)).reshape(
        side, side, PATCH, PATCH
    )
    spaced = np.pad(grid, ((0, 0), (0, 0), (0, 1), (0, 1)), constant_values=np.nan)
    return spaced.transpose(0, 2, 1, 3).reshape(side * (PATCH + 1), -1)


def _enlarge(image: Array, factor: int) -> Array:
    return cv2.resize(image, None, fx=factor, fy=factor, interpolation=cv2.INTER_NEAREST)


def _caption(canvas: Frame, text: str, unit: int) -> None:
    font, scale = cv2.FONT_HERSHEY_SIMPLEX, 0.45 * unit
    (width, height), _ = cv2.getTextSize(text, font, scale, unit)
    canvas[: height + 9 * unit, : width + 8 * unit] //= 3
    cv2.putText(canvas, text, (4 * unit, height + 3 * unit), font, scale, _LINE, unit, cv2.LINE_AA)
