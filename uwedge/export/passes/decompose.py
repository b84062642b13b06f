"""Write rare operators out in common ones, which every target and `TorchInterpreter` run."""

import math
import string
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx_ir as ir

from uwedge.core.frames import Array
from uwedge.export.graph import editing as g
from uwedge.networks.fourier import dft_matrices

_MOST_FACTORS = 16


class _Writer:
    """`w.Add(x, 1.0)` inserts that node before `node`. Numbers and lists become constants."""

    def __init__(self, node: ir.Node) -> None:
        self.node = node

    def __getattr__(self, op_type: str) -> Callable[..., ir.Value]:
        def insert(*inputs: Any, **attributes: Any) -> ir.Value:
            operands = [x if isinstance(x, ir.Value) else np.asarray(x) for x in inputs]
            name = f"{self.node.name}/{op_type}"
            return g.insert(self.node, op_type, operands, name, **attributes)

        return insert

    def take(self, x: ir.Value, indices: Array, axis: int) -> ir.Value:
        if (np.diff(indices) == 1).all():
            return self.Slice(x, indices[:1], indices[-1:] + 1, [axis], [1])
        return self.Gather(x, indices, axis=axis)


def _put(w: _Writer, x: ir.Value, places: Sequence[Array], new: ir.Value, axis: int) -> ir.Value:
    """`x`, with `new` at every combination of `places`, which are indices from `axis` on."""
    if not places:
        return new
    here, size = places[0], g.shape(x)[axis]
    new = _put(w, w.take(x, here, axis), places[1:], new, axis + 1)
    if (np.diff(here) == 1).all():
        ends = np.arange(here[0]), np.arange(here[-1] + 1, size)
        before, after = ([w.take(x, end, axis)] if end.size else [] for end in ends)
        return w.Concat(*before, new, *after, axis=axis)
    order = np.arange(size)
    order[here] = size + np.arange(len(here))
    return w.Gather(w.Concat(x, new, axis=axis), order, axis=axis)


def _assignment(w: _Writer, x: ir.Value, indices: ir.Value, new: ir.Value) -> ir.Value | None:
    """`x[:, 0] = new` and its like, as the concatenation that they amount to."""
    given = g.constant(indices)
    if given is None or g.attribute(w.node, "reduction", "none") != "none":
        return None
    if w.node.op_type == "ScatterElements":
        everywhere = np.indices(given.shape)
        everywhere[g.attribute(w.node, "axis", 0)] = given
        given = np.moveaxis(everywhere, 0, -1)
    sizes, rest = g.shape(x)[: given.shape[-1]], g.shape(x)[given.shape[-1] :]
    columns = (given.reshape(-1, len(sizes)) % sizes).T
    places = [np.unique(column) for column in columns]
    if math.prod(map(len, places)) != columns.shape[1] or not np.array_equal(
        np.reshape(np.meshgrid(*places, indexing="ij"), columns.shape), columns
    ):
        places, x = [np.ravel_multi_index(tuple(columns), sizes)], w.Reshape(x, [-1, *rest])
    result = _put(w, x, places, w.Reshape(new, [*map(len, places), *rest]), 0)
    return w.Reshape(result, [*sizes, *rest])


def _selection(w: _Writer, x: ir.Value, indices: ir.Value) -> ir.Value | None:
    """GatherND, as a Gather from the indexed axes made one."""
    if g.attribute(w.node, "batch_dims"):
        return None
    count = g.shape(indices)[-1]
    place: ir.Value | None = None
    for axis, size in enumerate(g.shape(x)[:count]):
        index = w.Gather(indices, axis, axis=-1)
        index = w.Where(w.Less(index, 0), w.Add(index, size), index)
        place = index if place is None else w.Add(w.Mul(place, size), index)
    return w.Gather(w.Reshape(x, [-1, *g.shape(x)[count:]]), place, axis=0)


def _fourier(w: _Writer, x: ir.Value, points: ir.Value | None = None) -> ir.Value:
    """As one matrix product. ONNX keeps the real and imaginary parts along the last axis."""
    *sizes, parts = g.shape(x)
    axis = g.attribute(w.node, "axis", 1) % (len(sizes) + 1)
    inverse, half = (bool(g.attribute(w.node, name)) for name in ("inverse", "onesided"))
    given, have = g.constant(points), sizes.pop(axis)
    length = (2 * (have - 1) if half and inverse else have) if given is None else given.item()
    real, imag = dft_matrices(have, length, inverse, half, None)
    matrix = np.array([[real, imag], [-imag, real]])[:parts, : 1 if half and inverse else 2]
    order = [*(other for other in range(len(sizes) + 1) if other != axis), axis, len(sizes) + 1]
    rows = w.Reshape(w.Transpose(x, perm=order), [-1, have * parts])
    product = w.MatMul(rows, matrix.transpose(2, 0, 3, 1).reshape(have * parts, -1))
    result = w.Reshape(product, [*sizes, -1, matrix.shape[1]])
    return w.Transpose(result, perm=np.argsort(order).tolist())


def _einsum(w: _Writer, *operands: ir.Value) -> ir.Value | None:
    """As matrix products, from left to right."""
    given, arrow, wanted = g.attribute(w.node, "equation").replace(" ", "").partition("->")
    spare, terms = "".join(c for c in string.ascii_letters if c not in given), []
    for term, operand in zip(given.split(","), operands, strict=True):
        terms.append(
            term.replace("...", spare[: max(len(g.shape(operand)) - len(term) + 3, 0)][::-1])
        )
    if not arrow:
        wanted = "..." + "".join(sorted(c for c in given if c.isalpha() and given.count(c) == 1))
    wanted = wanted.replace("...", "".join(c for c in spare[::-1] if c in "".join(terms)))
    if any(len(set(term)) < len(term) for term in terms):
        return None

    def arranged(x: ir.Value, term: str, *groups: str) -> ir.Value:
        """With the axes of `groups` in that order, summed over the others."""
        if summed := [axis for axis, c in enumerate(term) if c not in "".join(groups)]:
            x = w.ReduceSum(x, summed, keepdims=0)
            term = "".join(c for c in term if c in "".join(groups))
        return w.Transpose(x, perm=[term.index(c) for c in "".join(groups)]) if term else x

    x, term = operands[0], terms[0]
    for position, (y, other) in enumerate(zip(operands[1:], terms[1:], strict=True), 2):
        later = wanted + "".join(terms[position:])
        batch = "".join(c for c in term if c in other and c in later)
        inner = "".join(c for c in term if c in other and c not in later)
        rows = "".join(c for c in term if c not in other and c in later)
        columns = "".join(c for c in other if c not in term and c in later)
        x, y = arranged(x, term, batch, rows, inner), arranged(y, other, batch, inner, columns)
        left, right, n = g.shape(x), g.shape(y), len(batch)
        depth = math.prod(left[n + len(rows) :])
        product = w.MatMul(
            w.Reshape(x, [*left[:n], -1, depth]), w.Reshape(y, [*right[:n], depth, -1])
        )
        sizes = [*g.shape(product)[:n], *left[n : n + len(rows)], *right[n + len(inner) :]]
        x, term = w.Reshape(product, np.array(sizes, np.int64)), batch + rows + columns
    return arranged(x, term, wanted)


def _divided(w: _Writer, a: ir.Value, b: ir.Value) -> ir.Value | None:
    """Mod, and the Div of integers, in float."""
    kind = a.dtype
    if kind is None or (w.node.op_type == "Div" and not kind.is_integer()):
        return None
    a, b = (w.Cast(x, to=ir.DataType.FLOAT) for x in (a, b))
    ratio = w.Div(a, b)
    if w.node.op_type == "Div":
        return w.Cast(ratio, to=kind)
    towards_zero = g.attribute(w.node, "fmod")
    whole = w.Mul(w.Sign(ratio), w.Floor(w.Abs(ratio))) if towards_zero else w.Floor(ratio)
    return w.Cast(w.Sub(a, w.Mul(whole, b)), to=kind)


def _narrow_cast(w: _Writer, x: ir.Value) -> ir.Value | None:
    """`x.byte().float()`. TensorRT has bytes only at a network's ends."""
    inner = g.producer(x, "Cast") if x.dtype == ir.DataType.UINT8 else None
    if inner is None:
        return None
    whole = w.Floor(w.Cast(inner.inputs[0], to=ir.DataType.FLOAT))
    wrapped = w.Sub(whole, w.Mul(w.Floor(w.Div(whole, 256.0)), 256.0))
    return w.Cast(wrapped, to=g.attribute(w.node, "to"))


def _one_hot(w: _Writer, places: ir.Value, depth: ir.Value, values: ir.Value) -> ir.Value | None:
    count, pair = g.constant(depth), g.constant(values)
    if count is None or pair is None or g.attribute(w.node, "axis", -1) != -1:
        return None
    places = w.Unsqueeze(w.Cast(places, to=ir.DataType.INT64), [-1])
    return w.Where(w.Equal(places, np.arange(int(count.item()))), pair[1], pair[0])


def _log_sum_exp(w: _Writer, x: ir.Value) -> ir.Value:
    top = w.ReduceMax(x, axes=g.attribute(w.node, "axes", list(range(len(g.shape(x))))))
    rest = w.Log(_sum(w, w.Exp(w.Sub(x, top))))
    return w.Add(rest, w.Reshape(top, np.array(g.shape(rest), np.int64)))


def _product(w: _Writer, x: ir.Value) -> ir.Value | None:
    for axis in g.attribute(w.node, "axes", range(len(g.shape(x)))):
        if g.shape(x)[axis] > _MOST_FACTORS:
            return None
        x, *factors = (w.take(x, np.array([i]), axis) for i in range(g.shape(x)[axis]))
        for factor in factors:
            x = w.Mul(x, factor)
    return w.Reshape(x, np.array(g.shape(w.node.outputs[0]), np.int64))


def _sum(w: _Writer, x: ir.Value) -> ir.Value:
    axes = g.attribute(w.node, "axes", list(range(len(g.shape(x)))))
    return w.ReduceSum(x, axes, keepdims=g.attribute(w.node, "keepdims", 1))


def _log_softmax(w: _Writer, x: ir.Value) -> ir.Value:
    axes = [g.attribute(w.node, "axis", -1)]
    x = w.Sub(x, w.ReduceMax(x, axes=axes))
    return w.Sub(x, w.Log(w.ReduceSum(w.Exp(x), axes)))


def _arcsine(w: _Writer, x: ir.Value) -> ir.Value:
    cosine = w.Sqrt(w.Mul(w.Sub(1.0, x), w.Add(x, 1.0)))
    return w.Mul(w.Atan(w.Div(x, w.Add(cosine, 1.0))), 2.0)


def _is_infinite(w: _Writer, x: ir.Value) -> ir.Value:
    if not g.attribute(w.node, "detect_negative", 1):
        return w.Equal(x, np.inf)
    return w.Equal(w.Abs(x) if g.attribute(w.node, "detect_positive", 1) else w.Neg(x), np.inf)


_FORMULAS: dict[str, Callable[..., ir.Value | None]] = {
    "Acos": lambda w, x: w.Sub(math.pi / 2, _arcsine(w, x)),
    "Asin": _arcsine,
    "Cast": _narrow_cast,
    "DFT": _fourier,
    "Div": _divided,
    "Einsum": _einsum,
    "GatherND": _selection,
    "IsInf": _is_infinite,
    "IsNaN": lambda w, x: w.Not(w.Equal(x, x)),
    "LogSoftmax": _log_softmax,
    "Mod": _divided,
    "OneHot": _one_hot,
    "ReduceL1": lambda w, x: _sum(w, w.Abs(x)),
    "ReduceLogSumExp": _log_sum_exp,
    "ReduceProd": _product,
    "ReduceSumSquare": lambda w, x: _sum(w, w.Mul(x, x)),
    "ScatterElements": _assignment,
    "ScatterND": _assignment,
    "Softsign": lambda w, x: w.Div(x, w.Add(w.Abs(x), 1.0)),
    "Tan": lambda w, x: w.Div(w.Sin(x), w.Cos(x)),
}
"""`formula(writer, *inputs)` returns the result, or None for a form that it leaves alone."""


def decompose(node: ir.Node) -> bool:
    """The rule for all of `_FORMULAS`."""
    formula = _FORMULAS.get(node.op_type)
    result = formula(_Writer(node), *node.inputs) if formula else None
    if result is not None:
        g.replace(node.outputs[0], result)
    return result is not None
