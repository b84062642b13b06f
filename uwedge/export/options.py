"""Export's options. The command line, recipes and Python callers all pass through one check."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from torch import nn

from uwedge.core.errors import UwedgeError
from uwedge.core.network_options import NETWORK_PARSERS, NetworkOptions
from uwedge.core.options import Parser, invalid_value, of_type, one_of, parse_path
from uwedge.core.sizes import Size, format_size, parse_size
from uwedge.core.workstation import INSTALL_ALL
from uwedge.export.search.candidate import Floor
from uwedge.export.targets import TARGETS, Target, get_target
from uwedge.export.targets.boards import Board, System, read_boards

PRECISIONS = ("auto", "int8", "fp16", "fp32")
DEFAULT_FRAME = (1280, 720)
LARGEST_SIZE = (3840, 2160)
_BOARDS = read_boards()


@dataclass(frozen=True)
class ExportOptions:
    """One export, with every value checked and every default filled in."""

    source: Path | nn.Module
    target: Target
    out: Path
    calibration: Path | None
    size: Size | None
    """None leaves it to the network."""
    frame: Size
    precision: str
    floor: Floor
    slim: bool
    network: NetworkOptions
    board: Board | None = None
    offline: tuple[System, ...] = ()
    """The board's systems for which the bundle gets wheels."""
    frame_given: bool = False
    """Otherwise `frame` is only the default, and footage knows the camera's size better."""

    def precision_of(self, role: str, half: bool = False) -> str:
        """The precision in which the model with this role is written; `half` is its candidate's."""
        if role == "quantized":
            return "int8"
        return "fp16" if half or (self.precision == "fp16" and role != "original") else "fp32"


def resolve_options(source: Path | nn.Module, values: Mapping[str, Any]) -> ExportOptions:
    """Fill in the defaults around `values`, which `EXPORT_PARSERS` have checked."""
    board = _BOARDS.get(values.get("board", ""))
    target = _target_name(values.get("target"), board)
    size, calibration = values.get("size"), values.get("calibration")
    if size and math.prod(size) > math.prod(LARGEST_SIZE):
        raise UwedgeError(
            f"--size {format_size(size)} has more pixels than {format_size(LARGEST_SIZE)}, the "
            "largest at which a network is exported. Give the camera's size as --frame instead: "
            "a bundle takes frames of any size."
        )
    if calibration and not calibration.exists():
        raise UwedgeError(
            f"--calibration {calibration} does not exist. Give a folder of images or a video."
        )
    mean = values.get("min_psnr", Floor.mean)
    network = {key: values[key] for key in NETWORK_PARSERS if key in values}
    return ExportOptions(
        source=source,
        target=board.adapt(_target(target)) if board else _target(target),
        out=values.get("out") or Path(f"{_stem(source)}-{board.name if board else target}"),
        calibration=calibration,
        size=size,
        frame=values.get("frame", DEFAULT_FRAME),
        precision=values.get("precision", "auto"),
        floor=Floor().raised(mean - Floor.mean),
        slim=values.get("slim", True),
        network=NetworkOptions(**network),
        board=board,
        frame_given="frame" in values,
        offline=_offline_systems(values, target, board),
    )


def _target_name(name: str | None, board: Board | None) -> str:
    if board and name not in (None, board.target):
        raise UwedgeError(
            f"The board {board.name} takes the {board.target} target, not {name}. Leave the "
            f"target out, or choose one of its boards: {_boards_of(name)}."
        )
    if chosen := board.target if board else name:
        return chosen
    raise UwedgeError(
        f"No target was given. Add --target with one of: {', '.join(TARGETS)}. "
        f"Or add --board with one of: {', '.join(_BOARDS)}."
    )


def _offline_systems(
    values: Mapping[str, Any], target: str, board: Board | None
) -> tuple[System, ...]:
    python = values.get("python")
    if not values.get("offline"):
        if python and "offline" not in values:
            raise UwedgeError("--python chooses among the wheels of --offline. Add --offline.")
        return ()
    if board is None:
        raise UwedgeError(
            "--offline needs to know whose wheels to download. "
            f"Add --board with one of: {_boards_of(target)}."
        )
    if systems := tuple(system for system in board.systems if python in (None, system.python)):
        return systems
    known = ", ".join(f"{system.python} ({system.title})" for system in board.systems)
    raise invalid_value(python, "--python", f"one that the board {board.name} runs: {known}.")


def _boards_of(target: str | None) -> str:
    return ", ".join(name for name, board in _BOARDS.items() if board.target == target)


def _target(name: str) -> Target:
    try:
        return get_target(name)
    except ModuleNotFoundError as error:
        raise UwedgeError(
            f"The {name} target needs a package that is not installed ({error}). {INSTALL_ALL}"
        ) from error


def _stem(source: Path | nn.Module) -> str:
    if isinstance(source, Path):
        return Path(source.name.removesuffix(".tar")).stem
    return type(source).__name__.lower()


def _parse_decibels(value: Any, name: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value <= 100:
        raise invalid_value(value, name, "a number of dB above 0 and up to 100, such as 38.")
    return float(value)


EXPORT_PARSERS: Mapping[str, Parser] = {
    "checkpoint": parse_path,
    "target": one_of(*TARGETS),
    "board": one_of(*_BOARDS),
    "offline": of_type("true or false", bool),
    # As a number, 3.10 would be 3.1.
    "python": of_type('a version in quotes, such as "3.10"', str),
    "calibration": parse_path,
    "size": parse_size,
    "frame": parse_size,
    "precision": one_of(*PRECISIONS),
    "min_psnr": _parse_decibels,
    "slim": of_type("true or false", bool),
    "out": parse_path,
    **NETWORK_PARSERS,
}
