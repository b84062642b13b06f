"""LiteRT, or its predecessor tflite-runtime: runs `raspberry-pi` bundles in XNNPACK."""

from __future__ import annotations

import ctypes
import importlib.util
import os
import sys
import weakref
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from uwedge.core.stderr import filter_stderr
from uwedge.runtime.backends.base import (
    Backend,
    EngineError,
    MissingEngineError,
    import_engine,
    require_device,
    require_finite,
)

if TYPE_CHECKING:
    from numpy.typing import NDArray

_SIGN = np.uint8(0x80)
"""Flipping this bit turns a frame's bytes into the model's int8 values, and back."""
_STARTUP_LINE = b"INFO: Created TensorFlow Lite XNNPACK delegate for CPU."


def version() -> str:
    """The installed version."""
    return str(sys.modules[_import().__package__].__version__)


def has_reduced(device: str | None) -> bool:
    """Float layers are always f32 here."""
    return False


def load(
    path: Path, *, threads: int | None, device: str | None, reduced: bool, cache: Path | None
) -> Backend:
    """Load a .tflite file."""
    engine = _import()
    require_device("litert", device, "CPU")
    threads = threads or _cores()
    try:
        # From memory, not mapped: replacing the bundle must not change a running model.
        content = path.read_bytes()
        with filter_stderr(_STARTUP_LINE):
            delegates = _int8_delegates(engine, threads)
            model = engine.Interpreter(
                model_content=content, num_threads=threads, experimental_delegates=delegates
            )
            model.allocate_tensors()
    except (OSError, RuntimeError, ValueError) as error:
        raise EngineError(f"LiteRT {version()} cannot load {path}: {error}") from error
    return _Model(model)


class _Model:
    def __init__(self, interpreter: Any) -> None:
        self._interpreter = interpreter
        self._frame = interpreter.get_input_details()[0]["index"]
        outputs = interpreter.get_output_details()
        self._enhanced, *self._checksums = (out["index"] for out in outputs)
        self._returns_floats = outputs[0]["dtype"] == np.float32

    def __call__(self, frame: NDArray[np.uint8]) -> NDArray[Any]:
        np.bitwise_xor(frame, _SIGN, out=self._bytes(self._frame))
        self._interpreter.invoke()
        for index in self._checksums:
            require_finite(float(self._interpreter.get_tensor(index).sum()))
        if self._returns_floats:
            return np.asarray(self._interpreter.get_tensor(self._enhanced)[0])
        return self._bytes(self._enhanced) ^ _SIGN

    def _bytes(self, index: int) -> NDArray[np.uint8]:
        """The engine's own memory. It refuses to run while such a view is alive."""
        view: NDArray[np.uint8] = self._interpreter.tensor(index)()[0].view(np.uint8)
        return view

    def close(self) -> None:
        self._interpreter = None


class _DelegateOptions(ctypes.Structure):
    """TfLiteXNNPackDelegateOptions. The fields after `flags` vary by release; zero is off."""

    _fields_ = (
        ("num_threads", ctypes.c_int32),
        ("flags", ctypes.c_uint32),
        ("rest", ctypes.c_void_p * 8),
    )


def _int8_delegates(engine: Any, threads: int) -> list[_Int8Delegate]:
    """What tflite-runtime needs to run INT8 in XNNPACK; LiteRT needs nothing.

    The 64-bit wheels hold the INT8 kernels, but create their default delegate without the flag
    that enables them. The 32-bit Arm wheels have no XNNPACK at all.
    """
    if engine.__package__ != "tflite_runtime":
        return []
    library = ctypes.CDLL(engine._interpreter_wrapper.__file__)
    has_xnnpack = hasattr(library, "TfLiteXNNPackDelegateCreate")
    return [_Int8Delegate(library, threads)] if has_xnnpack else []


class _Int8Delegate:
    """An XNNPACK delegate made through the library's C interface, with that flag."""

    _SIGNED_8_BIT = 1

    def __init__(self, library: ctypes.CDLL, threads: int) -> None:
        library.TfLiteXNNPackDelegateCreate.restype = ctypes.c_void_p
        options = _DelegateOptions(threads, self._SIGNED_8_BIT)
        self._pointer: int = library.TfLiteXNNPackDelegateCreate(ctypes.byref(options))
        if not self._pointer:
            raise EngineError(f"tflite-runtime {version()} cannot start XNNPACK on this processor.")
        delete = weakref.finalize(
            self, library.TfLiteXNNPackDelegateDelete, ctypes.c_void_p(self._pointer)
        )
        # The interpreter keeps this object alive, and at exit may still be using the delegate.
        delete.atexit = False

    def _get_native_delegate_pointer(self) -> int:
        return self._pointer


def _cores() -> int:
    """The cores that this process may use. The engine's own default is one thread."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _import() -> Any:
    installed = [
        name for name in ("ai_edge_litert", "tflite_runtime") if importlib.util.find_spec(name)
    ]
    if installed == ["tflite_runtime"] and int(np.__version__.partition(".")[0]) >= 2:
        # It would import, and then print a traceback for each model that it failed to load.
        raise MissingEngineError(
            f"tflite-runtime needs numpy 1, and numpy {np.__version__} is installed. Run: "
            'pip install "numpy<2" "opencv-python-headless<4.12"'
        )
    return import_engine(
        f"{installed[0] if installed else 'ai_edge_litert'}.interpreter",
        "Install it with: pip install ai-edge-litert. On a 32-bit system, in a clone of uwedge: "
        'pip install ".[tflite-runtime]"',
    )
