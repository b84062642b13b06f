"""Synthetic scenes with a known blur or a known lamp, for the methods' benchmark and tests."""

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame
from uwedge.core.sizes import Size

WATER = (150.0, 170.0, 60.0)


def pebbles(size: Size, seed: int = 0) -> Frame:
    """Overlapping discs whose sizes follow the power law of natural scenes."""
    rng = np.random.default_rng(seed)
    width, height = size
    side = (width * height) ** 0.5
    scene = np.full((height, width, 3), 120, np.uint8)
    radii = side * rng.uniform(0.15**-2, 0.006**-2, 12_000) ** -0.5
    for radius in radii:
        centre = (int(16 * width * rng.random()), int(16 * height * rng.random()))
        colour = rng.uniform(50, 200) + rng.uniform(-12, 12, 3)
        cv2.circle(scene, centre, int(16 * radius), colour.tolist(), cv2.FILLED, cv2.LINE_AA, 4)
    return scene


def turbulence(scene: Frame, k: float) -> Array:
    """Blur by `exp(-k f^(5/3))` with numpy's FFT, which shares nothing with the method."""
    height, width = scene.shape[:2]
    side = (width * height) ** 0.5
    wide = np.pad(scene, ((0, height), (0, width), (0, 0)), "symmetric")
    f = side * np.hypot(np.fft.fftfreq(2 * height)[:, None], np.fft.rfftfreq(2 * width))
    spectrum = np.fft.rfft2(wide, axes=(0, 1)) * np.exp(-k * f ** (5 / 3))[..., None]
    return np.fft.irfft2(spectrum, axes=(0, 1))[:height, :width]


def lamp(size: Size) -> Array:
    """HxWx1 light: 1 in the centre, 0.37 in the middle of each side and 0.14 in the corners."""
    y, x = np.mgrid[-1 : 1 : size[1] * 1j, -1 : 1 : size[0] * 1j][..., None]
    return np.exp(-(x**2) - y**2)


def capture(light: Array, noise: float, seed: int = 0) -> Frame:
    """What a sensor with `noise` grey levels of noise records."""
    return np.rint(np.random.default_rng(seed).normal(light, noise)).clip(0, 255).astype(np.uint8)


def luma(frame: Frame) -> Array:
    """HxW float32, not rounded."""
    return cv2.cvtColor(frame.astype(np.float32), cv2.COLOR_BGR2GRAY)


def evenness(frame: Frame) -> float:
    """The brightness of the rim of `lamp`'s beam over that of its centre."""
    light = lamp((frame.shape[1], frame.shape[0]))[..., 0]
    return float(luma(frame)[light < 0.37].mean() / luma(frame)[light > 0.85].mean())


def grain(image: Array) -> float:
    """The standard deviation of everything finer than about 20 pixels, away from the borders."""
    image = image.astype(np.float32)
    return float((image - cv2.GaussianBlur(image, (0, 0), 3))[10:-10, 10:-10].std())


def likeness(frame: Frame, scene: Frame) -> float:
    """PSNR of luma in dB after the best gain and offset, so a stretch of contrast earns nothing."""
    truth = luma(scene).ravel()
    unexplained = 1 - np.corrcoef(luma(frame).ravel(), truth)[0, 1] ** 2
    return float(10 * np.log10(255**2 / (truth.var() * unexplained)))
