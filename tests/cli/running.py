import pytest

from uwedge.cli import main


def run(capsys, words, *arguments):
    """Run `uwedge` in this process; returns its exit status, output and errors."""
    with pytest.raises(SystemExit) as stopped:
        main([*words.split(), *map(str, arguments)])
    return stopped.value.code, *capsys.readouterr()
