"""Calling the compiled kernels: choosing this processor's library, its buffers and its threads."""

from __future__ import annotations

import ctypes
import os
import platform
import struct
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Callable, Sequence

import cv2

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array
from uwedge.runtime.kernel.interface import FOLDER

MAX_THREADS = 8
"""The work is limited by memory, so more threads gain nothing."""

_SUFFIXES = {"linux": "so", "windows": "dll", "darwin": "dylib"}
_SSE41, _AVX2, _FMA = 6, 11, 12  # OpenCV's numbers for them.
_KINDS = {"i": 0, "u": 1, "f": 2}
# A halide_buffer_t, followed by each axis's first index, length, stride and flags.
_BUFFERS = [struct.Struct("@QPPQBBHiPP" + "4i" * axes) for axes in range(4)]
_Storage = ctypes.c_uint64 * (_BUFFERS[-1].size // 8)
# Less work than this takes no longer than waking a thread.
_LEAST_SAMPLES = 400_000


def library_name() -> str:
    """The file in `FOLDER` that suits this process."""
    system, machine = platform.system().lower(), platform.machine().lower()
    wide = struct.calcsize("P") == 8
    if machine.startswith(("arm", "aarch")):  # A 64-bit Pi kernel may run a 32-bit system.
        machine = "arm64" if wide else "armv6" if machine.startswith("armv6") else "armv7"
    elif machine in ("x86_64", "amd64"):
        machine = "x86_64" if wide and cv2.checkHardwareSupport(_SSE41) else "x86"
    suffix = _SUFFIXES.get(system)
    fast = cv2.checkHardwareSupport(_AVX2) and cv2.checkHardwareSupport(_FMA)
    for name in [f"{system}-{machine}-avx2.{suffix}"] * fast + [f"{system}-{machine}.{suffix}"]:
        if (FOLDER / name).exists():
            return name
    raise UwedgeError(
        f"uwedge has no kernel for {system} on {machine}. It runs on Linux, Windows and macOS "
        "with 64-bit x86 (SSE4.1 or later), on Linux and macOS with 64-bit Arm, and on ARMv7 Linux."
    )


@lru_cache(maxsize=None)
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(FOLDER / library_name()))


class KernelCall:
    """One function of the library with its arrays. `call(top, bottom)` fills those rows of `outputs`.

    It runs without the GIL, and checks each array's type, bounds and strides before it touches any.
    """

    def __init__(self, name: str, inputs: Sequence[Array], outputs: Sequence[Array]) -> None:
        self._name, self._arrays = name, [*inputs, *outputs]  # Keeps their memory alive.
        self._function = getattr(_library(), name)
        self._inputs = [_buffer(*_describe(array), 0, len(array)) for array in inputs]
        self._outputs = [_describe(array) for array in outputs]

    def __call__(self, top: int, bottom: int) -> None:
        outputs = (_buffer(*output, top, bottom) for output in self._outputs)
        if self._function(*self._inputs, *outputs):
            shapes = [(array.dtype.name, array.shape, array.strides) for array in self._arrays]
            raise ValueError(f"The kernel {self._name} refused its arrays: {shapes}")


def _describe(array: Array) -> tuple[Array, int, list[int]]:
    """The array, its address, and the fields of all its axes but the first, innermost first."""
    size, axes = array.itemsize, []
    for length, stride in zip(array.shape[:0:-1], array.strides[:0:-1]):
        axes += [0, length, stride // size, 0]
    return array, array.ctypes.data, axes


def _buffer(array: Array, address: int, axes: list[int], top: int, bottom: int) -> object:
    assert 0 <= top <= bottom <= len(array)
    storage, size, stride = _Storage(), array.itemsize, array.strides[0]
    header = 0, 0, address + top * stride, 0, _KINDS[array.dtype.kind], 8 * size, 1, array.ndim
    after = ctypes.addressof(storage) + _BUFFERS[0].size
    rows = top, bottom - top, stride // size, 0
    _BUFFERS[array.ndim].pack_into(storage, 0, *header, after, 0, *axes, *rows)
    return storage


def in_bands(
    calls: Sequence[Callable[[int, int], None]], rows: int, samples: int, threads: int
) -> None:
    """Make `calls`, in order, on each of some bands that cover `rows`, which hold `samples` in all."""
    threads = max(min(threads, MAX_THREADS, samples // _LEAST_SAMPLES), 1)
    # The bands shrink, so that a thread that wakes late, or on a busy core, holds nobody up.
    edges, least = [0], max(rows * _LEAST_SAMPLES // (2 * samples), 1)
    while (left := rows - edges[-1]) > 0:
        edges.append(
            edges[-1] + (min(max(left // (2 * threads), least), left) if threads > 1 else left)
        )
    bands = iter([*zip(edges, edges[1:])])

    def drain() -> None:
        for band in bands:
            for call in calls:
                call(*band)

    helpers = [_pool().submit(drain) for _ in range(threads - 1)]
    try:
        drain()
    finally:
        for helper in helpers:
            if not helper.cancel():  # One that has not started by now has nothing left to do.
                helper.result()


@lru_cache(maxsize=None)
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(MAX_THREADS - 1, "uwedge-kernel")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)
