"""Measures of the free-water detector, and of the ICA model under it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import optimize, stats

from tests.support.freespace_scenes import OBSTACLE, WATER
from uwedge.core.frames import Array, Frame
from uwedge.images import ImageData, write_image
from uwedge.methods.ica import FreeSpaceDetector, IcaModel, draw_overlay, layers
from uwedge.methods.ica.fitting import packaged_photographs, sample_patches


@dataclass(frozen=True)
class Score:
    """Shares of the pixels of all frames together. An unknown frame finds no water."""

    frames: int
    unknown: int
    water_found: float
    water_unknown: float
    obstacle_safe: float
    obstacle_water: float
    centres_on_obstacles: int


def score(scenes: Iterable[tuple[Frame, Array]], overlays: Path | None = None) -> Score:
    """Run the default detector on frames with labels."""
    detector = FreeSpaceDetector()
    rows = []
    for index, (frame, labels) in enumerate(scenes):
        found = detector(frame)
        water, solid = labels == WATER, labels == OBSTACLE
        pixels = water, solid, found.water & water, found.unknown & water
        pixels += found.safe & solid, found.water & solid
        astray = found.centre is not None and solid[found.centre[::-1]]
        rows.append([*map(np.count_nonzero, pixels), found.status == "unknown", astray])
        if overlays:
            write_image(overlays / f"{index:03}.png", ImageData(draw_overlay(frame, found)))
    water, solid, hits, unseen, unsafe, wet, unknown, astray = np.sum(rows, axis=0).tolist()
    return Score(
        len(rows), unknown, hits / water, unseen / water, unsafe / solid, wet / solid, astray
    )


def fit_gabor(basis: Array) -> tuple[float, float, float]:
    """The variance that a Gabor function explains of a 16x16 `basis`, the share of the patch under
    its envelope (to half height), and its orientation in degrees."""
    y, x = np.indices(basis.shape)
    basis = basis / np.linalg.norm(basis)

    def parts(shape: Array) -> tuple[Array, Array]:
        x0, y0, angle, frequency, width, length = shape
        across = (x - x0) * np.cos(angle) + (y - y0) * np.sin(angle)
        along = (y - y0) * np.cos(angle) - (x - x0) * np.sin(angle)
        envelope = np.exp(-((across / width) ** 2 + (along / length) ** 2) / 2)
        return envelope, 2 * np.pi * frequency * across

    def residual(shape: Array) -> Array:
        envelope, phase = parts(shape)
        pair = np.stack([(envelope * wave(phase)).ravel() for wave in (np.cos, np.sin)], axis=1)
        return pair @ np.linalg.lstsq(pair, basis.ravel(), rcond=None)[0] - basis.ravel()

    spectrum = np.abs(np.fft.fft2(basis, (64, 64)))
    fy, fx = np.fft.fftfreq(64)[list(np.unravel_index(spectrum.argmax(), spectrum.shape))]
    centre = (basis**2 * x).sum(), (basis**2 * y).sum()
    start = (*centre, np.arctan2(fy, fx), np.hypot(fx, fy), 2, 4)
    fit = optimize.least_squares(residual, start, max_nfev=40)
    envelope = parts(fit.x)[0]
    return 1 - 2 * fit.cost, (envelope > envelope.max() / 2).mean(), np.degrees(fit.x[2]) % 180


def layer_inputs(model: IcaModel, patches: Array) -> list[Array]:
    """Each layer's dimensions x samples input, for samples x 256 pre-whitened `patches`."""
    inputs = [model.first_input(patches).T]
    for filters, scores in zip(model.filters, model.tables[1:], strict=False):
        inputs.append(layers.gaussianise(filters @ inputs[-1], scores))
    return inputs


def natural_patches(count: int) -> Array:
    """`count` patches of each packaged photograph, drawn afresh."""
    rng = np.random.default_rng(1)
    return np.concatenate([sample_patches(path, count, rng) for path in packaged_photographs()])


def gaussianity(inputs: Array) -> dict[str, float]:
    """The median dimension's excess kurtosis, skew and Kolmogorov distance from a Gaussian."""
    scores = stats.zscore(inputs[:: len(inputs) // 64].astype(float), axis=1)
    return {
        "excess kurtosis": np.median(stats.kurtosis(scores, axis=1)),
        "skew": np.median(stats.skew(scores, axis=1)),
        "distance": np.median([stats.kstest(row, "norm", method="asymp")[0] for row in scores]),
    }
