"""The built-in model's lessons. Each part is kept on disk, and seeded by its name."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator

from uwedge.calibration.fields import resize
from uwedge.cli.common import progress
from uwedge.core.files import atomic_write
from uwedge.core.frames import Frame
from uwedge.images import find_images, read_image
from uwedge.networks import load_network
from uwedge.training.distill.dataset import (
    Lessons,
    air_lesson,
    close_up_lesson,
    daylight_lessons,
    lamplight_lesson,
    with_look_alikes,
)
from uwedge.training.distill.labelling import Labeller, mean_labeller
from uwedge.training.distill.scenes import Photograph, daylight

SETS = ("lsui", "lsui-more", "euvp", "ufo120")
KEPT_OUT_STRIDE = 5
"""Every fifth pair of each set, from the first, is kept for scoring."""
LABEL_SIZE = (192, 192)
"""The teachers give nearly the colours that they give at 256x256, in half the time."""
PHOTOGRAPH_SIZE = (384, 384)
PART = 500
"""Lessons in each file."""


def read_photographs(images: Path) -> list[Photograph]:
    """The training photographs, with their references."""
    paths = [
        (raw, images / name / "ref" / raw.name)
        for name in SETS
        for index, raw in enumerate(find_images(images / name / "raw"))
        if index % KEPT_OUT_STRIDE
    ]
    return [
        Photograph(*(resize(read_image(path).frame, PHOTOGRAPH_SIZE) for path in pair))
        for pair in paths
    ]


def make_lessons(images: Path, teachers: Sequence[Path], count: int, folder: Path) -> Lessons:
    """Lessons, of which `count` are daylight. `folder` keeps them."""
    photographs = cache(lambda: read_photographs(images))

    @cache
    def labellers() -> dict[tuple[int, int], Labeller]:
        trials = [daylight(photographs(), np.random.default_rng(i), LABEL_SIZE) for i in range(3)]
        networks = [load_network(path) for path in teachers]
        return {LABEL_SIZE: mean_labeller(networks, torch.device("cpu"), trials)}

    def daylight_lesson(photographs: Sequence[Photograph], rng: Generator) -> Frame:
        lessons = daylight_lessons(photographs, labellers(), {LABEL_SIZE: 1}, rng)
        return next(lesson for lesson in lessons if lesson is not None)

    def made(make: Callable[[Sequence[Photograph], Generator], Frame], total: int) -> Frame:
        paths = [folder / f"{make.__name__}-{part}.npy" for part in range(-(-total // PART))]
        with progress(make.__name__, len(paths)) as advance:
            for path in paths:
                if not path.exists():
                    rng = np.random.default_rng(list(path.stem.encode()))
                    lessons = [make(photographs(), rng) for _ in range(min(total, PART))]
                    with atomic_write(path) as partial, partial.open("wb") as file:
                        np.save(file, lessons)
                advance(path.name)
        return np.concatenate([np.load(path) for path in paths])

    lessons = Lessons(
        made(daylight_lesson, count),
        made(lamplight_lesson, count // 3),
        made(air_lesson, count // 3),
    )
    return with_look_alikes(lessons, made(close_up_lesson, count // 7))
