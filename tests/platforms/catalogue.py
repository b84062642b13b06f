"""The platforms on which the vehicle half is tested."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from uwedge.export.targets.boards import read_boards

TOOLS = Path(__file__).resolve().parents[2] / "build" / "tools"
WHEELS = TOOLS / "wheels"
"""Stands in for the package index when tests export with --offline."""
PYTEST = TOOLS / "pytest"
"""A pytest in pure Python, which runs on every platform."""


@dataclass(frozen=True)
class Platform:
    name: str
    board_name: str
    python: str
    root: str = ""
    """The Debian architecture that is emulated."""
    unpacked: bool = False
    """Its wheels are unpacked beforehand, since install.sh would take minutes under emulation."""
    packages: tuple[str, ...] = ()
    """Used instead of the board's requirements."""

    @property
    def board(self):
        return read_boards()[self.board_name]

    @property
    def system(self):
        return next(system for system in self.board.systems if system.python == self.python)

    @property
    def site(self):
        return TOOLS / f"site-{self.name}" if self.unpacked else None

    def interpreter(self):
        """The path of its Python, or None if this computer has none."""
        if self.root:
            launcher = TOOLS / self.root / "usr/bin/python3"
            return launcher if launcher.exists() else None
        if sys.platform != "linux" or os.uname().machine != self.board.machine:
            return None
        search = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
        path = shutil.which(f"python{self.python}", path=search)
        works = path and subprocess.run([path, "-V"], capture_output=True).returncode == 0
        return Path(path) if works else None


_TFLITE = ("tflite-runtime==2.14.*", "numpy<2", "opencv-python-headless<4.12")
_REST = ("pillow", "typer", "av", "jinja2", "scipy<1.17", "PyWavelets")
PLATFORMS = {
    platform.name: platform
    for platform in (
        Platform("python3.8", "i5-avx2", "3.8"),
        Platform("python3.13", "x86-64", "3.13"),
        Platform("aarch64-litert", "pi4", "3.11", "arm64", unpacked=True),
        Platform("aarch64-tflite", "pi4", "3.11", "arm64", unpacked=True, packages=_TFLITE + _REST),
        Platform("armv7", "pi4-32bit", "3.11", "armhf"),
    )
}
