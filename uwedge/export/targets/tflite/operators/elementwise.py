"""Activations and arithmetic. Those that TFLite lacks are built from those that it has.

Integers and booleans are held as float32, so that every operator serves them too.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

import numpy as np
import onnx

from uwedge.export.targets.tflite.array_ops import reshape
from uwedge.export.targets.tflite.context import CannotLowerError, LayerContext, Lowering, Value
from uwedge.export.targets.tflite.tensor import Operand, Shape, Tensor, constant, is_narrow


def numbers(value: Value) -> Value:
    """The value in float32, whether it is quantized or a constant of another type."""
    x = value.tensor.dequantized
    return value.with_tensor(x if x.dtype == "float32" or x.data is None else constant(x.data))


def cast(x: Tensor, dtype: str) -> Tensor:
    """TFLite's own conversion, for the operators that take or return another type."""
    return replace(x.apply("CAST"), dtype=dtype)


def indicator(a: Tensor, comparison: str, b: Operand) -> Tensor:
    """1 where the comparison holds, and 0 elsewhere."""
    return cast(replace(a.combine(comparison, b), dtype="bool"), "float32")


def aligned(values: list[Value]) -> tuple[list[Tensor], Shape]:
    """The tensors in one order of axes, and that order: the largest one's, to move least data."""
    largest = max(
        values, key=lambda v: (len(v.order), v.tensor.data is None, math.prod(v.tensor.shape))
    )
    return [value.in_order(largest.order) for value in values], largest.order


def _pointwise(function: Callable[..., Tensor]) -> Lowering:
    """Lowers an operator by `function(*float inputs, **attributes)`."""

    def lower(layer: LayerContext) -> Value:
        tensors, order = aligned([numbers(value) for value in layer.values()])
        return Value(function(*tensors, **layer.attributes), order)

    return lower


def _unary(operator: str) -> Lowering:
    return _pointwise(lambda x: x.apply(operator))


def _binary(operator: str) -> Lowering:
    return _pointwise(lambda *xs: reduce(lambda a, b: a.combine(operator, b), xs))


def _comparison(operator: str) -> Lowering:
    return _pointwise(lambda a, b: indicator(a, operator, b))


def clamp(x: Tensor, low: float, high: float) -> Tensor:
    """`x` limited to `low`..`high`."""
    return x.combine("MAXIMUM", low).combine("MINIMUM", high)


def _relu(layer: LayerContext) -> Value:
    value = layer.value()
    if value.relu_applied:
        return value
    if layer.quant and layer.quant.zero_point == -128:
        # The quantized range starts at zero, so quantizing applies the Relu.
        return value.with_tensor(value.tensor.quantized(layer.quant))
    return value.with_tensor(value.tensor.dequantized.apply("RELU"))


def _clip(layer: LayerContext) -> Value:
    x = layer.value().tensor
    for position, operator in ((1, "MAXIMUM"), (2, "MINIMUM")):
        if layer.has(position):
            x = x.combine(operator, numbers(layer.value(position)).tensor)
    return layer.value().with_tensor(x)


def _prelu(x: Tensor, slope: Tensor) -> Tensor:
    if slope.data is not None and slope.data.size == 1:
        return x.apply("LEAKY_RELU", alpha=slope.data.item())
    if slope.data is None or len(x.shape) != 4 or math.prod(slope.shape[:-1]) > 1:
        return x.apply("RELU") + x.combine("MINIMUM", 0) * slope
    pixels = math.gcd(x.shape[2], 8) if is_narrow(x.shape) else 1
    packed = reshape(x, (*x.shape[:2], x.shape[2] // pixels, x.shape[3] * pixels))
    return reshape(packed.apply("PRELU", constant(np.tile(slope.data[0], pixels))), x.shape)


def _elu(x: Tensor, alpha: float = 1.0) -> Tensor:
    unit = x.apply("ELU")
    return unit if alpha == 1 else unit.apply("LEAKY_RELU", alpha=alpha)


def _selu(x: Tensor, alpha: float = 1.6732632, gamma: float = 1.050701) -> Tensor:
    return _elu(x, alpha) * gamma


def _softplus(x: Tensor) -> Tensor:
    """In the form that cannot overflow."""
    return x.apply("RELU") + (x.apply("ABS").apply("NEG").apply("EXP") + 1).apply("LOG")


def _erf(x: Tensor) -> Tensor:
    """The hyperbolic tangent of an odd polynomial, fitted to within 3e-6."""
    return _odd_polynomial(clamp(x, -4, 4), _ERF).apply("TANH")


def _atan(x: Tensor) -> Tensor:
    """An odd polynomial in the tangent of half the angle, fitted to within 1e-7."""
    x = clamp(x, -1e9, 1e9)
    return _odd_polynomial(x / ((x * x + 1).apply("SQRT") + 1), _ATAN)


def _odd_polynomial(x: Tensor, terms: Sequence[float]) -> Tensor:
    """`terms` run from the highest power to the first."""
    square = x * x
    series = reduce(lambda total, term: (total + term) * square, terms[1:-1], square * terms[0])
    return (series + terms[-1]) * x


_ERF = (3.2250917e-05, -0.00041546805, -0.00049529284, 0.10293114, 1.1283586)
_ATAN = (
    *(-0.00791999643, 0.0430166953, -0.11076087, 0.192031347),
    *(-0.277840156, 0.398861496, -0.66659075, 1.9999985),
)


def _power(x: Tensor, exponent: Tensor) -> Tensor:
    """XNNPACK has no POW, so the usual exponents are spelled out."""
    power = exponent.data.item() if exponent.data is not None and exponent.data.size == 1 else None
    if power == 0.5:
        return x.apply("SQRT")
    if power in (1, 2, 3, 4):
        return reduce(Tensor.__mul__, [x] * int(power))
    return x.combine("POW", exponent if power is None else power)


def _where(condition: Tensor, a: Tensor, b: Tensor) -> Tensor:
    shape = np.broadcast_shapes(condition.shape, a.shape, b.shape)
    if condition.operator != "CAST" or condition.inputs[0].dtype != "bool":
        condition = indicator(condition, "NOT_EQUAL", 0)
    return replace(condition.inputs[0].apply("SELECT_V2", a, b, shape=shape), dtype="float32")


def _cast(x: Tensor, to: int) -> Tensor:
    kind = onnx.helper.tensor_dtype_to_np_dtype(to)
    if kind.kind in "iu":
        return cast(cast(x, "int32"), "float32")
    if kind not in (np.float32, np.bool_):
        raise CannotLowerError(f"casts to {kind} are not supported")
    return x if kind == np.float32 else indicator(x, "NOT_EQUAL", 0)


def _hard_sigmoid(x: Tensor, alpha: float = 0.2, beta: float = 0.5) -> Tensor:
    return clamp(x * alpha + beta, 0, 1)


OPERATORS: dict[str, Lowering] = {
    "Abs": _unary("ABS"),
    "Add": _binary("ADD"),
    "And": _binary("MUL"),
    "Atan": _pointwise(_atan),
    "Cast": _pointwise(_cast),
    "Ceil": _unary("CEIL"),
    "Clip": _clip,
    "Cos": _unary("COS"),
    "Div": _binary("DIV"),
    "Elu": _pointwise(_elu),
    "Equal": _comparison("EQUAL"),
    "Erf": _pointwise(_erf),
    "Exp": _unary("EXP"),
    "Floor": _unary("FLOOR"),
    "Gelu": _unary("GELU"),
    "Greater": _comparison("GREATER"),
    "GreaterOrEqual": _comparison("GREATER_EQUAL"),
    "HardSigmoid": _pointwise(_hard_sigmoid),
    "HardSwish": _unary("HARD_SWISH"),
    "LeakyRelu": _pointwise(lambda x, alpha=0.01: x.apply("LEAKY_RELU", alpha=alpha)),
    "Less": _comparison("LESS"),
    "LessOrEqual": _comparison("LESS_EQUAL"),
    "Log": _unary("LOG"),
    "Max": _binary("MAXIMUM"),
    "Min": _binary("MINIMUM"),
    "Mul": _binary("MUL"),
    "Neg": _unary("NEG"),
    "Not": _pointwise(lambda x: constant([1]) - x),
    "Or": _binary("MAXIMUM"),
    "Pow": _pointwise(_power),
    "PRelu": _pointwise(_prelu),
    "Reciprocal": _pointwise(lambda x: constant([1]) / x),
    "Relu": _relu,
    "Round": _unary("ROUND"),
    "Selu": _pointwise(_selu),
    "Sigmoid": _unary("LOGISTIC"),
    "Sign": _unary("SIGN"),
    "Sin": _unary("SIN"),
    "Softplus": _pointwise(_softplus),
    "Sqrt": _unary("SQRT"),
    "Sub": _binary("SUB"),
    "Sum": _binary("ADD"),
    "Tanh": _unary("TANH"),
    "Where": _pointwise(_where),
    "Xor": _comparison("NOT_EQUAL"),
}
