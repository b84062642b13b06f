"""What makes a bundle self-contained: uwedge's own wheel, the board's, and the install files."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from string import Template

from uwedge.export.bundle.vehicle.download import PIP
from uwedge.export.bundle.vehicle.wheel import vehicle_wheel
from uwedge.export.options import ExportOptions
from uwedge.export.targets.boards import FOLDER, Setup, read_boards, read_setups, read_text
from uwedge.runtime.manifest import MANIFEST, Manifest, Vehicle, hash_files

__all__ = ["write_install_files"]


def write_install_files(folder: Path, manifest: Manifest, options: ExportOptions) -> Manifest:
    """Write the install files into the bundle `folder`.

    The manifest that it returns lists as `extras` every file there that loading does not need.
    """
    target, board = options.target.name, options.board
    own = board.bits if board else "64"
    wheel, contents = vehicle_wheel()
    names = ["install.sh", "uwedge.service", "example.py"]
    names += [f"installer/{path.name}" for path in (FOLDER / "common/installer").glob("*.py")]
    texts = {name: read_text(f"common/{name}") for name in names}

    # install.sh picks the setup for the word size of the system that it runs on.
    setups = {}
    for bits, setup in read_setups(target).items():
        name = "requirements.txt" if bits == own else f"requirements-{bits}bit.txt"
        texts[name] = read_text(f"{target}/{setup.requirements}")
        setups[bits] = replace(setup, requirements=name)
    plan = {
        "wheel": wheel,
        "pip": PIP,
        "setups": {
            bits: {**asdict(setup), "systems": _systems(target, bits)}
            for bits, setup in setups.items()
        },
        "machine": board and board.machine,
        "pythons": [system.python for system in options.offline],
    }
    texts["installer/plan.json"] = json.dumps(plan, indent=2) + "\n"
    texts["README.md"] = _readme(manifest, options, setups[own])

    (folder / "installer").mkdir()
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())
    (folder / "install.sh").chmod(0o755)
    (folder / wheel).write_bytes(contents)

    present = {p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()}
    systems = tuple(f"{system.title} (Python {system.python})" for system in options.offline)
    return replace(
        manifest,
        vehicle=Vehicle(board.name, systems) if board else None,
        extras=hash_files(folder, present - {MANIFEST, *manifest.files}),
    )


def _systems(target: str, bits: str) -> list[str]:
    boards = [b for b in read_boards().values() if (b.target, b.bits) == (target, bits)]
    return sorted({system.title for board in boards for system in board.systems})


def _readme(manifest: Manifest, options: ExportOptions, setup: Setup) -> str:
    if options.offline:
        titles = ", ".join(system.title for system in options.offline)
        needs = f"It installs with no network, on: {titles}."
    else:
        needs = (
            "Installing downloads packages, so the vehicle needs a network once. To avoid that,\n"
            "export with `--board` and `--offline`."
        )
    if setup.system_install:
        needs += f"\n\nThe system must already have these packages: `{setup.system_install}`"
    device = options.board.title if options.board else f"the {manifest.target} target"
    template = Template(read_text("common/README.md"))
    return template.substitute(network=manifest.network, device=device, needs=needs)
