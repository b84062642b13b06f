"""Exporting for a platform, and running install.sh on it with no network."""

import os
import shutil
import stat
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.platforms.catalogue import TOOLS, WHEELS
from tests.support.tools import skip_or_fail
from uwedge import export_bundle
from uwedge.runtime.built_in import CHECKPOINT

SMALL = {"size": (32, 32), "frame": (96, 64), "slim": False}

# Tests must not reach the real systemd. This one notes what it is told.
_SYSTEMCTL = '#!/bin/sh\necho "$@" >> "$(dirname "$0")/told"\n'


def require(platform):
    """Skip, or in CI fail, unless `make tools` has provided it."""
    if not (platform.interpreter() and (TOOLS / "done" / platform.name).exists()):
        skip_or_fail(f"needs {platform.name}: run make tools")
    if not shutil.which("unshare") or subprocess.run([*_isolate(), "true"]).returncode:
        skip_or_fail("needs the right to make a network namespace")


def _isolate():
    return ["unshare", "--net"] + (["--map-root-user"] if os.geteuid() else [])


def _is_public(path):
    return all(folder.stat().st_mode & stat.S_IXOTH for folder in path.resolve().parents)


def export_for(platform, out, **options):
    """The built-in network's bundle. Wheels come from `make tools`, not from the network."""
    if not platform.unpacked:
        options = {"offline": True, "python": platform.python, **options}
    options = {"board": platform.board_name, "precision": "int8", **SMALL, **options}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PIP_NO_INDEX", "1")
        patch.setenv("PIP_FIND_LINKS", WHEELS.as_uri())
        return export_bundle(CHECKPOINT, out=out, **options).bundle


@dataclass
class Computer:
    """A Python, and a folder that stands for the rest of a vehicle's computer."""

    python: Path
    folder: Path

    def __post_init__(self):
        for name in ("bin", "units"):
            (self.folder / name).mkdir(parents=True)
        (self.folder / "bin/systemctl").write_text(_SYSTEMCTL)
        (self.folder / "bin/systemctl").chmod(0o755)
        self.prefix = self.folder / "opt 100% it's $HOME"
        self.unit = self.folder / "units/uwedge.service"
        # With no home of its own, its cache lies in the prefix, and no real home is touched.
        # But it cannot run a Python that lies in a private folder, such as a clone under /root.
        reachable = all(map(_is_public, (self.python, self.folder)))
        self.user = ["--user", "nobody"] if os.geteuid() == 0 and reachable else []

    def install(self, bundle, *arguments):
        """Run install.sh in a network namespace that has nothing in it."""
        places = ["--prefix", self.prefix, "--units", self.unit.parent, *self.user]
        variables = {key: value for key, value in os.environ.items() if key != "SUDO_USER"}
        path = f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
        return subprocess.run(
            [*_isolate(), "sh", bundle / "install.sh", *places, *arguments],
            env={**variables, "PYTHON": str(self.python), "PATH": path},
            cwd=self.folder,
            capture_output=True,
            text=True,
        )

    def told(self):
        """What systemctl was asked to change since the last call."""
        log = self.folder / "bin/told"
        lines = log.read_text().splitlines() if log.exists() else []
        log.unlink(missing_ok=True)
        return [line for line in lines if line != "show-environment"]


def linked_copy(bundle, place):
    """A copy that shares the large wheels with `bundle`."""

    def copy(source, destination):
        (os.link if "/wheels/" in source else shutil.copy)(source, destination)

    return shutil.copytree(str(bundle), place, copy_function=copy)
