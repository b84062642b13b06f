"""Whether this installation can export. The vehicle half asks before it imports the other."""

import sys
from importlib.util import find_spec
from typing import Sequence

from uwedge.core.errors import UwedgeError

# By path: uwedge is not on PyPI, where its name could come to be someone else's.
INSTALL_ALL = 'In a clone of uwedge, run: pip install ".[all]"'

_PACKAGES = ("torch", "onnx", "onnx_ir", "onnxscript", "onnxruntime", "safetensors")


def require_workstation(task: str, packages: Sequence[str] = _PACKAGES) -> None:
    """Raise unless the workstation half is installed, with the `export` extra or `packages`."""
    missing = [name for name in packages if find_spec(name) is None]
    if find_spec("uwedge.export") is None:
        missing.insert(0, "the whole of uwedge (a bundle holds only its vehicle half)")
    if sys.version_info < (3, 11):
        missing.insert(0, "Python 3.11 or later")
    if missing:
        raise UwedgeError(f"{task} needs {', '.join(missing)}. {INSTALL_ALL}")
