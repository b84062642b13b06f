"""What a camera does to light: white balance, exposure, tone curve, focus, noise, compression."""

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.fields import Field, log_uniform
from uwedge.calibration.settings import camera_settings
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size

GAMMA = 2.2


def develop(light: Field, rng: Generator) -> Field:
    """Turn HxWx3 linear light into display values, about 0..1, as a random camera would."""
    camera = camera_settings()
    image: Field = cv2.pow(np.maximum(light, 1e-7), 1 / GAMMA)
    means = fields.channel_means(image)
    balance = (means.max() / means) ** log_uniform(rng, *camera.white_balance)
    gains = np.minimum(balance, 3) * rng.lognormal(0, 0.06, 3)
    brightness = float(np.interp(rng.beta(3, 2.5), (0, 1), camera.brightness))
    image = fields.scale_channels(image, gains * brightness / (gains * means).max())

    # Cameras boost saturation, which is what drives red to zero in so much real footage.
    saturation = log_uniform(rng, *camera.saturation)
    slope = log_uniform(rng, *camera.contrast)
    matrix = slope * (saturation * np.eye(3) + (1 - saturation) / 3)
    image = cv2.transform(
        image, np.column_stack([matrix, np.full(3, (1 - slope) * 0.8 * brightness)])
    )
    if rng.random() < camera.auto_levels:
        image = _stretch_levels(image, rng)
    return image


def _stretch_levels(image: Field, rng: Generator) -> Field:
    """Pull each channel's darkest tones most of the way to 0, and its brightest toward 1."""
    low, high = np.quantile(image[::5, ::5].reshape(-1, 3), (0.02, 0.99), axis=0)
    low = np.maximum(low, 0) * rng.uniform(0.6, 1)
    gains = np.maximum(high - low, 0.25) ** -rng.uniform(0.4, 1)
    return fields.scale_channels(image, gains, -low * gains)


def sensor_size(rng: Generator, size: Size) -> Size:
    """The size to record at. Often below `size`: much footage is enlarged or out of focus."""
    camera = camera_settings()
    factor = log_uniform(rng, *camera.softness) if rng.random() < camera.soft else 1
    return max(1, round(size[0] / factor)), max(1, round(size[1] / factor))


def record(image: Field, rng: Generator) -> Frame:
    """Store display values as an 8-bit frame, with a random sharpness, noise and compression."""
    camera = camera_settings()
    sharpening = rng.uniform(-0.8, 0.8)
    blurred = fields.blur(image, rng.uniform(0.6, 1.4))
    image = cv2.addWeighted(image, 1 + sharpening, blurred, -sharpening, 0)

    noise = (rng.random(image.shape, np.float32) - 0.5) * 12**0.5
    colourful = rng.uniform(0.2, 1)
    mixing = colourful * np.eye(3) + (1 - colourful) / 3**0.5
    image = image + cv2.transform(noise, mixing * log_uniform(rng, *camera.noise) / 255)

    frame = fields.to_frame(image)
    if rng.random() < camera.jpeg:
        quality = int(rng.uniform(*camera.jpeg_quality))
        _, packed = cv2.imencode(".jpg", frame, (cv2.IMWRITE_JPEG_QUALITY, quality))
        frame = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR), np.uint8)
    return frame
