import os
import tempfile

import pytest

from uwedge.core.stderr import filter_stderr


def test_only_that_line_is_dropped_even_after_an_error(capfd):
    with pytest.raises(ValueError, match="bad model"), filter_stderr(b"hello"):
        os.write(2, b"hello\nERROR: the reason\n")
        raise ValueError("bad model")
    os.write(2, b"later\n")
    assert capfd.readouterr().err == "ERROR: the reason\nlater\n"


def test_a_read_only_system_gets_the_line_rather_than_an_error(capfd, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        patch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
        with filter_stderr(b"hello"):
            os.write(2, b"hello\n")
    assert capfd.readouterr().err == "hello\n"
