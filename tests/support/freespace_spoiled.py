"""Ways to spoil a real frame so that the camera cannot see, for the free-water detector."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.core.frames import Array, Frame, size_of

WHITE, YELLOW = (255, 255, 255), (0, 255, 255)


def _lamp(image: Array, rng: Generator, colour: tuple[int, int, int]) -> Array:
    height, width = image.shape[:2]
    y, x = np.indices((height, width))
    distance = np.hypot(x - width * rng.uniform(0.3, 0.7), y - height * rng.uniform(0.3, 0.7))
    return 0.6 * image + np.exp(-((distance / (0.3 * min(height, width))) ** 2))[..., None] * colour


def _silt(image: Array, rng: Generator, through: float = 0.03) -> Array:
    clouds = 1 + 0.06 * fields.resize(rng.standard_normal((5, 5), np.float32), size_of(image))
    return through * image + (1 - through) * clouds[..., None] * (110, 130, 120)


def _grit(image: Array, rng: Generator) -> Array:
    for x, y in (rng.random((image.size // 3000, 2)) * size_of(image)).astype(int).tolist():
        cv2.circle(image, (x, y), int(rng.integers(1, 4)), [float(rng.choice([70, 190]))] * 3, -1)
    return cv2.GaussianBlur(image, (0, 0), 0.8)


def _text(image: Array, colour: tuple[int, int, int], lines: int, bar: float = 1) -> Frame:
    width, height = size_of(image)
    image[: height // 8] *= bar
    frame = image.clip(0, 255).astype(np.uint8)
    for line in range(lines):
        place = 10, height // 10 + line * width // 23
        cv2.putText(frame, "DEPTH 12.3m HDG 270", place, 0, width / 700, colour, width // 350 or 1)
    return frame


BLINDING: dict[str, Callable[[Array, Generator], Array]] = {
    "lights off": lambda image, rng: 0.05 * image,
    "lights off, black at 16": lambda image, rng: 0.06 * image + 16,
    "lamp in the lens": lambda image, rng: _lamp(image, rng, (400, 400, 400)),
    "lamp, white at 235": lambda image, rng: _lamp(image, rng, (400, 400, 400)).clip(0, 235),
    "lamp, cyan": lambda image, rng: _lamp(image, rng, (400, 450, 150)),
    "fogged port": lambda image, rng: cv2.GaussianBlur(image, (0, 0), min(size_of(image)) / 50),
    "silt": _silt,
    "silt, light and dark grit": lambda image, rng: _grit(_silt(image, rng), rng),
    "silt, a line of text": lambda image, rng: _text(_silt(image, rng), WHITE, 1),
    "silt, a block of text": lambda image, rng: _text(_silt(image, rng), YELLOW, 4),
    "silt, text on a bar": lambda image, rng: _text(_silt(image, rng), WHITE, 1, bar=0.5),
}
"""These leave nothing to steer by."""
IMPAIRING: dict[str, Callable[[Array, Generator], Array]] = {
    "8 times overexposed": lambda image, rng: 8 * image,
    "overexposed, white at 235": lambda image, rng: (8 * image).clip(0, 235),
    "thin silt, 15% gets through": lambda image, rng: _silt(image, rng, 0.15),
}
"""These leave the darkest or strongest parts of some scenes in view."""


def spoil(frame: Frame, name: str, rng: Generator) -> Frame:
    """`frame` after one of `BLINDING` or `IMPAIRING`, with sensor noise and as a JPEG."""
    image = (BLINDING | IMPAIRING)[name](frame.astype(np.float32), rng)
    image = image + rng.normal(0, 1.5, (*frame.shape[:2], 1))
    packed = cv2.imencode(
        ".jpg", image.clip(0, 255).astype(np.uint8), (cv2.IMWRITE_JPEG_QUALITY, 85)
    )[1]
    return cv2.imdecode(packed, cv2.IMREAD_COLOR)
