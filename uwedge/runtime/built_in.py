"""The model that ships with uwedge: one checkpoint, and a ready bundle of it for each engine."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from uwedge.errors import UwedgeError
from uwedge.runtime.backends import MissingEngineError, engine_version

FOLDER = Path(__file__).parents[1] / "default"
CHECKPOINT = FOLDER / "default.pt"
TARGETS = {
    "openvino": "intel",
    "litert": "raspberry-pi",
    "onnxruntime": "cpu",
    # Last, because it takes minutes to build an engine for so small a gain.
    "tensorrt": "jetson",
}
"""The target whose bundle each engine runs, in order of preference."""


def built_in_bundle(backend: str | None = None) -> Path:
    """The built-in model's bundle for `backend`, or else for the best engine that is installed."""
    if backend is not None:
        if backend not in TARGETS:
            raise UwedgeError(
                f"There is no back end {backend!r}. Choose one of: {', '.join(TARGETS)}."
            )
        return FOLDER / TARGETS[backend]
    for engine, target in TARGETS.items():
        with suppress(MissingEngineError):
            engine_version(engine)
            return FOLDER / target
    raise MissingEngineError(
        "The built-in model needs an engine, and none can be imported. Install one: "
        "pip install onnxruntime (or openvino on Intel, or ai-edge-litert on a Raspberry Pi)."
    )
