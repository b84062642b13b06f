import pytest

from tests.runtime.conftest import engine  # noqa: F401


@pytest.fixture
def board(tmp_path, monkeypatch):
    """`board(files)` writes a stand-in for /, and returns it. Later calls add to it."""
    monkeypatch.setenv("PATH", str(tmp_path / "root/bin"))

    def write(files):
        for name, text in files.items():
            path = tmp_path / "root" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text + "\n")
            path.chmod(0o755)
        return tmp_path / "root"

    return write
