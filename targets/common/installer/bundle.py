"""The bundle that this installer came in."""

from __future__ import annotations

import hashlib
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from host import BITS, MACHINE, PYTHON, InstallError

UNIT = "uwedge.service"
_AGAIN = "Copy the whole bundle again."


@dataclass(frozen=True)
class Bundle:
    """What this computer needs of the bundle."""

    folder: Path
    files: list[str]
    """What loading depends on."""
    wheel: Path
    """uwedge's own."""
    requirements: Path
    from_system: list[str]
    """The modules that must be the system's own."""
    system_install: str
    systems: list[str]
    """The releases that its requirements are known to suit."""
    pip: str
    """The requirement for the pip that does the installing."""
    offline: bool

    @staticmethod
    def open(folder: Path, online: bool) -> Bundle:
        """Check that the bundle is whole and suits this computer. `online` ignores its wheels."""
        try:
            manifest = json.loads((folder / "manifest.json").read_bytes())
            plan = json.loads((folder / "installer/plan.json").read_bytes())
        except (OSError, ValueError) as error:
            raise InstallError(f"The bundle {folder} is damaged: {error}. {_AGAIN}") from None
        offline = bool(plan["pythons"]) and not online
        if offline and (plan["machine"] != MACHINE or PYTHON not in plan["pythons"]):
            raise InstallError(
                f"This bundle's wheels are for {plan['machine']} with Python "
                f"{' or '.join(plan['pythons'])}, and this is {BITS}-bit {MACHINE} with Python "
                f"{PYTHON}. Export again with this computer's --board, or, with a network, "
                "add --online."
            )
        if str(BITS) not in plan["setups"]:
            raise InstallError(
                f"This Python is {BITS}-bit, and the {manifest['engine']} engine needs a 64-bit "
                "system. For a 32-bit Raspberry Pi, export with --board pi4-32bit."
            )
        # A unit that is cut short would still start, as root or on the autopilot's core.
        needed = {
            name: digest
            for name, digest in manifest["extras"].items()
            if name in (plan["wheel"], UNIT) or (offline and name.endswith(".whl"))
        }
        for name, digest in {**manifest["files"], **needed}.items():
            if not (folder / name).is_file() or _hash(folder / name) != digest:
                raise InstallError(f"{folder / name} is missing or damaged. {_AGAIN}")
        setup = plan["setups"][str(BITS)]
        return Bundle(
            folder,
            ["manifest.json", *manifest["files"]],
            folder / plan["wheel"],
            folder / setup["requirements"],
            list(setup["from_system"].values()),
            setup["system_install"],
            setup["systems"],
            plan["pip"],
            offline,
        )

    def copy_to(self, place: Path) -> None:
        """Copy what loading needs, so that the original may be on a stick that is taken away."""
        for name in self.files:
            if Path(name).is_absolute() or ".." in Path(name).parts:
                raise InstallError(f"The path {name!r} leaves the bundle. Export it again.")
            (place / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.folder / name, place / name)


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
