"""A run's frames and targets: decoded and resized once, then read from a file on disk."""

import json
import math
import os
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from filelock import FileLock
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.built_in import random_dive
from uwedge.calibration.camera import GAMMA, develop, record
from uwedge.calibration.footage import evenly_spaced
from uwedge.calibration.scenes import RgbdScene
from uwedge.calibration.water import submerge
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, size_of
from uwedge.core.progress import Progress
from uwedge.core.sizes import Size
from uwedge.images import UnreadableImageError
from uwedge.methods import MethodEnhancer
from uwedge.training.data.layouts import DatasetIndex, Layout, TrainingSample
from uwedge.training.saving import write_atomically

# A resumed run finds its cache by these names.
_PIXELS, _CONTENTS, _LOCK = "pictures.bin", "pictures.json", "pictures.lock"
_MOST_HELD_OUT = 200
_BLOCKS = 5
_CHUNK = 32  # Frames in memory while they are prepared.


@dataclass(frozen=True)
class CachedDataset:
    """A memory-mapped [n,2,H,W,3] array of raw and target frames; [n,1,...] of clear ones.

    Attributes:
        training, held_out: indices into `frames`.
        damaged: a message for each sample that could not be read, and is in neither.
    """

    frames: Frame
    training: list[int]
    held_out: list[int]
    damaged: tuple[str, ...]

    def pair(self, index: int, rng: Generator) -> Frame:
        """[2,H,W,3] raw and target. `rng` draws the water that a clear frame is put under."""
        stored = np.array(self.frames[index])
        return (
            stored if len(stored) == 2 else np.stack([_simulate_water(stored[0], rng), stored[0]])
        )


def build_cache(
    data: DatasetIndex, size: Size, held_out: float, folder: Path, progress: Progress
) -> CachedDataset:
    """Read `data` into `folder`, unless an earlier run or another process has done so."""
    shape = (len(data.samples), 1 if data.layout is Layout.CLEAR else 2, size[1], size[0], 3)
    key = f"{data.digest} {shape}"
    folder.mkdir(parents=True, exist_ok=True)
    pixels, contents = folder / _PIXELS, folder / _CONTENTS
    with FileLock(folder / _LOCK):
        kept = json.loads(contents.read_bytes()) if contents.exists() and pixels.exists() else {}
        if kept.get("key") != key:
            contents.unlink(missing_ok=True)
            pixels.unlink(missing_ok=True)
            _check_disk_space(folder, math.prod(shape))
            kept = {"key": key, "errors": _write(data, size, shape, pixels, progress)}
            write_atomically(json.dumps(kept).encode(), contents)
    readable = [index for index, error in enumerate(kept["errors"]) if error is None]
    damaged = tuple(filter(None, kept["errors"]))
    reserved = [index for index in readable if data.samples[index].held_out]
    reserved = reserved or _held_out_blocks(readable, held_out)
    training = sorted(set(readable) - set(reserved))
    if not training:
        raise UwedgeError(f"No image to train on could be read. {damaged[0]}")
    frames = np.memmap(pixels, np.uint8, "r", shape=shape)
    return CachedDataset(frames, training, evenly_spaced(reserved, _MOST_HELD_OUT), damaged)


def delete_cache(folder: Path) -> None:
    """Delete the files that `build_cache` wrote."""
    for name in (_CONTENTS, _PIXELS, _LOCK):
        (folder / name).unlink(missing_ok=True)


def _check_disk_space(folder: Path, needed: int) -> None:
    if needed > (free := shutil.disk_usage(folder).free):
        raise UwedgeError(
            f"The resized images take {needed / 1e9:.1f} GB in {folder} until training ends, and "
            f"{free / 1e9:.1f} GB is free. Choose an --out on a larger disk, or a smaller --size."
        )


def _held_out_blocks(indices: Sequence[int], share: float) -> list[int]:
    """A few contiguous blocks, because neighbouring frames often show the same place."""
    count = min(max(1, round(share * len(indices))), _MOST_HELD_OUT, len(indices) - 1)
    if not share or count < 1:
        return []
    runs = np.arange(count) * min(_BLOCKS, count) // count
    before = (2 * runs + 1) * (len(indices) - count) // (2 * min(_BLOCKS, count))
    return [indices[position] for position in before + np.arange(count)]


def _write(
    data: DatasetIndex, size: Size, shape: tuple[int, ...], path: Path, progress: Progress
) -> list[str | None]:
    errors: list[str | None] = []
    with path.open("wb") as file, progress("Preparing", len(data.samples)) as advance:
        for sample, result in zip(data.samples, _read_all(data, size), strict=True):
            errors.append(result if isinstance(result, str) else None)
            file.write((np.zeros(shape[1:], np.uint8) if isinstance(result, str) else result).data)
            advance(sample.path.name)
        file.flush()
        os.fsync(file.fileno())
    return errors


def _read_all(data: DatasetIndex, size: Size) -> Iterator[Frame | str]:
    with ExitStack() as stack:
        frs = stack.enter_context(MethodEnhancer("frs")) if data.layout is Layout.RAW else None
        pool = stack.enter_context(ThreadPoolExecutor(max(1, cv2.getNumThreads())))
        read = partial(_read, data.layout, size, frs)
        for start in range(0, len(data.samples), _CHUNK):
            yield from pool.map(read, data.samples[start : start + _CHUNK])


def _read(
    layout: Layout, size: Size, frs: MethodEnhancer | None, sample: TrainingSample
) -> Frame | str:
    try:
        frames = [fields.resize(frame, size) for frame in sample.read(layout, max(size))]
    except UnreadableImageError as error:
        return str(error)
    return np.stack(frames if frs is None else [frames[0], frs(frames[0])])


def _simulate_water(clear: Frame, rng: Generator) -> Frame:
    """An HxWx3 uint8 BGR frame in a random dive, seen by a random camera."""
    size = size_of(clear)
    _, y = fields.grid(size)
    # A frame does not say how far its parts are. Most recede toward the top, and unevenly.
    relief = 0.2 * fields.smooth_noise(rng, size, max(size) / 2) - rng.uniform(0, 1.5) * y
    scene = RgbdScene((clear.astype(np.float32) / 255) ** GAMMA, np.exp(relief))
    return record(develop(submerge(scene, random_dive(rng), rng), rng), rng)
