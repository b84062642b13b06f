"""The virtual environment. It needs neither pip nor python3-venv on the system."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

from bundle import Bundle
from host import BITS, PYTHON, InstallError

_STAMP = "built-from"
# Before Python 3.10 pip otherwise imports distutils, which Ubuntu packages separately.
_RUN_PIP = """
import runpy, sys, sysconfig
sysconfig._PIP_USE_SYSCONFIG = True
sys.path.insert(0, sys.argv.pop(1))
runpy.run_module("pip", run_name="__main__")
"""


def python_of(folder: Path) -> list[str | Path]:
    """The command for its Python, on which nothing in a user's home can shadow a package."""
    return [folder / "bin/python", "-I"]


def is_current(folder: Path, bundle: Bundle) -> bool:
    """Whether `folder` was built to the end, from the same packages and Python."""
    stamp = folder / _STAMP
    whole = stamp.exists() and (folder / "bin/python").exists()
    return whole and stamp.read_bytes() == _fingerprint(bundle)


def require_system_modules(bundle: Bundle) -> None:
    """Raise unless the system has the modules that no wheel may replace."""
    for module in bundle.from_system:
        done = subprocess.run([sys.executable, "-I", "-c", f"import {module}"], capture_output=True)
        if done.returncode:
            reason = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise InstallError(
                f"{sys.executable} cannot import {module} ({reason}). It has to be the system's "
                f"own. With a network, run: {bundle.system_install}"
            )


def build(folder: Path, bundle: Bundle, scratch: Path) -> None:
    """Make the environment in `folder`."""
    venv.create(folder, system_site_packages=bool(bundle.from_system), symlinks=True)
    # Unpacked files go beside the environment: /tmp may be a small RAM disk.
    variables = {**os.environ, "TMPDIR": str(scratch), "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    if bundle.offline:
        variables = {key: value for key, value in variables.items() if not key.startswith("PIP_")}
        variables["PIP_CONFIG_FILE"] = os.devnull
        [pip] = bundle.folder.glob("wheels/pip-*.whl")
        source = ["--no-index", "--find-links", "wheels"]
        advice = "Export the bundle again."
    else:
        source = ["--retries", "1"]
        advice = "If this computer has no network, export the bundle with --board and --offline."
        pip = _fetch_pip(folder, bundle, scratch, advice)
    suited = f"This bundle is made for: {', '.join(bundle.systems)}."
    install = [*python_of(folder), "-c", _RUN_PIP, pip, "install", "--quiet", "--no-cache-dir"]
    # Conflicts would be with system packages, which this environment leaves as they are.
    install += ["--only-binary", ":all:", "--no-user", "--no-warn-conflicts", *source]
    # uwedge's own list of dependencies would put a second OpenCV in front of the system's.
    # Unless forced, pip would settle for a uwedge of the same version among the system's packages.
    own = ["--no-deps", "--force-reinstall", bundle.wheel, pip]
    for packages in (["-r", bundle.requirements.name], own):
        if subprocess.run([*install, *packages], cwd=bundle.folder, env=variables).returncode:
            raise InstallError(
                f"pip could not install the packages for {BITS}-bit Python {PYTHON}; its reason "
                f"is above. {suited} {advice}"
            )
    for module in bundle.from_system:
        if any(folder.glob(f"lib/*/site-packages/{module}")):
            raise InstallError(f"The system's {module} is too old for the engine. {suited}")
    (folder / _STAMP).write_bytes(_fingerprint(bundle))


def _fetch_pip(folder: Path, bundle: Bundle, scratch: Path, advice: str) -> Path:
    """Download a pip that knows today's wheels, with whichever older one is at hand."""
    python = python_of(folder)
    if subprocess.run([*python, "-m", "ensurepip"], capture_output=True).returncode:
        python = [sys.executable]
    download = ["-m", "pip", "download", "--quiet", "--retries", "1", "--only-binary", ":all:"]
    if subprocess.run([*python, *download, "--dest", scratch, bundle.pip]).returncode:
        raise InstallError(
            "Cannot download packages; the reason is above. If pip is missing, run: "
            f"sudo apt install python3-venv. {advice}"
        )
    return next(scratch.glob("pip-*.whl"))


def _fingerprint(bundle: Bundle) -> bytes:
    python = f"{Path(sys.executable).resolve()} {PYTHON}"
    parts = (bundle.wheel.read_bytes(), bundle.requirements.read_bytes(), os.fsencode(python))
    return hashlib.sha256(b"\0".join(parts)).hexdigest().encode()
