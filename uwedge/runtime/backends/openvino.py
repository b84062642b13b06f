"""OpenVINO on a CPU or an integrated GPU: runs `intel` bundles."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from uwedge.errors import UwedgeError
from uwedge.runtime.backends.base import Backend, EngineError, import_engine, require_finite

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def version() -> str:
    """The installed version."""
    return str(_import().__version__).split("-")[0]


def has_reduced(device: str | None) -> bool:
    """Whether `device` computes in bf16 or f16 unless told otherwise."""
    ov = _import()
    core = ov.Core()
    return bool(core.get_property(_device(core, device), "INFERENCE_PRECISION_HINT") != ov.Type.f32)


def load(
    path: Path, *, threads: int | None, device: str | None, reduced: bool, cache: Path | None
) -> Backend:
    """Compile an IR (.xml, with its .bin beside it) for `device`: "CPU" (the default) or "GPU"."""
    core = _import().Core()
    name = _device(core, device)
    config: dict[str, Any] = {"PERFORMANCE_HINT": "LATENCY"}
    if not reduced:
        config["INFERENCE_PRECISION_HINT"] = "f32"
    if name == "CPU":
        config["ENABLE_CPU_PINNING"] = False
        if threads:
            config["INFERENCE_NUM_THREADS"] = threads
    try:
        compiled = core.compile_model(str(path), name, config)
    except RuntimeError as error:
        raise EngineError(f"OpenVINO {version()} cannot load {path} on {name}: {error}") from error
    return _Request(compiled.create_infer_request())


class _Request:
    def __init__(self, request: Any) -> None:
        self._request = request

    def __call__(self, frame: NDArray[np.uint8]) -> NDArray[np.uint8]:
        enhanced, checksum = self._request.infer([frame[None]]).to_tuple()
        require_finite(checksum.item())
        result: NDArray[np.uint8] = enhanced[0]
        return result

    def close(self) -> None:
        self._request = None


def _device(core: Any, device: str | None) -> str:
    name = (device or "CPU").upper()
    # Listing the devices loads every plugin, so the default does without it.
    if name != "CPU" and not any(name in (d, d.split(".")[0]) for d in core.available_devices):
        raise UwedgeError(
            f"OpenVINO finds no device {device!r}; it finds {', '.join(core.available_devices)}. "
            "An integrated GPU needs Intel's compute runtime (the package intel-opencl-icd)."
        )
    return name


def _import() -> Any:
    return import_engine("openvino", 'Install it with: pip install "uwedge[openvino]"')
