"""Loss curves, drawn with OpenCV so that training needs no plotting library."""

import math
from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from uwedge.core.frames import Frame

Curve = Sequence[tuple[float, float]]
"""(epoch, value) points."""

_PANEL = (420, 250)
_LEFT, _TOP, _RIGHT, _BOTTOM = 70, 36, 400, 216
_COLUMNS = 3
_INK, _GRID, _LINE = (60, 60, 60), (228, 228, 228), (160, 100, 10)
_SUBPIXEL_BITS = 4


def draw_curves(curves: Mapping[str, Curve], epochs: int) -> Frame:
    """One panel for each curve, over the whole run of `epochs`."""
    panels = [_panel(name, curve, epochs) for name, curve in curves.items()]
    columns = min(_COLUMNS, len(panels))
    panels += [np.full_like(panels[0], 255)] * (-len(panels) % columns)
    return np.vstack([np.hstack(panels[i : i + columns]) for i in range(0, len(panels), columns)])


def _panel(name: str, curve: Curve, epochs: int) -> Frame:
    panel = np.full((_PANEL[1], _PANEL[0], 3), 255, np.uint8)
    times, values = np.array([point for point in curve if math.isfinite(point[1])] or [(0, 0)]).T
    low, high = values.min(), max(values.max(), values.min() + 1e-6)
    _write(panel, f"{name}: {values[-1]:.4g}", _LEFT, _TOP - 14)
    for share in (0, 0.5, 1):
        x, y = round(_LEFT + share * (_RIGHT - _LEFT)), round(_BOTTOM + share * (_TOP - _BOTTOM))
        cv2.line(panel, (_LEFT, y), (_RIGHT, y), _GRID)
        cv2.line(panel, (x, _TOP), (x, _BOTTOM), _GRID)
        _write(panel, f"{low + share * (high - low):.3g}", 6, y + 4)
        _write(panel, f"{share * epochs:g}" if share else "epoch 0", x - 12, _BOTTOM + 20)
    xs = _LEFT + (_RIGHT - _LEFT) * times / epochs
    ys = _BOTTOM + (_TOP - _BOTTOM) * (values - low) / (high - low)
    points = np.rint(np.column_stack([xs, ys]) * 2**_SUBPIXEL_BITS).astype(np.int32)
    cv2.polylines(panel, [points], False, _LINE, 1, cv2.LINE_AA, _SUBPIXEL_BITS)
    cv2.circle(panel, (round(xs[-1]), round(ys[-1])), 3, _LINE, cv2.FILLED, cv2.LINE_AA)
    return panel


def _write(panel: Frame, text: str, x: int, y: int) -> None:
    cv2.putText(panel, text, (x, y), cv2.FONT_HERSHEY_SIMPLEX, 0.45, _INK, 1, cv2.LINE_AA)
