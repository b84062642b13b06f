"""`make kernels`: compile the pipelines into one small library for each platform.

A library holds the pipelines and the few lines of C below: no runtime of Halide, Zig or MinGW. It
calls nothing, not even the C library, so it runs on any release of its system. The same Halide and
Zig give the same bytes in any folder.

    python -m uwedge.runtime.kernel.source [FOLDER [LIBRARY ...]]
"""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Union

import halide as hl

from uwedge.runtime.kernel.interface import CELL, FAST_LAYOUTS, FOLDER, VARIANTS
from uwedge.runtime.kernel.source.apply import Apply
from uwedge.runtime.kernel.source.downscale import Columns, Rows
from uwedge.runtime.kernel.source.guided import Guided, Matrix
from uwedge.runtime.kernel.source.numbers import Fixed, Float

Pipeline = Union[Apply, Rows, Columns, Matrix, Guided]

_AVX2 = "sse41-avx-f16c-fma-avx2"
_AVX512 = f"{_AVX2}-avx512-avx512_skylake-avx512_cannonlake"
LIBRARIES = {
    "linux-x86_64-avx512.so": (f"x86-64-linux-{_AVX512}", "x86_64-linux-gnu"),
    "linux-x86_64-avx2.so": (f"x86-64-linux-{_AVX2}", "x86_64-linux-gnu"),
    "linux-x86_64.so": ("x86-64-linux-sse41", "x86_64-linux-gnu"),
    "linux-arm64.so": ("arm-64-linux", "aarch64-linux-gnu"),
    "linux-armv7.so": ("arm-32-linux", "arm-linux-gnueabihf"),
    "windows-x86_64-avx2.dll": (f"x86-64-windows-{_AVX2}", "x86_64-windows-gnu"),
    "windows-x86_64.dll": ("x86-64-windows-sse41", "x86_64-windows-gnu"),
    "darwin-x86_64.dylib": ("x86-64-osx-sse41", "x86_64-macos.11.0"),
    "darwin-arm64.dylib": ("arm-64-osx", "aarch64-macos.11.0"),
}
"""Each file's target, for Halide and for Zig."""

# Windows commits a stack page by page, so a function with rax bytes of locals first calls this to
# touch each page. Only r10 and r11 may change. Any use of floats refers to `_fltused`.
_WINDOWS_SUPPORT = r"""
int _fltused;
__attribute__((naked)) void __chkstk(void) {
    __asm__("   mov %rsp, %r10\n"
            "   mov %rsp, %r11\n"
            "   sub %rax, %r11\n"
            "1: test %al, (%r10)\n"
            "   sub $4096, %r10\n"
            "   cmp %r11, %r10\n"
            "   ja 1b\n"
            "   test %al, (%r11)\n"
            "   ret");
}
"""


def pipelines(target: hl.Target) -> dict[str, Pipeline]:
    """Every function of a library, by name."""
    found: dict[str, Pipeline] = {"columns": Columns(), "matrix": Matrix(), "guided": Guided()}
    for numbers in (Fixed(), Float()):
        bits = numbers.sample.bits()
        lanes = max(target.natural_vector_size(numbers.number), CELL)
        found[f"rows_{bits}"] = Rows(numbers.sample)
        for layout in (*FAST_LAYOUTS, "gray"):
            for variant in VARIANTS if bits == 8 and layout in FAST_LAYOUTS else ["all"]:
                found[f"{layout}_{bits}_{variant}"] = Apply(
                    layout, numbers, VARIANTS[variant], lanes
                )
    return found


def build(folder: Path, library: str) -> None:
    """Write one of `LIBRARIES` into `folder`."""
    halide_target, zig_target = LIBRARIES[library]
    # Halide's checks of every buffer's bounds stay in. Its runtime, with its threads, stays out.
    target = hl.Target(f"{halide_target}-no_runtime-no_bounds_query")
    with tempfile.TemporaryDirectory() as temporary:
        work, found = Path(temporary), pipelines(target)
        for name, pipeline in found.items():
            # This linkage leaves out the `_argv` and `_metadata` functions.
            module = hl.Pipeline(pipeline.output).compile_to_module(
                pipeline.inputs, name, target, hl.LinkageType.External
            )
            module.compile({hl.OutputFileType.object: str(work / f"{name}.o")})
        (work / "support.c").write_text(_support(work, library))
        options = ["-Os", "-g0", "-fvisibility=hidden", "-fno-stack-protector", "-fPIC"]
        _zig(work, "cc", "-target", zig_target, *options, "-c", "support.c", "-o", "support.o")
        _zig(work, *_linker(library, [*found]), "support.o", *(f"{name}.o" for name in found))
        folder.mkdir(parents=True, exist_ok=True)
        (folder / library).unlink(missing_ok=True)  # A running program may have it mapped.
        (folder / library).write_bytes((work / library).read_bytes())


def _support(work: Path, library: str) -> str:
    """C for the symbols that the objects in `work` refer to.

    A pipeline whose check fails returns what its `halide_error_` function does. 32-bit Arm code
    names a routine for exceptions, which never pass through it.
    """
    objects = b"".join(path.read_bytes() for path in work.glob("*.o"))
    names = set(re.findall(rb"halide_error_[a-z_]+|__aeabi_unwind_cpp_pr\d", objects))
    code = "".join(f"int {name.decode()}() {{ return -1; }}\n" for name in sorted(names))
    return code + _WINDOWS_SUPPORT * library.endswith(".dll")


def _linker(library: str, names: list[str]) -> list[str]:
    """Zig's arguments for a link that adds no code, and fails on any undefined symbol."""
    if library.endswith(".so"):
        # 64 kB is the largest page that an Arm Linux may have.
        keywords = ["-zdefs", "-znoexecstack", "-ztext", "-zmax-page-size=65536"]
        return ["ld.lld", "-shared", "-s", "--hash-style=both", *keywords, "-o", library]
    if library.endswith(".dll"):
        options = ["-dll", "-noentry", "-nodefaultlib", "-Brepro", f"-out:{library}"]
        return ["lld-link", *options, *(f"-export:{name}" for name in names)]
    options = ["-dynamic", "-fstrip", "-fno-compiler-rt", "-fno-ubsan-rt", "-OReleaseSmall"]
    options += ["-fno-allow-shlib-undefined", "--name", Path(library).stem]
    return ["build-lib", "-target", LIBRARIES[library][1], *options, f"-femit-bin={library}"]


def _zig(work: Path, *arguments: str) -> None:
    caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(work / "cache"))
    command = [sys.executable, "-m", "ziglang", *arguments]
    subprocess.run(command, cwd=work, env={**os.environ, **caches}, check=True)


if __name__ == "__main__":
    out = sys.argv[1] if sys.argv[1:] else str(FOLDER)
    if len(sys.argv) == 3:
        build(Path(out), sys.argv[2])
    else:
        # A process for each, since Halide's output depends on the names that it has made before.
        command = [sys.executable, "-m", __package__, out]
        commands = [[*command, library] for library in sys.argv[2:] or LIBRARIES]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(subprocess.check_call, commands))
