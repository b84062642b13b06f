"""The systemd service that runs `uwedge stream`."""

from __future__ import annotations

import argparse
import os
import re
import shlex
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from bundle import UNIT
from environment import python_of
from host import Account, InstallError, device_groups, service_cores, write_durably

SCRIPT = "stream.sh"
_HEADER = "# Written by uwedge."
_SCRIPT = """\
# What the uwedge service runs. Upgrades keep this file. After an edit of the last line, run:
#   sudo systemctl restart uwedge

# Every user can read a command line, and a camera's address may hold a password.
stream() {{
  UWEDGE_STREAM=$(printf '%s\\n' "$@")
  export UWEDGE_STREAM
  exec {python}
}}

stream {arguments}
"""
_MAIN = (
    "import os; from uwedge.cli import main; "
    'main(["stream", *os.environ.pop("UWEDGE_STREAM").split("\\n")])'
)


def check_arguments(venv: Path, arguments: list[str], account: Account, cache: Path) -> None:
    """Raise if `uwedge stream` would refuse this command line, at every boot."""
    if broken := [argument for argument in arguments if "\n" in argument]:
        raise InstallError(f"After --stream, {broken[0]!r} holds a line break. Take it out.")
    dry_run = [*python_of(venv), "-m", "uwedge", "stream", "--dry-run", *arguments]
    # With --help the command succeeds, but would never stream.
    if not account.passes(dry_run, cache) or "--help" in arguments:
        raise InstallError(
            f"The service, run by the user {account.name}, would fail for the reason above, so "
            "nothing was changed. After --stream, give what `uwedge stream` takes."
        )


def check_place(units: Path) -> None:
    """Raise if somebody's own unit has our name."""
    if (units / UNIT).exists() and not (units / UNIT).read_bytes().startswith(_HEADER.encode()):
        raise InstallError(f"{units / UNIT} was not written by this script. Rename it first.")


def script_text(prefix: Path, arguments: list[str]) -> str:
    """The command that the service runs."""
    # Of two equal options the later wins, so the user's can replace these.
    ours = ["--threads", len(service_cores())]
    if "method" not in _chosen(arguments):
        ours += ["--bundle", prefix / "bundle"]
    python = [*python_of(prefix / "venv"), "-c", _MAIN]
    return _SCRIPT.format(
        python=shlex.join(map(str, python)), arguments=shlex.join(map(str, [*ours, *arguments]))
    )


def engine_options(prefix: Path, arguments: list[str] | None) -> list[str]:
    """How the service will load the bundle. The self-test is remembered for each such setting."""
    if arguments is None and (prefix / SCRIPT).exists():
        with suppress(ValueError):  # edited into more than a command
            arguments = shlex.split(os.fsdecode((prefix / SCRIPT).read_bytes()), comments=True)
    chosen = {"threads": len(service_cores()), **_chosen(arguments or [])}
    return [f"--{name}={value}" for name, value in chosen.items() if name != "method"]


def _chosen(arguments: list[str]) -> dict[str, str]:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, prog="--stream")
    for name in ("threads", "backend", "device", "method"):
        parser.add_argument(f"--{name}", default=argparse.SUPPRESS)
    return vars(parser.parse_known_args(arguments)[0])


def unit_text(template: str, prefix: Path, account: Account, cache: Path) -> str:
    """The bundle's unit, with this computer's values."""
    values = {
        "RequiresMountsFor": f"{_quote(str(prefix))} {_quote(str(cache))}",
        "ExecStart": "/bin/sh " + _quote(str(prefix / SCRIPT)).replace("$", "$$"),
        "User": account.name,
        "SupplementaryGroups": " ".join(device_groups()),
        "Environment": _quote(f"XDG_CACHE_HOME={cache}"),
        "CPUAffinity": " ".join(map(str, service_cores())),
    }
    for key, value in values.items():
        line = f"{key}={value}".replace("\\", "\\\\")
        template = re.sub(rf"(?m)^{key}=.*$", line, template, count=1)
    return template


def has_systemd() -> bool:
    """False in a container, even one in which systemctl is installed."""
    if not shutil.which("systemctl"):
        return False
    return subprocess.run(["systemctl", "show-environment"], capture_output=True).returncode == 0


def activate(text: str, units: Path, enable: bool) -> None:
    """Install the unit. Without `enable`, a service that the user has stopped stays stopped."""
    write_durably(units / UNIT, text)
    steps = [["enable", UNIT], ["restart", UNIT]] if enable else [["try-restart", UNIT]]
    for step in [["daemon-reload"], *steps]:
        if subprocess.run(["systemctl", *step]).returncode:
            raise InstallError(f"The bundle is installed, but `systemctl {' '.join(step)}` failed.")


def _quote(word: str) -> str:
    return '"' + word.replace("\\", "\\\\").replace('"', '\\"').replace("%", "%%") + '"'
