"""Augmentations of a frame: crops, and shifts to other water and light."""

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.built_in import random_dive
from uwedge.calibration.camera import GAMMA, record, sensor_size
from uwedge.calibration.fields import Field, log_uniform
from uwedge.calibration.water import open_water
from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size


def reframe(frame: Frame, rng: Generator, size: Size, network_size: Size) -> Frame:
    """The whole of `frame` or a crop of it, perhaps flipped, at `size`.

    Whole frames have the right mix of content, but shrunk below `network_size` they are sharper
    than anything the network will see. So other crops come down to the network's pixel scale.
    """
    pixel_scale = min(1.0, size[0] / network_size[0], size[1] / network_size[1])
    share = rng.choice((1, pixel_scale, log_uniform(rng, pixel_scale, 1)), p=(0.35, 0.2, 0.45))
    width, height = (max(1, round(side * share)) for side in size_of(frame))
    left, top = rng.integers(frame.shape[1] - width + 1), rng.integers(frame.shape[0] - height + 1)
    crop = frame[top : top + height, left : left + width]
    return fields.resize(crop[:: -1 if rng.random() < 0.15 else 1, :: rng.choice((-1, 1))], size)


def shift_water(frame: Frame, rng: Generator) -> Frame:
    """`frame` as if shot in other water with another camera: clearer or murkier, of any colour."""
    size = size_of(frame)
    image = fields.resize(frame, sensor_size(rng, size)).astype(np.float32) / 255
    water = _water_colour(rng)
    image = _recolour(image, water, rng.uniform(0.6, 1))
    if rng.random() < 0.35:
        image = _add_haze(image, water, rng)
    else:
        # Clearer water: more contrast about the same mean, which clips a weak channel to zero.
        means, deviations = (np.ravel(values) for values in cv2.meanStdDev(image))
        gain = np.clip(rng.uniform(0.08, 0.3) / (deviations.max() + 1e-6), 0.8, 3)
        gains = gain * rng.lognormal(0, 0.15, 3)
        image = fields.scale_channels(image, gains, means * (1 - gains) - rng.uniform(0, 0.08))
    image = np.maximum(image, 1e-6) ** log_uniform(rng, 0.8, 1.3)
    return fields.resize(record(image, rng), size)


def sunlit_reef(frame: Frame, rng: Generator) -> Frame:
    """`frame` as a sunlit reef: true, strong colours close by, fading into open water behind.

    No other frame holds two such different palettes, and a pruned network that has not seen one
    gets their tones wrong.
    """
    size = size_of(frame)
    image = frame.astype(np.float32) / 255
    sand = np.array((0.4, 0.47, 0.5)) * rng.lognormal(0, 0.12, 3) * rng.uniform(0.7, 1.2)
    image = _recolour(image, sand, 1)
    means, deviations = (np.ravel(values) for values in cv2.meanStdDev(image))
    gain = min(rng.uniform(0.12, 0.26) / (deviations.mean() + 1e-6), 4)
    image = fields.scale_channels(image, np.full(3, gain), sand - gain * means).clip(0, 1)

    water = _water_colour(rng)
    x, y = fields.grid(size)
    far = rng.normal(0, 0.3) * (x - x.mean()) - (y - y.mean())
    far += 0.15 * fields.fractal(rng, size, 0.8) + rng.uniform(-0.3, 0.1)
    distance = rng.uniform(0, 0.2) + np.logaddexp(0, log_uniform(rng, 4, 20) * far)
    fading = 1.6 - water / water.max()  # the channels that the water lacks are absorbed first
    clear = np.exp(-fields.tint(distance, fading))
    return record(image * clear + (water * (1 - clear)).astype(np.float32), rng)


def remove_red(frame: Frame, rng: Generator) -> Frame:
    """`frame` as in deep water: red is gone, and the camera has raised green and blue."""
    image = frame.astype(np.float32) / 255
    means = fields.channel_means(image) + 0.01
    wanted = rng.uniform(0.45, 0.85) * rng.permutation((1, rng.uniform(0.2, 1)))
    gains = np.append(np.minimum(wanted / means[:2], 5), 1)
    offsets = np.array((0, 0, -means[2] * rng.uniform(1, 2.5)))
    return record(fields.scale_channels(image, gains, offsets), rng)


def _water_colour(rng: Generator) -> Field:
    water: Field = open_water(random_dive(rng)) ** (rng.uniform(0.5, 1.3) / GAMMA)
    water = water * rng.lognormal(0, 0.1, 3)
    return water * (rng.uniform(0.25, 0.8) / float(water.max()))


def _recolour(image: Field, colour: Field, amount: float) -> Field:
    """Move the mean colour `amount` of the way to `colour`, by a gain on each channel."""
    # A channel that the water emptied cannot be scaled back up, so it borrows from the others.
    means = fields.channel_means(image) + 0.01
    borrowed = np.clip(1.2 - means / means.mean(), 0, 1)
    mixing = np.eye(3) + borrowed[:, None] / 3
    gains = np.minimum((colour / (mixing @ means)) ** amount, 3)
    return cv2.transform(image, gains[:, None] * mixing)


def _add_haze(image: Field, colour: Field, rng: Generator) -> Field:
    """Veil the image in `colour`, unevenly and most at the top, where scenes are farthest."""
    size = size_of(image)
    _, y = fields.grid(size)
    bumps = 0.3 * fields.smooth_noise(rng, size, max(size) / 2)
    clear = np.exp(-rng.uniform(0.1, 0.9) * np.exp(bumps - rng.uniform(0, 1.5) * y))
    hazy: Field = image * fields.spread(clear) + fields.tint(1 - clear, colour)
    return hazy
