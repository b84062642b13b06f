"""The public simulator: a user's own frames as they would look under water."""

import math

import numpy as np

from uwedge.calibration import fields
from uwedge.calibration.camera import GAMMA
from uwedge.calibration.scenes import RgbdScene
from uwedge.calibration.settings import water_type
from uwedge.calibration.water import DiveConditions, submerge
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, check_frame, size_of

MAX_PIXELS = 26_000_000
"""The largest image for `uwedge simulate`: the model takes about 130 bytes for each pixel."""


class Simulator:
    """Shows HxWx3 uint8 BGR frames as they would look in one Jerlov type of water.

    `depth` is metres below the surface. `distance` is metres to the middle of the scene, which is
    taken to recede toward the top of the frame. `lamp` is the share of the light that comes from
    a lamp and `snow` the amount of marine snow, both 0 to 1. `seed` places the lamp and the snow.

    >>> Simulator("3C", depth=8)(np.full((48, 64, 3), 128, np.uint8)).shape
    (48, 64, 3)
    """

    def __init__(
        self,
        water: str = "3C",
        *,
        depth: float = 5.0,
        distance: float = 2.0,
        lamp: float = 0.0,
        snow: float = 0.1,
        seed: int = 0,
    ) -> None:
        for name, value, most in (
            ("depth", depth, 11_000),
            ("distance", distance, 1_000),
            ("lamp", lamp, 1),
            ("snow", snow, 1),
            ("seed", seed, math.inf),
        ):
            if not 0 <= value <= most:
                accepted = f"from 0 to {most}" if math.isfinite(most) else "of 0 or more"
                raise UwedgeError(f"{name} is {value}. Give a number {accepted}.")
        self._dive = DiveConditions(water_type(water), depth, distance, lamp=lamp, snow=snow)
        self._rng = np.random.default_rng(seed)

    def __call__(self, frame: Frame) -> Frame:
        """Return a new frame of the same size."""
        check_frame(frame)
        x, y = fields.grid(size_of(frame))
        scene = RgbdScene((frame.astype(np.float32) / 255) ** GAMMA, np.exp(0 * x - y))
        return fields.to_frame(submerge(scene, self._dive, self._rng) ** (1 / GAMMA))
