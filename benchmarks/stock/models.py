"""The stock contenders: converted once in their own environment, and kept on disk."""

import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.cache import Row, cached_row
from benchmarks.setup import ROOT, Setup
from benchmarks.stock.engines import Runner, open_litert, open_onnxruntime, open_openvino
from benchmarks.subjects import Subject
from uwedge import UwedgeError
from uwedge.core.sizes import Size, format_size

STOCK_PYTHON = ROOT / ".venv-stock" / "bin" / "python"
EXACT_FRAMES = 2
"""An f32 model differs from PyTorch only by rounding; a few frames show that it converted."""


@dataclass(frozen=True)
class Stock:
    """One stock model on one engine."""

    name: str
    toolchain: str
    file: str
    precision: str
    open: Callable[[Path, int], Runner]


_open_f32 = partial(open_openvino, f32=True)
STOCK = (
    Stock("NNCF INT8", "openvino", "int8.xml", "int8", open_openvino),
    Stock("NNCF INT8, rest f32", "openvino", "int8.xml", "int8", _open_f32),
    Stock("OpenVINO default", "openvino", "float.xml", "default", open_openvino),
    Stock("OpenVINO f32", "openvino", "float.xml", "f32", _open_f32),
    Stock("LiteRT INT8", "litert", "int8.tflite", "int8", open_litert),
    Stock("LiteRT f32", "litert", "float.tflite", "f32", open_litert),
    Stock("onnxruntime f32", "onnx", "float.onnx", "f32", open_onnxruntime),
)


def contenders(setup: Setup) -> list[Stock]:
    """The stock models that can run with this run's kernels.

    Only OpenVINO can be held to AVX2, and only in f32: its default would still be bf16, which such
    a CPU does not have, and the picture is then garbage.
    """
    return [stock for stock in STOCK if stock.open is _open_f32 or not setup.avx2]


def convert(setup: Setup, subject: Subject, size: Size, toolchain: str) -> Path:
    """The folder of a toolchain's models. One that it cannot make is absent; `log.txt` says why."""
    folder = setup.cache / "stock" / f"{subject.name}-{format_size(size)}-{toolchain}"

    def run() -> Row:
        if not STOCK_PYTHON.exists():
            sys.exit("The stock toolchains are not installed. `make benchmark` installs them.")
        print(f"Converting {folder.name}", file=sys.stderr)
        folder.mkdir(parents=True, exist_ok=True)
        command = [STOCK_PYTHON, "-m", "benchmarks.stock.convert", toolchain, format_size(size)]
        command += [subject.checkpoint, setup.data.root, folder]
        command += ["--model", subject.model] if subject.model else []
        with (folder / "log.txt").open("w") as log:
            if subprocess.call(command, cwd=ROOT, stdout=log, stderr=log):
                raise UwedgeError(f"The stock environment is broken or was stopped; see {log.name}")
        return {}

    cached_row(folder / "conversion.json", run, inputs=subject.network.sha256, redo=False)
    return folder


def open_stock(
    setup: Setup, subject: Subject, size: Size, stock: Stock
) -> tuple[Runner, Row] | None:
    """The loaded model and its fidelity on unseen water; None if its toolchain cannot make it."""
    path = convert(setup, subject, size, stock.toolchain) / stock.file
    if not path.exists():
        return None
    runner = stock.open(path, setup.threads)
    count = EXACT_FRAMES if stock.precision == "f32" else setup.frames
    fidelity = cached_row(
        path.with_name(f"{stock.name} on {count} frames{' with AVX2' * setup.avx2}.json"),
        lambda: subject.fidelity(runner, setup.unseen(size)[:count]),
        inputs=path.stat().st_mtime,
        redo=False,
    )
    return runner, fidelity
