"""Identifying a file's format from its content, because extensions are unreliable."""

import io
import zipfile
from enum import StrEnum
from pathlib import Path

from uwedge.core.errors import UwedgeError
from uwedge.networks.formats import tensorflow

MAX_BYTES = 2**31 - 1  # The most that an ONNX graph can hold.

_ACCEPTED = "uwedge reads PyTorch checkpoints, safetensors, TorchScript and ONNX."
_KERAS = "Convert it to ONNX with tf2onnx, then export the .onnx file with --input-range."
_COMPILED = "Export from the PyTorch checkpoint or the float ONNX file that it was made from."
_UNPACK = "Unpack it, and give the checkpoint inside."
_SIGNATURES = (
    (0, b"\x89HDF", f"a Keras or HDF5 file. {_KERAS}"),
    (
        0,
        b"version https://git-lfs",
        "a Git LFS pointer, not the weights. Run `git lfs pull` in its repository, or download "
        "the file with its page's Download button.",
    ),
    (4, b"TFL3", f"a TensorFlow Lite model. {_COMPILED}"),
    (0, b"ftrt", f"a TensorRT engine. {_COMPILED}"),
    (0, b"\x1f\x8b", f"a gzip archive. {_UNPACK}"),
    (0, b"Rar!", f"a RAR archive. {_UNPACK}"),
    (0, b"7z\xbc\xaf", f"a 7-Zip archive. {_UNPACK}"),
    (
        257,
        b"ustar",
        f"a tar archive. {_UNPACK} If PyTorch 0.1 wrote it, it can be read only by running code "
        "from it: if you trust it, load it with torch and save its state dict again.",
    ),
    (0, b"\x89PNG", f"a PNG image. {_ACCEPTED}"),
    (0, b"\xff\xd8\xff", f"a JPEG image. {_ACCEPTED}"),
)


class Format(StrEnum):
    """The formats that uwedge reads."""

    ZIP = "PyTorch"
    STREAM = "PyTorch (non-zip)"
    SAFETENSORS = "safetensors"
    TORCHSCRIPT = "TorchScript"
    ONNX = "ONNX"


def read_bytes(path: Path) -> bytes:
    """The content of a checkpoint file of at most `MAX_BYTES`."""
    tensorflow.refuse_by_name(path)
    if not path.is_file():
        found = "is not a file" if path.exists() else "does not exist"
        raise UwedgeError(f"{path} {found}. Give a checkpoint file: {_ACCEPTED}")
    _check_length(path, path.stat().st_size)
    try:
        return path.read_bytes()
    except OSError as error:
        raise UwedgeError(f"Cannot read {path}: {error.strerror}.") from error


def identify(path: Path, data: bytes) -> Format:
    """The format of `data`, or an error that says what the file at `path` is instead."""
    if data[8:10] == b'{"' and data[4:8] == bytes(4):
        return Format.SAFETENSORS
    if data.startswith(b"PK\x03\x04"):
        return _identify_zip(path, zipfile.ZipFile(io.BytesIO(data)))
    if data.startswith(b"\x80"):
        return Format.STREAM
    if data.startswith(b"\x08"):  # Protocol buffers field 1: the IR version.
        return Format.ONNX
    tensorflow.refuse_by_content(path, data)
    for offset, signature, what in _SIGNATURES:
        if data.startswith(signature, offset):
            raise UwedgeError(f"{path} is {what}")
    if not data:
        raise UwedgeError(f"{path} is empty. Download or copy it again.")
    if any(tag in data[:2048].lower() for tag in (b"<!doctype html", b"<html", b"<head")):
        raise UwedgeError(
            f"{path} is an HTML web page, saved in place of the download. Open the link in a "
            "browser and download the file itself (on GitHub, with the Raw button)."
        )
    raise UwedgeError(f"{path} is not a checkpoint: it starts with {data[:16]!r}. {_ACCEPTED}")


def _identify_zip(path: Path, archive: zipfile.ZipFile) -> Format:
    _check_length(path, sum(member.file_size for member in archive.infolist()))
    records = {name.partition("/")[2] for name in archive.namelist()}
    if "constants.pkl" in records:
        return Format.TORCHSCRIPT
    if "data.pkl" in records:
        return Format.ZIP
    if "model.weights.h5" in archive.namelist():
        raise UwedgeError(f"{path} is a Keras model. {_KERAS}")
    if records & {"archive_format", ".data/extern_modules"}:
        raise UwedgeError(
            f"{path} is a torch.export or torch.package archive, which can be read only by "
            "running code from it. Save the network's state dict, or export it to ONNX."
        )
    raise UwedgeError(f"{path} is a zip archive, not a checkpoint. {_UNPACK}")


def _check_length(path: Path, length: int) -> None:
    if length > MAX_BYTES:
        raise UwedgeError(
            f"{path} holds {length / 2**30:.1f} GiB, and the limit is 2 GiB. "
            "Save the network's state dict alone, without optimizer state."
        )
