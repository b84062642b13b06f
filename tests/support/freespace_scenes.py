"""Frames whose open water is known: simulated scenes, and real frames with model-labelled masks."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from tests.support.data import load
from uwedge.calibration import fields
from uwedge.calibration.built_in import random_dive
from uwedge.calibration.camera import develop, record, sensor_size
from uwedge.calibration.scenes import RgbdScene, generate_scene
from uwedge.calibration.water import submerge
from uwedge.core.frames import Array, Frame, size_of
from uwedge.core.sizes import Size

OBSTACLE, WATER, UNSURE = 0, 1, 2
LABELS = Path(__file__).with_name("freespace_labels.txt")
SIZES = ((512, 512), (640, 360), (640, 480))

_KINDS = {"obstacle": OBSTACLE, "water": WATER, "unsure": UNSURE}


def simulated(seeds: range) -> Iterator[tuple[Frame, Array]]:
    """A frame and its HxW labels for each seed, in the dives and cameras of the built-in set."""
    for seed in seeds:
        rng = np.random.default_rng(seed)
        size = SIZES[seed % len(SIZES)]
        sensor = sensor_size(rng, size)
        distance = _layout(rng, sensor)
        solid = np.isfinite(distance)
        scene = RgbdScene(
            generate_scene(rng, sensor).radiance * solid[..., None], np.minimum(distance, 1e3)
        )
        frame = record(develop(submerge(scene, random_dive(rng), rng), rng), rng)
        water = fields.resize((~solid).astype(np.float32), size) > 0.5
        yield fields.resize(frame, size), water.astype(np.uint8)


def labelled(images: Path) -> Iterator[tuple[Frame, Array]]:
    """Each real frame named in `LABELS`, and its HxW labels."""
    polygons: dict[str, list[list[str]]] = {}
    for line in LABELS.read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            polygons[next(reversed(polygons))].append(line.split())
        elif not line.startswith("#"):
            polygons[line] = []
    for name, shapes in polygons.items():
        frame = load(images / name)
        labels = np.full(frame.shape[:2], OBSTACLE, np.uint8)
        for kind, *points in shapes:
            corners = np.array([point.split(",") for point in points], float) * size_of(frame) / 100
            cv2.fillPoly(labels, [corners.round().astype(np.int32)], (_KINDS[kind],))
        yield frame, labels


def _layout(rng: Generator, size: Size) -> Array:
    """HxW distances, infinite in open water: a seabed or wall, up to 3 bodies, and maybe a rope."""
    x, y = fields.grid(size)
    tilt = rng.normal(0, 0.3) if rng.random() < 0.75 else rng.uniform(-np.pi, np.pi)
    up = np.sin(tilt) * x - np.cos(tilt) * y + 0.08 * fields.fractal(rng, size, 0.55)
    up -= np.quantile(up, rng.uniform(0.25, 0.7))
    distance = np.where(up < 0, 1.3 * np.exp(1.2 * up), np.inf).astype(np.float32)
    for _ in range(rng.integers(4)):
        axes = max(size) * rng.uniform(0.06, 0.25) * np.array([1, rng.uniform(0.3, 0.9)])
        box = ((rng.random(2) * size).tolist(), axes.tolist(), rng.uniform(0, 180))
        cv2.ellipse(distance, box, (rng.uniform(0.5, 1.3),), cv2.FILLED)
    if rng.random() < 0.3:
        ends = [(int(rng.random() * size[0]), row) for row in (0, size[1])]
        cv2.line(distance, *ends, (rng.uniform(0.5, 1.3),), int(rng.integers(1, 4)))
    return distance
