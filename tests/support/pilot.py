"""What a pilot needs of an enhancer, as numbers: true colours, even light, and no added noise."""

from collections.abc import Callable

import cv2
import numpy as np
from skimage import data

from uwedge.core.frames import Array, Frame

Enhance = Callable[[Frame], Frame]

PAINTS = {
    "white": (255, 255, 255),
    "off-white": (240, 240, 240),
    "yellow": (250, 225, 20),
    "orange": (255, 120, 10),
    "red": (220, 25, 25),
}
"""RGB. Only white is among the colours that the student's form guarantees."""
MOST_CHROMA, MOST_DEGREES = 10, 25
WARM_WATERS = {
    "yellow": ((0.5, 0.95, 1.0), 0.0),
    "yellow, hazy": ((0.45, 0.95, 1.0), 0.4),
    "brown": ((0.55, 0.82, 1.0), 0.15),
    "brown, hazy": ((0.45, 0.75, 1.0), 0.45),
}
"""A BGR colour, and the share of the picture that is veil."""
IN_AIR = ("astronaut", "camera", "chelsea", "coffee", "grass", "immunohistochemistry", "rocket")
"""Photographs that come with scikit-image."""
_GRID = (16, 9)


def lab(frame: Array) -> Array:
    """CIELAB of an HxWx3 BGR image in grey levels."""
    return cv2.cvtColor(np.float32(frame) / np.float32(255), cv2.COLOR_BGR2LAB)


def cast(frame: Frame) -> Array:
    """The mean a and b of CIELAB."""
    return lab(frame).mean((0, 1))[1:]


def paint_error(enhance: Enhance, frame: Frame, paint: str, place: tuple[float, float]) -> float:
    """Of a disc a sixteenth of the frame wide: the chroma of a white, or else the turn of hue."""
    height, width = frame.shape[:2]
    x, y, colour = int(place[0] * width), int(place[1] * height), PAINTS[paint][::-1]
    result = enhance(cv2.circle(frame.copy(), (x, y), width // 32, colour, cv2.FILLED))
    (_, *before), (_, *after) = lab(np.array([[colour, result[y, x]]]))[0]
    if "white" in paint:
        return float(np.hypot(*after))
    return float(abs(np.angle(complex(*after) / complex(*before), deg=True)))


def most_error(paint: str) -> float:
    """The `paint_error` beyond which an object counts as recoloured."""
    return MOST_CHROMA if "white" in paint else MOST_DEGREES


def evenness(frame: Frame) -> float:
    """The dim quarter's luma as a share of the bright tenth's, on a 16x9 grid."""
    cells = np.sort(_cells(_luma(frame)), None)
    return float(cells[: len(cells) // 4].mean() / cells[-(len(cells) // 10) :].mean())


def blown_out(frame: Frame) -> float:
    """The share of the pixels whose luma is 250 or more."""
    return float((_luma(frame) >= 250).mean())


def dark_noise_gain(before: Frame, after: Frame) -> float | None:
    """How much the finest detail grows in dark, flat cells. None if there are hardly any."""
    luma = _luma(before)
    smooth = cv2.GaussianBlur(luma, (0, 0), 2)
    spread = np.sqrt(np.maximum(_cells(smooth**2) - _cells(smooth) ** 2, 0))
    empty = (_cells(luma) < 30) & (spread < 2.5)
    if empty.sum() < 4:
        return None
    old, new = (
        _cells(np.square(image - cv2.GaussianBlur(image, (0, 0), 2)).mean(2))[empty].mean()
        for image in (np.float32(before), np.float32(after))
    )
    return float(np.sqrt(new / old))


def in_warm_water(clear: Frame, water: str) -> Frame:
    """A clear frame under one of `WARM_WATERS`."""
    colour, veil = WARM_WATERS[water]
    return np.uint8((clear * (1 - veil) + 160 * veil) * colour)


def cast_removed(enhance: Enhance, frame: Frame) -> float:
    """The share of the frame's mean chroma that goes."""
    return float(1 - np.linalg.norm(cast(enhance(frame))) / np.linalg.norm(cast(frame)))


def photograph(name: str) -> Frame:
    """One of `IN_AIR`, as BGR."""
    photo = getattr(data, name)()
    return cv2.cvtColor(photo, cv2.COLOR_RGB2BGR if photo.ndim == 3 else cv2.COLOR_GRAY2BGR)


def _luma(frame: Frame) -> Array:
    return cv2.cvtColor(np.float32(frame), cv2.COLOR_BGR2GRAY)


def _cells(plane: Array) -> Array:
    return cv2.resize(plane, _GRID, interpolation=cv2.INTER_AREA)
