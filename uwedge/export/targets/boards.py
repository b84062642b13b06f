"""The board profiles and install files of the repository's `targets/` folder."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from uwedge.export.targets import TARGETS

# A wheel carries that folder as data/; a checkout has the original.
_HERE = Path(__file__).parent
FOLDER = _HERE / "data" if (_HERE / "data").is_dir() else _HERE.parents[2] / "targets"


@dataclass(frozen=True)
class System:
    """An operating system's release."""

    title: str
    python: str
    glibc: str


@dataclass(frozen=True)
class Setup:
    """What a target installs on systems of one word size."""

    requirements: str
    """The name of a file in the target's folder."""
    from_system: dict[str, str] = field(default_factory=dict)
    """The module of each package that must be the system's own."""
    system_install: str = ""
    """The command that installs those."""


@dataclass(frozen=True)
class Board:
    """One kind of computer."""

    name: str
    target: str
    title: str
    machine: str
    """As wheels name it: `x86_64`, `aarch64` or `armv7l`."""
    systems: tuple[System, ...]

    @property
    def bits(self) -> str:
        """The key of its `Setup`."""
        return "32" if self.machine == "armv7l" else "64"


def read_boards() -> dict[str, Board]:
    """Every target's boards, by name."""
    systems = {name: System(**row) for name, row in _read("systems.toml").items()}
    return {
        name: Board(
            name, target, row["title"], row["machine"], tuple(systems[s] for s in row["systems"])
        )
        for target in TARGETS
        for name, row in _read(f"{target}/boards.toml")["boards"].items()
    }


def read_setups(target: str) -> dict[str, Setup]:
    """A target's setups, by word size: `"64"`, and for a Pi also `"32"`."""
    return {bits: Setup(**row) for bits, row in _read(f"{target}/boards.toml")["setups"].items()}


def read_text(name: str) -> str:
    """A file of `targets/`, with Unix line ends whatever the checkout has."""
    return (FOLDER / name).read_text(encoding="utf-8-sig")


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(read_text(name))
