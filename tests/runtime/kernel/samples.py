"""Random frames and maps. Each takes a numpy generator, so that a seed repeats a failure."""

from dataclasses import replace

import numpy as np

from uwedge.runtime.kernel import Maps, limit_matrix, pack_coarse
from uwedge.runtime.kernel.interface import MAP_COLUMNS, MAX_LOCAL_GAIN, MAX_MATRIX_GAIN, MAX_OFFSET
from uwedge.runtime.planes import BGR, GRAY, LUMA_WEIGHTS, RGB, Planes, yuv_codes

FORMATS = [(layout, bits) for layout in ("packed", "gray", "nv12", "i420") for bits in (8, 10, 16)]
TERMS = ["affine", "detail", "curves", "detail+curves", "strength", "detail+curves+surround"]
SIZES = [(1, 1), (2, 5), (17, 1), (31, 3), (32, 2), (33, 17), (64, 4), (131, 7), (3, 49), (2113, 2)]
"""In lanes. They lie on each side of a cell, a block, a strip, a span and a tile."""
STORAGES = ["padded", "odd stride", "odd address", "upside down", "mirrored", "spaced", "columns"]


def pick(random, choices):
    return choices[random.integers(len(choices))]


def frame(random, layout, bits, lanes, extreme=False):
    """Noise, or with `extreme` only the least and the largest sample, in a random colour space."""
    (width, height), peak = lanes, 2**bits - 1
    shapes = {
        "packed": [(height, width, 3)],
        "gray": [(height, width)],
        "nv12": [(2 * height, 2 * width), (height, width, 2)],
        "i420": [(2 * height, 2 * width), (height, width), (height, width)],
    }[layout]
    step, kind = peak if extreme else 1, np.uint8 if bits == 8 else np.uint16
    arrays = (random.integers(0, peak // step + 1, shape).astype(kind) * step for shape in shapes)
    yuv = yuv_codes(pick(random, [*LUMA_WEIGHTS.values()]), pick(random, [False, True]), bits)
    codes = {"packed": pick(random, [BGR, RGB]), "gray": GRAY}.get(layout, yuv)
    return Planes(layout, tuple(array.astype(kind) for array in arrays), codes, peak)


def correction(random, terms, lanes, extreme=False):
    """`Maps`, and the options of `apply_maps`. With `extreme`, they are at their limits."""

    def values(shape, usual, limits):
        return random.choice(limits, shape) if extreme else random.uniform(*usual, shape)

    shape = random.integers(1, 6), pick(random, [1, 2, 7, MAP_COLUMNS]), 3
    parts = [
        values(shape, (100, 155), (-MAX_OFFSET, 127.5, MAX_OFFSET)),
        values(shape, (0.5, 1.5), (0, 1, MAX_LOCAL_GAIN)),
    ]
    if "curves" in terms:
        parts += [values(shape, (-30, 30), (-250, 250)) for _ in range(2)]
    gains = np.eye(3) + values((3, 3), (-0.3, 0.3), (-MAX_MATRIX_GAIN, 0, MAX_MATRIX_GAIN))
    gains, grey = limit_matrix(gains), values(3, (-30, 30), (-1000, 0, 1000))
    matrix = np.column_stack([gains, grey + 127.5 - 127.5 * gains.sum(axis=1)])
    detail, options = None, {}
    if "detail" in terms:
        sides = [random.integers(1, side + 1) for side in lanes[::-1]] + pick(random, [[], [3]])
        detail = values(sides, (-200, 200), (-16000, 0, 16000)).astype(np.int16)
    if "strength" in terms or "surround" in terms:
        options["strength"] = random.uniform(0, 1)
    if "surround" in terms:
        inside = values(shape[:2], (0, 1), (0, 1)).astype(np.float32)
        options["surround"] = inside, float(values((), (0, 255), (0, 255)))
    return Maps(matrix.astype(np.float32), pack_coarse(*parts), detail), options


def stored(planes, storage):
    """The same samples, laid out in memory as one of `STORAGES`."""

    def store(array):
        row, inner = array[0].nbytes, array[0].copy().strides
        start, strides = {
            "padded": (0, (row + 24, *inner)),
            "odd stride": (0, (row + 3, *inner)),
            "odd address": (1, (row, *inner)),
            "upside down": (array.nbytes - row, (-row, *inner)),
            "mirrored": (row - inner[0], (row, -inner[0], *inner[1:])),
            "spaced": (0, [2 * stride for stride in (row, *inner)]),
            "columns": (0, np.array(array, order="F").strides),
        }[storage]
        memory = np.full(2 * array.nbytes + 24 * len(array), 0xA5, np.uint8)
        view = np.ndarray(array.shape, array.dtype, memory, start, strides)
        view[...] = array
        return view

    return replace(planes, arrays=tuple(map(store, planes.arrays)))


def assert_same(planes, other):
    for array, expected in zip(planes.arrays, other.arrays):
        np.testing.assert_array_equal(array, expected)
