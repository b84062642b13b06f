"""The columns of the tables: which there are, which the user chose, and computing them."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from typing import Callable, Sequence

from uwedge import metrics
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.evaluation.options import EvaluateOptions
from uwedge.metrics.features import KeyPoints, count_matches, key_points
from uwedge.metrics.lab import index_of, lab_planes, uciqe_of
from uwedge.metrics.scores import Measure
from uwedge.metrics.temporal import colour_step, thumbnail

MEASURES = (
    Measure("psnr", "PSNR RGB, dB", "reference", True, 2),
    Measure("psnr_luma", "PSNR luma, dB", "reference", True, 2),
    Measure("ssim", "SSIM", "reference", True, 3),
    Measure("fidelity", "Fidelity, dB", "reference", True, 1),
    Measure("uiqm", "UIQM", "quality", True, 2),
    Measure("uicm", "UICM", "quality", True, 2),
    Measure("uism", "UISM", "quality", True, 2),
    Measure("uiconm", "UIConM", "quality", True, 3),
    Measure("uciqe", "UCIQE", "quality", True, 3),
    Measure("u", "U", "index", False, 2),
    Measure("d_o", "d_o", "index", False, 2),
    Measure("d_a_d_b", "d_a*d_b", "index", True, 3),
    Measure("laplace", "Laplace", "index", True, 2),
    Measure("entropy", "Entropy", "index", True, 2),
    Measure("sift", "SIFT points", "features", True, 0),
    Measure("harris", "Harris corners", "features", True, 0),
    Measure("canny", "Canny ratio", "features", True, 3),
    Measure("matches", "Matches", "video", True, 0),
    Measure("flicker", "Flicker", "video", False, 2),
)
TIME = "time"
_GROUPS = {
    group: [measure.key for measure in MEASURES if measure.group == group]
    for group in dict.fromkeys(measure.group for measure in MEASURES)
}
_KEYS = (*(measure.key for measure in MEASURES), TIME)
_INDEPENDENT: dict[str, Callable[[Frame], float]] = {
    "laplace": metrics.sharpness,
    "entropy": metrics.entropy,
    "harris": metrics.harris_corners,
    "canny": metrics.canny_ratio,
}


@dataclass
class Measurement:
    """One enhancer's values on one frame, and what the next frame of a video is compared with."""

    values: dict[str, float] = field(default_factory=dict)
    points: KeyPoints | None = None
    small: Frame | None = None

    def compare_with(self, previous: Measurement) -> None:
        """Add the measures that compare this frame with the one before."""
        if self.points and previous.points:
            self.values["matches"] = count_matches(previous.points, self.points)
        if self.small is not None and previous.small is not None:
            self.values["flicker"] = colour_step(previous.small, self.small)


class MeasureSet:
    """The measures of one run: those asked for, or else all that its inputs allow."""

    def __init__(self, options: EvaluateOptions, video: bool) -> None:
        unavailable = {}
        if not options.reference:
            unavailable.update(dict.fromkeys(_GROUPS["reference"], "--reference"))
        unavailable.pop("fidelity", None)
        if not options.with_float:
            unavailable["fidelity"] = "--bundle and --float"
        if not video:
            unavailable.update(dict.fromkeys(_GROUPS["video"], "a video"))
        if not (options.bundles or options.methods):
            unavailable[TIME] = "--bundle or --method"
        for name, keys in _expand(options.measures).items():
            if all(key in unavailable for key in keys):
                raise UwedgeError(
                    f"The measure {name} needs {unavailable[keys[0]]}. "
                    f"Give it, or leave {name} out."
                )
        wanted = set().union(*_expand(options.measures).values()) or set(_KEYS)
        self.keys = wanted.difference(unavailable, *_expand(options.skip).values())
        if not self.keys:
            raise UwedgeError("--skip leaves nothing to measure. Skip fewer measures.")
        self._uiqm = options.uiqm
        self.columns = tuple(
            replace(m, label=f"{m.label} ({self._uiqm})") if self._has_other_convention(m) else m
            for m in MEASURES
            if m.key in self.keys
        )
        self.headings = {
            m.key: f"{m.key}_{self._uiqm.replace('-', '_')}"
            if self._has_other_convention(m)
            else m.key
            for m in self.columns
        }
        """CSV headings by key. They name the UIQM convention, so that two are never mixed."""

    def wants(self, *keys: str) -> bool:
        """Whether any of these is chosen."""
        return not self.keys.isdisjoint(keys)

    @property
    def min_side(self) -> int:
        """The smallest frame on which all the chosen measures are defined."""
        return (
            10 if self.wants("uiqm", "uicm", "uism", "uiconm") else 7 if self.wants("ssim") else 1
        )

    def measure(self, frame: Frame, reference: Frame | None) -> Measurement:
        """Measure one frame. A step that several measures share is computed once."""
        measurement = Measurement()
        values = {key: measure(frame) for key, measure in _INDEPENDENT.items() if self.wants(key)}
        if reference is not None:
            values["psnr"] = metrics.psnr(frame, reference)
            if self.wants("psnr_luma"):
                values["psnr_luma"] = metrics.psnr(frame, reference, luma=True)
            if self.wants("ssim"):
                values["ssim"] = metrics.ssim(frame, reference)
        if self.wants("uiqm", "uicm", "uism", "uiconm"):
            values.update(asdict(metrics.uiqm_parts(frame, self._uiqm)))
        if self.wants("uciqe", "u", "d_o", "d_a_d_b"):
            lab = lab_planes(frame)
            index = index_of(lab)
            values.update(u=index.u, d_o=index.d_o, d_a_d_b=index.d_a * index.d_b)
            if self.wants("uciqe"):
                values["uciqe"] = uciqe_of(lab)
        if self.wants("matches"):
            measurement.points = key_points(frame)
            values["sift"] = measurement.points.count
        elif self.wants("sift"):
            values["sift"] = metrics.sift_points(frame)
        if self.wants("flicker"):
            measurement.small = thumbnail(frame)
        measurement.values = {key: value for key, value in values.items() if key in self.keys}
        return measurement

    def _has_other_convention(self, measure: Measure) -> bool:
        return measure.key.startswith("ui") and self._uiqm != EvaluateOptions.uiqm


def _expand(names: Sequence[str]) -> dict[str, list[str]]:
    """The keys that each name stands for. Names may be joined by commas or spaces."""
    expanded = {}
    for name in " ".join(names).replace(",", " ").split():
        key = name.lower().replace("-", "_")
        if key not in _GROUPS and key not in _KEYS:
            raise UwedgeError(
                f"There is no measure {name!r}. Choose from {', '.join(_KEYS)}; "
                f"or the groups {', '.join(_GROUPS)}."
            )
        expanded[name] = _GROUPS.get(key, [key])
    return expanded
