"""Checks of the installed packages, and of the combinations that are known to fail."""

from __future__ import annotations

import shlex
import sys
from importlib import import_module, metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Iterator

import cv2
import numpy as np

from uwedge.health.board import is_jetson
from uwedge.health.finding import Finding
from uwedge.runtime.machine import describe_machine

_ENGINES = ("tensorrt", "openvino", "ai-edge-litert", "tflite-runtime", "onnxruntime")
_OPENCVS = tuple(
    f"opencv{contrib}-python{headless}"
    for contrib in ("", "-contrib")
    for headless in ("", "-headless")
)
_OLDEST_PYAV = 12
_PIP = f"{shlex.quote(sys.executable)} -m pip"
"""A bare `pip` would be the system's, and not that of the environment that was checked."""


def check_software(root: Path, engine: str | None) -> Iterator[Finding]:
    """Findings on this Python's packages, for a bundle that runs on `engine`.

    No engine is imported: a broken one can end the process.
    """
    machine = describe_machine(root)
    versions = f"Python {machine.python}, numpy {machine.numpy}, OpenCV {machine.opencv}"
    yield Finding("Software", "ok", f"uwedge {installed('uwedge') or 'from source'}, {versions}")
    engines = {name: version for name in _ENGINES if (version := installed(name))}
    listed = ", ".join(f"{name} {version}" for name, version in engines.items())
    yield Finding("Engines", "ok", listed or "none from pip")
    if (
        "tflite-runtime" in engines
        and "ai-edge-litert" not in engines
        and _major(np.__version__) > 1
    ):
        yield Finding(
            "numpy",
            "problem" if engine == "litert" else "warning",
            f"tflite-runtime was built for numpy 1, and fails with numpy {np.__version__}",
            f'{_PIP} install "numpy<2" "opencv-python-headless<4.12"',
        )
    yield from _opencv(root)
    yield _video()
    if missing := [name for name in ("scipy", "pywt") if find_spec(name) is None]:
        text = f"{' and '.join(missing)} not installed; only --method needs the extra"
        yield Finding("Methods", "note", text, _install("methods"))


def installed(distribution: str) -> str:
    """A package's version, without importing it; empty if pip does not know it."""
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return ""


def _opencv(root: Path) -> Iterator[Finding]:
    wheels = [name for name in _OPENCVS if installed(name)]
    remove = f"{_PIP} uninstall {' '.join(wheels)}"
    jetpacks = [path.resolve() for path in root.glob("usr/lib/python3*/dist-packages/cv2*")]
    loaded = Path(cv2.__file__).resolve()
    in_use = any(path in (loaded, *loaded.parents) for path in jetpacks)
    if wheels and jetpacks and not in_use and is_jetson(root):
        yield Finding(
            "OpenCV",
            "warning",
            f"{wheels[0]} from pip hides JetPack's OpenCV, so programs in this environment "
            "lose GStreamer and CSI cameras",
            f"{remove}, and keep numpy below 2, as JetPack's OpenCV needs. "
            "A virtual environment must be made with --system-site-packages.",
        )
    elif len(wheels) > 1:
        text = f"{' and '.join(wheels)} overwrite each other's files"
        yield Finding("OpenCV", "warning", text, f"{remove}, then install one of them again.")


def _video() -> Finding:
    if find_spec("av") is None:
        text = "PyAV is not installed, so stream and video files are unavailable"
        return Finding("Video", "warning", text, _install("video"))
    wheel = f"{_PIP} install --force-reinstall --only-binary av av"
    try:
        av = import_module("av")
    except (ImportError, ValueError) as error:  # ValueError: built for another version of a library
        return Finding("Video", "warning", f"PyAV cannot be imported ({error})", wheel)
    name = f"PyAV {av.__version__}"
    if _major(av.__version__) < _OLDEST_PYAV:
        text = f"{name} is older than {_OLDEST_PYAV}"
        return Finding("Video", "warning", text, f'{_PIP} install "av>={_OLDEST_PYAV}"')
    if "libx264" not in av.codecs_available:
        text = f"{name} has no H.264 encoder (libx264), so it cannot record or send RTP"
        no_wheel = "Use a 64-bit system: no 32-bit wheel has it. The browser page works without."
        return Finding("Video", "warning", text, wheel if sys.maxsize > 2**32 else no_wheel)
    return Finding("Video", "ok", f"{name}, with libx264")


def _install(extra: str) -> str:
    return f'Run sudo sh install.sh in the bundle, or in a clone: pip install ".[{extra}]"'


def _major(version: str) -> int:
    return int(version.split(".")[0])
