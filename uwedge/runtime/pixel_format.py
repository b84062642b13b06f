"""How an enhancer reads the arrays that it is given: its `color`, `matrix` and `full_range`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array, check_frame
from uwedge.runtime.planes import BGR, GRAY, LUMA_WEIGHTS, RGB, Planes, yuv_codes

Color = Literal["bgr", "rgb", "gray", "nv12", "i420"]
Matrix = Literal["bt601", "bt709"]


@dataclass(frozen=True)
class PixelFormat:
    """`matrix` and `full_range` describe `nv12` and `i420`."""

    color: Color = "bgr"
    matrix: Matrix = "bt601"
    full_range: bool = False

    def __post_init__(self) -> None:
        for name, choices in (("color", get_args(Color)), ("matrix", get_args(Matrix))):
            if (value := getattr(self, name)) not in choices:
                raise UwedgeError(f"{name} is {value!r}. Give one of: {', '.join(choices)}.")

    def planes(self, frame: Array) -> Planes:
        """Check an array, and name its planes. They are views, unless YUV rows have gaps."""
        if self.color in ("bgr", "rgb"):
            check_frame(frame, deep=True)
            return Planes.packed(frame, BGR if self.color == "bgr" else RGB)
        self._check_plane(frame)
        bits = 8 * frame.itemsize
        if self.color == "gray":
            return Planes("gray", (frame,), GRAY, 2**bits - 1)
        height, width = len(frame) * 2 // 3, frame.shape[1]
        if self.color == "nv12":
            chroma = [frame[height:].reshape(height // 2, width // 2, 2)]
        else:
            chroma = [*frame[height:].reshape(2, height // 2, width // 2)]
        codes = yuv_codes(LUMA_WEIGHTS[self.matrix], bool(self.full_range), bits)
        return Planes(self.color, (frame[:height], *chroma), codes, 2**bits - 1)

    def _check_plane(self, frame: object) -> None:
        gray = self.color == "gray"
        if not isinstance(frame, np.ndarray):
            found = "None" if frame is None else f"a {type(frame).__name__}"
        elif frame.dtype not in (np.uint8, np.uint16):
            found = f"dtype {frame.dtype}"
        elif (
            frame.ndim != 2
            or not frame.size
            or (not gray and (len(frame) % 3 or frame.shape[1] % 2))
        ):
            found = f"shape {frame.shape}"
        else:
            return
        shape = "(height, width)" if gray else "(height * 3 // 2, width), both sides being even"
        raise UwedgeError(
            f'Got {found}; with color="{self.color}" a frame is a numpy array of uint8 or uint16. '
            f"Give it the shape {shape}."
        )
