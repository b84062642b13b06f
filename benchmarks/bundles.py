"""Exports through the command line, as a user would. All the benchmarks share the bundles."""

import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.cache import Row, cached_row
from benchmarks.setup import Setup
from benchmarks.subjects import Subject
from uwedge import Enhancer, UwedgeError
from uwedge.core.sizes import Size, format_size
from uwedge.export.targets import get_target
from uwedge.runtime.manifest import Manifest, read_manifest

PEAK_MEMORY = Path(__file__).with_name("peak_memory.py")


@dataclass(frozen=True)
class Bundle:
    """An exported bundle."""

    path: Path
    manifest: Manifest
    export: Row
    """Wall-clock `seconds` and `peak_bytes` of the export."""

    def open(self, threads: int, model: str | None = None) -> Enhancer:
        """An `Enhancer` on the engine that runs this target's files on a workstation."""
        engine = get_target(self.manifest.target).workstation_engine
        return Enhancer(self.path, threads=threads, backend=engine, model=model)


def export(
    setup: Setup,
    subject: Subject,
    target: str,
    *,
    size: Size | None = None,
    calibration: str = "lsui",
    precision: str = "auto",
) -> Bundle:
    """The cached bundle for these options, exported first if need be."""
    size = size or subject.network.size
    name = "-".join([subject.name, target, format_size(size), calibration, precision])
    path = setup.cache / "bundles" / name
    arguments = [*subject.source_arguments, "--target", target, "--precision", precision]
    if size != subject.network.size:
        arguments += ["--size", format_size(size)]
    if precision == "fp32":  # Only its picture is checked, so the native-size run can be small.
        arguments += ["--frame", format_size(size)]
    if calibration == "lsui":
        arguments += ["--calibration", str(calibration_folder(setup))]
    record = cached_row(
        path.with_suffix(".json"),
        lambda: _run_export(arguments, path),
        inputs=subject.network.sha256,
        redo=(setup.reexport and path not in setup.exported) or not path.exists(),
    )
    setup.exported.add(path)
    return Bundle(path, read_manifest(path), record)


def calibration_folder(setup: Setup) -> Path:
    """A folder of the LSUI frames that are not kept out."""
    folder = setup.cache / "lsui-calibration"
    folder.mkdir(parents=True, exist_ok=True)
    for path in setup.data.calibration():
        shutil.copyfile(path, folder / path.name)
    return folder


def _run_export(arguments: list[str], out: Path) -> Row:
    print(f"Exporting {out.name}", file=sys.stderr)
    out.parent.mkdir(parents=True, exist_ok=True)
    log = out.with_suffix(".log")
    command = [sys.executable, "-m", "uwedge", "export", *arguments, "--out", str(out)]
    start = time.perf_counter()
    with log.open("w") as file:
        done = subprocess.run(
            [sys.executable, str(PEAK_MEMORY), *command], stdout=subprocess.PIPE, stderr=file
        )
    if done.returncode:
        raise UwedgeError(f"The export of {out.name} failed; see {log}")
    return {"seconds": time.perf_counter() - start, "peak_bytes": int(done.stdout)}
