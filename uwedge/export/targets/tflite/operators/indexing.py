"""Operators that find places in a tensor, or read it at places computed from the picture.

XNNPACK runs none of them, so TFLite's own kernels do.
"""

import math
from dataclasses import replace
from itertools import product

import numpy as np
from ai_edge_litert.schema_py_generated import TensorType

from uwedge.export.targets.tflite.array_ops import reshape, take, with_size
from uwedge.export.targets.tflite.context import CannotLowerError, LayerContext, Lowering, Value
from uwedge.export.targets.tflite.operators.elementwise import cast, clamp, indicator, numbers
from uwedge.export.targets.tflite.tensor import Shape, Tensor, constant, integers

_MOST_PLACES = 2**24
"""Indices are computed in float32, which holds whole numbers up to this."""


def look_up(x: Tensor, places: Tensor, axis: int = 0) -> Tensor:
    """Like numpy's `take`, for `places` that are computed. Those out of range take the nearest."""
    if x.shape[axis] > _MOST_PLACES:
        raise CannotLowerError(f"it indexes over {_MOST_PLACES} values; use a smaller --size")
    # Clamped as integers, because NaN would otherwise stop the engine.
    indices = cast(places, "int32").apply("MAXIMUM", integers(0))
    indices = indices.apply("MINIMUM", integers(x.shape[axis] - 1))
    shape = (*x.shape[:axis], *places.shape, *x.shape[axis + 1 :])
    return x.apply("GATHER", indices, shape=shape, axis=axis)


def from_start(places: Tensor, size: int) -> Tensor:
    """Indices that may count from the end, as ones that do not."""
    return places - clamp(places, -1, 0) * size


def _along(x: Tensor, places: Tensor, axis: int) -> Tensor:
    """Like numpy's `take_along_axis`."""
    flat = np.arange(math.prod(x.shape)).reshape(x.shape)
    starts = flat[tuple(map(slice, with_size(places.shape, axis, 1)))]
    return look_up(
        reshape(x, (flat.size,)), places * math.prod(x.shape[axis + 1 :]) + constant(starts)
    )


def _gather_elements(layer: LayerContext) -> Value:
    value = layer.value()
    x, places = (numbers(each).in_order(value.order) for each in layer.values())
    axis = value.axis(layer.attributes.get("axis", 0))
    return value.with_tensor(_along(x, from_start(places, x.shape[axis]), axis))


def _place_of(operator: str) -> Lowering:
    def lower(layer: LayerContext) -> Value:
        if layer.attributes.get("select_last_index"):
            raise CannotLowerError("only the first of equal values can be chosen")
        value, named = numbers(layer.value()), layer.attributes.get("axis", 0)
        x, axis = value.tensor, value.axis(named)
        shape = x.shape[:axis] + x.shape[axis + 1 :]
        found = x.apply(operator, integers([axis]), shape=shape, outputType=TensorType.INT32)
        places = cast(replace(found, dtype="int32"), "float32")
        kept = value.with_tensor(reshape(places, with_size(x.shape, axis, 1)))
        if layer.attributes.get("keepdims", 1):
            return kept
        return Value.plain(reshape(kept.in_order(), layer.shapes[0]))

    return lower


def _top_k(layer: LayerContext) -> list[Value]:
    value, count = numbers(layer.value()), layer.ints(1)[0]
    axis = layer.attributes.get("axis", -1) % len(value.order)
    order: Shape = (*(other for other in value.order if other != axis), axis)
    x = value.in_order(order)
    keys = x if layer.attributes.get("largest", 1) else x.apply("NEG")
    found = keys.apply("TOPK_V2", integers(count), shape=(*x.shape[:-1], count))
    places = cast(replace(found, dtype="int32", first_output=Tensor(found.shape)), "float32")
    results = [Value(_along(x, places, len(order) - 1), order), Value(places, order)]
    return results[: len(layer.shapes)]


def _cumulative_sum(layer: LayerContext) -> Value:
    value = numbers(layer.value())
    exclusive, reverse = (bool(layer.attributes.get(name)) for name in ("exclusive", "reverse"))
    axis = integers(value.axis(layer.ints(1)[0]))
    return value.with_tensor(
        value.tensor.apply("CUMSUM", axis, exclusive=exclusive, reverse=reverse)
    )


def _reflected(at: Tensor, low: float, high: float) -> Tensor:
    period = 2 * max(high - low, 1e-6)
    shifted = at - low
    return (shifted - (shifted / period).apply("ROUND") * period).apply("ABS") + low


def _cubic(distance: Tensor, far: bool, a: float = -0.75) -> Tensor:
    if far:
        return (distance - 1) * (distance - 2) * (distance - 2) * a
    return (distance * (a + 2) - (a + 3)) * distance * distance + 1


def _taps(layer: LayerContext, grid: Tensor, size: int) -> list[tuple[Tensor, Tensor]]:
    """The places along one axis that each sample reads, with their weights. `grid` is -1..1."""
    mode = layer.attributes.get("mode", "bilinear")
    padding = layer.attributes.get("padding_mode", "zeros")
    margin = 0.0 if layer.attributes.get("align_corners") else 0.5
    at = (grid + 1) * ((size - 1) / 2 + margin) - margin
    below = at.apply("FLOOR")
    past = at - below
    if mode == "nearest":
        taps = [(at.apply("ROUND"), constant([1]))]
    elif mode == "bilinear":
        taps = [(below, constant([1]) - past), (below + 1, past)]
    else:
        taps = [(below + i, _cubic((past - i).apply("ABS"), i in (-1, 2))) for i in range(-1, 3)]
    found = []
    for place, weight in taps:
        if padding == "reflection":
            place = _reflected(place, -margin, size - 1 + margin)
        inside = clamp(place, 0, size - 1)
        if padding == "zeros":
            weight = weight * indicator(inside, "EQUAL", place)
        found.append((inside, weight))
    return found


def _grid_sample(layer: LayerContext) -> Value:
    x, grid = layer.image().dequantized, numbers(layer.value(1)).in_order()
    count, height, width, channels = x.shape
    across, down = (
        _taps(layer, take(grid, [axis], 3), size) for axis, size in enumerate((width, height))
    )
    pixels = reshape(x, (count * height * width, channels))
    first_rows, terms = constant(np.arange(count).reshape(-1, 1, 1, 1) * height), []
    for (row, row_weight), (column, column_weight) in product(down, across):
        places = reshape((row + first_rows) * width + column, grid.shape[:3])
        terms.append(look_up(pixels, places) * (row_weight * column_weight))
    return Value(sum(terms[1:], terms[0]))


OPERATORS: dict[str, Lowering] = {
    "ArgMax": _place_of("ARG_MAX"),
    "ArgMin": _place_of("ARG_MIN"),
    "CumSum": _cumulative_sum,
    "GatherElements": _gather_elements,
    "GridSample": _grid_sample,
    "TopK": _top_k,
}
