import os
import shutil
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of real images and checkpoints that lies beside the checkout."""
    if not (SHARED / "checkpoints").is_dir():
        pytest.skip("the real test data (../shared) is not beside this checkout")
    return SHARED


@pytest.fixture(scope="session")
def program():
    """`program("ffmpeg")` is its path. `make test` installs them all, and allows no skip."""

    def find(name):
        path = shutil.which(name)
        if path is None:
            give_up = pytest.fail if os.environ.get("UWEDGE_REQUIRE_TOOLS") else pytest.skip
            give_up(f"needs {name}")
        return path

    return find
