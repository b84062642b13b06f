"""The containers that `torch.save` writes, read without torch's loaders.

`torch.load(weights_only=True)` refuses a file over one foreign config object, and its other modes
run the pickle.
"""

import io
import zipfile
from dataclasses import dataclass
from typing import Any

import torch

from uwedge.core.errors import UwedgeError
from uwedge.networks.formats.unpickling import kind, record

_LEGACY_MAGIC = 0x1950A86A20F9469CFC6C
_DTYPES = {
    "FloatStorage": torch.float32,
    "HalfStorage": torch.float16,
    "BFloat16Storage": torch.bfloat16,
    "DoubleStorage": torch.float64,
    "LongStorage": torch.int64,
    "IntStorage": torch.int32,
    "ShortStorage": torch.int16,
    "CharStorage": torch.int8,
    "ByteStorage": torch.uint8,
    "BoolStorage": torch.bool,
    "ComplexFloatStorage": torch.complex64,
    "ComplexDoubleStorage": torch.complex128,
}


@dataclass(eq=False)
class _Storage:
    """The bytes behind tensors. A non-zip file supplies them only after its pickle."""

    type_name: str
    data: bytearray

    @property
    def dtype(self) -> torch.dtype:
        if self.type_name not in _DTYPES:
            raise UwedgeError(
                f"The checkpoint holds quantized or unusual tensors ({self.type_name!r}). "
                "Use the float checkpoint: uwedge does the quantizing."
            )
        return _DTYPES[self.type_name]


class _Storages(dict[str, _Storage]):
    def resolve(self, reference: tuple[Any, ...]) -> Any:
        """What a pickle's reference to data outside it stands for."""
        if reference[0] == "module":  # A class, with its source text beside it.
            return reference[1]
        _, storage_type, key, _device, _count, *view = reference
        storage = self.setdefault(key, _Storage(kind(storage_type()), bytearray()))
        return storage, view[0][1] if view and view[0] else 0


def read_zip(data: bytes) -> Any:
    """The recorded object of a file saved by PyTorch 1.6 or later."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    folder = archive.namelist()[0].partition("/")[0]
    if (
        f"{folder}/byteorder" in archive.namelist()
        and archive.read(f"{folder}/byteorder") == b"big"
    ):
        raise UwedgeError("The checkpoint is big-endian. Save it again on an x86 or ARM machine.")
    storages = _Storages()
    saved = record(io.BytesIO(archive.read(f"{folder}/data.pkl")), storages.resolve)
    for key, storage in storages.items():
        storage.data += archive.read(f"{folder}/data/{key}")
    return saved


def read_stream(data: bytes) -> Any:
    """The recorded object of a non-zip `torch.save` file, or of a plain pickle."""
    file = io.BytesIO(data)
    first = record(file)
    if first != _LEGACY_MAGIC:
        return first
    _protocol, _platform = record(file), record(file)
    storages = _Storages()
    saved = record(file, storages.resolve)
    for key in record(file):
        length = int.from_bytes(file.read(8), "little") * storages[key].dtype.itemsize
        storages[key].data += file.read(length)
        if len(storages[key].data) < length:
            raise EOFError("the file ends inside a tensor")
    return saved


def as_tensor(value: Any) -> torch.Tensor | None:
    """The CPU tensor that a recorded value stands for, or None if it is something else."""
    match kind(value):
        case "_rebuild_tensor" | "_rebuild_tensor_v2" | "_rebuild_tensor_v3" | "_rebuild_qtensor":
            return _view(*value.args[:4])
        case "_rebuild_parameter" | "_rebuild_parameter_with_state" | "Parameter":
            return as_tensor((value.args or value.state)[0])
        case "_rebuild_from_type_v2":
            rebuild, _subclass, args, _state = value.args
            return as_tensor(rebuild(*args))
    return None


def _view(source: Any, offset: int, shape: Any, strides: Any) -> torch.Tensor:
    if kind(source) == "_load_from_bytes":  # `pickle.dump` nests a whole file for each storage.
        nested = source.args[0]
        source = read_stream(nested.args[0].encode("latin1") if kind(nested) else nested)
    storage, start = source
    if not storage.data and 0 in shape:
        return torch.empty(shape, dtype=storage.dtype)
    flat = torch.frombuffer(storage.data, dtype=storage.dtype)
    return flat.as_strided(shape, strides, start + offset)
