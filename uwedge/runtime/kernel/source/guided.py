"""The two steps of `uwedge.runtime.kernel.fit_guided`, on images of 64x64 samples."""

import halide as hl

from uwedge.runtime.kernel.interface import MAP_COLUMNS as SIDE
from uwedge.runtime.kernel.interface import MAX_LOCAL_GAIN, MAX_MATRIX_GAIN, MAX_OFFSET

# In squared grey levels, about the variance of rounding to 8 bits. Colours that vary less than
# this say nothing, and keep a gain of one.
_RIDGE = 0.1
# In squared grey levels. Fainter texture than this keeps the matrix's gain.
_FAINT = 100
_LANES = 8

x, y, c, i = (hl.Var() for _ in range(4))


class Matrix:
    """From two float32 images, the 3x4 matrix that maps the detail of one to that of the other.

    It is a least-squares fit between local differences of colour, not between colours. Gradients of
    haze and light would bias the second, and a wrong gain at an edge is a halo.
    """

    def __init__(self) -> None:
        self.inputs = [_image("before"), _image("after")]
        before, after = images = [_planar(image) for image in self.inputs]
        details = [image[x, y, j] - _mean(image, j) for image in images for j in range(3)]
        terms = [a * b for a in details for b in details[:3]] + [before[x, y, j] for j in range(3)]
        products, lanes, self._means = hl.Func(), hl.Func(), hl.Func()
        products[x, y] = tuple(terms)
        place, parts = hl.RDom([(0, SIDE // _LANES), (0, SIDE)]), range(len(terms))
        lanes[i] = (hl.f32(0),) * len(terms)
        lanes[i] = tuple(lanes[i][k] + products[place.x * _LANES + i, place.y][k] for k in parts)
        self._means[i] = (
            hl.mux(i, [sum(lanes[j][k] for j in range(_LANES)) for k in parts]) / SIDE**2
        )
        self.output = hl.Func("matrix")
        self.output[i, c] = hl.mux(c, [hl.mux(i, self._row(row)) for row in range(3)])

        self.output.bound(i, 0, 4).bound(c, 0, 3).unroll(i).unroll(c)
        self._means.compute_root().unroll(i)
        lanes.compute_root().vectorize(i).update().reorder(i, place.x, place.y).vectorize(i)
        for image in (before, after):
            image.compute_at(lanes, place.y)

    def _row(self, row: int) -> list[hl.Expr]:
        """One row, by Cramer's rule. Its offset takes the mean colour to mid-grey."""
        determinant = sum(self._moment(0, j) * self._cofactor(0, j) for j in range(3))
        fit = [
            hl.f32(
                sum(self._moment(3 + row, k) * self._cofactor(k, j) for k in range(3)) / determinant
            )
            for j in range(3)
        ]
        excess = hl.max(sum(map(hl.abs, fit)) / hl.f32(MAX_MATRIX_GAIN), 1)
        fit = [value / excess for value in fit]
        return [
            *fit,
            hl.f32(127.5) - sum(value * self._means[18 + j] for j, value in enumerate(fit)),
        ]

    def _moment(self, row: int, column: int) -> hl.Expr:
        """Rows 0 to 2 pair the input's channels with themselves, and 3 to 5 the output's with them."""
        ridge = _RIDGE * (row % 3 == column % 3)
        return hl.f64(self._means[3 * row + column % 3]) + hl.f64(ridge)

    def _cofactor(self, row: int, column: int) -> hl.Expr:
        up, down = (row + 1) % 3, (row + 2) % 3
        first = self._moment(up, column + 1) * self._moment(down, column + 2)
        return first - self._moment(up, column + 2) * self._moment(down, column + 1)


class Guided:
    """From the same two images and their matrix, the coarse map."""

    def __init__(self) -> None:
        matrix = hl.ImageParam(hl.Float(32), 2, "matrix")
        self.inputs = [_image("before"), _image("after"), matrix]
        before, after = map(_planar, self.inputs[:2])
        z = matrix[3, c] - hl.f32(127.5) + sum(matrix[j, c] * before[x, y, j] for j in range(3))
        rest = after[x, y, c] - z
        moments, local = hl.Func("moments"), hl.Func("local")
        moments[x, y, c] = (z, rest, z * z, z * rest)
        mean_z, mean_rest, square, product = (_mean(moments, c, part) for part in range(4))
        variance = hl.max(square - mean_z * mean_z, 0)
        extra = (product - mean_z * mean_rest) / (variance + _FAINT)
        extra = hl.clamp(extra, -1, hl.f32(MAX_LOCAL_GAIN - 1))
        offset = hl.clamp(mean_rest - extra * mean_z, -MAX_OFFSET, MAX_OFFSET)
        local[x, y, c] = (offset, extra + 1, variance)
        self.output = output = hl.Func("coarse")
        terms = [local[x, y, j][part] for part in range(2) for j in range(3)]
        output[c, x, y] = hl.mux(
            c, [*terms, hl.f32(0), sum(local[x, y, j][2] for j in range(3)) / 3]
        )

        output.output_buffer().dim(0).set_bounds(0, 8).dim(1).set_bounds(0, SIDE).set_stride(8)
        output.output_buffer().dim(2).set_bounds(0, SIDE)
        output.split(x, x, i, _LANES).reorder(i, c, x).vectorize(i).unroll(c)
        local.compute_at(output, y).vectorize(x, _LANES)
        moments.compute_at(output, y).store_root().fold_storage(y, 4).reorder(x, c, y)
        moments.vectorize(x, _LANES)
        for image in (before, after):
            image.compute_at(moments, y)


def _image(name: str) -> hl.ImageParam:
    image = hl.ImageParam(hl.Float(32), 3, name)
    image.dim(0).set_bounds(0, 3).dim(1).set_bounds(0, SIDE).set_stride(3).dim(2).set_bounds(
        0, SIDE
    )
    return image


def _planar(image: hl.ImageParam) -> hl.Func:
    """An image with its channels apart, and its edges repeated."""
    apart, planar = hl.Func(), hl.Func()
    apart[x, y, c] = image[c, x, hl.clamp(y, 0, SIDE - 1)]
    planar[x, y, c] = apart[hl.clamp(x, 0, SIDE - 1), y, c]
    planar.bound(c, 0, 3).reorder(x, c, y).vectorize(x, _LANES).unroll(x)
    apart.compute_at(planar, y).reorder(c, x).unroll(c).vectorize(x, _LANES)
    return planar


def _mean(image: hl.Func, channel: hl.Var | int, part: int | None = None) -> hl.Expr:
    """The mean over 3x3 samples."""
    near = [image[x + dx, y + dy, channel] for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
    return sum(value if part is None else value[part] for value in near) * hl.f32(1 / 9)
