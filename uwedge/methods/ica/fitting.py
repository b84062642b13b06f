"""Learning the hierarchy from photographs, with scikit-learn."""

from __future__ import annotations

import os
import warnings
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import NormalDist
from typing import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from uwedge.core.batch import process_each
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array
from uwedge.core.progress import Advance, Progress, no_progress
from uwedge.core.workstation import INSTALL_ALL
from uwedge.images import UnreadableImageError, find_images, read_image
from uwedge.methods.ica import layers
from uwedge.methods.ica.layers import BORDER, PATCH, STEPS, WORKING_SIDE
from uwedge.methods.ica.model import COMPONENTS, LAYERS, IcaModel, check_replaceable

PHOTOGRAPHS = (
    "astronaut.png",
    "brick.png",
    "camera.png",
    "chelsea.png",
    "coffee.png",
    "grass.png",
    "gravel.png",
    "rocket.jpg",
)
"""The everyday photographs inside scikit-image's package that are CC0 or public domain."""

PATCHES = 100_000
MAX_IMAGES = 500
"""A larger folder is sampled at an even stride."""

_ITERATIONS = 300
_LABEL = "Fitting"


@dataclass(frozen=True)
class FitResult:
    """The model file that was written, and what it was learnt from."""

    model: Path
    images: int
    patches: int
    damaged: tuple[str, ...]
    """One message for each image that could not be used."""


def fit_model(
    source: str | os.PathLike[str] | None,
    out: str | os.PathLike[str],
    *,
    patches: int = PATCHES,
    overwrite: bool = False,
    progress: Progress = no_progress,
) -> FitResult:
    """Fit a model to the images in `source`, or to scikit-image's if it is None, and save it.

    Example:
        >>> detector = FreeSpaceDetector(fit_model("photos", "harbour.npz").model)
    """
    out = Path(out)
    if out.suffix.lower() != ".npz":
        raise UwedgeError(f"{out} is not named as a model. Give a file ending in .npz.")
    check_replaceable(out, overwrite)
    _package("sklearn", "scikit-learn")
    paths = packaged_photographs() if source is None else find_images(Path(source))
    paths = paths[:: -(-len(paths) // MAX_IMAGES)]
    rng = np.random.default_rng(0)
    sample = partial(sample_patches, count=-(-patches // len(paths)), rng=rng)
    damaged: list[str] = []
    samples = list(process_each(paths, sample, damaged, progress, _LABEL).values())
    if not samples:
        raise UwedgeError(f"No image in {source} can be used. {damaged[0]}")
    with progress(_LABEL, LAYERS) as advance:
        _learn(samples, advance).save(out, overwrite=overwrite)
    return FitResult(out, len(samples), sum(map(len, samples)), tuple(damaged))


def packaged_photographs() -> list[Path]:
    """The files are opened directly, because `skimage.data` downloads what it does not find."""
    return [_package("skimage", "scikit-image") / "data" / name for name in PHOTOGRAPHS]


def sample_patches(path: Path, count: int, rng: np.random.Generator) -> Array:
    """Up to `count` x 256 pre-whitened patches from different places of one image."""
    frame = layers.working_copy(read_image(path, at_least=WORKING_SIDE).frame)
    least = PATCH + 2 * BORDER
    if min(frame.shape[:2]) < least:
        raise UnreadableImageError(f"{path} is too small. Give images of {least}x{least} or more.")
    image = layers.prewhiten(layers.to_grey(frame))[BORDER:-BORDER, BORDER:-BORDER]
    windows = sliding_window_view(image, (PATCH, PATCH))
    places = windows.shape[0] * windows.shape[1]
    chosen = rng.choice(places, min(count, places), replace=False)
    return np.asarray(windows[np.unravel_index(chosen, windows.shape[:2])].reshape(-1, PATCH**2))


def _learn(samples: Sequence[Array], advance: Advance) -> IcaModel:
    inputs = np.concatenate(samples).T
    if np.count_nonzero(inputs.std(axis=0) > 2) < 20 * COMPONENTS:
        raise _too_little_detail()
    # Half of a normal distribution, since the sign is put back.
    pixels = np.ascontiguousarray(inputs[::17]).reshape(1, -1) * layers.PIXEL_SCALE
    filters, tables = [], [_normal_scores(pixels, lowest=0.5)[0]]
    inputs = layers.gaussianise_pixels(inputs.T, tables[0]).T
    for layer in range(LAYERS):
        filters.append(_independent_filters(inputs))
        if layer < LAYERS - 1:
            responses = filters[-1] @ inputs
            tables.append(_normal_scores(responses))
            inputs = layers.gaussianise(responses, tables[-1])
        advance(f"layer {layer + 1}")
    return IcaModel(tuple(filters), tuple(tables))


def _independent_filters(inputs: Array) -> Array:
    """Components x dimensions: PCA whitening of dimensions x samples `inputs`, then FastICA."""
    from sklearn.decomposition import FastICA
    from sklearn.exceptions import ConvergenceWarning

    variances, axes = (each[..., -COMPONENTS:] for each in np.linalg.eigh(np.cov(inputs)))
    if variances[0] < 1e-4 * variances[-1]:
        raise _too_little_detail()
    whitening = (axes / np.sqrt(variances)).T.astype(np.float32)
    white = whitening @ (inputs - inputs.mean(axis=1, keepdims=True))
    with warnings.catch_warnings():
        # The third layer's input is nearly Gaussian jointly too, so every rotation is about as
        # good as the next and FastICA need not settle on one.
        warnings.simplefilter("ignore", ConvergenceWarning)
        ica = FastICA(whiten=False, max_iter=_ITERATIONS, random_state=0).fit(white.T)
    return np.asarray(ica.components_ @ whitening, np.float32)


def _normal_scores(responses: Array, lowest: float = 0.0) -> Array:
    """Components x steps: the inverse normal of each magnitude's empirical distribution."""
    steps = layers.magnitude_steps(responses.copy())
    # A hundredth of a sample in every step keeps the scores of unseen magnitudes finite.
    counts = np.array([np.bincount(row, minlength=STEPS) for row in steps]) + 0.01
    shares = (counts.cumsum(axis=1) - counts / 2) / counts.sum(axis=1, keepdims=True)
    return np.asarray(
        np.vectorize(NormalDist().inv_cdf)(lowest + (1 - lowest) * shares), np.float32
    )


def _package(module: str, name: str) -> Path:
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise UwedgeError(f"Fitting an ICA model needs {name}. {INSTALL_ALL}")
    return Path(spec.origin).parent


def _too_little_detail() -> UwedgeError:
    return UwedgeError(
        f"The images hold too little detail to learn {COMPONENTS} components from. "
        "Give more, and sharper, photographs of varied scenes."
    )
