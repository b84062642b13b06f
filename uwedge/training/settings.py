"""What a training run is asked to do. The defaults are the papers'."""

import math
from dataclasses import dataclass, fields
from typing import Any

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size, format_size, parse_size

PRECISIONS = ("auto", "bf16", "fp16", "fp32")
_LARGEST_SIDE = 4096

# The lowest and highest value of each number. Whole bounds ask for a whole number.
_BOUNDS: dict[str, tuple[float, float]] = {
    "epochs": (1, 100_000),
    "width": (4, 512),
    "depth": (1, 64),
    "batch": (1, 4096),
    "seed": (0, 2**63 - 1),
    "learning_rate": (1e-9, 1.0),
    "held_out": (0.0, 0.5),
    "perceptual_weight": (0.0, 1e6),
    "adversarial_weight": (0.0, 1e6),
    "critic_weight": (0.0, 1e6),
    "dark_channel_weight": (0.0, 1e6),
    "warm_up": (0.0, 1.0),
    "critic_from": (0.0, 1.0),
    "decay_from": (0.0, 1.0),
}


@dataclass(frozen=True, kw_only=True)
class Settings:
    """What both networks share. With the data, these decide the weights that a run ends with.

    Attributes:
        size: (width, height) that every image is resized to.
        width: channels of the first layer. None is the paper's, or the starting checkpoint's.
        depth: the number of blocks. None as for `width`.
        batch: images per step in each process.
        held_out: the share of the images kept for scoring, unless the data has its own split.
    """

    epochs: int
    size: Size
    width: int | None = None
    depth: int | None = None
    batch: int = 1
    learning_rate: float = 2e-4
    held_out: float = 0.1
    precision: str = "auto"
    seed: int = 0


@dataclass(frozen=True, kw_only=True)
class ShallowSettings(Settings):
    """Shallow-UWnet (Naik, Swarnakar and Mittal, 2021)."""

    epochs: int = 50
    size: Size = (256, 256)
    perceptual_weight: float = 1.0


@dataclass(frozen=True, kw_only=True)
class GanRsSettings(Settings):
    """GAN-RS (Chen et al., 2019).

    Attributes:
        warm_up: the share of the run over which a loss on all three channels fades out. It is
            not the paper's.
        critic_from: the share of the run after which the critic's loss reaches the generator.
        decay_from: the share of the run after which the learning rate falls linearly to zero.
    """

    epochs: int = 65
    size: Size = (512, 512)
    adversarial_weight: float = 1.0
    critic_weight: float = 10.0
    dark_channel_weight: float = 30.0
    warm_up: float = 0.3
    critic_from: float = 30 / 65
    decay_from: float = 50 / 65


NETWORKS: dict[str, type[GanRsSettings | ShallowSettings]] = {
    "gan-rs": GanRsSettings,
    "shallow-uwnet": ShallowSettings,
}


def flag(name: str) -> str:
    """The command-line option for a setting."""
    return "--" + name.replace("_", "-")


def resolve_settings(network: str, options: dict[str, Any]) -> GanRsSettings | ShallowSettings:
    """Check `options`, and take the paper's value for each that is absent or None."""
    if network not in NETWORKS:
        raise UwedgeError(f"The network is {network!r}. Give one of: {', '.join(NETWORKS)}.")
    given = {name: value for name, value in options.items() if value is not None}
    accepted = [field.name for field in fields(NETWORKS[network])]
    for name, value in given.items():
        if name not in accepted:
            raise UwedgeError(
                f"{network} has no setting {flag(name)}. Leave it out. "
                f"Its settings are {', '.join(map(flag, accepted))}."
            )
        if name in _BOUNDS:
            _check_number(name, value)
    if given.get("precision", "auto") not in PRECISIONS:
        raise UwedgeError(
            f"--precision is {given['precision']!r}. Give one of: {', '.join(PRECISIONS)}."
        )
    if "size" in given:
        given["size"] = parse_size(given["size"], "--size")
        if max(given["size"]) > _LARGEST_SIDE:
            raise UwedgeError(
                f"--size is {format_size(given['size'])}. Train on sides of up to {_LARGEST_SIDE} "
                "pixels: the result enhances frames of any size."
            )
    return NETWORKS[network](**given)


def _check_number(name: str, value: object) -> None:
    low, high = _BOUNDS[name]
    whole = isinstance(low, int)
    number = value if isinstance(value, int | float) else math.nan
    if not low <= number <= high or (whole and not isinstance(value, int)):
        kind = "a whole number" if whole else "a number"
        raise UwedgeError(f"{flag(name)} is {value!r}. Give {kind} from {low:g} to {high:g}.")
