"""The Jaffe-McGlamery model of how an image forms under water.

What reaches the camera from a surface of radiance J, lit by E, at distance d, is the sum of

    direct light     J E exp(-c d)
    forward scatter  blur(J E (exp(-K d) - exp(-c d)))
    backscatter      B (1 - exp(-c d))

K is the water's diffuse attenuation, c = K + scattering its beam attenuation, and B the colour of
open water. Marine snow is added on top. All light is linear.
"""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.fields import Field
from uwedge.calibration.scenes import RgbdScene
from uwedge.calibration.settings import WaterType
from uwedge.core.frames import size_of
from uwedge.core.sizes import Size


@dataclass(frozen=True)
class DiveConditions:
    """The water and light that a scene is seen in."""

    water: WaterType
    depth: float
    """Metres below the surface, which colours the daylight."""
    distance: float
    """Metres to the middle of the scene."""
    veil: float = 0.25
    """Brightness of open water, where a white card in the same daylight is 1."""
    lamp: float = 0.0
    """The share of the light that comes from a white lamp beside the camera, 0 to 1."""
    snow: float = 0.0
    """The amount of marine snow, from 0 (none) to 1 (a blizzard)."""


def attenuation(water: WaterType) -> tuple[Field, Field]:
    """The diffuse and beam attenuation coefficients, K and c, per metre in BGR order."""
    diffuse = -np.log(water.transmittance[::-1])
    return diffuse, diffuse + water.scattering


def _daylight(water: WaterType, depth: float) -> Field:
    """The BGR colour of daylight at `depth` metres, scaled so that its strongest channel is 1."""
    diffuse, _ = attenuation(water)
    colour: Field = np.exp(-(diffuse - diffuse.min()) * depth)
    return colour


def open_water(dive: DiveConditions) -> Field:
    """The BGR backscatter of endless water in daylight, scattered in proportion to 1 / c."""
    _, beam = attenuation(dive.water)
    colour: Field = dive.veil * _daylight(dive.water, dive.depth) * beam.min() / beam
    return colour


def submerge(scene: RgbdScene, dive: DiveConditions, rng: Generator) -> Field:
    """The HxWx3 linear BGR light that reaches the camera. `rng` places the lamp and the snow."""
    size = size_of(scene.distance)
    diffuse, beam = attenuation(dive.water)
    metres = scene.distance * dive.distance
    unscattered, unabsorbed = (np.exp(fields.tint(metres, -rate)) for rate in (beam, diffuse))

    ambient = _daylight(dive.water, dive.depth) * (1 - dive.lamp)
    x, y = fields.grid(size)
    glow = np.exp(rng.normal(0, 0.4) * x - rng.uniform(0, 1.8) * y)  # Brighter toward the surface.
    lit = fields.scale_channels(scene.radiance, ambient)
    veil = fields.tint(glow, open_water(dive) * (1 - dive.lamp))
    if dive.lamp:
        cone = dive.lamp * fields.spot(rng, size, rng.uniform(0.2, 0.6))
        falloff = 2 * cone / (1 + scene.distance**2)
        lit += scene.radiance * unabsorbed * fields.spread(falloff)
        veil += fields.tint(cone, 0.3 * open_water(replace(dive, depth=dive.distance)))

    forward = fields.blur(lit * (unabsorbed - unscattered), max(0.5, 0.008 * max(size)))
    light: Field = lit * unscattered + forward + veil * (1 - unscattered)
    if dive.snow:
        light += fields.tint(marine_snow(rng, size, dive.snow), 2 * fields.channel_means(light))
    return light


def marine_snow(rng: Generator, size: Size, amount: float) -> Field:
    """HxW brightness of drifting particles: many sharp specks, and a few near and out of focus."""
    flakes = np.zeros((size[1], size[0]), np.uint8)
    for _ in range(math.ceil(250 * amount)):
        radius = max(0.4, 0.0015 * max(size) / math.sqrt(rng.uniform(0.02, 1)))
        brightness = 255 * rng.uniform(0.2, 1) / max(1, 0.5 * radius)
        centre = (int(16 * size[0] * rng.random()), int(16 * size[1] * rng.random()))
        cv2.circle(flakes, centre, round(16 * radius), (brightness,), cv2.FILLED, cv2.LINE_AA, 4)
    return fields.blur(flakes.astype(np.float32) / 255, 0.5)
