"""What is drawn in place of a lost picture, or on one that is not enhanced."""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size

_FONT = cv2.FONT_HERSHEY_SIMPLEX
_WHITE, _GREY, _AMBER, _DARK = (255, 255, 255), (170, 170, 170), (0, 190, 255), (24, 24, 24)


def no_signal(size: Size, note: str) -> Frame:
    """A dark card that says NO SIGNAL, with a short ASCII `note` under that."""
    width, height = size
    card = np.full((height, width, 3), _DARK[0], np.uint8)
    unit = min(width / 16, height / 9)
    for text, tall, down, colour in (("NO SIGNAL", 1.2, 0.3, _WHITE), (note, 0.4, 1.4, _GREY)):
        scale, weight, wide = _fit(text, tall * unit)
        corner = ((width - wide) // 2, round(height / 2 + down * unit))
        cv2.putText(card, text, corner, _FONT, scale, colour, weight, cv2.LINE_AA)
    return card


def tagged_raw(frame: Frame) -> Frame:
    """A copy with a small RAW tag, which is all that tells a pilot in QGroundControl."""
    width, height = size_of(frame)
    tall = round(min(width / 80, height / 45))
    scale, weight, wide = _fit("RAW", tall)
    # At the middle of the lower edge: ground stations put their instruments in the corners.
    left, bottom, pad = (width - wide) // 2, height - 2 * tall, tall // 3
    tagged = frame.copy()
    cv2.rectangle(
        tagged, (left - pad, bottom - tall - pad), (left + wide + pad, bottom + pad), _DARK, -1
    )
    cv2.putText(tagged, "RAW", (left, bottom), _FONT, scale, _AMBER, weight, cv2.LINE_AA)
    return tagged


def _fit(text: str, height: float) -> tuple[float, int, int]:
    """The font scale and line weight for capitals of this height, and the text's width."""
    weight = max(round(height / 10), 1)
    scale = max(height, 4) / 22
    return scale, weight, cv2.getTextSize(text, _FONT, scale, weight)[0][0]
