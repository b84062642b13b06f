"""Chooses distinct scenes from footage, and splits them into a fitting and a held-back share."""

import cv2
import numpy as np

from uwedge.calibration import fields
from uwedge.calibration.fields import Field, Frame
from uwedge.calibration.footage import Shot

_THUMBNAIL = 48
_SAME_SCENE = 0.5  # Correlation of detail, at the best alignment, above which frames are repeats.
_LEAST_DETAIL = 0.4  # Deviation of a thumbnail's detail, in 8-bit levels, that makes it a scene.


def distinct_scenes(shots: list[Shot]) -> list[Shot]:
    """Drop empty frames, and those that repeat an earlier one even if panned or re-exposed."""
    padded = (_THUMBNAIL * 4 // 3,) * 2
    scenes: list[Shot] = []
    spectra: list[Field] = []
    for shot in shots:
        detail = _detail(shot.small)
        if detail.std() < _LEAST_DETAIL:
            continue
        # Evening out the contrast keeps one bright edge from matching every other bright edge.
        detail /= np.sqrt(fields.blur(detail**2, 2.5)) + 0.2 * detail.std()
        spectrum = np.fft.rfft2(detail / np.linalg.norm(detail), padded)
        if not spectra or np.fft.irfft2(np.array(spectra) * spectrum.conj()).max() < _SAME_SCENE:
            scenes.append(shot)
            spectra.append(spectrum)
    return scenes


def split(scenes: list[Shot]) -> tuple[list[Shot], list[Shot]]:
    """(fitting, held back), each ordered so that any prefix is varied.

    A quarter is held back, in three unbroken stretches, because neighbours in time show the same
    place even when they do not look alike.
    """
    held = [int(12 * (index + 0.5) / len(scenes)) % 4 == 1 for index in range(len(scenes))]
    if len(scenes) < 12:
        held = [index % 4 == 1 for index in range(len(scenes))]
    return (
        _most_varied_first([shot for shot, out in zip(scenes, held, strict=True) if not out]),
        _most_varied_first([shot for shot, out in zip(scenes, held, strict=True) if out]),
    )


def _detail(frame: Frame) -> Field:
    grey: Field = fields.resize(frame, (_THUMBNAIL, _THUMBNAIL)).mean(axis=2, dtype=np.float32)
    detail: Field = fields.blur(grey, 0.7) - fields.blur(grey, 2.5)
    return detail


def _most_varied_first(shots: list[Shot]) -> list[Shot]:
    """Farthest-point order by colour and contrast, from the most typical shot."""
    if not shots:
        return []
    looks = np.array([np.ravel(cv2.meanStdDev(shot.small)) for shot in shots])
    looks /= looks.std(axis=0) + 1
    order = [int(np.linalg.norm(looks - looks.mean(axis=0), axis=1).argmin())]
    gaps = np.full(len(shots), np.inf)
    while len(order) < len(shots):
        gaps = np.minimum(gaps, np.linalg.norm(looks - looks[order[-1]], axis=1))
        gaps[order[-1]] = -1
        order.append(int(gaps.argmax()))
    return [shots[index] for index in order]
