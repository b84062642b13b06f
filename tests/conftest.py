from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of real images and checkpoints that lies beside the checkout."""
    if not (SHARED / "checkpoints").is_dir():
        pytest.skip("the real test data (../shared) is not beside this checkout")
    return SHARED
