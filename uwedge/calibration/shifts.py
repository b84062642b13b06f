"""Makes one real frame stand for many: other framings of it, in other water."""

import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.built_in import random_dive
from uwedge.calibration.camera import GAMMA, record, sensor_size, stretch_levels
from uwedge.calibration.fields import Frame, Size, log_uniform
from uwedge.calibration.water import daylight


def reframe(frame: Frame, rng: Generator, size: Size, network_size: Size) -> Frame:
    """The whole of `frame` or a crop of it, perhaps flipped, at `size`.

    Whole frames have the right mix of content, but shrunk below `network_size` they are sharper
    than anything the network will see. So a third of the crops keep the network's pixel scale.
    """
    pixel_scale = min(1.0, size[0] / network_size[0], size[1] / network_size[1])
    share = (1.0, pixel_scale, log_uniform(rng, 0.7 * pixel_scale, 1))[rng.integers(3)]
    width, height = (max(1, round(side * share)) for side in fields.size_of(frame))
    left, top = rng.integers(frame.shape[1] - width + 1), rng.integers(frame.shape[0] - height + 1)
    crop = frame[top : top + height, left : left + width]
    return fields.resize(crop[:: -1 if rng.random() < 0.15 else 1, :: rng.choice((-1, 1))], size)


def shift_water(frame: Frame, rng: Generator) -> Frame:
    """`frame` as if shot in other water with another camera: clearer or murkier, of any colour."""
    size = fields.size_of(frame)
    image = fields.resize(frame, sensor_size(rng, size)).astype(np.float32) / 255
    dive = random_dive(rng)
    water = daylight(dive.water, dive.depth) ** (rng.uniform(0.4, 1.4) / GAMMA)
    water *= rng.lognormal(0, 0.12, 3)
    water *= rng.uniform(0.25, 0.8) / water.max()

    # Trade the frame's own cast for the new one. A channel that the water had emptied cannot be
    # scaled back up, so it borrows detail from the others.
    means = fields.channel_means(image) + 0.01
    grey = fields.spread(image @ np.full(3, 1 / 3, np.float32))
    borrowed = np.clip(1 - 2 * means / means.mean(), 0, 1)
    image += fields.scale_channels(grey, borrowed)
    gains = (water / (means + borrowed * means.mean())) ** rng.uniform(0.5, 1)
    image = fields.scale_channels(image, np.minimum(gains, 3))

    if rng.random() < 0.55:
        _, y = fields.grid(fields.size_of(image))
        bumps = 0.3 * fields.smooth_noise(rng, fields.size_of(image), max(image.shape) / 2)
        haze = rng.uniform(0.1, 0.9) * np.exp(bumps - rng.uniform(0, 1.5) * y)
        clear = np.exp(-haze)
        image = image * fields.spread(clear) + fields.tint(1 - clear, water)
    elif rng.random() < 0.6:
        image = stretch_levels(image, rng)
    image = np.maximum(image, 1e-6) ** log_uniform(rng, 0.75, 1.4)
    return fields.resize(record(image, rng), size)
