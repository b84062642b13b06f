"""The kinds of device that uwedge exports for.

Each is a module of this package that defines `TARGET`. It is imported on first use, so an engine
that is not installed affects only its own target.
"""

import importlib

from uwedge.core.errors import UwedgeError
from uwedge.export.targets.base import Target

__all__ = ["TARGETS", "Target", "get_target"]

TARGETS = ("jetson", "intel", "raspberry-pi", "cpu")


def get_target(name: str) -> Target:
    """The target called `name`, one of `TARGETS`."""
    if name not in TARGETS:
        raise UwedgeError(f"There is no target {name!r}. Choose one of: {', '.join(TARGETS)}.")
    target: Target = importlib.import_module(f"{__name__}.{name.replace('-', '_')}").TARGET
    return target
