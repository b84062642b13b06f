"""The 256 values that a quantized tensor can take."""

from dataclasses import dataclass

import numpy as np
from torch import Tensor

from uwedge.export.graph import editing as g

# Engines hold a bias in 32 bits of the input's scale, and refuse an output scale far below the
# product of the others. The grid of a tensor that is always about 0 would break both.
_NARROWEST = 0.02


@dataclass(frozen=True)
class Grid:
    """Values `scale` x (q - `zero`), for q in uint8 or, if `symmetric`, in int8."""

    scale: float
    zero: int
    symmetric: bool

    @classmethod
    def covering(cls, low: float, high: float, symmetric: bool) -> "Grid":
        """The finest grid that holds `low`, `high` and an exact 0."""
        low, high = min(low, 0.0), max(high, 0.0)
        if symmetric:
            return cls(max(-low, high, _NARROWEST) / 127, 0, True)
        scale = max(high - low, _NARROWEST) / 255
        return cls(scale, round(-low / scale), False)

    def error(self, tensor: Tensor) -> Tensor:
        """What rounding and clipping to this grid adds to `tensor`."""
        least = -128 if self.symmetric else -self.zero
        return (
            (tensor / self.scale).round_().clamp_(least, least + 255).mul_(self.scale).sub_(tensor)
        )

    def operands(self) -> list[g.Array]:
        """The scale and zero point, as QuantizeLinear takes them."""
        kind = np.int8 if self.symmetric else np.uint8
        return [np.array(self.scale, np.float32), np.array(self.zero, kind)]
