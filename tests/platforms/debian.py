"""Debian's ARM packages, unpacked into a folder from which qemu-user runs their Python."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PYTHON = "python3.11"
"""Bookworm's, the last release for which tflite-runtime has wheels."""

_AS_A_32_BIT_PI = """
import builtins, os, sys
_open, _uname, _program = builtins.open, os.uname(), sys.base_prefix + "/bin/python3.11"
builtins.open = lambda f, *a, **k: _open(_program if f == sys.executable else f, *a, **k)
os.uname = lambda: os.uname_result((*_uname[:4], "aarch64"))
"""


def unpack(root, architecture, packages):
    """Unpack `packages` and what they depend on. It needs no root, and changes nothing else."""
    with tempfile.TemporaryDirectory(dir=root.parent) as scratch:
        for folder in ("lists", "archives"):
            Path(scratch, folder, "partial").mkdir(parents=True)
        Path(scratch, "status").touch()
        settings = {
            "APT::Architecture": architecture,
            "APT::Architectures": architecture,
            "APT::Install-Recommends": "false",
            "Dir::State": scratch,
            "Dir::State::status": f"{scratch}/status",
            "Dir::Cache": scratch,
            "Debug::NoLocking": "true",
        }
        apt = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in settings.items())]
        # Sources of other vendors may have no such architecture; `install` tells if that matters.
        subprocess.run([*apt, "update"], capture_output=True)
        download = [*apt, "install", "--download-only", PYTHON, *packages]
        subprocess.run(download, check=True, capture_output=True)
        for package in Path(scratch, "archives").glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, root], check=True)
    for path in root.rglob("*"):
        if path.is_symlink() and (target := path.readlink()).is_absolute():
            path.unlink()
            path.symlink_to(os.path.relpath(root / target.relative_to("/"), path.parent))
    compile_for_arm(root / "usr/lib" / PYTHON, root / "usr/lib/python3")


def compile_for_arm(*folders):
    """Bytecode is the same on every processor, and compiling it under emulation is slow."""
    if sys.version_info[:2] == (3, 11):
        command = [sys.executable, "-m", "compileall", "-qq", "-x", "/tests?/", *folders]
        subprocess.run(command, capture_output=True)


def write_cpuinfo(root):
    """Describe a Pi 4's cores. LiteRT crashes on the x86 description that qemu would pass on."""
    core = (
        "Features\t: fp asimd evtstrm crc32 cpuid\nCPU implementer\t: 0x41\nCPU architecture: 8\n"
        "CPU variant\t: 0x0\nCPU part\t: 0xd08\nCPU revision\t: 3\n"
    )
    (root / "proc").mkdir(exist_ok=True)
    cores = (f"processor\t: {index}\n{core}\n" for index in range(os.cpu_count()))
    (root / "proc/cpuinfo").write_text("".join(cores))


def write_sitecustomize(root):
    """Report a 64-bit kernel, as 32-bit Raspberry Pi OS does.

    And show pip the real interpreter instead of the launcher: it reads the float ABI from it.
    """
    (root / "etc" / PYTHON / "sitecustomize.py").write_text(_AS_A_32_BIT_PI)


def write_launcher(root, emulator, cpu):
    """Make `root`/usr/bin/python3 start the emulator, also through a virtual environment's link."""
    # Debian's install scripts, which have not run, would link these two.
    libraries = ":".join(str(p) for n in ("blas", "lapack") for p in root.glob(f"usr/lib/*/{n}"))
    options = ["-cpu", cpu, "-L", str(root), "-E", f"LD_LIBRARY_PATH={libraries}"]
    start = shlex.join([shutil.which(emulator), *options])
    program = shlex.quote(str(root / "usr/bin" / PYTHON))
    launcher = root / "usr/bin/python3"
    launcher.unlink(missing_ok=True)
    launcher.write_text(f'#!/bin/sh\nexec {start} -0 "$0" {program} "$@"\n')
    launcher.chmod(0o755)
