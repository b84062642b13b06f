"""The built-in frames: a generated scene, in a random dive, seen by a random camera."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.camera import GAMMA, develop, record, sensor_size
from uwedge.calibration.fields import log_uniform
from uwedge.calibration.scenes import RgbdScene, generate_scene
from uwedge.calibration.settings import dive_settings, water_type
from uwedge.calibration.water import DiveConditions, attenuation, submerge
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size

_DEPTH_BY_SCATTERING = ((0.02, 0.25, 0.6, 0.9, 1.3), (2, 1, 1, 0.3, 0.1))


def random_dive(rng: Generator) -> DiveConditions:
    """Any Jerlov type, at a depth and distance where a camera would still see something."""
    settings = dive_settings()
    weights = np.array(list(settings.water.values()))
    water = water_type(rng.choice(list(settings.water), p=weights / weights.sum()))
    depth = rng.uniform(*settings.depth) * np.interp(water.scattering, *_DEPTH_BY_SCATTERING)
    if rng.random() < settings.colour_shift:
        _, green, blue = water.transmittance
        absorbed = np.array((1.5, 1.4, 0) if blue > green else (1.5, 0, 1.8)) * rng.random()
        absorbed *= rng.uniform(0.5, 1.2, 3)
        red, green, blue = water.transmittance * np.exp(-absorbed / depth)
        water = replace(water, transmittance=(red, green, blue))
    _, beam = attenuation(water)
    return DiveConditions(
        water,
        depth=float(depth),
        distance=log_uniform(rng, *settings.optical_range) / float(np.mean(beam)),
        veil=log_uniform(rng, *settings.veil),
        lamp=rng.uniform(0.3, 0.95) if rng.random() < settings.lamp else 0,
        snow=log_uniform(rng, 0.02, 0.6) if rng.random() < settings.snow else 0,
    )


def simulated_frame(rng: Generator, size: Size, *, sharp: bool = False) -> Frame:
    """One frame. If `sharp`, it is drawn at its full size and never enlarged."""
    scene = generate_scene(rng, size if sharp else sensor_size(rng, size))
    light = submerge(scene, random_dive(rng), rng)
    return fields.resize(record(develop(light, rng), rng), size)


def lamp_lit(rng: Generator, size: Size) -> Frame:
    """A night or deep dive: a pool of light, burnt out in the middle, with darkness around it."""
    night = replace(random_dive(rng), lamp=0.998, snow=0.2)
    image = submerge(generate_scene(rng, size), night, rng) ** (1 / GAMMA)
    return record(image * rng.uniform(0.8, 1.3) / float(np.quantile(image[::4, ::4], 0.99)), rng)


def silted(rng: Generator, size: Size) -> Frame:
    """The seabed behind clouds of sediment that the thrusters have raised."""
    image = simulated_frame(rng, size).astype(np.float32) / 255
    clouds = fields.fractal(rng, size, 0.6)
    silt = fields.channel_means(image) / 2 + np.array([0.17, 0.25, 0.24]) * rng.uniform(0.7, 1.3)
    clear = fields.spread(0.45 + 0.3 * np.tanh(fields.fractal(rng, size, 0.5)))
    return record(image * clear + fields.tint(1 + 0.15 * clouds, silt) * (1 - clear), rng)


def mid_water(rng: Generator, size: Size) -> Frame:
    """Nothing in view but the water's own glow and a little marine snow."""
    nothing = RgbdScene(
        np.zeros((size[1], size[0], 3), np.float32), np.ones(size[::-1], np.float32)
    )
    light = submerge(nothing, replace(random_dive(rng), distance=1e3, lamp=0, snow=0.02), rng)
    return record((light * rng.uniform(0.5, 2)) ** (1 / GAMMA), rng)


def black(rng: Generator, size: Size) -> Frame:
    """The lamp is off: only the sensor's noise."""
    return record(np.full((size[1], size[0], 3), rng.uniform(0, 0.015), np.float32), rng)


EXTREMES = (lamp_lit, silted, mid_water, black)
"""Frames that are common in real dives, but missing from hand-picked footage."""
