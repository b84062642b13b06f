"""`make kernels`: compile the pipelines into one small library for each platform.

The libraries call nothing, not even the C library, so each runs on any release of its system. The
same Halide and Zig always give the same bytes.

    python -m uwedge.runtime.kernel.source [FOLDER [LIBRARY ...]]
"""

from __future__ import annotations

import re
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import halide as hl

from uwedge.runtime.kernel.interface import FAST_LAYOUTS, FOLDER, VARIANTS
from uwedge.runtime.kernel.source.apply import Apply
from uwedge.runtime.kernel.source.downscale import Columns, Rows
from uwedge.runtime.kernel.source.numbers import Fixed, Float

_AVX2 = "sse41-avx-f16c-fma-avx2"
LIBRARIES = {
    "linux-x86_64-avx2.so": (f"x86-64-linux-{_AVX2}", "x86_64-linux-gnu"),
    "linux-x86_64.so": ("x86-64-linux-sse41", "x86_64-linux-gnu"),
    "linux-arm64.so": ("arm-64-linux", "aarch64-linux-gnu"),
    "linux-armv7.so": ("arm-32-linux", "arm-linux-gnueabihf"),
    "windows-x86_64-avx2.dll": (f"x86-64-windows-{_AVX2}", "x86_64-windows-gnu"),
    "windows-x86_64.dll": ("x86-64-windows-sse41", "x86_64-windows-gnu"),
    "darwin-x86_64.dylib": ("x86-64-osx-sse41", "x86_64-macos.11.0"),
    "darwin-arm64.dylib": ("arm-64-osx", "aarch64-macos.11.0"),
}
"""Each file's target, for Halide and for Zig's linker."""


def pipelines() -> dict[str, Apply | Rows | Columns]:
    """Every function of a library, by name."""
    found: dict[str, Apply | Rows | Columns] = {"columns": Columns()}
    for numbers in (Fixed(), Float()):
        bits = numbers.sample.bits()
        found[f"rows_{bits}"] = Rows(numbers.sample)
        for layout in (*FAST_LAYOUTS, "gray"):
            for variant in VARIANTS if bits == 8 and layout in FAST_LAYOUTS else ["all"]:
                found[f"{layout}_{bits}_{variant}"] = Apply(layout, numbers, VARIANTS[variant])
    return found


def build(folder: Path, library: str) -> None:
    """Write one of `LIBRARIES` into `folder`."""
    halide_target, zig_target = LIBRARIES[library]
    # Halide's checks of every buffer's bounds stay in. Its runtime, with its threads, stays out.
    target = hl.Target(f"{halide_target}-no_runtime-no_bounds_query")
    with tempfile.TemporaryDirectory() as temporary:
        work, names = Path(temporary), []
        for name, pipeline in pipelines().items():
            pipeline.output.compile_to_object(
                str(work / f"{name}.o"), pipeline.inputs, name, target
            )
            names.append(name)
        objects = b"".join((work / f"{name}.o").read_bytes() for name in names)
        (work / "support.c").write_text(_support(objects))
        (work / "exports.def").write_text("\n".join(["EXPORTS", *names]))
        options = {
            ".so": ["-nostdlib", "-Wl,-z,defs", "-Wl,-z,noexecstack"],
            ".dll": ["exports.def"],
            ".dylib": [],
        }[Path(library).suffix]
        command = [sys.executable, "-m", "ziglang", "cc", "-target", zig_target, "-shared", "-Os"]
        command += ["-s", "-fvisibility=hidden", "-fno-builtin", "-o", library, "support.c"]
        subprocess.run([*command, *options, *(f"{name}.o" for name in names)], cwd=work, check=True)
        folder.mkdir(parents=True, exist_ok=True)
        (folder / library).unlink(missing_ok=True)  # A running program may have it mapped.
        (folder / library).write_bytes((work / library).read_bytes())


def _support(objects: bytes) -> str:
    """C for what a failed check calls. The pipeline returns its result."""
    names = sorted(set(re.findall(rb"halide_error_[a-z_]+", objects)))
    return "".join(f"int {name.decode()}() {{ return -1; }}\n" for name in names)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        out = Path(sys.argv[1]) if sys.argv[1:] else FOLDER
        list(pool.map(partial(build, out), sys.argv[2:] or LIBRARIES))
