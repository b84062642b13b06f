"""Downloading a board's wheels on the workstation.

`pip download --platform` picks the board's files, but judges conditions such as
`python_version < "3.10"` by the workstation's Python: it would leave out packages that the board
needs. So pip fetches single packages, and their dependencies are followed here.
"""

import email
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name, parse_wheel_filename

from uwedge.core.errors import UwedgeError
from uwedge.core.progress import Advance
from uwedge.export.options import ExportOptions
from uwedge.export.targets.boards import Board, System, read_setups, read_text
from uwedge.networks.formats.identify import read_bytes

PIP = "pip>=25.0,<25.1"
"""What installs the wheels on the board: the last pip that runs on Python 3.8."""
_OLD_NAMES = {17: "manylinux2014", 12: "manylinux2010", 5: "manylinux1"}


def download_wheels(options: ExportOptions, folder: Path, advance: Advance) -> None:
    """Make `folder` and fill it with the wheels that `--offline` asks for, if any."""
    if not (options.board and options.offline):
        return
    if isinstance(options.source, Path):
        read_bytes(options.source)  # so that a mistyped path fails before the download
    folder.mkdir()
    for system in options.offline:
        advance(f"downloading the wheels for {system.title}")
        download_for_board(options.board, system, folder)


def download_for_board(board: Board, system: System, folder: Path) -> None:
    """Add to `folder` every wheel that `install.sh` needs on that board and system."""
    setup = read_setups(board.target)[board.bits]
    text = read_text(f"{board.target}/{setup.requirements}")
    wanted = [line for raw in text.splitlines() if (line := raw.partition("#")[0].strip())]
    download([*wanted, PIP], board.machine, system, folder, setup.from_system)


def download(
    wanted: Sequence[str], machine: str, system: System, folder: Path, skip: Collection[str] = ()
) -> None:
    """Add to `folder` the wheels of `wanted` and of all that they need, except those in `skip`."""
    markers = _markers(machine, system)
    asked = list(_applying(wanted, markers))
    chosen: dict[str, Path] = {}
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        while unmet := {_name(r) for r in asked if not _is_met(r, chosen)} - set(skip):
            batch = Path(tempfile.mkdtemp(dir=scratch))
            _fetch([r for r in asked if _name(r) in unmet], machine, system, batch)
            for wheel in batch.iterdir():
                name = parse_wheel_filename(wheel.name)[0]
                chosen[name] = wheel
                extras = {extra for r in asked if _name(r) == name for extra in r.extras}
                asked += _applying(_dependencies(wheel), markers, extras)
        for wheel in chosen.values():
            wheel.replace(folder / wheel.name)


def _name(requirement: Requirement) -> str:
    return canonicalize_name(requirement.name)


def _is_met(requirement: Requirement, chosen: dict[str, Path]) -> bool:
    if not (wheel := chosen.get(_name(requirement))):
        return False
    return requirement.specifier.contains(parse_wheel_filename(wheel.name)[1], prereleases=True)


def _markers(machine: str, system: System) -> dict[str, str]:
    return {
        "implementation_name": "cpython",
        "implementation_version": f"{system.python}.0",
        "os_name": "posix",
        "platform_machine": machine,
        "platform_python_implementation": "CPython",
        "platform_system": "Linux",
        "python_full_version": f"{system.python}.0",
        "python_version": system.python,
        "sys_platform": "linux",
    }


def _applying(
    lines: Iterable[str], markers: dict[str, str], extras: Collection[str] = ()
) -> Iterator[Requirement]:
    for requirement in map(Requirement, lines):
        marker = requirement.marker
        if not marker or any(marker.evaluate({**markers, "extra": e}) for e in ("", *extras)):
            yield requirement


def _dependencies(wheel: Path) -> list[str]:
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if name.endswith(".dist-info/METADATA")]
        metadata = email.message_from_bytes(archive.read(min(names, key=lambda n: n.count("/"))))
    return metadata.get_all("Requires-Dist", [])


def _fetch(wanted: Sequence[Requirement], machine: str, system: System, folder: Path) -> None:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary", ":all:", "--no-input", "--retries", "2"]
    command += ["--dest", str(folder), "--implementation", "cp", "--python-version", system.python]
    # pip does not count older glibc versions in by itself.
    for minor in range(int(system.glibc.partition(".")[2]), 4, -1):
        for tag in filter(None, (f"manylinux_2_{minor}", _OLD_NAMES.get(minor))):
            command += ["--platform", f"{tag}_{machine}"]
    command += sorted({f"{r.name}{r.specifier}" for r in wanted})
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        reason = "\n".join(f"  {line:.300}" for line in done.stderr.strip().splitlines()[-3:])
        raise UwedgeError(
            f"--offline could not download the wheels for {system.title} ({machine}, Python "
            f"{system.python}). pip says:\n{reason}\nThis computer needs its package index for "
            "that. Check the connection, or leave --offline out and install with a network."
        )
