"""What an operator's lowering is given, and what it returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from uwedge.core.frames import Array
from uwedge.export.quantize.params import QuantParams
from uwedge.export.targets.tflite.array_ops import reshape, transpose
from uwedge.export.targets.tflite.tensor import Shape, Tensor

NHWC = (0, 2, 3, 1)


class CannotLowerError(Exception):
    """A layer has no TFLite form. The message says why."""


@dataclass(frozen=True)
class Value:
    """An ONNX value, held in whichever order of axes its producer left it.

    Data is transposed only for a reader that needs another order, so convolutional networks stay
    NHWC from end to end, and ONNX's own Transpose is free.
    """

    tensor: Tensor
    order: Shape = NHWC
    """The ONNX axis that each axis of `tensor` holds."""
    relu_applied: bool = False
    """Its producer has already applied the Relu that follows."""

    @classmethod
    def plain(cls, tensor: Tensor) -> "Value":
        """A value whose axes are in ONNX's order."""
        return cls(tensor, tuple(range(len(tensor.shape))))

    @property
    def shape(self) -> Shape:
        """The shape in ONNX's order."""
        return tuple(self.tensor.shape[self.axis(axis)] for axis in range(len(self.order)))

    def axis(self, onnx_axis: int) -> int:
        """Where an ONNX axis, which may count from the end, is in `tensor`."""
        return self.order.index(onnx_axis % len(self.order))

    def in_order(self, order: Sequence[int] | None = None) -> Tensor:
        """The tensor with its axes in `order`, or in ONNX's. A longer order adds leading axes."""
        order = sorted(self.order) if order is None else order
        added = len(order) - len(self.order)
        held = [*range(added), *(axis + added for axis in self.order)]
        tensor = reshape(self.tensor, (1,) * added + self.tensor.shape)
        return transpose(tensor, [held.index(axis) for axis in order])

    def with_tensor(self, tensor: Tensor) -> "Value":
        """Another tensor with its axes in the same order."""
        return Value(tensor, self.order)


@dataclass(frozen=True)
class LayerContext:
    """One ONNX node, with its inputs already lowered."""

    inputs: Sequence[Value | None]
    """None stands for an optional input that was left out."""
    attributes: Mapping[str, Any]
    shapes: Sequence[Shape]
    """Of each output, in ONNX's order."""
    quant: QuantParams | None
    """Set if every reader quantizes the output alike, so that this node may do it for them."""
    feeds_relu: bool
    """Only a Relu reads the output."""
    half: bool
    """Store float weights as FP16."""
    lanes: int
    """The output channels that the board's INT8 kernel computes at once."""

    def has(self, position: int) -> bool:
        """Whether an optional input is given."""
        return position < len(self.inputs) and self.inputs[position] is not None

    def value(self, position: int = 0) -> Value:
        """An input."""
        value = self.inputs[position]
        if value is None:
            raise CannotLowerError(f"its input {position} is missing")
        return value

    def values(self) -> list[Value]:
        """Every input."""
        return [self.value(position) for position in range(len(self.inputs))]

    def image(self) -> Tensor:
        """The first input as NHWC."""
        if len(self.value().order) != 4:
            raise CannotLowerError(f"its input has shape {self.value().shape}, not NCHW")
        return self.value().in_order(NHWC)

    @property
    def image_shape(self) -> Shape:
        """The output's shape as NHWC."""
        return tuple(self.shapes[0][axis] for axis in NHWC)

    def array(self, position: int) -> Array:
        """An input that has to be a constant, dequantized."""
        value = self.value(position)
        data = value.with_tensor(value.tensor.dequantized).in_order().data
        if data is None:
            raise CannotLowerError(f"its input {position} is computed, and must be a constant")
        return data

    def ints(self, position: int, default: Sequence[int] = ()) -> list[int]:
        """An optional constant input of integers."""
        return [int(n) for n in (self.array(position).flat if self.has(position) else default)]


Lowering = Callable[[LayerContext], Value | list[Value]]
