"""The board profiles and install files of the repository's `targets/` folder."""

import math
import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from uwedge.core.errors import UwedgeError
from uwedge.core.options import Parser, invalid_value, of_type, one_of, parse_options
from uwedge.export.graph.cost import Costs
from uwedge.export.targets import TARGETS, Target

# A wheel carries that folder as data/; a checkout has the original.
_HERE = Path(__file__).parent
FOLDER = _HERE / "data" if (_HERE / "data").is_dir() else _HERE.parents[2] / "targets"

_TEXT = of_type("text in quotes", str)
_TABLE = of_type("a table", dict)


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
    costs: dict[str, float] = field(default_factory=dict, hash=False)
    """The fields of `Costs` in which it differs from its target."""

    @property
    def bits(self) -> str:
        """The key of its `Setup`."""
        return "32" if self.machine == "armv7l" else "64"

    def adapt(self, target: Target) -> Target:
        """Its target, with this board's cost table."""
        changes: dict[str, Any] = self.costs
        return target.with_costs(replace(target.costs, **changes))


def read_boards() -> dict[str, Board]:
    """Every target's boards, by name."""
    parsers = {"title": _TEXT, "python": _parse_version, "glibc": _parse_version}
    systems = {
        name: System(**_parse_table(row, _place("systems.toml", name), parsers))
        for name, row in _read("systems.toml").items()
    }

    def parse_systems(names: Any, place: str) -> tuple[System, ...]:
        if not isinstance(names, list) or not names:
            raise invalid_value(names, place, 'a list of systems, such as ["bookworm"].')
        return tuple(systems[one_of(*systems)(name, place)] for name in names)

    machines = one_of("x86_64", "aarch64", "armv7l")
    parsers = {"title": _TEXT, "machine": machines, "systems": parse_systems, "costs": _parse_costs}
    boards: dict[str, Board] = {}
    for target in TARGETS:
        setups = read_setups(target)
        for name, row in _read_section(target, "boards").items():
            place = _place(f"{target}/boards.toml", f"boards.{name}")
            if name in boards or name != name.lower():
                raise UwedgeError(f"{place} needs a lower-case name that no other board has.")
            boards[name] = Board(name, target, **_parse_table(row, place, parsers, ["costs"]))
            if (bits := boards[name].bits) not in setups:
                raise UwedgeError(f"{place} is {bits}-bit. Add a table [setups.{bits}].")
    return boards


def read_setups(target: str) -> dict[str, Setup]:
    """A target's setups, by word size: `"64"`, and for a Pi also `"32"`."""

    def parse_file(name: Any, place: str) -> Any:
        if not (FOLDER / target / _TEXT(name, place)).is_file():
            raise invalid_value(name, place, f"the name of a file in {FOLDER / target}.")
        return name

    def parse_modules(table: Any, place: str) -> dict[str, str]:
        return _parse_table(table, place, dict.fromkeys(_TABLE(table, place), _TEXT))

    parsers = {"requirements": parse_file, "from_system": parse_modules, "system_install": _TEXT}
    setups = {}
    for bits, row in _read_section(target, "setups").items():
        place = _place(f"{target}/boards.toml", f"setups.{bits}")
        if bits not in ("32", "64"):
            raise UwedgeError(f"{place} is not a word size. Name it setups.64 or setups.32.")
        setups[bits] = Setup(**_parse_table(row, place, parsers, ["from_system", "system_install"]))
    return setups


def read_text(name: str) -> str:
    """A file of `targets/`, with Unix line ends whatever the checkout has."""
    try:
        return (FOLDER / name).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UwedgeError(f"Cannot read {FOLDER / name}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise UwedgeError(f"{FOLDER / name} is not UTF-8 text. Save it as UTF-8.") from error


def _read(name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(name))
    except tomllib.TOMLDecodeError as error:
        raise UwedgeError(
            f"{FOLDER / name} is not valid TOML: {error}. Write one key a line, with text in "
            'straight quotes, such as: title = "My board"'
        ) from error


def _read_section(target: str, section: str) -> Any:
    name = f"{target}/boards.toml"
    sections = dict.fromkeys(("setups", "boards"), _TABLE)
    return _parse_table(_read(name), _place(name, "the top level"), sections)[section]


def _place(name: str, table: str) -> str:
    return f"In {FOLDER / name}, {table}"


def _parse_table(
    table: Any, place: str, parsers: Mapping[str, Parser], optional: Collection[str] = ()
) -> dict[str, Any]:
    values = parse_options(_TABLE(table, place), parsers, lambda key: f"{place}: {key!r}")
    if missing := [key for key in parsers if key not in values and key not in optional]:
        raise UwedgeError(f"{place} has no {missing[0]!r}. Add it.")
    return values


def _parse_version(value: Any, place: str) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"\d+\.\d+", value):
        raise invalid_value(value, place, 'a version in quotes, such as "3.10".')
    return value


def _parse_costs(table: Any, place: str) -> dict[str, float]:
    def parse_price(value: Any, name: str) -> Any:
        if not 0 < of_type("a number", int, float)(value, name) < math.inf:
            raise invalid_value(value, name, "a number above 0.")
        return value

    def parse_lanes(value: Any, name: str) -> Any:
        return parse_price(of_type("a whole number", int)(value, name), name)

    names = [each.name for each in fields(Costs)]
    parsers = {name: parse_lanes if name.endswith("lanes") else parse_price for name in names}
    return _parse_table(table, place, parsers, names)
