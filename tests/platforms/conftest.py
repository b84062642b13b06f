import shutil
import tempfile
from functools import cache
from pathlib import Path

import pytest

from tests.platforms.boards import Computer, export_for, require
from tests.platforms.catalogue import PLATFORMS


@pytest.fixture(scope="session")
def public_folder():
    """A temporary folder that, unlike pytest's own, the service's user can enter."""
    with tempfile.TemporaryDirectory(prefix="uwedge-platforms-") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder).resolve()


@pytest.fixture(scope="session")
def bundle_for(public_folder):
    """`bundle_for("armv7")` is the bundle for that platform."""

    @cache
    def export(board):
        platform = next(p for p in PLATFORMS.values() if p.board_name == board)
        return export_for(platform, public_folder / f"récif 50% {board}")

    def find(name):
        require(PLATFORMS[name])
        return export(PLATFORMS[name].board_name)

    return find


@pytest.fixture(scope="session")
def installed_on(public_folder, bundle_for):
    """`installed_on("armv7")` is a `Computer` on which that platform's bundle is installed."""

    @cache
    def install(name):
        bundle = bundle_for(name)
        shutil.rmtree(public_folder / name, ignore_errors=True)
        computer = Computer(PLATFORMS[name].interpreter(), public_folder / name)
        done = computer.install(bundle)
        assert done.returncode == 0, done.stdout + done.stderr
        return computer

    return install
