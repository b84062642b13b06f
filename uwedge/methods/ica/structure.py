"""Where the first layer sees anything, at three scales.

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
from uwedge.methods.ica.masks import cells_to_pixels, grow, pixels_to_cells
from uwedge.methods.ica.model import IcaModel
from uwedge.methods.ica.snow import without_snow

FLOORS = (9.0, 7.0, 6.0)
"""The weakest response that counts at full, half and quarter size. It is above JPEG's steps."""
OVER_NOISE = (6.5, 5.5, 3.0)
"""A response must also be this many times the frame's noise."""
COLOUR_FLOOR = 40.0
"""The same for colour differences, which compression leaves much rougher."""
MAX_NOISE = 2.8
"""More than this is not put down to the sensor, or fine sand would pass for noise."""
PEAK_OF_NOISE = 3.2
"""The strongest response to white noise is typically this many times the mean one. Noise is read
from the strongest, because the steps between JPEG's blocks hardly raise the mean."""
QUIETEST = 0.15
"""The share of the cells that shows the noise."""


@dataclass(frozen=True)
class Structure:
    """What the model sees in a frame. Masks are uint8 0 or 1, one value per cell."""

    sharp: Array
    """Unmistakable detail at full size."""
    busy: Array
    """Detail at any size, in brightness or colour."""
    noise: float
    """What the quietest cells hold, in grey levels."""
    grainy: bool
    """Whether even those are too noisy to show anything faint."""
    grey: Array
    """HxW float32 brightness without the marine snow."""


def find_structure(model: IcaModel, frame: Frame, usable: Array) -> Structure:
    """Look at a working copy. Its noise is measured in the `usable` cells."""
    grey = without_snow(layers.to_grey(frame))
    # Deciding takes the filters' linear response, in which noise has a known size.
    peak = _peak(model, layers.prewhiten(grey))
    noise = _noise(peak, usable)

    def above(peak: Array, image: Array, scale: int) -> Array:
        # Contrast falls with exposure, so dim areas are held to a lower floor.
        exposure = np.clip(cv2.resize(image, size_of(peak)) / 100, 0.7, 1)
        limit = np.maximum(FLOORS[scale] * exposure, OVER_NOISE[scale] * min(noise, MAX_NOISE))
        return np.asarray(peak > limit).view(np.uint8)

    busy, image, colour = above(peak, grey, 0), grey, frame
    sharp = busy & (peak > FLOORS[0])
    grainy = False
    for scale in (1, 2):
        image, colour = pixels_to_cells(image, 2), pixels_to_cells(colour, 2)
        white = layers.prewhiten(image)
        if scale == 1 and noise > MAX_NOISE:
            # Halving a picture halves white noise, and leaves the texture of a surface.
            grainy = _noise(_peak(model, white), usable[::2, ::2]) < 0.62 * noise
        # What a finer scale has found is hidden, or it would spread as far as these wide patches.
        fresh = 1 - grow(cells_to_pixels(busy, size_of(image), layers.STRIDE >> scale), scale)
        found = above(_peak(model, white * fresh), image, scale)
        if scale == 2:
            blue, green, red = cv2.split(colour.astype(np.float32))
            for opponent in (red - green, blue - green):
                found |= _peak(model, layers.prewhiten(opponent) * fresh) > COLOUR_FLOOR
        busy |= cells_to_pixels(found, size_of(busy), 2**scale)
    return Structure(sharp, busy, noise, grainy, grey)


def _peak(model: IcaModel, white: Array) -> Array:
    """Rows x columns: each cell's strongest first-layer response, in grey levels."""
    levels = model.respond(white)
    np.abs(levels, out=levels)
    levels /= model.noise_gains
    return layers.to_grid(levels.max(axis=0), white)


def _noise(peak: Array, usable: Array) -> float:
    calm = cv2.blur(peak, (3, 3))[usable > 0] / PEAK_OF_NOISE
    return float(np.quantile(calm, QUIETEST)) if calm.size else 0.0
