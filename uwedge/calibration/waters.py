"""Kinds of water, as a pilot would name them: telling a frame's kind, and simulating each."""

import colorsys
from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np

from uwedge.calibration import fields
from uwedge.calibration.camera import GAMMA, record
from uwedge.calibration.fields import Field, log_uniform
from uwedge.calibration.scenes import RgbdScene, generate_scene
from uwedge.calibration.settings import WaterType
from uwedge.calibration.water import DiveConditions, attenuation, submerge
from uwedge.core.frames import Frame

BLUE, GREEN, YELLOW, PALE = "blue", "green", "yellow", "pale"
LAMP_LIT, DARK = "lamp-lit", "dark lamp-lit"
WATERS = (BLUE, GREEN, YELLOW, PALE, LAMP_LIT, DARK)
SIZE = (320, 180)
"""Of the simulated frames."""

_DARK, _DARK_POOL = 0.18, 0.25
"""A frame is dark if the mean of its strongest channel is under this share of white; the second
is for one that shows a pool of light."""
_DAYLIGHT = {
    BLUE: (WaterType((0.8, 0.94, 0.975), 0.04), (5, 14)),
    GREEN: (WaterType((0.7, 0.88, 0.77), 0.35), (4, 9)),
    YELLOW: (WaterType((0.6, 0.6, 0.4), 0.9), (2, 4.5)),
    PALE: (WaterType((0.82, 0.88, 0.89), 0.5), (0.5, 3)),
}
"""The water, and the range of depths in metres. Fixed, so that all exports are judged alike."""


@dataclass(frozen=True)
class KnownScene:
    """A simulated frame, and the same scene in air under even white light."""

    raw: Frame
    clear: Frame


def water_of(frame: Frame) -> str:
    """Which of `WATERS` an HxWx3 uint8 BGR frame looks like."""
    cells = fields.resize(frame, (8, 8)).reshape(-1, 3) / 255
    colour = cells.mean(axis=0)
    # A lamp leaves the edges dim, and what it lights is too near to have lost its red.
    ranked = cells[cells.max(axis=1).argsort()]
    dim, bright = ranked[:12].mean(axis=0), ranked[-12:].mean(axis=0)
    lamp = dim.max() < 0.5 * bright.max() and bright[2] > 0.65 * bright.max()
    if colour.max() < (_DARK_POOL if lamp else _DARK):
        return DARK
    if lamp:
        return LAMP_LIT
    hue, saturation, _ = colorsys.rgb_to_hsv(*colour[::-1])
    if saturation < 0.22:
        return PALE
    return YELLOW if not 80 < 360 * hue < 300 else GREEN if 360 * hue < 170 else BLUE


@cache
def known_scene(water: str, index: int) -> KnownScene:
    """The numbered scene in one of `WATERS`, the same on each call. Do not write to it."""
    rng = np.random.default_rng((WATERS.index(water), index))
    radiance, distance = _scene(index)
    lamps = water in (LAMP_LIT, DARK)
    kind, depths = _DAYLIGHT[(BLUE, GREEN, YELLOW, PALE)[index % 4] if lamps else water]
    dive = DiveConditions(
        kind,
        depth=rng.uniform(*depths),
        distance=rng.uniform(0.5, 1.2) / float(np.mean(attenuation(kind)[1])),
        veil=log_uniform(rng, 0.2, 0.5),
    )
    if lamps:
        dive = replace(dive, lamp=0.995, distance=dive.distance / 2, snow=0.05)
    image = cv2.pow(submerge(RgbdScene(radiance, distance), dive, rng), 1 / GAMMA)
    levels = {DARK: (0.05, 0.17), LAMP_LIT: (0.28, 0.42)}.get(water, (0.4, 0.7))
    image *= rng.uniform(*levels) / fields.channel_means(image).max()
    return KnownScene(record(image, rng), fields.to_frame(cv2.pow(radiance, 1 / GAMMA)))


@cache
def _scene(index: int) -> tuple[Field, Field]:
    """Linear radiance that is grey on average, and distances at which all of it can be seen."""
    scene = generate_scene(np.random.default_rng(index), SIZE)
    # No enhancer can tell a scene's own overall colour from the water's.
    radiance = fields.scale_channels(scene.radiance, 0.22 / fields.channel_means(scene.radiance))
    return radiance, scene.distance.clip(0.5, 1.8)
