"""Writing files that a kill or a power cut never leaves half-written."""

import io
from pathlib import Path

import torch

from uwedge.core.files import atomic_write


def save_atomically(payload: object, path: Path) -> None:
    """`torch.save(payload, path)`, so that `path` is the old file or the whole new one."""
    write_atomically(serialise(payload), path)


def serialise(payload: object) -> memoryview:
    """What `torch.save` writes. Unlike a saved file, it does not depend on the file's name."""
    buffer = io.BytesIO()
    torch.save(payload, buffer)
    return buffer.getbuffer()


def write_atomically(data: bytes | memoryview, path: Path) -> None:
    """Replace `path` with `data` in one step, making its folder if need be."""
    with atomic_write(path) as partial:
        partial.write_bytes(data)
