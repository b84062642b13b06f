"""The arithmetic of the hierarchy: pre-whitening, patches, and the step from layer to layer.

Responses are laid out as components x patches, so that each component is one contiguous row.
"""

from __future__ import annotations

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.runtime.kernel import downscale

WORKING_SIDE = 512
"""Frames are reduced to the area of a square of this side, the paper's M."""
PATCH = 16
STRIDE = 8
"""Each cell of STRIDE x STRIDE pixels is described by the patch centred on it."""
BORDER = 3
"""The paper's m. Here the filter meets the edge, and would take a slope for a crease."""

# The nonlinearity is a table over 16 octaves of magnitude, in 16 steps each. The bits of a positive
# float32 rise with its logarithm, so scaling them as an integer gives the index without a `log`.
STEPS = 256
_SMALLEST = np.float32(2.0**-12)
PIXEL_SCALE = np.float32(1 / 64)
"""Brings pre-whitened grey levels into those octaves."""
_STEP = 2**19
_FIRST = int(_SMALLEST.view(np.int32)) // _STEP

# Water takes red first, which leaves that channel mostly noise.
_GREY = np.array([[0.35, 0.5, 0.15]], np.float32)


def _prewhitening_kernel(cutoff: float = 0.25, radius: int = 3) -> Array:
    """Olshausen and Field's filter, f exp(-(f / cutoff)^4) with f in cycles a pixel, cut short."""
    frequency = np.hypot(*np.meshgrid(np.fft.fftfreq(64), np.fft.fftfreq(64)))
    response = np.fft.ifft2(frequency * np.exp(-((frequency / cutoff) ** 4))).real
    kernel = np.roll(response, (radius, radius), (0, 1))[: 2 * radius + 1, : 2 * radius + 1]
    kernel = kernel - kernel.mean()  # Blind to brightness and, being symmetric, to its slope.
    return np.asarray(kernel / np.linalg.norm(kernel), np.float32)


KERNEL = _prewhitening_kernel()


def working_copy(frame: Array) -> Array:
    """A uint8 image at no more than the working area, in its own proportions."""
    width, height = size_of(frame)
    scale = WORKING_SIDE / (width * height) ** 0.5
    if scale >= 1:
        return frame
    return downscale(frame, (max(1, round(width * scale)), max(1, round(height * scale))))


def to_grey(frame: Frame) -> Array:
    """HxW float32 brightness of a BGR frame, 0 to 255."""
    return cv2.transform(frame.astype(np.float32), _GREY)


def prewhiten(grey: Array) -> Array:
    """Flatten the 1/f spectrum of an HxW float32 image. Its outermost pixels become 0."""
    white = cv2.filter2D(grey, -1, KERNEL, borderType=cv2.BORDER_REFLECT)
    white[:BORDER] = white[-BORDER:] = white[:, :BORDER] = white[:, -BORDER:] = 0
    return white


def cell_patches(image: Array) -> tuple[Array, Array]:
    """Two patches x 256 matrices for an HxW float32 image: its even and its odd rows of cells.

    The image is cut into strips of a patch's width and they are laid end to end. Every other patch
    of a strip then follows the last in memory, so both matrices are views of one small copy. Some
    patches straddle two strips; `to_grid` drops them.
    """
    _, columns, padded_rows = _grid(image)
    before = (PATCH - STRIDE) // 2
    below = padded_rows * STRIDE - before - image.shape[0]
    right = columns * STRIDE + before - image.shape[1]
    padded = cv2.copyMakeBorder(image, before, below, before, right, cv2.BORDER_REFLECT)
    down, across = padded.strides
    # With each line of a patch as one opaque item, numpy gathers them twice as fast.
    line = f"V{PATCH * across}"
    lines = np.ndarray((columns, len(padded)), line, padded, strides=(STRIDE * across, down))
    # Clearing takes the memory from the other cores' caches in bulk, which small writes do slowly.
    strips = np.zeros(lines.size + STRIDE, line)
    strips[:-STRIDE].reshape(lines.shape)[...] = lines
    values, half = strips.view(np.float32), PATCH * STRIDE
    return values[:-half].reshape(-1, PATCH**2), values[half:].reshape(-1, PATCH**2)


def to_grid(values: Array, image: Array) -> Array:
    """Rows x columns, from one value for each patch of both of `cell_patches(image)` in turn."""
    rows, columns, _ = _grid(image)
    return values.reshape(2, columns, -1).transpose(2, 0, 1).reshape(-1, columns)[:rows]


def _grid(image: Array) -> tuple[int, int, int]:
    """The rows and columns of cells, and an even number of rows that holds the last patch too."""
    rows, columns = (-(-side // STRIDE) for side in image.shape)
    return rows, columns, rows + 2 - rows % 2


def magnitude_steps(responses: Array) -> Array:
    """Discard the signs of float32 `responses`, in place, and give each size's uint8 step."""
    np.abs(responses, out=responses)
    cv2.max(responses, float(_SMALLEST), responses)
    return cv2.convertScaleAbs(responses.view(np.int32), alpha=1 / _STEP, beta=-_FIRST)


def gaussianise_pixels(white: Array, table: Array) -> Array:
    """Make the values of a pre-whitened image normal, keeping their signs."""
    return np.asarray(np.copysign(cv2.LUT(magnitude_steps(white * PIXEL_SCALE), table), white))


def gaussianise(responses: Array, tables: Array) -> Array:
    """Turn components x patches `responses` into the next layer's input, in place."""
    for steps, table, row in zip(magnitude_steps(responses), tables, responses):
        cv2.LUT(steps, table, row)
    return responses
