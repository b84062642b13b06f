"""What a frame is."""

from typing import TYPE_CHECKING, Any, Tuple

import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size

if TYPE_CHECKING:
    # OpenCV's annotations do not say which dtype comes back, so the alias cannot either.
    Array = np.ndarray[Any, np.dtype[Any]]
else:
    Array = np.ndarray

Frame = Array
"""HxWx3 uint8, BGR unless said otherwise."""


def size_of(frame: Array) -> Size:
    """The (width, height) of an image."""
    return frame.shape[1], frame.shape[0]


def check_frame(frame: object, *, deep: bool = False) -> None:
    """Raise `UwedgeError` unless `frame` is HxWx3 uint8, or with `deep` uint16, and has a pixel."""
    if frame is None:
        found, fix = "None", "Check that the file or camera was read."
    elif not isinstance(frame, np.ndarray):
        found, fix = f"a {type(frame).__name__}", "Convert it with numpy.asarray."
    elif frame.dtype != np.uint8 and not (deep and frame.dtype == np.uint16):
        found, fix = f"dtype {frame.dtype}", "Scale it to 0..255 and use astype(numpy.uint8)."
    elif frame.ndim != 3 or frame.shape[2] != 3 or not frame.size:
        found, fix = f"shape {frame.shape}", _shape_fix(frame.shape)
    else:
        return
    kinds = "uint8 or uint16" if deep else "uint8"
    if deep and isinstance(frame, np.ndarray) and frame.ndim == 2:
        fix += ' Or open the enhancer with color="gray", "nv12" or "i420".'
    raise UwedgeError(f"Got {found}; a frame is a height x width x 3 numpy array of {kinds}. {fix}")


def check_pair(frame: Frame, other: Frame, measure: str) -> None:
    """Raise `UwedgeError` unless both are frames, of one size."""
    check_frame(frame)
    check_frame(other)
    if frame.shape != other.shape:
        raise UwedgeError(
            f"Got frames of shapes {frame.shape} and {other.shape}; {measure} needs equal shapes. "
            "Resize one of them."
        )


def _shape_fix(shape: Tuple[int, ...]) -> str:
    if 0 in shape:
        return "This one has no pixels."
    if len(shape) == 2 or shape[2:] == (1,):
        return "Convert grey with cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR)."
    if shape[2:] == (4,):
        return "Drop the alpha channel with frame[..., :3]."
    if len(shape) == 3 and shape[0] == 3:
        return "Move the channels last with frame.transpose(1, 2, 0)."
    return "Pass one frame at a time."
