"""A network's pixel conventions: range, normalisation and channel order."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from uwedge.core.errors import UwedgeError
from uwedge.core.network_options import NetworkOptions

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Conventions:
    """The meaning of a network's input and output values; see `NetworkOptions`."""

    input_range: tuple[float, ...]
    output_range: tuple[float, ...]
    channel_order: str = "rgb"
    mean: tuple[float, ...] = (0.0,)
    std: tuple[float, ...] = (1.0,)

    def encoding(self) -> tuple[Floats, Floats]:
        """Gain and offset that take 0..1 to the network's input: scalars, or [1,3,1,1]."""
        low, high = self.input_range
        mean, std = np.array(self.mean), np.array(self.std)
        return _per_channel((high - low) / std), _per_channel((low - mean) / std)

    def decoding(self) -> tuple[Floats, Floats]:
        """Gain and offset that take the network's output to 0..1."""
        low, high = self.output_range
        return _per_channel(1 / (high - low)), _per_channel(-low / (high - low))


def _per_channel(values: NDArray[np.float64] | float) -> Floats:
    array = np.array(values, np.float32).ravel()
    return array[:1].reshape(()) if np.ptp(array) == 0 else array.reshape(1, 3, 1, 1)


def resolve_conventions(options: NetworkOptions, known: Sequence[float] | None) -> Conventions:
    """Check the options, and fill in those left out. `known` is a recognised network's range."""
    given = options.input_range if options.input_range is not None else known
    if given is None:
        raise UwedgeError(
            "This network's input range is not known, and a wrong one would spoil every picture "
            "without failing verification. Add --input-range 0,1 if its test script uses only "
            "ToTensor(), or --input-range=-1,1 if it also uses Normalize(0.5, 0.5). For other "
            "normalisation add --mean and --std, and --output-range if the output differs."
        )
    input_range = _range(given, "--input-range")
    output_range = options.output_range
    order = options.channel_order or "rgb"
    if order not in ("rgb", "bgr"):
        raise UwedgeError(f"--channel-order is {order!r}. Give rgb or bgr.")
    std = _channels(options.std, "--std", 1.0)
    if min(std) <= 0:
        raise UwedgeError(f"--std is {std}. Give values above 0.")
    return Conventions(
        input_range,
        input_range if output_range is None else _range(output_range, "--output-range"),
        order,
        _channels(options.mean, "--mean", 0.0),
        std,
    )


def _range(values: Sequence[float], flag: str) -> tuple[float, ...]:
    if len(values) != 2 or not -math.inf < values[0] < values[1] < math.inf:
        raise UwedgeError(f"{flag} is {values}. Give black, then white, such as 0,1 or -1,1.")
    return tuple(map(float, values))


def _channels(values: Sequence[float] | None, flag: str, default: float) -> tuple[float, ...]:
    if values is None:
        return (default,)
    if len(values) not in (1, 3) or not all(map(math.isfinite, values)):
        raise UwedgeError(f"{flag} is {values}. Give one finite number, or one for each channel.")
    return tuple(map(float, values))
