"""What the compiled kernels hold, for the systems that cannot be run here too."""

import hashlib
import importlib.util
import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import lief
import pytest

import uwedge
from tests.support.tools import skip_or_fail
from uwedge.runtime.kernel.interface import FAST_LAYOUTS, FOLDER, VARIANTS

PIPELINES = {
    *("columns", "rows_8", "rows_16", "matrix", "guided", "detail_uint8", "detail_float32"),
    "gray_8_all",
    *(f"{layout}_8_{variant}" for layout in FAST_LAYOUTS for variant in VARIANTS),
    *(f"{layout}_16_all" for layout in (*FAST_LAYOUTS, "gray")),
}


def every(pattern):
    paths = sorted(FOLDER.glob(pattern))
    assert paths, pattern
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def test_all_of_them_together_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 5_000_000


@every("linux-*")
def test_a_linux_library_needs_nothing_and_exports_only_the_pipelines(path):
    binary, kinds = lief.parse(path), lief.ELF.Segment.TYPE
    machine = {"x86_64": "X86_64", "arm64": "AARCH64", "armv7": "ARM"}[path.stem.split("-")[1]]
    assert binary.header.machine_type.name == machine
    assert {symbol.name for symbol in binary.dynamic_symbols} - {""} == PIPELINES
    assert {function.name for function in binary.exported_functions} == PIPELINES
    assert not binary.libraries and not len(binary.relocations)
    assert not binary[kinds.GNU_STACK].has(lief.ELF.Segment.FLAGS.X)
    assert {s.alignment for s in binary.segments if s.type == kinds.LOAD} == {65536}


def test_the_armv7_library_is_hard_float_with_neon():
    binary = lief.parse(FOLDER / "linux-armv7.so")
    assert binary.header.processor_flag & 0x600 == 0x400  # EF_ARM_ABI_FLOAT_HARD, and not _SOFT.
    attributes = bytes(binary.get_section(".ARM.attributes").content)
    # Tag and value: ARMv7; VFPv3 and the first NEON, which a Cortex-A9 has; floats in registers.
    assert all(bytes(pair) in attributes for pair in [(6, 10), (10, 3, 12, 1), (28, 1)])


@every("windows-*")
def test_a_windows_library_needs_nothing_and_exports_only_the_pipelines(path):
    binary = lief.parse(path)
    assert binary.header.machine.name == "AMD64"
    assert {entry.name for entry in binary.get_export().entries} == PIPELINES
    assert not binary.has_imports and binary.optional_header.addressof_entrypoint == 0
    flags = {flag.name for flag in binary.optional_header.dll_characteristics_lists}
    assert {"NX_COMPAT", "DYNAMIC_BASE"} <= flags


@every("darwin-*")
def test_a_macos_library_needs_only_the_loader_and_exports_only_the_pipelines(path):
    binary = lief.parse(path)
    assert binary.header.cpu_type.name.lower() == path.stem.split("-")[1]
    exported = {symbol.name for symbol in binary.exported_symbols}
    assert exported - {"__mh_dylib_header", "___dso_handle"} == {f"_{name}" for name in PIPELINES}
    assert {symbol.name for symbol in binary.imported_symbols} <= {"dyld_stub_binder"}
    assert {library.name for library in binary.libraries} <= {
        path.name,
        "/usr/lib/libSystem.B.dylib",
    }
    assert not binary.header.has(lief.MachO.Header.FLAGS.ALLOW_STACK_EXECUTION)
    assert binary.build_version.minos[0] == 11


def test_the_library_for_apple_silicon_has_a_true_ad_hoc_signature():
    path = FOLDER / "darwin-arm64.dylib"
    data, binary = path.read_bytes(), lief.parse(path)
    start = binary.code_signature.data_offset
    directory = data[start + struct.unpack_from(">I", data, start + 16)[0] :]
    magic, flags, first, count, end, shift = struct.unpack_from(">I8xII8xII3xB", directory)
    assert (magic, flags & 2, end) == (0xFADE0C02, 2, start)  # A CodeDirectory, with CS_ADHOC.
    pages = (data[at : min(at + 2**shift, end)] for at in range(0, end, 2**shift))
    assert directory[first : first + 32 * count] == b"".join(
        hashlib.sha256(page).digest() for page in pages
    )


@pytest.mark.slow
def test_they_are_what_their_source_compiles_to_in_another_folder(tmp_path):
    if not all(map(importlib.util.find_spec, ("halide", "ziglang"))):
        skip_or_fail("needs the extra `kernels`: run make test-all")
    package = Path(uwedge.__file__).parent
    shutil.copytree(
        package, tmp_path / "uwedge", ignore=shutil.ignore_patterns("compiled", "*.pyc")
    )
    command = [sys.executable, "-m", "uwedge.runtime.kernel.source"]
    subprocess.run(command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": ""}, check=True)

    def digests(folder):
        return {path.name: hashlib.sha256(path.read_bytes()).digest() for path in folder.iterdir()}

    rebuilt = tmp_path / FOLDER.relative_to(package.parent)
    assert digests(rebuilt) == digests(FOLDER), "run make kernels"
