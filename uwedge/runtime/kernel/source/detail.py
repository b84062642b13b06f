"""The pipeline of `uwedge.runtime.kernel.fit_detail`."""

from __future__ import annotations

import halide as hl

from uwedge.runtime.kernel.interface import DETAIL_COLUMNS, Channel

# In eighths of a level. Pixel-to-pixel variation up to this much is taken for the noise of INT8.
_GRAIN = 16
_LANES = 16

x, y, c, tile = (hl.Var() for _ in range(4))


class Detail:
    """What a matrix and a coarse map miss of a target, as int16 `[channel, row, column]`.

    The map comes as `[channel, row, column]` too, already stretched to the images' width. Its last
    channel is the weight that the result is multiplied by. The inputs have one more column on each
    side than the result, which has at least `DETAIL_COLUMNS`.
    """

    def __init__(self, target_type: hl.Type) -> None:
        small, target = hl.ImageParam(hl.UInt(8), 3), hl.ImageParam(target_type, 3)
        matrix, coarse = hl.ImageParam(hl.Float(32), 2), hl.ImageParam(hl.Float(32), 3)
        self.inputs = [small, target, matrix, coarse]
        for image in (small, target):
            image.dim(0).set_bounds(0, 3).dim(1).set_min(0).set_stride(3).dim(2).set_min(0)
        height, rows = small.dim(2).extent(), coarse.dim(1).extent()
        row = hl.clamp(y, 0, height - 1)
        place = (hl.f32(row) + hl.f32(0.5)) * hl.f32(rows) / hl.f32(height) - hl.f32(0.5)
        place = hl.clamp(place, 0, hl.f32(rows - 1))
        top, bottom = (hl.clamp(hl.i32(place) + i, 0, rows - 1) for i in (0, 1))

        def stretched(channel: hl.Expr | int) -> hl.Expr:
            return hl.lerp(
                coarse[x + 1, top, channel], coarse[x + 1, bottom, channel], place - hl.f32(top)
            )

        samples, missed = hl.Func("samples"), hl.Func("missed")
        samples[x, y] = tuple(image[j, x + 1, row] for image in (small, target) for j in range(3))
        parts = []
        for i in range(3):
            z = matrix[3, i] - hl.f32(127.5)
            z += sum(matrix[j, i] * hl.f32(samples[x, y][j]) for j in range(3))
            carried = stretched(Channel.OFFSET + i) + stretched(Channel.GAIN + i) * z
            rest = hl.clamp(8 * (hl.f32(samples[x, y][3 + i]) - carried), -3600, 3600)
            parts.append(hl.i16(hl.i32(hl.round(rest))))
        missed[x, y, c] = hl.mux(c, parts)

        near = [missed[x + dx, y + dy, c] for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        value = hl.f32(missed[x, y, c])
        grain = hl.clamp(value - hl.f32(sum(near[1:], near[0])) * hl.f32(1 / 9), -_GRAIN, _GRAIN)
        self.output = output = hl.Func("detail")
        output[x, y, c] = hl.i16(
            hl.i32(hl.round((value - grain) * stretched(Channel.VARIANCE.value)))
        )

        output.bound(c, 0, 3).split(x, tile, x, DETAIL_COLUMNS).reorder(x, c, y, tile).vectorize(
            x, _LANES
        )
        missed.compute_at(output, y).store_at(output, tile).fold_storage(y, 4).bound(c, 0, 3)
        missed.reorder(c, x, y).unroll(c).vectorize(x, _LANES).store_in(hl.MemoryType.Stack)
        samples.compute_at(missed, x).vectorize(x)
