"""The downscale: a filter down the rows, then one along them, with the change of colours.

Filtering down the rows is the same for every layout, and is plain vector arithmetic. Its result is
stored transposed, in strips, so that filtering along the rows is vector arithmetic too. Both
stages write eight bytes as one uint64, which the compiler transposes far better.
"""

import halide as hl

from uwedge.runtime.kernel.interface import GROUP, SPAN, STRIP
from uwedge.runtime.kernel.source.numbers import Fixed

x, y, c, strip, span, block, lane = (hl.Var() for _ in range(7))
_WORDS = STRIP // 8
_STACK = hl.MemoryType.Stack


class Rows:
    """Rows of any samples, to uint8 `[strip, sample, row in the strip]`.

    Each row of `taps` is the first row to read, then the weights, which sum to 256.
    """

    def __init__(self, sample: hl.Type) -> None:
        plane, taps = hl.ImageParam(sample, 2, "plane"), hl.ImageParam(hl.Int(32), 2, "taps")
        unit = hl.ImageParam(hl.Float(32), 1, "unit")
        self.inputs = [plane, taps, unit]
        tap = hl.RDom([(0, taps.dim(0).extent() - 1)])
        plane.dim(1).set_min(0)
        row = hl.clamp(taps[0, y] + tap.x, 0, plane.dim(1).extent() - 1)
        wide = hl.UInt(2 * sample.bits())
        total, levels = hl.Func("total"), hl.Func("levels")
        total[x, y] = hl.cast(wide, 0)
        total[x, y] += hl.cast(wide, plane[x, row]) * hl.cast(wide, taps[tap.x + 1, y])
        if sample.bits() == 8:
            levels[x, y] = total[x, y] + 128
        else:
            levels[x, y] = hl.u16_sat(hl.i32(hl.f32(hl.i32(total[x, y])) * (1 / unit[0])) + 128)

        self.output = output = hl.Func("strips")
        first = strip * STRIP + 8 * y
        output[y, x, strip] = _join(
            [
                (levels[x, first + i] >> 8) | (levels[x, first + i + 1] & 0xFF00)
                for i in (0, 2, 4, 6)
            ]
        )
        output.output_buffer().dim(0).set_bounds(0, _WORDS).dim(1).set_stride(_WORDS).set_min(0)
        output.split(x, span, x, SPAN).split(x, block, lane, 16)
        output.bound(y, 0, _WORDS).reorder(lane, y, block, span, strip).vectorize(lane).unroll(y)
        levels.compute_at(output, span).vectorize(x).store_in(_STACK)
        total.compute_at(levels, y).vectorize(x).update().reorder(x, tap.x).vectorize(x)
        output.never_partition_all()


class Columns:
    """Three channels' strips, to interleaved uint8 through a 3x4 colour matrix."""

    def __init__(self) -> None:
        matrix = hl.ImageParam(hl.Float(32), 2, "matrix")
        self.inputs = [matrix]
        totals = []
        for i in range(3):
            strips = hl.ImageParam(hl.UInt(8), 3, f"strips{i}")
            taps = hl.ImageParam(hl.Int(32), 2, f"taps{i}")
            self.inputs += [strips, taps]
            count = taps.dim(0).extent() - 1
            tap = hl.RDom([(0, count)])
            strips.dim(1).set_min(0)
            column = hl.clamp(taps[0, x], 0, hl.max(strips.dim(1).extent() - count, 0)) + tap.x
            total = hl.Func(f"total{i}")
            total[y, x, strip] = hl.u16(0)
            total[y, x, strip] += hl.u16(strips[y, column, strip]) * hl.u16(taps[tap.x + 1, x])
            totals.append((total, tap))

        fixed, levels = Fixed(), []
        for i in range(3):
            level = fixed.of(matrix[3, i] * 32)  # Q5, from Q7 samples and a Q13 matrix.
            for j, (total, _) in enumerate(totals):
                sample = hl.i16(total[y, x, strip] >> 1)
                level += fixed.product(sample, fixed.of(matrix[j, i] * 2**13))
            levels.append(hl.u16(hl.clamp((level + 16) >> 5, 0, 255)))
        colours = hl.Func("colours")
        colours[y, c, x, strip] = hl.mux(c, levels)
        samples = [colours[y, at % 3, at / 3, strip] for at in (8 * x + i for i in range(8))]
        turned = hl.Func("turned")
        turned[y, x, strip] = _join([a | (b << 8) for a, b in zip(samples[::2], samples[1::2])])

        self.output = output = hl.Func("small")
        output[x, y, strip] = turned[y, x, strip]
        across, words = output.output_buffer().dim(0), 3 * GROUP // 8
        across.set_bounds(0, across.extent() / words * words).dim(1).set_bounds(0, STRIP)
        output.split(x, span, x, words, hl.TailStrategy.RoundUp).bound(y, 0, STRIP)
        output.reorder(x, y, span, strip).unroll(x)
        colours.compute_at(output, span).bound(c, 0, 3).vectorize(y).unroll(c).store_in(_STACK)
        turned.compute_at(output, span).vectorize(y, 16).unroll(x).store_in(_STACK)
        for total, tap in totals:
            total.compute_at(colours, x).vectorize(y).update().reorder(y, tap.x).vectorize(y)
        output.never_partition_all()


def _join(parts: list[hl.Expr]) -> hl.Expr:
    """Four uint16 as one uint64, the first lowest."""
    return hl.concat_bits([hl.concat_bits(parts[:2]), hl.concat_bits(parts[2:])])
