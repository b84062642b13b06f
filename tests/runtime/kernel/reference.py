"""The native steps in plain float64 numpy, from their documentation."""

import numpy as np

from uwedge.runtime.kernel.interface import (
    CELL,
    MAX_LOCAL_GAIN,
    MAX_MATRIX_GAIN,
    MAX_OFFSET,
    SURROUND_NOISE,
    SURROUND_RAMP,
    Channel,
)

MAX_SLOPE, MAX_LUMA_SLOPE = 4, 16
"""In 4:2:0, the largest slope of a channel against z, and of new luma against old."""


def apply_maps(maps, source, strength=1.0, surround=None):
    """Each plane of the result in 0..255, not rounded.

    It is NaN in the 2x2 blocks whose slope is about to jump, where rounding decides, and where a
    huge gain meets YUV far outside the colour cube, which saturates the matrix's partial sums.
    """
    planes = [array * (255 / source.peak) for array in source.arrays]
    if source.block == 2:
        luma = planes[0].reshape(len(planes[1]), 2, -1, 2)
        codes = np.dstack([luma.mean(axis=(1, 3)), *planes[1:]])
    else:
        codes = np.dstack(planes * (3 if source.layout == "gray" else 1))
    size = codes.shape[1::-1]
    to_bgr, from_bgr = source.codes.to_bgr, np.reshape(source.codes.from_bgr, (3, 4))

    coarse = _stretch_in_cells(maps.coarse, size, source.block)
    coarse = np.pad(coarse, ((0, 0), (0, 0), (0, 16 - coarse.shape[2])))
    starts = Channel.OFFSET, Channel.GAIN, Channel.LIFT, Channel.CONTRAST
    offset, gain, lift, contrast = (coarse[..., start : start + 3] for start in starts)
    z, grey = (_affine(maps.matrix, _affine(to_bgr, c)) - 127.5 for c in (codes, np.full(3, 128)))
    z = np.where(abs(z - grey) < 1600, z.clip(-1024, 1024), np.nan)
    s = (z / 127.5).clip(-1, 1)
    levels = offset + gain * z + (1 - s * s) * (lift + contrast * s)
    if maps.detail is not None:
        levels += stretch(np.atleast_3d(maps.detail), size) / 8
    result = _affine(from_bgr, levels.clip(0, 255)).clip(0, 255)

    weight = np.full((*codes.shape[:2], 1), strength)
    if surround:
        key = codes[..., [1 if source.layout == "packed" else 0]]
        unlike = ((abs(key - surround[1]) - SURROUND_NOISE) / SURROUND_RAMP).clip(0, 1)
        weight *= np.maximum(unlike, _stretch_in_cells(surround[0][..., None], size, source.block))
    mixed = codes + weight * (result - codes)
    if source.block == 1:
        return [mixed if source.layout == "packed" else mixed[..., 0]]

    bend = ((1 - s * s) * contrast - 2 * s * (lift + contrast * s)) / 127.5 * (abs(s) < 1)
    slopes = (gain + bend.clip(-MAX_SLOPE, MAX_SLOPE)).clip(-MAX_SLOPE, MAX_SLOPE)
    beyond = abs(levels - 127.5) - 127.5
    slopes[beyond > 0] = 0
    slopes[abs(beyond) < 0.3 + abs(gain + bend) / 4] = np.nan
    slopes[(abs(abs(z) - 127.5) < 0.3) & ((lift != 0) | (contrast != 0))] = np.nan
    slope = slopes @ (from_bgr[0, :3] * (maps.matrix[:, :3] @ to_bgr[:, 0]))
    slope = slope.clip(-MAX_LUMA_SLOPE, MAX_LUMA_SLOPE)
    mean, centre, slope, weight = (
        a[:, None, :, None] for a in (codes[..., 0], result[..., 0], slope, weight[..., 0])
    )
    corrected = (centre + slope * (luma - mean)).clip(*source.codes.limits)
    luma = (luma + weight * (corrected - luma)).reshape(planes[0].shape)
    if source.layout == "nv12":
        return [luma, mixed[..., 1:]]
    return [luma, mixed[..., 1], mixed[..., 2]]


def downscale(source, size, steps=2**40):
    """BGR levels in 0..255, not rounded. The filter's weights are multiples of 1 / `steps`."""
    planes = [_filter(np.atleast_3d(a) * (255 / source.peak), size, steps) for a in source.arrays]
    codes = np.dstack(planes * (3 if source.layout == "gray" else 1))
    return _affine(source.codes.to_bgr, codes).clip(0, 255)


def fit_guided(before, after, ridge=0.1, faint=250):
    """The matrix, and the maps of offset, gain and variance, for two images of the maps' size."""
    old, new = ((image - _local_mean(image)).reshape(-1, 3) for image in (before, after))
    prior = ridge * len(old) * np.eye(3)
    gains = np.linalg.solve(old.T @ old + prior, old.T @ new + prior).T
    gains /= np.maximum(abs(gains).sum(axis=1, keepdims=True) / MAX_MATRIX_GAIN, 1)
    matrix = np.column_stack([gains, 127.5 - gains @ before.mean(axis=(0, 1))])
    z = _affine(matrix, before) - 127.5
    mean_z, mean_rest = _local_mean(z), _local_mean(after - z)
    variance = _local_mean(z * z) - mean_z**2
    covariance = _local_mean(z * (after - z)) - mean_z * mean_rest
    extra = (covariance + faint * _regional_gain(z, after - z, faint)) / (variance + faint)
    gain = (1 + extra).clip(0, MAX_LOCAL_GAIN)
    offset = (mean_rest - (gain - 1) * mean_z).clip(-MAX_OFFSET, MAX_OFFSET)
    return matrix, offset, gain, variance.mean(axis=2)


def fit_detail(before, after, maps, grain=16):
    """In eighths of a level, not rounded."""
    coarse = stretch(maps.coarse, before.shape[1::-1])
    offset, gain = (coarse[..., start : start + 3] for start in (Channel.OFFSET, Channel.GAIN))
    carried = offset + gain * (_affine(maps.matrix, before.astype(float)) - 127.5)
    missed = (8 * (after - carried)).clip(-3600, 3600)
    noise = (missed - _local_mean(missed)).clip(-grain, grain)
    return (missed - noise) * coarse[..., [Channel.VARIANCE]]


def stretch(image, size):
    """Bilinear, with the corners of the image on the corners of the result."""
    for axis, count in zip((1, 0), size):
        image = _interpolate(image, axis, (np.arange(count) + 0.5) / count)
    return image


def _stretch_in_cells(image, size, block):
    """`stretch` at the corners of the cells, and bilinear between them."""
    for axis, count, side in zip((1, 0), size, (CELL, CELL // block)):
        cell, part = np.divmod((np.arange(count) + 0.5) / side, 1)
        low, high = (_interpolate(image, axis, edge * side / count) for edge in (cell, cell + 1))
        image = low + part.reshape(-1, *[1] * (2 - axis)) * (high - low)
    return image


def _regional_gain(z, rest, faint, noise=2, block=8):
    """The slope of `rest` against `z` over faint diagonal steps, in regions of 3x3 blocks."""
    edge, count = ((0, 1), (0, 1), (0, 0)), len(z) // block
    step, change = ((np.pad(a, edge, "edge")[1:, 1:] - a)[::2] for a in (z, rest))
    weighted = step * faint / (faint + step**2)
    blocks = (
        (weighted * a).reshape(count, -1, count, block, 3).mean(axis=(1, 3)) for a in (change, step)
    )
    top, bottom = (_local_mean(np.pad(a, ((1, 1), (1, 1), (0, 0)), "edge")) for a in blocks)
    return stretch(top / (bottom + noise), [len(z) + 2 * block] * 2)[block:-block, block:-block]


def _local_mean(image):
    """Over 3x3 samples, with the edges repeated."""
    padded, (height, width) = np.pad(image, ((1, 1), (1, 1), (0, 0)), "edge"), image.shape[:2]
    return sum(padded[y : y + height, x : x + width] for y in range(3) for x in range(3)) / 9


def _interpolate(image, axis, places):
    """`places` run from 0 at one edge to 1 at the other."""
    count = image.shape[axis]
    places = (places * count - 0.5).clip(0, count - 1)
    first = places.astype(int)
    low, high = (image.take(i, axis, mode="clip").astype(float) for i in (first, first + 1))
    return low + (places - first).reshape(-1, *[1] * (2 - axis)) * (high - low)


def _filter(image, size, steps):
    """A triangle up to two samples of the coarser grid wide, cut off at the image's edges."""
    for axis, want in zip((1, 0), size):
        have = image.shape[axis]
        centres = ((np.arange(want) + 0.5) * have / want - 0.5).clip(0, have - 1)
        radius = np.clip(1.5 * have / want - 0.9, 1, max(have / want, 1))
        weights = (radius - abs(np.arange(have) - centres[:, None])).clip(0)
        sums = weights.cumsum(axis=1)
        weights = np.diff(np.rint(steps * sums / sums[:, -1:]), prepend=0) / steps
        image = np.moveaxis(np.tensordot(weights, image, (1, axis)), 0, axis)
    return image


def _affine(matrix, values):
    return values @ matrix[:, :3].T + matrix[:, 3]
