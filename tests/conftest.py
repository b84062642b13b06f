import os
import shutil
from pathlib import Path

import pytest

from tests.support.tools import skip_or_fail

SHARED = Path(__file__).resolve().parents[2] / "shared"
TOOL_FIXTURES = {"program", "bundle_for", "tflite_python"}


@pytest.hookimpl(tryfirst=True)  # Before -m selects.
def pytest_collection_modifyitems(items):
    """Mark every test that uses one of `TOOL_FIXTURES`, itself or through another fixture."""
    for item in items:
        if TOOL_FIXTURES.intersection(item.fixturenames):
            item.add_marker("tools")


@pytest.fixture(scope="session")
def shared():
    """The folder of real images and checkpoints that lies beside the checkout."""
    if not (SHARED / "checkpoints").is_dir():
        pytest.skip("the real test data (../shared) is not beside this checkout")
    return SHARED


@pytest.fixture(scope="session")
def program():
    """`program("ffmpeg")` is its path. `make tools` installs them all."""

    def find(name):
        path = shutil.which(name)
        if path is None:
            skip_or_fail(f"needs {name}: run make tools")
        return path

    return find


@pytest.fixture(scope="session")
def tflite_python():
    """The path of a Python that has tflite-runtime, which has no wheel for some systems."""
    if "UWEDGE_TFLITE_PYTHON" not in os.environ:
        pytest.skip("UWEDGE_TFLITE_PYTHON does not name a Python that has tflite-runtime")
    return os.environ["UWEDGE_TFLITE_PYTHON"]
