"""Export's options. The command line, recipes and Python callers all pass through one check."""

import difflib
import math
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, TypedDict

from torch import nn

from uwedge.errors import UwedgeError
from uwedge.export.plan import Floor
from uwedge.export.targets import TARGETS, Target, get_target
from uwedge.networks import NetworkOptions
from uwedge.sizes import Size, format_size, parse_size
from uwedge.workstation import INSTALL_ALL

PRECISIONS = ("auto", "int8", "fp16", "fp32")
DEFAULT_FRAME = (1280, 720)
LARGEST_SIZE = (3840, 2160)


class Options(TypedDict, total=False):
    """The keywords of `export_bundle`; docs/export.md explains each. None means the default."""

    target: str | None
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


def check(given: Mapping[str, Any], label: Callable[[str], str]) -> dict[str, Any]:
    """Convert each value that is not None. `label(key)` names an option in an error."""
    checked = {}
    for key, value in given.items():
        if key not in _CHECKS:
            raise UwedgeError(
                f"{label(key)} is not an option.{_suggest(key, list(_CHECKS))} "
                f"The options are: {', '.join(_CHECKS)}."
            )
        if value is not None:
            checked[key] = _CHECKS[key](value, label(key))
    return checked


def flag(key: str) -> str:
    """An option as the command line spells it."""
    return "--" + key.replace("_", "-")


def settle(source: Path | nn.Module, values: Mapping[str, Any]) -> ExportOptions:
    """Fill in the defaults around checked `values`."""
    if "target" not in values:
        raise UwedgeError(f"No target was given. Add --target with one of: {', '.join(TARGETS)}.")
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
    network = {f.name: values[f.name] for f in fields(NetworkOptions) if f.name in values}
    return ExportOptions(
        source=source,
        target=_target(values["target"]),
        out=values.get("out") or Path(f"{_stem(source)}-{values['target']}"),
        calibration=calibration,
        size=size,
        frame=values.get("frame", DEFAULT_FRAME),
        precision=values.get("precision", "auto"),
        floor=Floor(mean, mean - (Floor.mean - Floor.worst)),
        slim=values.get("slim", True),
        network=NetworkOptions(**network),
    )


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
