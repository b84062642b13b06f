"""Chooses distinct scenes from footage, and splits them into a fitting and a held-back share."""

import cv2
import numpy as np

from uwedge.calibration import fields
from uwedge.calibration.fields import Field
from uwedge.calibration.footage import SampledFrame
from uwedge.core.frames import Frame

_THUMBNAIL = 48
_SAME_SCENE = 0.5  # Correlation of detail, at the best alignment, above which frames are repeats.
_LEAST_DETAIL = 0.4  # Deviation of a thumbnail's detail, in 8-bit levels, that makes it a scene.


def distinct_scenes(samples: list[SampledFrame]) -> list[SampledFrame]:
    """Drop empty frames, and those that repeat an earlier one even if panned or re-exposed."""
    padded = (_THUMBNAIL * 4 // 3,) * 2
    scenes: list[SampledFrame] = []
    spectra: list[Field] = []
    for sample in samples:
        detail = _detail(sample.small)
        if detail.std() < _LEAST_DETAIL:
            continue
        # Evening out the contrast keeps one bright edge from matching every other bright edge.
        detail /= np.sqrt(fields.blur(detail**2, 2.5)) + 0.2 * detail.std()
        spectrum = np.fft.rfft2(detail / np.linalg.norm(detail), padded)
        if not spectra or np.fft.irfft2(np.array(spectra) * spectrum.conj()).max() < _SAME_SCENE:
            scenes.append(sample)
            spectra.append(spectrum)
    return scenes


def split(scenes: list[SampledFrame]) -> tuple[list[SampledFrame], list[SampledFrame]]:
    """(fitting, held back), each ordered so that any prefix is varied.

    A quarter is held back, in three unbroken stretches, because neighbours in time show the same
    place even when they do not look alike.
    """
    held = [int(12 * (index + 0.5) / len(scenes)) % 4 == 1 for index in range(len(scenes))]
    if len(scenes) < 12:
        held = [index % 4 == 1 for index in range(len(scenes))]
    return (
        _most_varied_first([sample for sample, out in zip(scenes, held, strict=True) if not out]),
        _most_varied_first([sample for sample, out in zip(scenes, held, strict=True) if out]),
    )


def _detail(frame: Frame) -> Field:
    grey: Field = fields.resize(frame, (_THUMBNAIL, _THUMBNAIL)).mean(axis=2, dtype=np.float32)
    detail: Field = fields.blur(grey, 0.7) - fields.blur(grey, 2.5)
    return detail


def _most_varied_first(samples: list[SampledFrame]) -> list[SampledFrame]:
    """Farthest-point order by colour and contrast, from the most typical frame."""
    if not samples:
        return []
    features = np.array([np.ravel(cv2.meanStdDev(sample.small)) for sample in samples])
    features /= features.std(axis=0) + 1
    order = [int(np.linalg.norm(features - features.mean(axis=0), axis=1).argmin())]
    gaps = np.full(len(samples), np.inf)
    while len(order) < len(samples):
        gaps = np.minimum(gaps, np.linalg.norm(features - features[order[-1]], axis=1))
        gaps[order[-1]] = -1
        order.append(int(gaps.argmax()))
    return [samples[index] for index in order]
