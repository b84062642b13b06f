"""TensorRT 8.5 to 11: builds an engine from a `jetson` bundle on the device, and runs it."""

from __future__ import annotations

import functools
import logging
import weakref
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from uwedge.runtime.backends.base import (
    Backend,
    EngineError,
    MissingEngineError,
    import_engine,
    require_device,
    require_finite,
)
from uwedge.runtime.backends.compiled import CacheEntry
from uwedge.runtime.backends.cuda import Cuda
from uwedge.runtime.backends.float_weights import with_float_weights

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Before version 11, TensorRT picks each layer's precision itself. These prefixes of node names
# carry the file's own choices to the builder.
FULL_PREFIX = "f32/"
HALF_PREFIX = "f16/"

_UNNAMED = "(Unnamed Layer"
_OLDEST = (8, 5)  # the first with uint8 inputs and outputs
# The builder's default is all of the GPU's memory, which on a Jetson is the system's: 4 GB or more.
_WORKSPACE_BYTES = 2**30
_PREVIEW = 'Without a Jetson, preview it with backend="onnxruntime" (--backend onnxruntime).'
_log = logging.getLogger(__name__)


def version() -> str:
    """The installed version."""
    return str(_import().__version__)


def has_reduced(device: str | None) -> bool:
    """Float layers may use TF32, and before version 11 also FP16."""
    _import()
    return True


def load(
    path: Path, *, threads: int | None, device: str | None, reduced: bool, cache: Path | None
) -> Backend:
    """Load the engine for an .onnx file from `cache`, or build it, which can take minutes."""
    trt = _import()
    require_device("tensorrt", device, "GPU")
    cuda = Cuda()
    try:
        runtime = trt.Runtime(_logger(trt))
        system = [trt.__version__, *cuda.describe()]
        entry = cache and CacheEntry(cache, [path], [*system, reduced])
        plan = entry.read() if entry else None
        engine = runtime.deserialize_cuda_engine(plan) if plan else None
        if engine is None:
            plan = _build(trt, path, reduced, CacheEntry(cache, [], system) if cache else None)
            engine = runtime.deserialize_cuda_engine(plan)
            _require(engine is not None, f"load the engine that it built from {path}")
            if entry:
                entry.write(plan)
        floats = engine.get_tensor_dtype("enhanced") == trt.float32
        return _Context(cuda, engine, np.dtype(np.float32 if floats else np.uint8))
    except BaseException as error:
        cuda.close()
        if isinstance(error, (OSError, ValueError)):
            raise EngineError(f"TensorRT cannot load {path}: {error}") from error
        raise


def _build(trt: Any, path: Path, reduced: bool, timings: CacheEntry | None) -> bytes:
    """`timings` keeps the speed of each kernel tried, which later builds need not measure again."""
    _log.warning("Building a TensorRT engine for %s. This can take several minutes.", path)
    major = _release(trt)[0]
    builder = trt.Builder(_logger(trt))
    flags = 1 << int(trt.NetworkDefinitionCreationFlag.EXPLICIT_BATCH) if major < 10 else 0
    network = builder.create_network(flags)
    parser = trt.OnnxParser(network, _logger(trt))  # owns the weights until the build is done
    if not parser.parse(with_float_weights(path.read_bytes())):
        reasons = "; ".join(str(parser.get_error(i)) for i in range(parser.num_errors))
        raise EngineError(f"TensorRT {trt.__version__} cannot read {path}: {reasons}")
    config = builder.create_builder_config()
    config.set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, _WORKSPACE_BYTES)
    timing_cache = config.create_timing_cache((timings and timings.read()) or b"")
    config.set_timing_cache(timing_cache, ignore_mismatch=False)
    if not reduced:
        config.clear_flag(trt.BuilderFlag.TF32)
    if major < 11:
        _allow_precisions(trt, network, config, reduced)
    plan = builder.build_serialized_network(network, config)
    _require(plan is not None, f"build an engine from {path}")
    if timings:
        timings.write(bytes(timing_cache.serialize()))
    return bytes(plan)


def _allow_precisions(trt: Any, network: Any, config: Any, reduced: bool) -> None:
    layers = [network.get_layer(i) for i in range(network.num_layers)]
    if any(layer.type == trt.LayerType.DEQUANTIZE for layer in layers):
        config.set_flag(trt.BuilderFlag.INT8)
    if reduced or any(layer.name.startswith(HALF_PREFIX) for layer in layers):
        config.set_flag(trt.BuilderFlag.FP16)
        config.set_flag(trt.BuilderFlag.OBEY_PRECISION_CONSTRAINTS)
        arithmetic = (trt.LayerType.ELEMENTWISE, trt.LayerType.REDUCE, trt.LayerType.UNARY)
        for layer, following in zip(layers, [*layers[1:], layers[-1]]):
            # The parser writes a sum of squares as a layer with no name, then the named sum.
            is_square = layer.name.startswith(_UNNAMED) and following.type == trt.LayerType.REDUCE
            name = following.name if is_square else layer.name
            if name.startswith(FULL_PREFIX) and layer.type in arithmetic:
                layer.precision = trt.float32
                layer.set_output_type(0, trt.float32)


class _Context:
    def __init__(self, cuda: Cuda, engine: Any, output: np.dtype[Any]) -> None:
        self._cuda, self._output = cuda, output
        self._context = engine.create_execution_context()  # keeps the engine and runtime alive
        _require(self._context is not None, "create an execution context")
        self._shapes = {n: tuple(engine.get_tensor_shape(n))[1:] for n in ("frame", "enhanced")}
        self._checksum = np.zeros(1, np.float32)
        sizes = {name: int(np.prod(shape)) for name, shape in self._shapes.items()}
        sizes["enhanced"] *= output.itemsize
        sizes["checksum"] = self._checksum.nbytes
        self._addresses = {name: cuda.allocate(size) for name, size in sizes.items()}
        for name, address in self._addresses.items():
            _require(self._context.set_tensor_address(name, address), f"bind the tensor {name!r}")
        self._free = weakref.finalize(self, cuda.close)

    def __call__(self, frame: NDArray[np.uint8]) -> NDArray[Any]:
        # The copy is by raw address, so nothing after this would notice a wrong frame.
        if frame.shape != self._shapes["frame"] or frame.dtype != np.uint8:
            raise ValueError(f"expected uint8 {self._shapes['frame']}: {frame.dtype} {frame.shape}")
        _require(self._context is not None, "run a model that is closed")
        frame = np.ascontiguousarray(frame)
        enhanced = np.empty(self._shapes["enhanced"], self._output)
        self._cuda.upload(self._addresses["frame"], frame)
        _require(self._context.execute_async_v3(self._cuda.stream), "run the engine")
        self._cuda.download(enhanced, self._addresses["enhanced"])
        self._cuda.download(self._checksum, self._addresses["checksum"])
        self._cuda.wait()
        require_finite(self._checksum.item())
        return enhanced

    def close(self) -> None:
        self._context = None
        self._free()


def _require(succeeded: bool, action: str) -> None:
    if not succeeded:
        raise EngineError(f"TensorRT could not {action}. Its own messages are on standard error.")


@functools.lru_cache(maxsize=None)
def _logger(trt: Any) -> Any:
    """TensorRT keeps the first logger it is given for the life of the process."""
    return trt.Logger(trt.Logger.ERROR)


def _release(trt: Any) -> tuple[int, ...]:
    return tuple(int(part) for part in trt.__version__.split(".")[:2])


def _import() -> Any:
    trt = import_engine(
        "tensorrt",
        "On a Jetson it comes with JetPack (sudo apt install nvidia-jetpack); a virtual "
        f"environment sees it only if made with --system-site-packages. {_PREVIEW}",
    )
    if _release(trt) < _OLDEST:
        raise MissingEngineError(
            f"TensorRT {trt.__version__} is installed, and uwedge needs 8.5 or later. "
            f"Install JetPack 5.1 or later. {_PREVIEW}"
        )
    return trt
