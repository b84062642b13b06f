"""Finding texture from the first layer's responses, at three scales.

Responses are measured in grey levels: as the deviation of the white noise that would cause them.
An edge or a rope gathers in the one filter that matches it while noise spreads over all of them,
so the strongest response of a patch finds much fainter things than its variance does.
"""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.methods.ica import layers
from uwedge.methods.ica.masks import cells_to_pixels, dilate, pixels_to_cells
from uwedge.methods.ica.model import IcaModel

FLOORS = (9.0, 7.0, 6.0)
"""The weakest response that counts at full, half and quarter size. It is above JPEG's steps."""
OVER_NOISE = (6.5, 5.5, 3.0)
"""A response must also be this many times the frame's noise."""
COLOUR_FLOOR = 40.0
"""The same for colour differences, which compression leaves much rougher."""
MAX_NOISE = 2.8
"""The cap on the noise estimate, so that fine sand is not mistaken for sensor noise."""
PEAK_OF_NOISE = 3.2
"""The strongest response to white noise is typically this many times the mean one. Noise is read
from the strongest, because the steps between JPEG's blocks hardly raise the mean."""
NOISE_QUANTILE = 0.15
"""The quantile of the cells from which the noise is estimated."""
SNOW_SIZE = 14
"""The largest speck, in pixels of the working copy."""
SNOW_EDGE, SNOW_PEAK = 3, 8
"""Grey levels by which all of a speck stands out, and its middle. The gap between them keeps a
faint rope, which noise cuts into short pieces at either level, from passing for a row of specks."""


@dataclass(frozen=True)
class Texture:
    """The texture of a frame. Masks are uint8 0 or 1, one value per cell."""

    sharp: Array
    """Unmistakable detail at full size."""
    textured: Array
    """Detail at any size, in brightness or colour."""
    noise: float
    """What the quietest cells hold, in grey levels."""
    grainy: bool
    """Whether even those are too noisy to show anything faint."""
    grey: Array
    """HxW float32 brightness without the marine snow."""


def find_texture(model: IcaModel, frame: Frame, usable: Array) -> Texture:
    """Find the texture of a working copy. Its noise is measured in the `usable` cells."""
    grey = remove_snow(layers.to_grey(frame))
    # Deciding takes the filters' linear response, in which noise has a known size.
    peak = _peak(model, layers.prewhiten(grey))
    noise = _noise(peak, usable)

    def above(peak: Array, image: Array, scale: int) -> Array:
        # Contrast falls with exposure, so dim areas are held to a lower floor.
        exposure = np.clip(cv2.resize(image, size_of(peak)) / 100, 0.7, 1)
        limit = np.maximum(FLOORS[scale] * exposure, OVER_NOISE[scale] * min(noise, MAX_NOISE))
        return np.asarray(peak > limit).view(np.uint8)

    textured, image, colour = above(peak, grey, 0), grey, frame
    sharp = textured & (peak > FLOORS[0])
    grainy = False
    for scale in (1, 2):
        image, colour = pixels_to_cells(image, 2), pixels_to_cells(colour, 2)
        white = layers.prewhiten(image)
        if scale == 1 and noise > MAX_NOISE:
            # Halving an image halves white noise, and leaves the texture of a surface.
            grainy = _noise(_peak(model, white), usable[::2, ::2]) < 0.62 * noise
        # What a finer scale has found is hidden, or it would spread as far as these wide patches.
        fresh = 1 - dilate(cells_to_pixels(textured, size_of(image), layers.STRIDE >> scale), scale)
        found = above(_peak(model, white * fresh), image, scale)
        if scale == 2:
            blue, green, red = cv2.split(colour.astype(np.float32))
            for opponent in (red - green, blue - green):
                found |= _peak(model, layers.prewhiten(opponent) * fresh) > COLOUR_FLOOR
        textured |= cells_to_pixels(found, size_of(textured), 2**scale)
    return Texture(sharp, textured, noise, grainy, grey)


def remove_snow(grey: Array) -> Array:
    """An HxW float32 image with its marine snow (small, bright, isolated specks) painted over.

    A median filter would take thin ropes too. Here whatever is long, dark or crowded stays.
    """
    half = cv2.convertScaleAbs(pixels_to_cells(grey, 2))
    behind = cv2.medianBlur(half, 5)
    excess = cv2.subtract(half, behind)
    # Growing joins the pieces of a faint rope, and the highlights of a rough surface.
    count, labels, stats, _ = cv2.connectedComponentsWithStats(
        dilate((excess > SNOW_EDGE).view(np.uint8), 1)
    )
    small = stats[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max(axis=1) <= SNOW_SIZE // 2 + 2
    small &= np.bincount(labels[excess > SNOW_PEAK], minlength=count) > 0
    small[0] = False
    specks, paint = (
        cells_to_pixels(each, size_of(grey), 2)
        for each in (
            small.view(np.uint8).take(np.asarray(labels, np.int32)),
            behind.astype(np.float32),
        )
    )
    return cv2.copyTo(paint, specks, grey.copy())


def _peak(model: IcaModel, white: Array) -> Array:
    """Rows x columns: each cell's strongest first-layer response, in grey levels."""
    levels = model.respond(white)
    np.abs(levels, out=levels)
    levels /= model.noise_gains
    return layers.to_grid(levels.max(axis=0), white)


def _noise(peak: Array, usable: Array) -> float:
    calm = cv2.blur(peak, (3, 3))[usable > 0] / PEAK_OF_NOISE
    return float(np.quantile(calm, NOISE_QUANTILE)) if calm.size else 0.0
