"""What every back end provides, and the checks that they share."""

from __future__ import annotations

import importlib
import math
from typing import TYPE_CHECKING, Any, Protocol

from uwedge.core.errors import UwedgeError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class MissingEngineError(UwedgeError):
    """The engine that a bundle needs is not installed."""


class EngineError(UwedgeError):
    """An engine is installed, but cannot load or run a model."""


class DeviceError(UwedgeError):
    """An engine has no such device, whatever the model."""


class Backend(Protocol):
    """One model loaded into one engine. Not safe to call from several threads at once."""

    def __call__(self, frame: NDArray[np.uint8]) -> NDArray[Any]:
        """Run on a C-contiguous HxWx3 BGR frame of the network's size.

        Returns a new array: a uint8 picture, or the float32 raw numbers of a student's curves.
        """

    def close(self) -> None:
        """Release the engine's memory and threads. Closing twice is harmless."""


def import_engine(module: str, remedy: str) -> Any:
    """Import an engine's package, or raise `MissingEngineError` ending in `remedy`."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingEngineError(f"{module} cannot be imported ({error}). {remedy}") from error


def require_device(engine: str, device: str | None, only: str) -> None:
    """Refuse any device but the one on which `engine` runs."""
    if device is not None and device.upper() != only:
        raise DeviceError(f"The {engine} back end runs on the device {only!r}, not {device!r}.")


def require_finite(checksum: float) -> None:
    """Refuse a result whose mean, taken before it became bytes, is NaN or infinite."""
    if not math.isfinite(checksum):
        raise EngineError(
            "The network computed NaN or infinity on this frame, so its result is not a picture. "
            "If the model is FP16, export it again with --precision fp32."
        )
