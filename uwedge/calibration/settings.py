"""Reads the water types and the built-in set's settings from the `calibration/` folder."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from uwedge.core.errors import UwedgeError

Range = tuple[float, float]


@dataclass(frozen=True)
class WaterType:
    """`transmittance` is the daylight left after a metre (RGB); `scattering` is per metre."""

    transmittance: tuple[float, float, float]
    scattering: float


@dataclass(frozen=True)
class DiveSettings:
    """The `[dive]` table of built-in.toml, which explains each field."""

    water: dict[str, float]
    depth: Range
    colour_shift: float
    optical_range: Range
    veil: Range
    lamp: float
    snow: float


@dataclass(frozen=True)
class CameraSettings:
    """The `[camera]` table of built-in.toml, which explains each field."""

    white_balance: Range
    saturation: Range
    brightness: Range
    contrast: Range
    auto_levels: float
    soft: float
    softness: Range
    noise: Range
    jpeg: float
    jpeg_quality: Range


def water_types() -> dict[str, WaterType]:
    """The Jerlov types by name, clearest first."""
    return {name: WaterType(**values) for name, values in _read("water-types.toml").items()}


def water_type(name: str) -> WaterType:
    """The Jerlov type called `name`, in upper or lower case."""
    types = water_types()
    if name.upper() not in types:
        raise UwedgeError(f"{name!r} is not a Jerlov water type. Use one of {', '.join(types)}.")
    return types[name.upper()]


def dive_settings() -> DiveSettings:
    """The ranges that the built-in set draws its dives from."""
    return DiveSettings(**_read("built-in.toml")["dive"])


def camera_settings() -> CameraSettings:
    """The ranges that the built-in set draws its cameras from."""
    return CameraSettings(**_read("built-in.toml")["camera"])


@cache
def _read(name: str) -> dict[str, Any]:
    # A wheel carries the repository's calibration/ folder as data/; a checkout has the original.
    here = Path(__file__).parent
    folder = here / "data" if (here / "data").is_dir() else here.parents[1] / "calibration"
    return tomllib.loads((folder / name).read_text(encoding="utf-8"))
