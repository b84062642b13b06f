"""Writing files that a kill or a power cut never leaves half-written."""

import io
import os
import uuid
from pathlib import Path

import torch

from uwedge.errors import UwedgeError


def save_atomically(payload: object, path: Path) -> None:
    """`torch.save(payload, path)`, so that `path` is the old file or the whole new one.

    Equal payloads give equal bytes, whatever the file is called.
    """
    buffer = io.BytesIO()
    torch.save(payload, buffer)
    write_atomically(buffer.getbuffer(), path)


def write_atomically(data: bytes | memoryview, path: Path) -> None:
    """Replace `path` with `data` in one step, making its folder if need be."""
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UwedgeError(
            f"Cannot write {path}: {error}. Choose an output that is writable and has room."
        ) from error
