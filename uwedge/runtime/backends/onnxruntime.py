"""onnxruntime on the CPU: runs `cpu` bundles, and previews `jetson` ones."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from uwedge.runtime.backends.base import (
    Backend,
    EngineError,
    import_engine,
    require_device,
    require_finite,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_ERRORS_ONLY = 3


def version() -> str:
    """The installed version."""
    return str(_import().__version__)


def has_reduced(device: str | None) -> bool:
    """Float layers are always f32 here."""
    return False


def load(
    path: Path, *, threads: int | None, device: str | None, reduced: bool, cache: Path | None
) -> Backend:
    """Load an .onnx file."""
    ort = _import()
    require_device("onnxruntime", device, "CPU")
    options = ort.SessionOptions()
    options.intra_op_num_threads = threads or 0
    options.log_severity_level = _ERRORS_ONLY
    # Workers that spin between frames would take the cores from the rest of the vehicle.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # A cpu file already holds integer operators. In a jetson file, onnxruntime's own fusions would
    # quantize the layers left in float, and could saturate on CPUs without VNNI.
    options.add_session_config_entry("session.disable_quant_qdq", "1")
    try:
        session = ort.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base class
        raise EngineError(f"onnxruntime {version()} cannot load {path}: {error}") from error
    return _Session(session)


class _Session:
    def __init__(self, session: Any) -> None:
        self._session = session

    def __call__(self, frame: NDArray[np.uint8]) -> NDArray[Any]:
        enhanced, checksum = self._session.run(None, {"frame": frame[None]})
        require_finite(checksum.item())
        result: NDArray[Any] = enhanced[0]
        return result

    def close(self) -> None:
        self._session = None


def _import() -> Any:
    return import_engine("onnxruntime", "Install it with: pip install onnxruntime")
