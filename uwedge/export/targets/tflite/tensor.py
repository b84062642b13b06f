"""A TFLite computation as an expression: each tensor knows the operator that makes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Union

import numpy as np
from numpy.typing import ArrayLike

from uwedge.core.frames import Array
from uwedge.export.quantize.params import QuantParams

Shape = tuple[int, ...]
Operand = Union["Tensor", float]


PIXEL_QUANT = QuantParams((float(np.float32(1 / 255)),), -128)
"""0 to 1 in a frame's 256 steps: its bytes with the top bit flipped."""


@dataclass(frozen=True, eq=False)
class Tensor:
    """An operator's result, a constant (`data`) or, with neither, the model's input."""

    shape: Shape
    dtype: str = "float32"
    quant: QuantParams | None = None
    operator: str = ""
    inputs: tuple["Tensor", ...] = field(default=(), repr=False)
    options: Mapping[str, Any] = field(default_factory=dict)
    """Fields of the operator's options table, under the schema's names."""
    data: Array | None = field(default=None, repr=False)
    first_output: "Tensor | None" = None
    """What the operator writes before this tensor, if it has two results. Nothing reads it."""

    def apply(
        self, operator: str, *others: "Tensor", shape: Shape | None = None, **options: Any
    ) -> "Tensor":
        """`operator(self, *others)`, with this tensor's type and, unless given, its shape."""
        shape = self.shape if shape is None else shape
        return Tensor(shape, self.dtype, self.quant, operator, (self, *others), options)

    @cached_property
    def dequantized(self) -> "Tensor":
        """The same numbers in float. Every reader shares the one conversion."""
        if self.quant is None:
            return self
        if self.data is None:
            return replace(self.apply("DEQUANTIZE"), dtype="float32", quant=None)
        steps = (
            np.moveaxis(self.data, self.quant.axis, -1).astype(np.float32) - self.quant.zero_point
        )
        return constant(np.moveaxis(steps * np.array(self.quant.scales), -1, self.quant.axis))

    def quantized(self, quant: QuantParams | None) -> "Tensor":
        """The same numbers as int8 with the parameters `quant`; unchanged if that is None."""
        if quant is None or quant == self.quant:
            return self
        if self.quant is None or not 2**-9 < self.quant.scale / quant.scale < 2**7:
            return replace(self.dequantized.apply("QUANTIZE"), dtype="int8", quant=quant)
        # To requantize, XNNPACK's QUANTIZE rounds the ratio of scales to 1/256; its ADD is exact.
        return replace(
            self.apply("ADD", constant([0], "int8", QuantParams(self.quant.scales))), quant=quant
        )

    def combine(self, operator: str, other: Operand) -> "Tensor":
        """An elementwise operator in float, broadcast as numpy does."""
        second = other.dequantized if isinstance(other, Tensor) else constant([other])
        shape = np.broadcast_shapes(self.shape, second.shape)
        return self.dequantized._as_row(shape).apply(operator, second._as_row(shape), shape=shape)

    def _as_row(self, image: Shape) -> "Tensor":
        """One value for each channel of a narrow image, repeated to fill a row; else unchanged."""
        if is_narrow(image) and image[3] > 1 and self.shape == (1, 1, 1, image[3]):
            return self * constant(np.ones((image[2], 1)))
        return self

    def __add__(self, other: Operand) -> "Tensor":
        return self.combine("ADD", other)

    def __sub__(self, other: Operand) -> "Tensor":
        return self.combine("SUB", other)

    def __mul__(self, other: Operand) -> "Tensor":
        return self.combine("MUL", other)

    def __truediv__(self, other: Operand) -> "Tensor":
        return self.combine("DIV", other)


def is_narrow(shape: Shape) -> bool:
    """Whether an NHWC image has so few channels that a kernel call for each pixel dominates.

    XNNPACK makes one when it broadcasts, slices or reduces along the last axis.
    """
    return len(shape) == 4 and min(shape[1:3]) > 1 and shape[3] <= 12


def constant(values: ArrayLike, dtype: str = "float32", quant: QuantParams | None = None) -> Tensor:
    """A tensor that is stored in the file."""
    data = np.array(values, dtype=dtype, order="C")
    return Tensor(data.shape, dtype, quant, data=data)


def integers(values: ArrayLike) -> Tensor:
    """A constant of axes, sizes or indices."""
    return constant(values, "int32")
