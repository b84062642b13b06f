"""The built-in model's training data: its frames, and the label of each.

MobileIE is good on the kind of frame that it was trained on. It turns a dark frame cyan and a warm
photograph blue, so its labels are used only where they are plausible.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence

import cv2
import numpy as np
from numpy.random import Generator

from uwedge.calibration import CalibrationSet, fields
from uwedge.calibration.camera import GAMMA, record
from uwedge.calibration.footage import SampledFrame
from uwedge.calibration.scenes import generate_scene
from uwedge.calibration.shifts import reframe
from uwedge.core.frames import Frame, size_of
from uwedge.core.sizes import Size
from uwedge.networks.architectures.student import SIZE

DIMMEST, BRIGHTEST = 75, 200
"""The range of the strongest channel's mean, in grey levels, in which MobileIE behaves."""


def frames(pairs: Sequence[tuple[Frame, Frame]], size: Size) -> Iterator[Frame]:
    """Endless frames from (raw, reference) `pairs` and the simulator: murky, mild, clear, dark."""
    samples = [SampledFrame(raw, size_of(raw), raw.copy) for raw, _ in pairs]
    murky = CalibrationSet("", SIZE, samples).endless(size)
    for index in itertools.count():
        rng = np.random.default_rng((index, *size))
        raw, reference = pairs[rng.integers(len(pairs))]
        kind = rng.random()
        if kind < 0.4:
            yield next(murky)
        elif kind < 0.7:
            share = max(rng.uniform(-0.4, 1), 0)
            mild = reframe(cv2.addWeighted(raw, 1 - share, reference, share, 0), rng, size, SIZE)
            yield record(_regrade(mild / np.float32(255), rng, 0.1), rng)
        elif kind < 0.88:
            yield _in_air(reframe(reference, rng, size, SIZE), rng)
        else:
            yield _badly_lit(next(murky), rng)


def _regrade(image: fields.Field, rng: Generator, spread: float) -> fields.Field:
    gains = rng.lognormal(0, spread, 3) * rng.lognormal(0, 0.12)
    return fields.scale_channels(np.maximum(image, 1e-6) ** rng.uniform(0.75, 1.35), gains)


def _in_air(reference: Frame, rng: Generator) -> Frame:
    """A clear frame of any palette, from grey to vivid, and often warm."""
    image = reference / np.float32(255)
    if rng.random() < 0.5:
        light = generate_scene(rng, size_of(reference)).radiance
        image = np.clip(light / np.quantile(light, 0.98), 0, 1) ** (1 / GAMMA)
    saturation = 0 if rng.random() < 0.08 else fields.log_uniform(rng, 0.5, 3)
    order = rng.permutation(3) if rng.random() < 0.3 else [0, 1, 2]
    image = cv2.transform(image, saturation * np.eye(3)[order] + (1 - saturation) / 3)
    black = rng.uniform(0, 1.3) * float(np.quantile(image, 0.03))
    image = (image - black) / max(1 - black, 0.3)
    warmth = rng.exponential(0.25) * (saturation > 0)
    image = fields.scale_channels(image, np.exp(warmth * np.array((-rng.uniform(1, 2.5), -1, 0))))
    return fields.to_frame(_regrade(image, rng, 0.04 * (saturation > 0)))


def _badly_lit(frame: Frame, rng: Generator) -> Frame:
    """Too dark, too bright, or one pool of lamplight."""
    image = frame / np.float32(255)
    if rng.random() < 0.5:
        pool = fields.spot(rng, size_of(frame), rng.uniform(0.1, 0.45))
        return record(image * fields.spread(pool) * rng.uniform(0.7, 2), rng)
    return record(image * fields.log_uniform(rng, 0.1, 2), rng)


def label(teacher: Callable[[Frame], Frame], frame: Frame) -> Frame:
    """The teacher's output, or white balance where that is implausible. A clear frame is kept."""
    pixels = _pixels(frame)
    means = pixels.mean(0) + 1
    gain = np.clip(means.max(), DIMMEST, BRIGHTEST) / means.max()
    gain = min(gain, max(1, 255 / (np.quantile(pixels, 0.995) + 1)), 6)
    exposed = cv2.convertScaleAbs(frame, alpha=gain)
    output = teacher(exposed)
    trust = _plausibility(_pixels(exposed), _pixels(output))
    balance = np.minimum((means.mean() / means) ** 0.6, 2)
    enhanced = trust * output + (1 - trust) * exposed * balance
    clear = _clearness(pixels)
    return fields.to_frame((clear * frame + (1 - clear) * enhanced / gain**0.5) / 255)


def _pixels(frame: Frame) -> fields.Field:
    return fields.resize(frame, (32, 32)).reshape(-1, 3).astype(np.float32)


def _ramp(value: float, zero: float, one: float) -> float:
    return float(np.clip((value - zero) / (one - zero), 0, 1))


def _plausibility(before: fields.Field, after: fields.Field) -> float:
    """From 1 down to 0, as the teacher lifts the blacks or adds a cast that was not there."""
    darkest = np.argsort(before.max(1))[: len(before) // 10]
    lift = after[darkest].max(1).mean() - before[darkest].max(1).mean()
    old, new = (pixels.mean(0) - pixels.mean() for pixels in (before, after))
    kept = np.clip(new @ old / (old @ old + 1), 0, 1)
    return _ramp(lift, 35, 15) * _ramp(float(np.linalg.norm(new - kept * old)), 40, 22)


def _clearness(pixels: fields.Field) -> float:
    """1 for a frame that has neither lost its red nor gained a veil, as one under water would."""
    means, tops = pixels.mean(0) + 1, np.quantile(pixels, 0.95, axis=0) + 1
    redness = means[2] / means[:2].max()
    has_red = max(_ramp(redness, 0.78, 0.93), _ramp(tops[2] / tops[:2].max(), 0.88, 0.98))
    veil = np.quantile(pixels.min(1), 0.05) / tops.max()
    grey = _ramp(float(np.ptp(pixels, axis=1).mean()), 5, 2)
    return has_red * max(_ramp(veil, 0.45, 0.32), _ramp(redness, 1.08, 1.2), grey)
