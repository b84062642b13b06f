"""Generated seabeds and reefs, before any water is put in front of them.

Scenes are "dead leaves": opaque objects dropped on each other, with sizes that follow a power
law. That reproduces the spectrum and the occlusion edges of photographs. Shading, texture and
shadows supply the rest of what a network's filters respond to.
"""

import colorsys
import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.fields import Field, log_uniform
from uwedge.calibration.textures import texture
from uwedge.core.frames import size_of
from uwedge.core.sizes import Size


@dataclass(frozen=True)
class RgbdScene:
    """`radiance` is HxWx3 linear BGR under white light, where a white card is 1. `distance` is
    HxW, as a multiple of the distance to the middle of the scene."""

    radiance: Field
    distance: Field


def generate_scene(rng: Generator, size: Size) -> RgbdScene:
    """Draw a seabed with objects on it, and often open water above."""
    vividness = log_uniform(rng, 0.1, 1.0)
    ground = _ground_distance(rng, size)
    radiance, distance = _seabed(rng, size, vividness), ground.copy()
    for count, largest in ((log_uniform(rng, 5, 400), 0.12), (log_uniform(rng, 1, 25), 0.45)):
        _drop_objects(rng, RgbdScene(radiance, distance), ground, int(count), largest, vividness)

    colour = [fields.fractal(rng, size, rng.uniform(0.7, 1.1)) for _ in range(2)]
    mixing = rng.normal(0, 0.2 * vividness, (3, 2)) + rng.normal(0, 0.25, (1, 2))
    radiance *= np.exp(cv2.transform(cv2.merge(colour), mixing))

    # Resampling along a rough field makes outlines organic, and anti-aliases them.
    pixels = np.meshgrid(*(np.arange(count, dtype=np.float32) for count in size))
    roughness = max(size) * log_uniform(rng, 0.004, 0.04)
    x, y = (axis + roughness * fields.fractal(rng, size, 0.62) for axis in pixels)
    radiance, distance = (
        cv2.remap(layer, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
        for layer in (radiance, distance)
    )
    return RgbdScene(radiance, distance)


def _ground_distance(rng: Generator, size: Size) -> Field:
    """A bumpy slope that recedes toward the top, up to a skyline if the camera looks level."""
    x, y = fields.grid(size)
    up = rng.normal(0, 0.4) * x - y + 0.15 * fields.fractal(rng, size, 0.6)
    distance: Field = np.exp(rng.uniform(0, 2.2) * up)
    if rng.random() < 0.5:
        distance[up > rng.uniform(-0.25, 0.35)] *= log_uniform(rng, 2, 30)
    return distance


def _seabed(rng: Generator, size: Size, vividness: float) -> Field:
    """Patches of two materials, such as sand and coral."""
    first, second = (
        fields.tint(np.exp(log_uniform(rng, 0.1, 0.8) * texture(rng, size)), colour)
        for colour in _palette(rng, 2, 0.7 * vividness)
    )
    patches = fields.fractal(rng, size, 0.7) > rng.normal()
    return cv2.copyTo(second, patches.view(np.uint8), first)


def _palette(rng: Generator, count: int, vividness: float) -> Field:
    """`count` linear BGR reflectances. Most lean to the warm hues of rock, sand and coral."""
    hues = np.where(rng.random(count) < 0.7, rng.normal(0.1, 0.08, count), rng.random(count)) % 1
    saturations = np.minimum(1, 1.3 * vividness * rng.random(count))
    values = rng.uniform(0.2, 1.0, count)
    rgb = [colorsys.hsv_to_rgb(*hsv) for hsv in zip(hues, saturations, values, strict=True)]
    return np.array(rgb, np.float32)[:, ::-1] ** 2


def _drop_objects(
    rng: Generator, scene: RgbdScene, ground: Field, count: int, largest: float, vividness: float
) -> None:
    """Paint `count` shaded, textured objects of radius up to `largest` frames onto `scene`."""
    size = size_of(ground)
    radii = max(size) * largest / np.sqrt(rng.uniform(1, max(count, 8), count))
    centres = rng.random((count, 2)) * size
    labels = _draw_labels(rng, size, centres, radii)
    covered = (labels > 0).view(np.uint8)

    def per_object(values: Field) -> Field:
        return np.take(np.concatenate([values[:1], values]).astype(np.float32), labels, axis=0)

    x, y = fields.grid(size)
    light = rng.normal((0, -0.6), 0.4, (count, 2)) / np.maximum(radii, 2)[:, None]
    offsets = ((np.divide(size, 2) - centres) * light).sum(axis=1)
    shade = per_object(light[:, 0] * size[0]) * x + per_object(light[:, 1] * size[1]) * y
    shade = np.clip(shade + per_object(offsets), -1.5, 1)
    for _ in range(2):
        shade += per_object(rng.normal(0, log_uniform(rng, 0.1, 0.6), count)) * texture(rng, size)
    palette = _palette(rng, int(rng.integers(2, 12)), vividness)
    colours = rng.choice(palette, count) * rng.lognormal(0, 0.4, (count, 1))
    objects = per_object(colours) * fields.spread(np.exp(shade))

    drop = max(size) * largest * rng.uniform(0.03, 0.12)
    shadow = np.roll(fields.blur(covered.astype(np.float32), max(drop, 0.6)), round(drop), axis=0)
    scene.radiance[...] *= fields.spread(np.exp(-rng.uniform(0.3, 3) * shadow))
    cv2.copyTo(objects, covered, scene.radiance)

    # Most objects lie on the ground. The others swim, and so show against open water.
    below = ground[centres[:, 1].astype(int), centres[:, 0].astype(int)]
    swims = rng.random(count) < rng.uniform(0, 0.8) * min(1, 15 / count)
    nearness = np.where(swims, rng.uniform(0.3, 1.5, count), below * rng.uniform(0.7, 1, count))
    cv2.copyTo(per_object(nearness), covered, scene.distance)


def _draw_labels(rng: Generator, size: Size, centres: Field, radii: Field) -> Field:
    """HxW: 0 for the ground, else the number from 1 of the stone, fish, slab or tuft on top."""
    labels = np.zeros((size[1], size[0]), np.uint16)
    kinds = rng.choice(3, len(radii), p=rng.dirichlet((3, 0.6, 0.6)))
    slimness, angles = rng.uniform(0.25, 1, len(radii)), rng.uniform(0, 180, len(radii))
    shapes = zip(kinds, centres, radii, slimness, angles, strict=True)
    for label, (kind, centre, radius, slim, angle) in enumerate(shapes, start=1):
        box = (centre.tolist(), (2 * radius, 2 * radius * slim), angle)
        if kind == 0:
            cv2.ellipse(labels, box, (label,), cv2.FILLED)
        elif kind == 1:
            corners = cv2.boxPoints(box) + rng.normal(0, 0.15 * radius * slim, (4, 2))
            cv2.fillConvexPoly(labels, corners.astype(np.int32), (label,))
        else:
            steps = rng.normal(0, 0.4, (7, 1, 2)) + rng.normal((0, -0.25), 0.15, (7, 4, 2))
            strands = centre + radius * (np.cumsum(steps, axis=1) - steps[:, :1])
            width = math.ceil(0.08 * radius * slim**2)
            cv2.polylines(labels, list(strands.astype(np.int32)), False, (label,), width)
    return labels
