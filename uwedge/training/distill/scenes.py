"""The frames that a student learns from: daylight in any water, lamplight, and clear air.

Images here are HxWx3 float32 BGR display values, where white is 1.
"""

import colorsys
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import fields
from uwedge.calibration.camera import GAMMA, record
from uwedge.calibration.fields import Field, log_uniform
from uwedge.calibration.lamps import under_lamps
from uwedge.calibration.scenes import generate_scene
from uwedge.calibration.shifts import reframe, remove_red, shift_water, sunlit_reef
from uwedge.calibration.textures import texture
from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size
from uwedge.runtime.curves import VIVID

_WATER_HUES = ((195, 235), (165, 200), (105, 170), (65, 110), (30, 65), (0, 360))
_WATER_SHARES = (0.22, 0.2, 0.22, 0.1, 0.2, 0.06)
"""In degrees: blue, cyan, green, olive, yellow or brown, and a pale haze of any hue."""
_DIMMEST = 0.16
"""The least mean of a daylight frame's strongest channel. Teachers tint darker frames."""


@dataclass(frozen=True)
class Photograph:
    """A frame taken under water, and if there is one, a clear version of the same size."""

    raw: Frame
    clear: Frame | None = None


def daylight(photographs: Sequence[Photograph], rng: Generator, size: Size) -> Frame:
    """A frame for the teachers: a photograph as it is, milder, or in other water."""
    while True:
        frame = _any_daylight(photographs, rng, size)
        if fields.channel_means(frame).max() > 255 * _DIMMEST and not _is_warm_and_clear(frame):
            return frame


def lamplight(photographs: Sequence[Photograph], rng: Generator, size: Size) -> tuple[Frame, Frame]:
    """A lamp-lit frame, and its label."""
    scene = _clear(photographs, rng, size)
    if rng.random() < 0.58:  # Most of the deep floor is bare sediment, with a few things on it.
        mud = 0.5 * np.exp(log_uniform(rng, 0.015, 0.15) * texture(rng, size))
        things = (fields.fractal(rng, size, 0.65) - rng.uniform(0.5, 3)) * 5
        things = fields.spread(things.clip(0, 1).astype(np.float32))
        scene = fields.spread(mud) * (1 - things) + scene * things * log_uniform(rng, 0.4, 3)
    else:
        scene, flat = scene ** rng.uniform(1, 1.7), max(rng.uniform(-0.2, 0.5), 0)
        scene = scene * (1 - flat) + flat * float(scene.mean())
    if rng.random() < 0.3:
        scene = with_paint(scene, rng)
    seen, wanted = under_lamps(scene, rng)
    # The label has no noise, so that gain has a price.
    noise = rng.standard_normal(seen.shape, np.float32) * (log_uniform(rng, 0.2, 2) / 255)
    return fields.to_frame(seen + noise), fields.to_frame(wanted)


def close_up(photographs: Sequence[Photograph], rng: Generator, size: Size) -> tuple[Frame, Frame]:
    """A lamp-lit frame that looks like yellow or brown water but is not, and its label."""
    scene = _clear(photographs, rng, size)
    grey = fields.spread(scene.mean(2))
    if rng.random() < 0.35:  # A large vivid subject against the dark keeps its colour.
        hsv = rng.uniform(0, 68) / 360, rng.uniform(0.5, 0.95), rng.uniform(0.6, 1.1)
        subject = fields.scale_channels(
            0.45 + 0.7 * grey, np.array(colorsys.hsv_to_rgb(*hsv)[::-1])
        )
        shape = fields.spot(rng, size, rng.uniform(0.15, 0.45)) + 0.1 * fields.fractal(
            rng, size, 0.6
        )
        inside = fields.spread((shape > 0.5).astype(np.float32))
        water = fields.scale_channels(
            scene**2, rng.uniform(0, 0.4) * rng.uniform((0.7, 0.5, 0.2), 1)
        )
        frame = fields.to_frame(subject * inside + water * (1 - inside))
        return frame, frame
    # A dim, evenly lit floor with patches of weed and shadow is lifted, and loses half its cast.
    colourful = rng.uniform(0.05, 0.6)
    floor = (colourful * scene + (1 - colourful) * grey + rng.uniform(0.05, 0.6)) ** rng.uniform(
        1, 2
    )
    shade = rng.uniform(0.1, 0.6) * np.tanh(2 * fields.fractal(rng, size, rng.uniform(0.45, 0.8)))
    floor = floor * fields.spread(np.exp(shade) * (0.6 + fields.spot(rng, size, 0.6)))
    level = rng.uniform(0.08, 0.27)
    floor = floor * (level / float(floor.mean()))
    if rng.random() < 0.5:
        floor = with_paint(floor, rng)
    cast = np.array((-rng.uniform(0.15, 0.6), 0, rng.uniform(-0.08, 0.25)))
    colour = (cast - cast.mean()).astype(np.float32) * (1 - floor).clip(0, 1)
    wanted, gain = (floor * np.exp(0.45 * colour)).clip(0, 1), min(0.42 / level, 2)
    lifted = gain * wanted / (1 + (gain - 1) * wanted)
    return fields.to_frame(floor * np.exp(colour)), fields.to_frame(lifted)


def in_air(photographs: Sequence[Photograph], rng: Generator, size: Size) -> Frame:
    """A clear frame, which is to be left alone: grey, neutral and vivid, or warm."""
    while True:
        image = _clear(photographs, rng, size)
        grey = rng.random() < 0.16
        saturation = 0 if grey else log_uniform(rng, 0.2, 2.5)
        order = rng.permutation(3) if rng.random() < 0.4 else [0, 1, 2]
        image = cv2.transform(image, saturation * np.eye(3)[order] + (1 - saturation) / 3)
        image = np.maximum(image, 1e-6) ** log_uniform(rng, 0.42, 1.4)
        if grey:
            contrast = min(rng.uniform(0.15, 1.4), 1)
            return fields.to_frame(image * contrast + (1 - contrast) * rng.uniform(0.25, 0.7))
        warm = rng.random() < 0.7
        warmth = rng.uniform(0.05, 0.8) * np.array((-rng.uniform(1, 2.1), -1, 0)) * warm
        image = np.maximum(image * rng.uniform(0.65 if warm else 0.95, 1.12), 1e-6)
        if rng.random() < 0.5:
            frame = fields.to_frame(fields.scale_channels(image, np.exp(warmth)))
        else:  # Warm things in white light, whose highlights stay white.
            frame = fields.to_frame(image ** np.float32(np.exp(-warmth) * 0.8**warm))
        if not warm or _is_warm_and_clear(frame):
            return frame


def with_paint(image: Field, rng: Generator) -> Field:
    """A copy with a few white, yellow, orange or red buoys and ropes in it."""
    image, size = image.copy(), np.array(size_of(image))
    for _ in range(rng.integers(1, 4)):
        rgb = (255, 255, 255) if rng.random() < 0.3 else rng.choice(VIVID)
        colour = (np.divide(rgb[::-1], 255) * rng.uniform(0.85, 1)).tolist()
        start, end = (rng.random((2, 2)) * size).astype(int).tolist()
        if rng.random() < 0.8:
            axes = np.ceil(size * rng.uniform(0.015, 0.045) * (1, rng.uniform(1, 1.8)))
            cv2.ellipse(image, start, axes.astype(int).tolist(), 0, 0, 360, colour, cv2.FILLED)
        else:
            cv2.line(image, start, end, colour, max(1, int(size[0]) // 80))
    return image


def hue_and_saturation(colour: Field) -> tuple[float, float]:
    """Of one BGR colour: degrees from -180 to 180, where red is 0, and 0 to 1."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*colour[::-1].tolist())
    return (360 * hue + 180) % 360 - 180, saturation


def _is_warm_and_clear(frame: Frame) -> bool:
    """Whether it is redder than brown water is, and has no veil."""
    means = fields.channel_means(frame)
    hue, saturation = hue_and_saturation(means)
    veil = np.quantile(frame[::2, ::2].min(2), 0.01) / (means.max() + 1)
    return bool(-40 < hue < (30 if saturation > 0.2 else 36) and saturation > 0.05 and veil < 0.25)


def _any_daylight(photographs: Sequence[Photograph], rng: Generator, size: Size) -> Frame:
    photograph, kind = photographs[int(rng.integers(len(photographs)))], rng.random()
    if kind < 0.3:
        scene = _clear(photographs, rng, size, balanced=rng.random() < 0.6)
        return record(_in_water(with_paint(scene, rng) if kind < 0.04 else scene, rng), rng)
    frame = photograph.raw
    if photograph.clear is not None and kind < 0.48:
        share = rng.uniform(0.1, 0.9)
        frame = np.asarray(cv2.addWeighted(frame, 1 - share, photograph.clear, share, 0), np.uint8)
    frame = _crop(frame, rng, size)
    if kind > 0.9:
        shifts = (shift_water, shift_water, shift_water, sunlit_reef, remove_red)
        return shifts[rng.integers(len(shifts))](frame, rng)
    if kind > 0.8:
        return frame
    image: Field = frame / np.float32(255)
    if rng.random() < 0.3:  # Blue water becomes green, and green blue.
        turn = rng.uniform(0.2, 1)
        image = cv2.transform(
            image, np.array([[1 - turn, turn, 0], [turn, 1 - turn, 0], [0, 0, 1]])
        )
    if rng.random() < 0.3:  # Haze of the water's own colour.
        image = _veiled(image, fields.channel_means(image) * rng.uniform(0.9, 1.4), rng, 0.9)
    return record(_regraded(image, rng), rng)


def _crop(frame: Frame, rng: Generator, size: Size) -> Frame:
    """The whole frame, or down to 45% of each side."""
    crop = reframe(frame, rng, size, (round(size[0] / 0.45), round(size[1] / 0.45)))
    return fields.resize(crop.swapaxes(0, 1), size) if rng.random() < 0.05 else crop


def _clear(
    photographs: Sequence[Photograph], rng: Generator, size: Size, balanced: bool = True
) -> Field:
    """A scene with no water in it. If `balanced`, it is grey on average, from black to white."""
    photograph = photographs[int(rng.integers(len(photographs)))]
    if rng.random() < 0.12:
        image: Field = generate_scene(rng, size).radiance ** (1 / GAMMA)
    else:
        source = photograph.raw if photograph.clear is None else photograph.clear
        image = _crop(source, rng, size) / np.float32(255)
        if photograph.clear is not None and not balanced:
            return image
    # A channel that the water emptied borrows from the others.
    deviations = cv2.meanStdDev(image)[1].ravel() + 1e-3
    borrowed = (1 - 1.5 * deviations / deviations.max()).clip(0, 1)
    image = cv2.transform(image, np.eye(3) + borrowed[:, None] / 3)
    low, high = np.quantile(image[::3, ::3].reshape(-1, 3), (0.004, 0.996), axis=0)
    gains = 1 / np.maximum(high - low, 0.1)
    image = fields.scale_channels(image, gains, -low * gains).clip(1e-4, 1)
    means = fields.channel_means(image).clip(0.05, 0.95)
    balanced_image: Field = image ** np.float32(np.log(means.mean()) / np.log(means))
    return balanced_image


def _in_water(scene: Field, rng: Generator) -> Field:
    """Daylight of the water's colour on a clear scene, behind a veil of that colour."""
    kind = rng.choice(len(_WATER_HUES), p=_WATER_SHARES)
    saturation = rng.uniform(*((0.25, 1), (0.25, 0.8), (0, 0.3))[max(kind - 3, 0)])
    hue = rng.uniform(*_WATER_HUES[kind]) / 360
    water = np.array(colorsys.hsv_to_rgb(hue, saturation, 1)[::-1])
    lit = fields.scale_channels(scene, (water + 0.02) ** rng.uniform(0.3, 1.1))
    image = _veiled(lit * rng.uniform(0.7, 1.15), water * rng.uniform(0.4, 0.9), rng, 1.35)
    return _regraded(image, rng) if rng.random() < 0.4 else image


def _veiled(image: Field, colour: Field, rng: Generator, thickest: float) -> Field:
    """Behind haze of up to `thickest` attenuation lengths, which often ends in open water."""
    size = size_of(image)
    x, y = fields.grid(size)
    up = rng.normal(0, 0.3) * x - y + 0.12 * fields.smooth_noise(rng, size, max(size) / 3)
    distance = thickest * rng.random() ** 1.3 * np.exp(rng.uniform(0, 2) * up)
    if rng.random() < 0.25:
        distance += np.logaddexp(0, log_uniform(rng, 5, 25) * (up - rng.uniform(-0.3, 0.3)))
    clear = np.exp(-distance).astype(np.float32)
    glow = np.exp(rng.uniform(-0.1, 0.7) * up).astype(np.float32)
    veiled: Field = image * fields.spread(clear) + fields.tint((1 - clear) * glow, colour)
    return veiled


def _regraded(image: Field, rng: Generator) -> Field:
    """With another camera's tone curve, saturation, white balance, exposure and black level."""
    image = cv2.pow(np.maximum(image, 1e-6), log_uniform(rng, 0.72, 1.35))
    saturation = log_uniform(rng, 0.65, 1.35)
    gains = rng.lognormal(0, 0.09, 3) * rng.lognormal(0, 0.16)
    matrix = gains[:, None] * (saturation * np.eye(3) + (1 - saturation) / 3)
    black = rng.normal(0, 0.025) + rng.normal(0, 0.015, 3)
    return cv2.transform(image, np.column_stack([matrix, black]))
