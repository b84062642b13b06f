"""Calling the compiled kernels: choosing this processor's library, its buffers and its threads."""

from __future__ import annotations

import ctypes
import os
import platform
import struct
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, Callable, Sequence

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array
from uwedge.runtime.kernel.interface import FOLDER

MAX_THREADS = 8
"""The work is limited by memory, so more threads gain nothing."""

_SUFFIXES = {"linux": "so", "windows": "dll", "darwin": "dylib"}
# OpenCV's numbers for processor features. AVX-512 is F, BW, CD, DQ, IFMA, VBMI and VL: it gains
# little on the first processors to have it, which lack IFMA and VBMI.
_SSE41 = 6
_FEATURES = {"-avx512": (13, 14, 15, 16, 18, 20, 21), "-avx2": (11, 12), "": ()}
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
    for level, features in _FEATURES.items():
        name = f"{system}-{machine}{level}.{suffix}"
        if all(map(cv2.checkHardwareSupport, features)) and (FOLDER / name).exists():
            return name
    raise UwedgeError(
        f"uwedge has no kernel for {system} on {machine}. It runs on Linux, Windows and macOS "
        "with 64-bit x86 (SSE4.1 or later), on Linux and macOS with 64-bit Arm, and on ARMv7 Linux."
    )


@lru_cache(maxsize=None)
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(FOLDER / library_name()))


class KernelCall:
    """One function of the library with its arrays. `call(top, bottom)` fills those output rows.

    It runs without the GIL, and checks each array's type, bounds and strides before it touches any.
    """

    def __init__(self, name: str, inputs: Sequence[Array], outputs: Sequence[Array]) -> None:
        self._name, self._arrays = name, [*inputs, *outputs]  # Keeps their memory alive.
        self._function = getattr(_library(), name)
        self._inputs = [_Buffer(array).rows(0, len(array)) for array in inputs]
        self._outputs = [_Buffer(array) for array in outputs]

    def __call__(self, top: int, bottom: int) -> None:
        if self._function(*self._inputs, *[output.rows(top, bottom) for output in self._outputs]):
            shapes = [(array.dtype.name, array.shape, array.strides) for array in self._arrays]
            raise ValueError(f"The kernel {self._name} refused its arrays: {shapes}")


class _Buffer:
    """An array as Halide takes it. A last axis of two neighbouring samples is one wider integer."""

    def __init__(self, array: Array) -> None:
        self._address, self._count, self._stride = array.ctypes.data, len(array), array.strides[0]
        self._form, self._kind, self._axes = _describe(array.dtype, array.shape, array.strides)

    def rows(self, top: int, bottom: int) -> object:
        assert 0 <= top <= bottom <= self._count
        storage, start = _Storage(), self._address + top * self._stride
        after = ctypes.addressof(storage) + _BUFFERS[0].size
        *inner, stride = self._axes
        fields = 0, 0, start, 0, *self._kind, after, 0, *inner, top, bottom - top, stride, 0
        self._form.pack_into(storage, 0, *fields)
        return storage


@lru_cache(maxsize=256)
def _describe(
    dtype: np.dtype[Any], shape: tuple[int, ...], strides: tuple[int, ...]
) -> tuple[struct.Struct, tuple[int, ...], tuple[int, ...]]:
    """The structure, its type and count of axes, and the inner axes followed by the rows' stride."""
    size = dtype.itemsize
    if dtype.kind == "u" and size <= 2 and shape[2:] == (2,) and strides[2] == size:
        size, shape, strides = 2 * size, shape[:2], strides[:2]
    axes: list[int] = []
    for length, stride in zip(shape[:0:-1], strides[:0:-1]):
        axes += [0, length, stride // size, 0]
    kind = _KINDS[dtype.kind], 8 * size, 1, len(shape)
    return _BUFFERS[len(shape)], kind, (*axes, strides[0] // size)


def in_bands(
    calls: Sequence[Callable[[int, int], None]],
    rows: int,
    samples: int,
    threads: int,
    step: int = 1,
) -> None:
    """Make `calls`, in order, on each band of `rows`, which hold `samples` in all.

    Every band starts at a multiple of `step`.
    """
    threads = max(min(threads, MAX_THREADS, samples // _LEAST_SAMPLES), 1)
    bands = iter(_bands(rows, step, threads, rows * _LEAST_SAMPLES // (2 * samples)))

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


@lru_cache(maxsize=64)
def _bands(rows: int, step: int, threads: int, least: int) -> list[tuple[int, int]]:
    """They shrink, so that a thread that wakes late, or on a busy core, holds nobody up."""
    edges = [0]
    while (left := rows - edges[-1]) > 0:
        count = max(left // (2 * threads), least, 1) if threads > 1 else left
        edges.append(min(edges[-1] + count + -count % step, rows))
    return [*zip(edges, edges[1:])]


@lru_cache(maxsize=None)
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(MAX_THREADS - 1, "uwedge-kernel")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)
