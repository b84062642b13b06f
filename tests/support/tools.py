"""What becomes of a test whose program is missing."""

import os

import pytest


def skip_or_fail(reason):
    """CI sets UWEDGE_REQUIRE_TOOLS, so that a missing program cannot pass for a green run."""
    (pytest.fail if os.environ.get("UWEDGE_REQUIRE_TOOLS") else pytest.skip)(reason)
