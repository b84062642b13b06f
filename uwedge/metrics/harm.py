"""Whether enhancing a frame made it better or worse, with or without its clear scene.

Scores such as UIQM reward any added contrast or colour, so they rate a spoiled frame highly. This
looks instead for the ways in which a network spoils one, each against the frame as it was shot.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame

_SIZE = (160, 90)
_LUMA = np.array([0.114, 0.587, 0.299], np.float32)
_BETTER_DB, _WORSE_DB = 1.0, -3.0
"""How much closer to its clear scene a frame must come."""
_EVENER = 1.2
"""By how much the light and the detail of a frame's dim quarter must grow."""
_TOO_DARK = 24
"""Under this luma, little can be made out on a screen."""


@dataclass(frozen=True)
class Effect:
    """What enhancing did to one frame."""

    harm: str
    """How it was spoiled, in words that follow "it"; empty if it was not."""
    severity: float
    """The largest change for the worse, as a multiple of its limit. It is harm from 1."""
    helps: bool


class _Look:
    """The measures of one picture. Levels are 8-bit."""

    def __init__(self, frame: Frame) -> None:
        small = cv2.resize(frame, _SIZE, interpolation=cv2.INTER_AREA)
        self.image = small.astype(np.float32)
        self.luma: Array = self.image @ _LUMA
        colour = np.array(cv2.mean(small)[:3])
        self.level = float(colour.max())
        """The mean of the strongest channel."""
        self.light = cv2.GaussianBlur(self.luma, (0, 0), 10)
        self.detail = self.luma - cv2.GaussianBlur(self.luma, (0, 0), 2.5)
        self.contrast = float(self.detail.std())
        self.tint = colour - colour.mean()
        self.cast = float(np.ptp(colour))
        self.clipped = float(np.mean((self.luma > 245) | (self.luma < 4)))
        # What is left of the colours when shading is taken out: red things beside green ones.
        pixels = cv2.blur(self.image, (3, 3)).reshape(-1, 3)
        self.colours = math.sqrt(max(np.linalg.eigvalsh(np.cov(pixels.T))[:2].sum(), 0))


def effect_of(raw: Frame, enhanced: Frame, clear: Frame | None = None) -> Effect:
    """Judge `enhanced` against `raw`. All are HxWx3 uint8 BGR frames of one scene, of any size."""
    before, after = _Look(raw), _Look(enhanced)
    harms, evens = _harms(before, after), _evens_out_light(before, after)
    if clear is None:
        less_cast = before.cast - after.cast > max(0.25 * before.cast, 5)
        helps = evens or less_cast or _shared(before, after) > 1.2 * before.contrast**2
    else:
        scene = _Look(clear)
        gain = 10 * math.log10(_error(before, scene, before) / _error(after, scene, before))
        harms["takes the picture further from the true scene"] = gain / _WORSE_DB
        helps = gain >= _BETTER_DB or (evens and gain > -_BETTER_DB)
    # Later harms often follow from an earlier one, so the first is named.
    harm = next((name for name, value in harms.items() if value >= 1), "")
    return Effect(harm, max(harms.values()), helps and not harm)


def _harms(before: _Look, after: _Look) -> dict[str, float]:
    """Each way to spoil a frame, as a multiple of its limit."""

    def lost(measure: str, share: float, least: float) -> float:
        """The loss of a measure over `share`. A frame with under `least` has little to lose."""
        had, has = getattr(before, measure), getattr(after, measure)
        return float((had - has) / (share * max(had, least)))

    # Brightening a frame deepens the cast that it had, and that is no new cast.
    brighter = min(max(after.level / (before.level + 1), 1), 3)
    excused = before.cast * (brighter if before.tint @ after.tint > 0 else 1)
    darkest = before.luma <= np.quantile(before.luma, 0.2)
    lifted = float(after.luma[darkest].mean() - before.luma[darkest].mean())
    # The constant keeps a flat frame, whose detail is only noise, from counting as changed.
    likeness = (_shared(before, after) + 1) / (before.contrast * after.contrast + 1)
    return {
        "adds a colour cast": (after.cast - excused) / 35,
        "washes the picture out": lifted / 55,
        "burns out highlights or blacks out shadows": (after.clipped - before.clipped) / 0.25,
        "dims the picture": lost("level", 0.55, 40),
        "loses contrast and detail": lost("contrast", 0.3, 2),
        "drains the colours": lost("colours", 0.6, 5),
        "adds noise or false detail": (1 - likeness) / 0.4,
    }


def _evens_out_light(before: _Look, after: _Look) -> bool:
    """Whether the dim surroundings of a pool of light are lifted, and not merely veiled."""
    low, high = np.quantile(before.light, (0.25, 0.9))
    dim, bright = before.light <= low, before.light >= high
    had, has = ((x.luma[dim].mean() + 1) / (x.luma[bright].mean() + 1) for x in (before, after))
    detail = before.detail[dim]
    clearer = detail @ after.detail[dim] > _EVENER * (detail @ detail)
    return bool(had < 0.5 and has > _EVENER * had and clearer)


def _shared(before: _Look, after: _Look) -> float:
    """The covariance of their detail, to which added noise contributes nothing."""
    return float((before.detail * after.detail).mean())


def _error(picture: _Look, scene: _Look, raw: _Look) -> float:
    """The mean squared error of colour and contrast, where the raw frame had light.

    Lighting is divided out, since a brighter or more even picture is neither right nor wrong as
    long as it can be seen.
    """
    relit = picture.image * (scene.light / np.maximum(picture.light, _TOO_DARK))[..., None]
    return float(np.average(np.square(relit - scene.image).mean(axis=2), weights=raw.light + 1)) + 1
