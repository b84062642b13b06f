"""How a network wants its pixels: range, normalisation and channel order."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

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
