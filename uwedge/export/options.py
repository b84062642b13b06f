"""Export's options. The command line, recipes and Python callers all pass through one check."""

import difflib
import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, TypedDict

from torch import nn

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size, format_size, parse_size
from uwedge.core.workstation import INSTALL_ALL
from uwedge.export.bundle.vehicle.boards import Board, System, read_boards
from uwedge.export.search.plan import Floor
from uwedge.export.targets import TARGETS, Target, get_target
from uwedge.networks import NetworkOptions

PRECISIONS = ("auto", "int8", "fp16", "fp32")
DEFAULT_FRAME = (1280, 720)
LARGEST_SIZE = (3840, 2160)
_BOARDS = read_boards()
_NETWORK_KEYS = [field.name for field in fields(NetworkOptions)]


class Options(TypedDict, total=False):
    """The keywords of `export_bundle`; docs/export.md explains each. None means the default."""

    target: str | None
    board: str | None
    offline: bool | None
    python: str | None
    calibration: str | os.PathLike[str] | None
    size: str | Size | None
    frame: str | Size | None
    precision: str | None
    min_psnr: float | None
    slim: bool | None
    out: str | os.PathLike[str] | None
    model: str | None
    model_args: Mapping[str, Any] | None
    weights_key: str | None
    input_range: Sequence[float] | str | None
    output_range: Sequence[float] | str | None
    channel_order: str | None
    mean: Sequence[float] | str | None
    std: Sequence[float] | str | None
    output: int | str | None
    norm_stats: str | None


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
    wheels: Path | None = None
    """The folder that holds those, once they are downloaded."""


def check(
    given: Mapping[str, Any], label: Callable[[str], str], keys: Sequence[str] = ()
) -> dict[str, Any]:
    """Convert each value that is not None. `label(key)` names an option in an error.

    `keys` are the options that may be given; by default, all.
    """
    checked, keys = {}, keys or list(_CHECKS)
    for key, value in given.items():
        if key not in keys:
            raise UwedgeError(
                f"{label(key)} is not an option.{_suggest(key, keys)} "
                f"The options are: {', '.join(keys)}."
            )
        if value is not None:
            checked[key] = _CHECKS[key](value, label(key))
    return checked


def flag(key: str) -> str:
    """An option as the command line spells it."""
    return "--" + key.replace("_", "-")


def network_options(given: Mapping[str, Any]) -> NetworkOptions:
    """Check options that may say only how to read a network."""
    return NetworkOptions(**check(given, flag, _NETWORK_KEYS))


def settle(source: Path | nn.Module, values: Mapping[str, Any]) -> ExportOptions:
    """Fill in the defaults around checked `values`."""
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
    network = {key: values[key] for key in _NETWORK_KEYS if key in values}
    return ExportOptions(
        source=source,
        target=_target(target),
        out=values.get("out") or Path(f"{_stem(source)}-{board.name if board else target}"),
        calibration=calibration,
        size=size,
        frame=values.get("frame", DEFAULT_FRAME),
        precision=values.get("precision", "auto"),
        floor=Floor(mean, mean - (Floor.mean - Floor.worst)),
        slim=values.get("slim", True),
        network=NetworkOptions(**network),
        board=board,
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
    raise _wrong(python, "--python", f"one that the board {board.name} runs: {known}.")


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


def _suggest(word: str, words: Sequence[str]) -> str:
    close = difflib.get_close_matches(word.lower(), words, n=1)
    return f" Did you mean {close[0]!r}?" if close else ""


def _wrong(value: Any, name: str, accepted: str) -> UwedgeError:
    return UwedgeError(f"{name} is {value!r:.80}. Give {accepted}")


def _typed(accepted: str, *kinds: type) -> Callable[[Any, str], Any]:
    def convert(value: Any, name: str) -> Any:
        if not isinstance(value, kinds) or (isinstance(value, bool) and bool not in kinds):
            raise _wrong(value, name, f"{accepted}.")
        return value

    return convert


def _choice(*words: str) -> Callable[[Any, str], str]:
    def convert(value: Any, name: str) -> str:
        if not isinstance(value, str) or value.lower() not in words:
            raise _wrong(value, name, f"one of: {', '.join(words)}.{_suggest(str(value), words)}")
        return value.lower()

    return convert


def _path(value: Any, name: str) -> Path:
    if not isinstance(value, str | os.PathLike) or value == "":
        raise _wrong(value, name, "a path.")
    return Path(value).expanduser()


def _decibels(value: Any, name: str) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value <= 100:
        raise _wrong(value, name, "a number of dB above 0 and up to 100, such as 38.")
    return float(value)


def _numbers(value: Any, name: str) -> tuple[float, ...]:
    """Whether the count and the values suit the option is for the network's loader to say."""
    try:
        items = value.strip("[]() ").split(",") if isinstance(value, str) else value
        return tuple(map(float, [items] if isinstance(items, int | float) else items))
    except (TypeError, ValueError):
        raise _wrong(value, name, "numbers with commas between them, such as -1,1.") from None


_CHECKS: dict[str, Callable[[Any, str], Any]] = {
    "checkpoint": _path,
    "target": _choice(*TARGETS),
    "board": _choice(*_BOARDS),
    "offline": _typed("true or false", bool),
    # As a number, 3.10 would be 3.1.
    "python": _typed('a version in quotes, such as "3.10"', str),
    "calibration": _path,
    "size": parse_size,
    "frame": parse_size,
    "precision": _choice(*PRECISIONS),
    "min_psnr": _decibels,
    "slim": _typed("true or false", bool),
    "out": _path,
    "model": _typed("path/to/file.py:Class", str),
    "model_args": _typed("a table of the class's keyword arguments", Mapping),
    "weights_key": _typed("the key of one set of weights in the checkpoint", str),
    "input_range": _numbers,
    "output_range": _numbers,
    "channel_order": _choice("rgb", "bgr"),
    "mean": _numbers,
    "std": _numbers,
    "output": _typed("the position or the name of an output", int, str),
    "norm_stats": _choice("image", "running"),
}
