"""Writing files that a kill or a power cut never leaves half-written."""

import io
import os
import uuid
from pathlib import Path

import torch

from uwedge.errors import UwedgeError


def save_atomically(payload: object, path: Path) -> None:
    """`torch.save(payload, path)`, so that `path` is the old file or the whole new one."""
    write_atomically(serialise(payload), path)


def serialise(payload: object) -> memoryview:
    """What `torch.save` writes. Unlike a saved file, it does not depend on the file's name."""
    buffer = io.BytesIO()
    torch.save(payload, buffer)
    return buffer.getbuffer()


def write_atomically(data: bytes | memoryview, path: Path, scratch: Path | None = None) -> None:
    """Replace `path` with `data` in one step, making its folder if need be.

    The unfinished file lies in `scratch`, a folder on the same disk, or else beside `path`.
    """
    partial = (scratch or path.parent) / f".{uuid.uuid4().hex}.partial"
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
