"""OpenVINO on a CPU, an integrated GPU or an NPU: runs `intel` bundles."""

from __future__ import annotations

import contextlib
import io
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uwedge.runtime.backends.base import (
    Backend,
    DeviceError,
    EngineError,
    import_engine,
    require_finite,
)
from uwedge.runtime.backends.compiled import CacheEntry

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def version() -> str:
    """The installed version."""
    return str(import_openvino().__version__).split("-")[0]


def has_reduced(device: str | None) -> bool:
    """Whether `device` computes in bf16 or f16 unless told otherwise, and can be told."""
    ov = import_openvino()
    core = ov.Core()
    name = _device(core, device)
    return _has_f32(name) and core.get_property(name, "INFERENCE_PRECISION_HINT") != ov.Type.f32


def load(
    path: Path, *, threads: int | None, device: str | None, reduced: bool, cache: Path | None
) -> Backend:
    """Compile an IR (.xml, with its .bin beside it) for `device`: "CPU" (default), "GPU", "NPU"."""
    core = import_openvino().Core()
    name = _device(core, device)
    config: dict[str, Any] = {"PERFORMANCE_HINT": "LATENCY"}
    if not reduced and _has_f32(name):
        config["INFERENCE_PRECISION_HINT"] = "f32"
    if name == "CPU":
        # Pinned threads cannot move off a core that another program needs.
        config["ENABLE_CPU_PINNING"] = False
        if threads:
            config["INFERENCE_NUM_THREADS"] = threads
    try:
        return _Request(_compile(core, path, name, config, cache).create_infer_request())
    except (RuntimeError, OSError) as error:
        raise EngineError(f"OpenVINO {version()} cannot load {path} on {name}: {error}") from error


def _has_f32(device: str) -> bool:
    """An NPU computes float layers in f16 only, and refuses to be asked for f32."""
    return not device.startswith("NPU")


def _compile(core: Any, path: Path, device: str, config: dict[str, Any], cache: Path | None) -> Any:
    if cache is None:
        return core.compile_model(str(path), device, config)
    hardware = [
        core.get_property(device, key) for key in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")
    ]
    settings = [import_openvino().__version__, device, *hardware, config]
    entry = CacheEntry(cache, [path, path.with_suffix(".bin")], settings)
    stored = entry.read()
    if stored is not None:
        with contextlib.suppress(RuntimeError):  # a new GPU driver refuses the old one's kernels
            return core.import_model(stored, device, config)
    compiled = core.compile_model(str(path), device, config)
    stream = io.BytesIO()
    compiled.export_model(stream)
    entry.write(stream.getvalue())
    return compiled


class _Request:
    def __init__(self, request: Any) -> None:
        self._request = request
        # Views of the request's own buffers: passing arrays to `infer` costs more than copying.
        self._frame = request.get_input_tensor(0).data[0]
        self._enhanced = request.get_output_tensor(0).data[0]
        self._checksum = request.get_output_tensor(1).data

    def __call__(self, frame: NDArray[np.uint8]) -> NDArray[Any]:
        self._frame[...] = frame
        try:
            self._request.infer(share_outputs=True)
        except RuntimeError as error:
            raise EngineError(f"OpenVINO failed to run the model: {error}") from error
        require_finite(self._checksum.item())
        result: NDArray[Any] = self._enhanced.copy()
        return result

    def close(self) -> None:
        self._request = self._frame = self._enhanced = self._checksum = None


def _device(core: Any, device: str | None) -> str:
    name = (device or "CPU").upper()
    # Listing the devices loads every plugin, so the default does without it.
    if name != "CPU" and not any(name in (d, d.split(".")[0]) for d in core.available_devices):
        raise DeviceError(
            f"OpenVINO finds no device {device!r}; it finds {', '.join(core.available_devices)}. "
            "An integrated GPU needs Intel's compute runtime (the package intel-opencl-icd)."
        )
    return name


def import_openvino() -> Any:
    """The `openvino` module."""
    return import_engine("openvino", "Install it with: pip install openvino")
