"""Raw frames made from clear pictures."""

import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.built_in import random_dive
from uwedge.calibration.camera import GAMMA, develop, record
from uwedge.calibration.scenes import RgbdScene
from uwedge.calibration.water import submerge
from uwedge.core.frames import Frame, size_of


def under_water(clear: Frame, rng: Generator) -> Frame:
    """An HxWx3 uint8 BGR picture in a random dive, seen by a random camera."""
    size = size_of(clear)
    _, y = fields.grid(size)
    # A picture does not say how far its parts are. Most recede toward the top, and unevenly.
    relief = 0.2 * fields.smooth_noise(rng, size, max(size) / 2) - rng.uniform(0, 1.5) * y
    scene = RgbdScene((clear.astype(np.float32) / 255) ** GAMMA, np.exp(relief))
    return record(develop(submerge(scene, random_dive(rng), rng), rng), rng)
