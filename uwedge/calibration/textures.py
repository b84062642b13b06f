"""Surface textures of the sea floor. Each is an HxW field of mean near 0 and deviation near 1."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.fields import Field, log_uniform
from uwedge.core.sizes import Size


def texture(rng: Generator, size: Size) -> Field:
    """One of the textures below, at a random scale."""
    kinds = (_rock, _rock, _relief, _relief, _polyps, _ridges, _ripples)
    field = kinds[rng.integers(len(kinds))](rng, size)
    mean, deviation = (float(value[0, 0]) for value in cv2.meanStdDev(field))
    return np.clip((field - mean) / (deviation + 1e-6), -3, 2.5)


def _wavelength(rng: Generator, size: Size) -> float:
    return log_uniform(rng, 1.5, max(8, max(size) / 25))


def _rock(rng: Generator, size: Size) -> Field:
    return fields.fractal(rng, size, rng.uniform(0.8, 1.35))


def _relief(rng: Generator, size: Size) -> Field:
    """Creased terrain lit from above."""
    height = np.abs(fields.fractal(rng, size, rng.uniform(0.55, 0.85)))
    return cv2.Sobel(height, cv2.CV_32F, 0, 1)


def _polyps(rng: Generator, size: Size) -> Field:
    """Bright knobs with dark gaps, or dark spots."""
    knobs = np.tanh(2 * fields.smooth_noise(rng, size, _wavelength(rng, size)) - rng.normal(0, 1.5))
    lit: Field = knobs + 0.2 * cv2.Sobel(knobs, cv2.CV_32F, 0, 1)
    return lit


def _ridges(rng: Generator, size: Size) -> Field:
    """The thin winding lines of brain coral, sea fans and sunlight on sand."""
    contours = np.abs(fields.smooth_noise(rng, size, 2 * _wavelength(rng, size)))
    lines: Field = np.exp(-rng.uniform(1, 5) * contours) * (1 if rng.random() < 0.5 else -1)
    return lines


def _ripples(rng: Generator, size: Size) -> Field:
    """Sand ripples and the stripes of fish."""
    x, y = fields.grid(size)
    angle, wavelength = rng.uniform(0, math.pi), 2.5 * _wavelength(rng, size)
    across = (x * size[0] * math.cos(angle) + y * size[1] * math.sin(angle)) / wavelength
    stripes = np.sin(2 * math.pi * across + 3 * fields.smooth_noise(rng, size, 4 * wavelength))
    grainy: Field = stripes + 0.4 * fields.white_noise(rng, size)
    return grainy
