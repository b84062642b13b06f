"""One correction for a whole survey: as a file, as a LUT, and as an enhancer."""

from __future__ import annotations

import hashlib
import json
import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.files import atomic_write
from uwedge.core.frames import Array
from uwedge.runtime.contract import FrameEnhancer
from uwedge.runtime.correction import Correction
from uwedge.runtime.kernel import Maps, apply_maps, pack_coarse
from uwedge.runtime.kernel.interface import MAP_COLUMNS, MAX_MATRIX_GAIN, Channel
from uwedge.runtime.pixel_format import Color, Matrix, PixelFormat
from uwedge.runtime.planes import Planes
from uwedge.runtime.view import FrameView

FORMAT = 1
TERMS = (Channel.OFFSET, Channel.GAIN, Channel.LIFT, Channel.CONTRAST)
"""The terms of a tone curve, in the order of `FixedCorrection.curves`."""

_KEY = "uwedge_correction"
_LUT_SIDE = 33
_LARGEST_FILE = 1 << 22


@dataclass(frozen=True, eq=False)
class FixedCorrection(Correction):
    """A colour matrix and tone curves for every frame of a set, whichever enhancer they came from.

    Example:
        >>> estimate_correction("day1", Enhancer()).save("survey.json")
        >>> clear = Enhancer.fixed("survey.json")(frame)
    """

    matrix: Array
    """3x4, as in `Maps`."""
    curves: Array
    """4x3: each of `TERMS` for B, G and R, where the light is of average brightness."""
    grid: Array
    """4 x rows x columns x 3: the curves in each part of the frame, which even out the lamps."""
    strength: float = field(default=1.0, metadata={"kept": True})
    """That of the enhancer that it was estimated with, and so the default of later ones."""

    @property
    def colour_only(self) -> FixedCorrection:
        """This correction without the lamps' pattern: the same at every pixel, as a LUT is."""
        return replace(self, grid=self.curves[:, None, None])

    def maps(self, view: FrameView) -> Maps:
        return Maps(self.matrix, pack_coarse(*self.grid))

    def to_json(self) -> str:
        """The text of its file, from which `load` gets the same numbers."""
        arrays = {name: getattr(self, name).tolist() for name in ("matrix", "curves", "grid")}
        return (
            json.dumps({_KEY: FORMAT, "share": self.share, "strength": self.strength, **arrays})
            + "\n"
        )

    def to_cube(self) -> str:
        """`colour_only` as the text of a `.cube` LUT."""
        steps = np.rint(np.linspace(0, 65535, _LUT_SIDE)).astype(np.uint16)
        # Red changes fastest.
        colours = np.stack(np.meshgrid(steps, steps, steps, indexing="ij"), -1)
        planes = Planes.packed(colours.reshape(_LUT_SIDE, -1, 3))
        maps = Maps(self.matrix, pack_coarse(*self.colour_only.grid))
        apply_maps(maps, planes, planes, strength=self.strength * self.share)
        rows = (f"{r:.5f} {g:.5f} {b:.5f}\n" for b, g, r in colours.reshape(-1, 3) / 65535)
        return f'TITLE "uwedge"\nLUT_3D_SIZE {_LUT_SIDE}\n' + "".join(rows)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write it as JSON. A file that differs is replaced only with `overwrite`."""
        save_texts({Path(path): self.to_json()}, overwrite)

    @staticmethod
    def load(path: str | os.PathLike[str]) -> FixedCorrection:
        """Read what `save` wrote."""
        fix = "Give a file that `uwedge enhance --save-correction` wrote."
        try:
            with Path(path).open("rb") as file:
                record = json.loads(file.read(_LARGEST_FILE))
            if (version := int(record[_KEY])) != FORMAT:
                raise UwedgeError(
                    f"{path} is a correction of format {version}, and this uwedge reads format "
                    f"{FORMAT}. Upgrade uwedge."
                )
            return _checked(record)
        except OSError as error:
            raise UwedgeError(f"Cannot read {path}: {error.strerror}. {fix}") from error
        except (ValueError, KeyError, TypeError, OverflowError) as error:
            reason = f"it has no {error}" if isinstance(error, KeyError) else error
            raise UwedgeError(
                f"{path} is not a saved correction, or is damaged: {reason}. {fix}"
            ) from error


class FixedEnhancer(FrameEnhancer):
    """Gives every frame one correction. It needs no engine and no bundle.

    Args:
        correction: A `FixedCorrection`, or the file that one was saved to.
        strength: As for `Enhancer`. Default: the one that the correction was estimated at.
        color, matrix, full_range, threads: As for `Enhancer`.
    """

    corrections = (FixedCorrection,)
    correction: FixedCorrection

    def __init__(
        self,
        correction: FixedCorrection | str | os.PathLike[str],
        *,
        color: Color = "bgr",
        matrix: Matrix = "bt601",
        full_range: bool = False,
        strength: float | None = None,
        threads: int | None = None,
    ) -> None:
        if isinstance(correction, (str, os.PathLike)):
            correction = FixedCorrection.load(correction)
        if not isinstance(correction, FixedCorrection):
            raise UwedgeError(
                f"Got a {type(correction).__name__}. Give what `uwedge.estimate_correction` "
                "returned, or the file that it was saved to."
            )
        self.correction = correction
        strength = correction.strength if strength is None else strength
        super().__init__(PixelFormat(color, matrix, full_range), strength, threads)

    @property
    def name(self) -> str:
        return "fixed"

    @property
    def _source(self) -> Any:
        return self.correction

    @property
    def _model(self) -> object:
        return hashlib.sha256(replace(self.correction, strength=1.0).to_json().encode()).hexdigest()

    def _estimate(self, view: FrameView, previous: Correction | None) -> Correction:
        return self.correction


def save_texts(texts: dict[Path, str], overwrite: bool) -> None:
    """Write each text to its file, or none if that would replace one that differs."""
    for path, text in texts.items():
        if not overwrite and path.is_file() and path.read_bytes() != text.encode():
            raise UwedgeError(
                f"{path} exists, and holds something other than this correction. Choose another "
                "name, or pass --overwrite. To use a saved correction, pass it as --correction."
            )
    for path, text in texts.items():
        with atomic_write(path, large=False) as partial:
            partial.write_bytes(text.encode())


def _checked(record: dict[str, Any]) -> FixedCorrection:
    """Raises `ValueError` for numbers that the kernel cannot take."""
    matrix, curves, grid = (np.array(record[key], float) for key in ("matrix", "curves", "grid"))
    shapes = matrix.shape, curves.shape, grid.shape[:1] + grid.shape[3:]
    share, strength = float(record["share"]), float(record["strength"])
    if not (
        shapes == ((3, 4), (4, 3), (4, 3))
        and max(grid.shape) <= MAP_COLUMNS
        and all(np.isfinite(array).all() for array in (matrix, curves, grid))
        and abs(matrix[:, :3]).sum(1).max() <= MAX_MATRIX_GAIN + 0.01
        and abs(matrix @ [127.5, 127.5, 127.5, 1] - 127.5).max() <= 1000
        and 0 <= share <= 1
        and 0 <= strength <= 1
    ):
        raise ValueError("its numbers are missing or out of range")
    return FixedCorrection(share, matrix, curves, grid, strength)
