"""The options that all the benchmarks take."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import cv2

from benchmarks import trained
from benchmarks.cache import Row, cached_row
from benchmarks.subjects import CHECKPOINTS, Subject
from tests.support.data import Data, load
from uwedge import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size

ROOT = Path(__file__).resolve().parents[1]
_NETWORKS = (*CHECKPOINTS, trained.NAME)
_OUTSIDE = "NAME=FILE[,FILE.py:CLASS]"


@dataclass(frozen=True)
class Setup:
    """What one run measures, and how."""

    data: Data
    cache: Path
    subjects: Sequence[Subject]
    threads: int = 2
    frames: int = 60
    rounds: int = 7
    avx2: bool = False
    reexport: bool = False
    remeasure: bool = False
    exported: set[Path] = field(default_factory=set)
    """The bundles that this run has used, which `reexport` need not make a second time."""
    failures: list[str] = field(default_factory=list)
    """Why rows are missing from the report."""

    @property
    def variant(self) -> str:
        """Names the threads and kernels, in file names."""
        return f"{self.threads}t" + ("-avx2" if self.avx2 else "")

    def unseen(self, size: Size) -> list[Frame]:
        """The frames of unseen water, at `size`."""
        return [load(path, size) for path in self.data.unseen(self.frames)]

    def row(self, name: str, measure: Callable[[], Row], *inputs: object) -> Row:
        """A saved row of results, measured again if the options or `inputs` have changed."""
        path = self.cache / "rows" / f"{name}-{self.variant}.json"
        print(f"Row {path.stem}", file=sys.stderr)
        stamp = [self.frames, self.rounds, *inputs]
        return cached_row(path, measure, inputs=stamp, redo=self.remeasure)

    def collect(self, measure: Callable[..., Row], cases: Iterable[tuple[Any, ...]]) -> list[Row]:
        """`measure(self, *case)` for each case. One that fails is noted, and the rest still run."""
        rows = []
        for case in cases:
            try:
                rows.append(measure(self, *case))
            except UwedgeError as error:
                print(error, file=sys.stderr)
                self.failures.append(str(error))
        return rows


def make_parser(description: str | None, networks: Sequence[str]) -> argparse.ArgumentParser:
    """A parser of the shared options; `networks` are measured by default."""
    parser = argparse.ArgumentParser(description=description)
    add = parser.add_argument
    add("--data", type=Path, default=ROOT.parent / "shared", help="test images and checkpoints")
    add("--cache", type=Path, default=ROOT / "build" / "benchmarks", help="bundles and results")
    add("--networks", nargs="*", choices=_NETWORKS, default=networks, metavar="NAME",
        help=f"from: {', '.join(_NETWORKS)}")  # fmt: skip
    add("--checkpoint", type=outside, action="append", default=[], metavar=_OUTSIDE,
        help="also measure this network; one that needs its class takes 0..1")  # fmt: skip
    add("--wavenet-model", metavar="FILE.py:CLASS", help="its authors' definition; adds its rows")
    add("--threads", type=positive, default=Setup.threads)
    add("--frames", type=positive, default=Setup.frames, help="frames of unseen water")
    add("--rounds", type=positive, default=Setup.rounds, help="turns of timing for each engine")
    add("--avx2", action="store_true", help="hold OpenVINO to the kernels of a CPU without VNNI")
    add("--reexport", action="store_true", help="export the bundles again")
    add("--remeasure", action="store_true", help="measure the saved rows again")
    return parser


def positive(text: str) -> int:
    """An argument that counts something."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not 1 or more")
    return int(text)


def outside(text: str) -> tuple[str, Path, str | None]:
    """A checkpoint that is not in the test data: its name, its file and its class."""
    found = re.fullmatch(r"([\w-]+)=([^,]+)(?:,(.+\.py):(\w+))?", text)
    if not found or found[1] in _NETWORKS:
        raise argparse.ArgumentTypeError(f"{text} is not {_OUTSIDE}, with a name of its own")
    name, file, source, kind = found.groups()
    return name, Path(file).resolve(), source and f"{Path(source).resolve()}:{kind}"


def start(arguments: argparse.Namespace) -> Setup:
    """Apply the shared options to this process, before any engine is loaded."""
    import torch

    data, cache = arguments.data.resolve(), arguments.cache.resolve()
    if not (data / "checkpoints").is_dir():
        sys.exit(f"{data} holds no test data. docs/benchmarks.md gives the layout for --data.")
    if arguments.avx2:
        os.environ["ONEDNN_MAX_CPU_ISA"] = "AVX2"
    torch.set_num_threads(arguments.threads)
    cv2.setNumThreads(arguments.threads)
    subjects = []
    for name in arguments.networks:
        model = arguments.wavenet_model if name == "deep-wavenet" else None
        if name == "deep-wavenet" and not model:
            print("Deep WaveNet is left out: it needs --wavenet-model.", file=sys.stderr)
        elif name == trained.NAME:
            subjects.append(Subject(name, trained.checkpoint(Data(data), cache), cache))
        else:
            subjects.append(Subject(name, data / "checkpoints" / CHECKPOINTS[name], cache, model))
    subjects += [Subject(name, file, cache, model) for name, file, model in arguments.checkpoint]
    names = ("threads", "frames", "rounds", "avx2", "reexport", "remeasure")
    setup = Setup(Data(data), cache, subjects, **{name: getattr(arguments, name) for name in names})
    # A self-test must not be remembered from other kernels, nor fill the user's own cache.
    os.environ["XDG_CACHE_HOME"] = str(cache / "device" / setup.variant)
    return setup
