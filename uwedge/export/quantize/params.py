"""The scale and zero point that say which real numbers a tensor's integers stand for."""

from dataclasses import dataclass

import numpy as np
from torch import Tensor

from uwedge.core.frames import Array

# Engines hold a bias in 32 bits of the input's scale, and refuse an output scale far below the
# product of the others. The range of a tensor that is always about 0 would break both.
_NARROWEST_RANGE = 0.02


@dataclass(frozen=True)
class QuantParams:
    """An integer q stands for `scale * (q - zero_point)`."""

    scales: tuple[float, ...]
    """One for the whole tensor, or one for each index of `axis`."""
    zero_point: int = 0
    axis: int = 0
    unsigned: bool = False
    """q is uint8 instead of a signed integer."""

    @classmethod
    def covering(cls, low: float, high: float, symmetric: bool) -> "QuantParams":
        """The smallest scale that holds `low`, `high` and 0: int8 if `symmetric`, else uint8."""
        low, high = min(low, 0.0), max(high, 0.0)
        if symmetric:
            return cls((max(-low, high, _NARROWEST_RANGE) / 127,))
        scale = max(high - low, _NARROWEST_RANGE) / 255
        return cls((scale,), round(-low / scale), unsigned=True)

    @property
    def scale(self) -> float:
        """The scale, where the whole tensor has one."""
        (scale,) = self.scales
        return scale

    def error(self, tensor: Tensor) -> Tensor:
        """What rounding and clipping to 8 bits adds to `tensor`."""
        least = (0 if self.unsigned else -128) - self.zero_point
        return (
            (tensor / self.scale).round_().clamp_(least, least + 255).mul_(self.scale).sub_(tensor)
        )

    def operands(self) -> list[Array]:
        """The scale and zero point, as QuantizeLinear takes them."""
        kind = np.uint8 if self.unsigned else np.int8
        return [np.array(self.scale, np.float32), np.array(self.zero_point, kind)]
