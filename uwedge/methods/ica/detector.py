"""From a frame to open water, and the safe region inside it."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array, Frame, check_frame, size_of
from uwedge.core.sizes import Size
from uwedge.methods.ica import masks
from uwedge.methods.ica.layers import STRIDE, prewhiten, working_copy
from uwedge.methods.ica.model import IcaModel
from uwedge.methods.ica.outline import extend_to_outlines
from uwedge.methods.ica.texture import Texture, find_texture
from uwedge.methods.ica.visibility import dark_and_blown, has_solid_detail

MARGIN = 0.03
MIN_SIDE = 96
"""A working copy with a shorter side has too few patches to judge."""
MIN_REGION = 0.015
"""The smallest region of water that counts, as a share of the frame."""
MAX_UNSEEN = 0.5
"""With more of the frame dark, blown out or ignored, the rest is not trusted either."""
MIN_SAFE = 0.01
"""A smaller piece of the safe region is dropped."""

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
    _model: IcaModel = field(repr=False)
    _grey: Array = field(repr=False)

    @cached_property
    def activations(self) -> Array:
        """3 x rows x columns float32: each layer's RMS response, on a grid over the frame.

        Steering does not need them, so they are computed when first read.
        """
        return self._model.activations(self._model.first_input(prewhiten(self._grey)))

    @property
    def safe_share(self) -> float:
        """The safe region's share of the frame, 0 to 1."""
        return int(np.count_nonzero(self.safe)) / self.safe.size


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
            raise UwedgeError(f'color is {color!r}. Give "bgr" (as OpenCV reads) or "rgb".')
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
        dark, blown = dark_and_blown(small)
        ignored = self._ignored_cells(size_of(small))
        unseen = dark | blown | ignored
        texture = find_texture(self.model, small, 1 - unseen)
        causes = {"dark": dark, "blown out": blown, "ignored": ignored}
        reason = _why_unknown(small, texture, unseen, causes)
        if reason:
            water, safe = np.zeros((2, *frame.shape[:2]), bool)
            return FreeSpace(
                "unknown", reason, None, 0.0, water, safe, ~water, self.model, texture.grey
            )

        pure, calm = _water_cells(texture, unseen)
        safe, middle, radius = _safe_region(pure, size_of(small), self._margin)
        unknown = masks.cells_to_pixels(
            unseen & (1 - texture.sharp) | ignored, size_of(small), STRIDE
        )
        water = extend_to_outlines(calm, texture.grey, texture.noise) & (1 - unknown)
        water, safe, unknown = (
            masks.resize_nearest(mask, size_of(frame)).view(bool) for mask in (water, safe, unknown)
        )
        if middle is None:
            return FreeSpace(
                "blocked", None, None, 0.0, water, safe, unknown, self.model, texture.grey
            )
        across, down = np.divide(size_of(frame), size_of(small))
        centre = int(middle[0] * across), int(middle[1] * down)
        clearance = radius * float(min(across, down))
        return FreeSpace(
            "open", None, centre, clearance, water, safe, unknown, self.model, texture.grey
        )

    def _ignored_cells(self, size: Size) -> Array:
        """The cells of a working copy of `size` that `ignore` touches at all."""
        pixels = np.zeros(size[::-1], np.float32)
        if self._ignore is not None:
            pixels = cv2.resize(self._ignore, size, interpolation=cv2.INTER_AREA)
        return (masks.pixels_to_cells(pixels, STRIDE) > 0).view(np.uint8)


def _why_unknown(
    small: Frame, texture: Texture, unseen: Array, causes: dict[str, Array]
) -> str | None:
    if min(small.shape[:2]) < MIN_SIDE:
        return "too small"
    if unseen.mean() > MAX_UNSEEN:
        return max(causes, key=lambda name: np.count_nonzero(causes[name]))
    if texture.grainy:
        return "noisy"
    # The edge of a black border or of ignored text does not show that the camera can see.
    sharp = texture.sharp & (1 - masks.dilate(causes["dark"] | causes["ignored"], 2))
    return None if has_solid_detail(sharp, texture.grey) else "blinded"


def _water_cells(texture: Texture, unseen: Array) -> tuple[Array, Array]:
    """The wide stretches without texture, and those with the narrower ones that join them."""
    quiet = 1 - (texture.textured | unseen)
    wide = masks.opening(quiet, 5 if quiet.size > 2000 else 3)
    # A smooth patch that is enclosed by texture is more often a surface than a hole.
    # Many cameras leave a line along the frame's edge, which does not count as enclosing.
    outside = masks.dilate(np.pad(unseen[1:-1, 1:-1], 1, constant_values=1), 2)
    pure = masks.large_components(wide, MIN_REGION, touching=outside)
    return pure, masks.large_components(masks.opening(quiet, 3) | pure, 0, touching=pure)


def _safe_region(
    cells: Array, size: Size, margin: float
) -> tuple[Array, tuple[int, int] | None, float]:
    """The part of `cells` inside the margin, its centre, and the clearance there in pixels."""
    # Squares of 2x2 pixels are a quarter of the work. The 2.5 pixels are the most that they, and
    # enlarging to the frame's size, can round the wrong way.
    half = masks.cells_to_pixels(cells, (size[0] // 2, size[1] // 2), STRIDE // 2)
    clearance = 2 * masks.clearance(half) - 2.5
    safe = masks.large_components((clearance > margin * min(size)).view(np.uint8), MIN_SAFE)
    _, radius, _, (x, y) = cv2.minMaxLoc(clearance, safe)
    middle = (2 * x + 1, 2 * y + 1) if safe.any() else None
    return masks.cells_to_pixels(np.pad(safe, (0, 1)), size, 2), middle, radius
