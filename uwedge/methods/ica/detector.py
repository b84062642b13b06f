"""From a frame to open water, and the safe region inside it."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from uwedge.errors import UwedgeError
from uwedge.methods.ica import masks
from uwedge.methods.ica.layers import STRIDE, working_copy
from uwedge.methods.ica.model import IcaModel
from uwedge.methods.ica.outline import up_to_outlines
from uwedge.methods.ica.sight import dark_and_dazzled
from uwedge.methods.ica.structure import Structure, find_structure
from uwedge.runtime.frames import Array, Frame, check_frame, size_of
from uwedge.sizes import Size

MARGIN = 0.03
MIN_SIDE = 96
"""A working copy with a shorter side has too few patches to judge."""
MIN_REGION = 0.015
"""The paper looks for pure and large regions. This share of the frame is large."""
MAX_UNSEEN = 0.5
"""With more of the frame dark, dazzled or ignored, the rest is not trusted either."""
MIN_SAFE = 0.01
"""A smaller piece of the safe region is dropped."""
MIN_SCENE = 0.015
"""One connected piece of sharp detail of this share shows that the camera can see."""

Status = Literal["open", "blocked", "unknown"]


@dataclass(frozen=True, eq=False)
class FreeSpace:
    """What one frame shows. The masks are HxW bool at the frame's size."""

    status: Status
    """Is "open" if there is a safe region, "unknown" if the camera cannot see, else "blocked"."""
    reason: str | None
    """Why it is unknown: "dark", "blown out", "blinded", "noisy", "ignored" or "too small"."""
    centre: tuple[int, int] | None
    """(x, y) of the safe pixel that is farthest from anything else. None unless "open"."""
    clearance: float
    """Pixels from `centre` to the nearest texture, unknown area or edge of the frame."""
    water: Array
    safe: Array
    """The part of `water` that is more than the margin from anything else."""
    unknown: Array
    """Where nothing can be said. What is neither this nor `water` is an obstacle."""
    activations: Array
    """3 x rows x columns float32: each layer's RMS response, on a grid over the frame."""

    @property
    def safe_share(self) -> float:
        """The safe region's share of the frame, 0 to 1."""
        return np.count_nonzero(self.safe) / self.safe.size


class FreeSpaceDetector:
    """Finds open water by its lack of texture. A smooth wall or smooth sand looks the same.

    `model` is a file from `fit_model`; the default is built in. `margin` is a share of the frame's
    shorter side. `ignore` is an HxW mask, stretched over each frame, that is not zero on burnt-in
    text and on the vehicle's own parts. A detector keeps no state, and threads may share it.

    Example:
        >>> found = FreeSpaceDetector()(frame)
        >>> if found.status == "open":
        ...     x, y = found.centre
    """

    def __init__(
        self,
        model: IcaModel | str | os.PathLike[str] | None = None,
        *,
        margin: float = MARGIN,
        ignore: Array | None = None,
        color: str = "bgr",
    ) -> None:
        if not 0 <= margin < 0.5:
            raise UwedgeError(
                f"The margin is {margin}. Give a share of the frame's shorter side, from 0 to "
                f"below 0.5, such as {MARGIN}."
            )
        if color not in ("bgr", "rgb"):
            raise UwedgeError(f"color is {color!r}. Give 'bgr' or 'rgb'.")
        if ignore is not None and (np.ndim(ignore) != 2 or not np.size(ignore)):
            raise UwedgeError(f"ignore has shape {np.shape(ignore)}. Give a height x width mask.")
        self.model = model if isinstance(model, IcaModel) else IcaModel.load(model)
        self._margin, self._color = margin, color
        self._ignore = None if ignore is None else (np.asarray(ignore) != 0).astype(np.float32)

    def __call__(self, frame: Frame) -> FreeSpace:
        """Judge an HxWx3 uint8 frame of any size."""
        check_frame(frame)
        small = working_copy(np.ascontiguousarray(frame))
        if self._color == "rgb":
            small = cv2.cvtColor(small, cv2.COLOR_RGB2BGR)
        dark, dazzled = dark_and_dazzled(small)
        ignored = self._ignored_cells(size_of(small))
        unseen = dark | dazzled | ignored
        seen = find_structure(self.model, small, 1 - unseen)
        causes = {"dark": dark, "blown out": dazzled, "ignored": ignored}
        reason = _why_unknown(small, seen, unseen, causes)
        if reason:
            water, safe = np.zeros((2, *frame.shape[:2]), bool)
            return FreeSpace("unknown", reason, None, 0.0, water, safe, ~water, seen.activations)

        pure, calm = _water_cells(seen, unseen)
        room = masks.clearance(masks.cells_to_pixels(pure, size_of(small), STRIDE))
        # One pixel more, for what enlarging to the frame's size rounds.
        inside = room > self._margin * min(small.shape[:2]) + 1
        safe = masks.large_parts(inside.view(np.uint8), MIN_SAFE)
        unknown = masks.cells_to_pixels(unseen & (1 - seen.sharp) | ignored, size_of(small), STRIDE)
        water = up_to_outlines(calm, seen.grey, seen.noise) & (1 - unknown)
        _, radius, _, (x, y) = cv2.minMaxLoc(room, safe)
        water, safe, unknown = (
            masks.stretch(mask, size_of(frame)).view(bool) for mask in (water, safe, unknown)
        )
        if not radius:
            return FreeSpace("blocked", None, None, 0.0, water, safe, unknown, seen.activations)
        across, down = np.divide(size_of(frame), size_of(small))
        centre = int((x + 0.5) * across), int((y + 0.5) * down)
        clearance = (radius - 1) * float(min(across, down))
        return FreeSpace("open", None, centre, clearance, water, safe, unknown, seen.activations)

    def _ignored_cells(self, size: Size) -> Array:
        """The cells of a working copy of `size` that `ignore` touches at all."""
        pixels = np.zeros(size[::-1], np.float32)
        if self._ignore is not None:
            pixels = cv2.resize(self._ignore, size, interpolation=cv2.INTER_AREA)
        return (masks.pixels_to_cells(pixels, STRIDE) > 0).view(np.uint8)


def _why_unknown(
    small: Frame, seen: Structure, unseen: Array, causes: dict[str, Array]
) -> str | None:
    if min(small.shape[:2]) < MIN_SIDE:
        return "too small"
    if unseen.mean() > MAX_UNSEEN:
        return max(causes, key=lambda name: np.count_nonzero(causes[name]))
    if seen.grainy:
        return "noisy"
    # Silt, a fogged port and empty water look alike, so smoothness alone proves nothing. The edge
    # of a lamp, of a black border or of ignored text is no proof of sight either.
    scene = masks.large_parts(seen.sharp & (1 - masks.grow(unseen, 2)), MIN_SCENE)
    return None if scene.any() else "blinded"


def _water_cells(seen: Structure, unseen: Array) -> tuple[Array, Array]:
    """The wide stretches without texture, and those with the narrower ones that join them."""
    quiet = 1 - (seen.busy | unseen)
    wide = masks.without_slivers(quiet, 5 if quiet.size > 2000 else 3)
    # A smooth patch that is enclosed by texture is more often a surface than a hole.
    outside = np.pad(masks.grow(unseen, 2)[1:-1, 1:-1], 1, constant_values=1)
    pure = masks.large_parts(wide, MIN_REGION, touching=outside)
    return pure, masks.large_parts(masks.without_slivers(quiet, 3) | pure, 0, touching=pure)
