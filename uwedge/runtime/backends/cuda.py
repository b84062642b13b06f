"""The few CUDA runtime calls that TensorRT needs, through the library that JetPack installs."""

from __future__ import annotations

import ctypes
import ctypes.util
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_void_p
from typing import TYPE_CHECKING, Any

from uwedge.runtime.backends.base import EngineError, MissingEngineError

if TYPE_CHECKING:
    from numpy.typing import NDArray

_SIGNATURES: dict[str, list[Any]] = {
    "cudaDeviceGetAttribute": [POINTER(c_int), c_int, c_int],
    "cudaFree": [c_void_p],
    "cudaGetErrorString": [c_int],
    "cudaMalloc": [POINTER(c_void_p), c_size_t],
    "cudaMemcpyAsync": [c_void_p, c_void_p, c_size_t, c_int, c_void_p],
    "cudaRuntimeGetVersion": [POINTER(c_int)],
    "cudaStreamCreate": [POINTER(c_void_p)],
    "cudaStreamDestroy": [c_void_p],
    "cudaStreamSynchronize": [c_void_p],
}
_HOST_TO_DEVICE, _DEVICE_TO_HOST = 1, 2
_CAPABILITY_MAJOR, _CAPABILITY_MINOR, _MULTIPROCESSORS = 75, 76, 16


class Cuda:
    """One stream on the first GPU, and the memory allocated through it."""

    def __init__(self) -> None:
        try:
            self._library = ctypes.CDLL(ctypes.util.find_library("cudart") or "libcudart.so")
        except OSError as error:
            raise MissingEngineError(
                f"The CUDA runtime cannot be loaded ({error}). "
                "On a Jetson, install it with: sudo apt install nvidia-jetpack"
            ) from error
        for name, arguments in _SIGNATURES.items():
            getattr(self._library, name).argtypes = arguments
        self._library.cudaGetErrorString.restype = c_char_p
        self._allocations: list[int] = []
        self.stream = self._query("cudaStreamCreate", c_void_p())

    def describe(self) -> list[int]:
        """What an engine is tied to: CUDA's version, compute capability and multiprocessors."""
        return [self._query("cudaRuntimeGetVersion", c_int())] + [
            self._query("cudaDeviceGetAttribute", c_int(), attribute, 0)
            for attribute in (_CAPABILITY_MAJOR, _CAPABILITY_MINOR, _MULTIPROCESSORS)
        ]

    def allocate(self, size: int) -> int:
        """The address of `size` bytes on the GPU, which last until `close`."""
        self._allocations.append(self._query("cudaMalloc", c_void_p(), size))
        return self._allocations[-1]

    def upload(self, address: int, array: NDArray[Any]) -> None:
        """Queue a copy of a C-contiguous array to the GPU."""
        self._copy(address, array.ctypes.data, array.nbytes, _HOST_TO_DEVICE)

    def download(self, array: NDArray[Any], address: int) -> None:
        """Queue a copy from the GPU into a C-contiguous array."""
        self._copy(array.ctypes.data, address, array.nbytes, _DEVICE_TO_HOST)

    def wait(self) -> None:
        """Return once everything queued is done."""
        self._call("cudaStreamSynchronize", self.stream)

    def close(self) -> None:
        """Free everything. Statuses are ignored: after a GPU fault each call repeats that fault."""
        while self._allocations:
            self._library.cudaFree(self._allocations.pop())
        if self.stream:
            self._library.cudaStreamDestroy(self.stream)
            self.stream = 0

    def _copy(self, destination: int, source: int, size: int, direction: int) -> None:
        self._call("cudaMemcpyAsync", destination, source, size, direction, self.stream)

    def _query(self, name: str, result: c_int | c_void_p, *arguments: int) -> int:
        self._call(name, byref(result), *arguments)
        return result.value or 0

    def _call(self, name: str, *arguments: object) -> None:
        status = getattr(self._library, name)(*arguments)
        if status:
            reason = self._library.cudaGetErrorString(status).decode()
            raise EngineError(f"CUDA error {status} in {name}: {reason}.")
