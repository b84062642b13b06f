import subprocess
import sys


def test_without_pyav_the_help_names_the_extra():
    code = "import sys; sys.modules['av'] = None; from uwedge.cli import main; main()"
    command = [sys.executable, "-c", code, "stream", "--help"]
    shown = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "--bitrate" in shown
    assert "Install the `video` extra" in " ".join(shown.split())
