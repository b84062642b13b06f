"""What `evaluate` can be asked for."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Sequence, Union

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size, parse_size
from uwedge.evaluation.sampling import FRAMES
from uwedge.metrics.panetta import check_convention
from uwedge.runtime.contract import FrameEnhancer
from uwedge.video.enhancer import SMOOTHING

if TYPE_CHECKING:
    Location = Union[str, os.PathLike[str]]


@dataclass(frozen=True)
class EvaluateOptions:
    """The options of `uwedge evaluate`; docs/evaluate.md describes each."""

    reference: Path | None = None
    bundles: Sequence[Location] = ()
    methods: Sequence[str | FrameEnhancer] = ()
    """Names such as `frs`, or enhancers that are open already and stay so."""
    score_float: bool | None = None
    """Also score each bundle's unaltered network. By default, only for a report."""
    against: str | None = None
    """The enhancer that the rates are against, in place of each bundle's float network."""
    measures: Sequence[str] = ()
    skip: Sequence[str] = ()
    uiqm: str = "funie-gan"
    size: Size | None = None
    resize: bool = False
    frames: int | Literal["all"] | None = None
    """The most frames of a video to score. By default, `FRAMES`."""
    smoothing: float = SMOOTHING
    """For a video, `VideoEnhancer`'s time constant in seconds."""
    csv: Path | None = None
    report: Path | None = None
    overwrite: bool = False
    backend: str | None = None
    device: str | None = None
    threads: int | None = None

    @classmethod
    def of(cls, **given: Any) -> EvaluateOptions:
        """Check values as people write them: paths and sizes as text, one item for a list."""
        given = {name: value for name, value in given.items() if value is not None}
        for name in given.keys() & {"reference", "csv", "report"}:
            given[name] = Path(given[name]).expanduser()
        for name in given.keys() & {"bundles", "methods", "measures", "skip"}:
            one = isinstance(given[name], (str, os.PathLike)) or callable(given[name])
            given[name] = (given[name],) if one else tuple(given[name])
        if "size" in given:
            given["size"] = parse_size(given["size"], "--size")
        if given.get("frames", "all") != "all":
            given["frames"] = _parse_frames(given["frames"])
        options = cls(**given)
        check_convention(options.uiqm)
        if options.threads is not None and options.threads < 1:
            raise UwedgeError(f"threads is {options.threads!r}. Give a whole number from 1.")
        for_bundles = {
            "float": options.score_float,
            "backend": options.backend,
            "device": options.device,
        }
        for flag, value in for_bundles.items():
            if value and not options.bundles:
                raise UwedgeError(f"--{flag} is for bundles, and none was given. Add --bundle DIR.")
        if options.resize and not options.reference:
            raise UwedgeError(
                "--resize fits references to images, and none were given. "
                "Add --reference DIR, or give --size WxH to resize the images."
            )
        return options

    @property
    def with_float(self) -> bool:
        """Whether the float networks are scored on every image."""
        wanted = self.report is not None if self.score_float is None else self.score_float
        return wanted and bool(self.bundles)

    @property
    def max_frames(self) -> int | None:
        """Of a video; None for no limit."""
        return None if self.frames == "all" else self.frames or FRAMES


def _parse_frames(value: object) -> int:
    if not str(value).isdecimal() or int(str(value)) < 1:
        raise UwedgeError(f"--frames is {value!r}. Give a whole number from 1, or all.")
    return int(str(value))
