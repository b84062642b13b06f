"""The pictures of a run: decoded, resized and given their targets once, then read from disk."""

import json
import math
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from filelock import FileLock
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.images import UnreadableImageError
from uwedge.methods import MethodEnhancer
from uwedge.training.layouts import DataSet, Layout, Sample, spread
from uwedge.training.saving import write_atomically
from uwedge.training.water import under_water

Progress = Callable[[str, int], AbstractContextManager[Callable[[str], None]]]
"""`progress(label, total)` yields a function to call, with a text, after each unit of work."""

_PIXELS, _CONTENTS, _LOCK = "pictures.bin", "pictures.json", "pictures.lock"
_MOST_HELD_OUT = 200
_STRETCHES = 5
_CHUNK = 32  # Pictures in memory while they are prepared.


@dataclass(frozen=True)
class Pictures:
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
        """[2,H,W,3] raw and target. `rng` draws the water that a clear picture is put under."""
        stored = np.array(self.frames[index])
        return stored if len(stored) == 2 else np.stack([under_water(stored[0], rng), stored[0]])


def prepare(
    data: DataSet, size: Size, held_out: float, folder: Path, progress: Progress
) -> Pictures:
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
            _check_room(folder, math.prod(shape))
            kept = {"key": key, "errors": _write(data, size, shape, pixels, progress)}
            write_atomically(json.dumps(kept).encode(), contents)
    sound = [index for index, error in enumerate(kept["errors"]) if error is None]
    damaged = tuple(filter(None, kept["errors"]))
    apart = [index for index in sound if data.samples[index].held_out]
    apart = apart or _stretches(sound, held_out)
    training = sorted(set(sound) - set(apart))
    if not training:
        raise UwedgeError(f"No picture to train on could be read. {damaged[0]}")
    frames = np.memmap(pixels, np.uint8, "r", shape=shape)
    return Pictures(frames, training, spread(apart, _MOST_HELD_OUT), damaged)


def discard(folder: Path) -> None:
    """Free the room that `prepare` took."""
    for name in (_CONTENTS, _PIXELS, _LOCK):
        (folder / name).unlink(missing_ok=True)


def _check_room(folder: Path, needed: int) -> None:
    if needed > (free := shutil.disk_usage(folder).free):
        raise UwedgeError(
            f"The resized pictures take {needed / 1e9:.1f} GB in {folder} until training ends, and "
            f"{free / 1e9:.1f} GB is free. Choose an --out on a larger disk, or a smaller --size."
        )


def _stretches(indices: Sequence[int], share: float) -> list[int]:
    """A few unbroken runs, because pictures next to each other often show the same place."""
    count = min(max(1, round(share * len(indices))), _MOST_HELD_OUT, len(indices) - 1)
    if not share or count < 1:
        return []
    runs = np.arange(count) * min(_STRETCHES, count) // count
    before = (2 * runs + 1) * (len(indices) - count) // (2 * min(_STRETCHES, count))
    return [indices[position] for position in before + np.arange(count)]


def _write(
    data: DataSet, size: Size, shape: tuple[int, ...], path: Path, progress: Progress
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


def _read_all(data: DataSet, size: Size) -> Iterator[Frame | str]:
    with ExitStack() as stack:
        frs = stack.enter_context(MethodEnhancer("frs")) if data.layout is Layout.RAW else None
        pool = stack.enter_context(ThreadPoolExecutor(max(1, cv2.getNumThreads())))
        read = partial(_read, data.layout, size, frs)
        for start in range(0, len(data.samples), _CHUNK):
            yield from pool.map(read, data.samples[start : start + _CHUNK])


def _read(layout: Layout, size: Size, frs: MethodEnhancer | None, sample: Sample) -> Frame | str:
    try:
        frames = [fields.resize(frame, size) for frame in sample.read(layout, max(size))]
    except UnreadableImageError as error:
        return str(error)
    return np.stack(frames if frs is None else [frames[0], frs(frames[0])])
