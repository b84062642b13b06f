"""Underwater image enhancement on the vehicle's own computer.

Example:
    >>> from uwedge import Enhancer
    >>> enhancer = Enhancer("ganrs-jetson")
    >>> clear = enhancer(frame)
"""

import os
from typing import TYPE_CHECKING

# The engines report usage by default, and read these switches when they are imported.
os.environ.update(OPENVINO_TELEMETRY_OPTOUT="1", ORT_DISABLE_TELEMETRY="1")

from uwedge.core.errors import UwedgeError
from uwedge.core.workstation import require_workstation
from uwedge.runtime.enhancer import Enhancer

if TYPE_CHECKING:
    from uwedge.export import export_bundle as export_bundle

# `export_bundle` is left out so that `from uwedge import *` works on a vehicle, without torch.
__all__ = ["Enhancer", "UwedgeError"]


def __getattr__(name: str) -> object:
    if name == "export_bundle":
        require_workstation("export_bundle")
        from uwedge.export import export_bundle

        return export_bundle
    raise AttributeError(f"module 'uwedge' has no attribute {name!r}")
