"""Small things far outside the water's colours: painted objects, lamps' hot spots, overlay text.

They drive a network's activations to values that no seabed does. A model that is fitted without
them clips there, and shows a buoy in the wrong colour while its PSNR barely moves.

Images here are HxWx3 float32 BGR display values, where white is 1. They are drawn on in place.
"""

import colorsys

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.fields import Field, log_uniform
from uwedge.core.frames import Frame, size_of
from uwedge.core.local_error import PATCHES_ACROSS
from uwedge.runtime.curves import VIVID

_CUBE_CORNERS = np.array(list(np.ndindex(2, 2, 2)), float)
_TEXT_COLOURS = ((1, 1, 1), (1, 1, 1), (0, 1, 1), (0, 1, 0), (0, 0, 1))
_READINGS = ("DEPTH {:.1f} m", "HDG {:03.0f}", "ALT {:.2f}", "REC 00:{:02.0f}")
_SUBPIXEL_BITS = 4
_MURK = 0.1
"""The share of a scene's contrast that is left in the murkiest water."""


def with_objects(frame: Frame, rng: Generator, largest: float = 1.6, fewest: int = 1) -> Frame:
    """A copy of a BGR frame with painted objects, and at times a hot spot and overlay text.

    There are `fewest` to 8 more objects, from one to `largest` patches of the local error wide.
    """
    image = frame / np.float32(255)
    if rng.random() < 0.25:
        draw_hot_spot(image, rng)
    for _ in range(fewest + rng.choice((0, 1, 3, 5, 8))):
        width = log_uniform(rng, 1, largest) / PATCHES_ACROSS
        draw_object(image, rng, vivid_colour(rng), width)
    if rng.random() < 0.25:
        draw_text(image, rng)
    return fields.to_frame(image)


def with_lone_object(frame: Frame, rng: Generator) -> Frame:
    """A BGR frame as in murky water, with one painted disc: what per-image norms amplify most."""
    return _with_discs(_murky(frame, log_uniform(rng, _MURK, 0.4)), [vivid_colour(rng)], rng)


def with_starkest_objects(frame: Frame, index: int) -> Frame:
    """A copy of a BGR frame with discs that drive a network as hard as any object of their size.

    Every fourth `index` gets all the corners of the colour cube. The others get one each, in turn,
    in murky water.
    """
    rng = np.random.default_rng(index)
    if index % 4 == 3:
        return _with_discs(frame, list(_CUBE_CORNERS), rng)
    return _with_discs(_murky(frame, _MURK), [_CUBE_CORNERS[7 - (index - index // 4) % 8]], rng)


def vivid_colour(rng: Generator) -> Field:
    """BGR, 0 to 1: mostly the white, yellow, orange and red of marine gear; or any other."""
    kind = rng.random()
    if kind < 0.15:
        colour = np.ones(3)
    elif kind < 0.5:
        colour = rng.choice(VIVID)[::-1] / 255
    elif kind < 0.85:
        colour = rng.choice(_CUBE_CORNERS)
    else:
        colour = np.array(colorsys.hsv_to_rgb(rng.random(), rng.uniform(0.7, 1), 1))
    return np.asarray(colour * min(1, rng.uniform(0.8, 1.4)), np.float32)


def draw_object(image: Field, rng: Generator, colour: Field, width: float) -> None:
    """Paint a buoy, a box or a rope anywhere. `width` is a share of the image's."""
    size = np.array(size_of(image))
    side, kind = max(1.0, width * size[0]), rng.random()
    centre, angle = (rng.uniform(0.03, 0.97, 2) * size).tolist(), rng.uniform(0, 180)
    mask = np.zeros(image.shape[:2], np.uint8)
    if kind < 0.65:
        axes = side, side * max(1, rng.uniform(0.5, 1.5))
        cv2.ellipse(mask, (centre, axes, angle), (255,), cv2.FILLED, cv2.LINE_AA)
    else:
        sides = (side, side) if kind < 0.9 else (side / 5, side * 6)
        corners = cv2.boxPoints((centre, sides, angle * rng.integers(2))) * 2**_SUBPIXEL_BITS
        cv2.fillConvexPoly(mask, corners.astype(np.int32), (255,), cv2.LINE_AA, _SUBPIXEL_BITS)
    # Hard edges are an overlay's or a sharp lens's, and excite a network's filters most.
    _blend(image, mask if rng.random() < 0.5 else (mask > 127) * np.uint8(255), colour)


def draw_hot_spot(image: Field, rng: Generator) -> None:
    """Add a lamp's reflection: burnt out to white in the middle, with a glow around it."""
    pool = fields.spot(rng, size_of(image), log_uniform(rng, 0.03, 0.12))
    image += fields.tint(pool * rng.uniform(1, 3), rng.uniform(0.8, 1, 3))
    image.clip(0, 1, out=image)


def draw_text(image: Field, rng: Generator) -> None:
    """Write a reading near the top or the bottom, as an overlay does, at times on black."""
    width, height = size_of(image)
    text = rng.choice(_READINGS).format(rng.uniform(0, 60))
    tall = max(5, round(width * rng.uniform(0.025, 0.06)))
    font, stroke = cv2.FONT_HERSHEY_SIMPLEX, max(1, tall // 6)
    scale = cv2.getFontScaleFromHeight(font, tall, stroke)
    left = round(width * rng.uniform(0.02, 0.6))
    bottom = int(rng.choice((tall * 3 // 2, height - tall // 2)))
    mask = np.zeros((height, width), np.uint8)
    cv2.putText(mask, text, (left, bottom), font, scale, (255,), stroke, cv2.LINE_AA)
    if rng.random() < 0.5:
        _blend(image, cv2.dilate(mask, np.ones((tall // 2, tall), np.uint8)), np.zeros(3))
    _blend(image, mask, rng.choice(_TEXT_COLOURS))


def _murky(frame: Frame, contrast: float) -> Frame:
    veil = fields.channel_means(frame) * (1 - contrast)
    return fields.scale_channels(frame, np.full(3, contrast), veil)


def _with_discs(frame: Frame, colours: list[Field], rng: Generator) -> Frame:
    """A copy with a disc one patch wide in each of up to nine `colours`, clear of each other."""
    frame, size = frame.copy(), np.array(size_of(frame))
    radius = max(1, round(size[0] / PATCHES_ACROSS / 2))
    for colour, cell in zip(colours, rng.permutation(9), strict=False):
        centre = (np.divmod(cell, 3) + rng.uniform(0.3, 0.7, 2)) / 3 * size
        cv2.circle(frame, centre.astype(int).tolist(), radius, (255 * colour).tolist(), cv2.FILLED)
    return frame


def _blend(image: Field, mask: Field, colour: Field) -> None:
    """Cover `image` with `colour`, as far as the HxW uint8 `mask` says."""
    left, top, width, height = cv2.boundingRect(mask)
    box = np.s_[top : top + height, left : left + width]
    image[box] += mask[box][..., None] / np.float32(255) * (colour - image[box])
