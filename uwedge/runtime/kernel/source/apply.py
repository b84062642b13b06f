"""The kernel that applies `Maps` to a frame: each sample is read once and written once.

`uwedge.runtime.kernel.Maps` gives the formula. In 4:2:0 it is evaluated once for each 2x2 block, at
the block's mean luma, and the four pixels then follow the result's slope.
"""

from __future__ import annotations

import halide as hl

from uwedge.runtime.kernel.interface import (
    BLOCK,
    CELL,
    MAP_COLUMNS,
    SURROUND_NOISE,
    SURROUND_RAMP,
    Channel,
    Constant,
    cell_rows,
)
from uwedge.runtime.kernel.source.numbers import ONE, Fixed

_TILE = 64 * CELL  # Lanes whose map values are held at once.
_WHITE = 255 * 8  # Q3
_HALF_RANGE = 2040  # 127.5 levels in Q4
_EDGE = 16 * _HALF_RANGE  # What s is at black and white: a little under one in Q15.
_BUMP = (_EDGE * _EDGE + ONE // 2) // ONE
_LUMA_SHARES = Constant.UNIT
_SCALES = {
    Channel.OFFSET: 8,
    Channel.GAIN: 2**13,
    Channel.INSIDE: ONE - 1,
    Channel.LIFT: 8 * ONE / _BUMP,
    Channel.CONTRAST: 8 * ONE / _BUMP * ONE / _EDGE,
}

x, y, c, node, strip, tile, block, lane = (hl.Var() for _ in range(8))


class Apply:
    """One pipeline. Its arguments are `inputs`, then one buffer for each plane of the result."""

    def __init__(self, layout: str, numbers: Fixed, terms: tuple[str, ...], lanes: int) -> None:
        """`lanes` is the length of its vectors."""
        self._n, self._terms, self._lanes = numbers, terms, lanes
        self._rows_of_cell = cell_rows(layout)
        # With nothing left to do but to round, the offsets take in the half level for that.
        self._direct = layout == "packed" and "mix" not in terms
        self._edges: list[hl.Func] = []
        self._channels = 16 if "curves" in terms else 8
        self._floats = hl.ImageParam(hl.Float(32), 1, "constants")
        self._maps = hl.ImageParam(hl.Float(32), 3, "maps")
        self._detail = hl.ImageParam(hl.Int(16), 3, "detail")
        self._unit = self._floats[Constant.UNIT.value]
        self._staged: list[hl.Func] = []
        self._define_constants()
        self._define_nodes()
        self.output = hl.Func("result")
        define = {"packed": self._packed, "gray": self._gray}.get(layout)
        planes = define() if define else self._subsampled(layout)
        self.inputs = [self._floats, self._maps, self._detail, *planes]
        self._schedule(packed=layout == "packed")

    def _packed(self) -> list[hl.ImageParam]:
        n = self._n
        plane = hl.ImageParam(n.sample, 3, "plane")
        plane.dim(0).set_bounds(0, 3).dim(1).set_stride(3).set_min(0)
        source, corrected = hl.Func("source"), hl.Func("corrected")
        source[x, y] = tuple(plane[i, x, y] for i in range(3))
        codes = [n.read(source[x, y][i], self._unit) for i in range(3)]
        levels = [self._correct(i, [(code - 128) * 256 for code in codes])[0] for i in range(3)]
        if self._direct:
            corrected[x, y] = tuple(hl.u8_sat(level >> 3) for level in levels)
        else:
            weight = self._weight(codes[1] * 4)
            corrected[x, y] = tuple(
                self._write(code, _clamp(level, 0, _WHITE), weight)
                for code, level in zip(codes, levels)
            )
        self.output[c, x, y] = hl.mux(c, [hl.cast(n.sample, corrected[x, y][i]) for i in range(3)])
        self.output.output_buffer().dim(0).set_bounds(0, 3).dim(1).set_stride(3)
        self._staged = [source, corrected]
        return [plane]

    def _gray(self) -> list[hl.ImageParam]:
        plane = hl.ImageParam(self._n.sample, 2, "plane")
        code = self._n.read(plane[x, y], self._unit)
        levels = [_clamp(self._correct(i, [(code - 128) * 256])[0], 0, _WHITE) for i in range(3)]
        luma = _clamp(self._encode(0, levels), 0, _WHITE)
        self.output[x, y] = hl.cast(self._n.sample, self._write(code, luma, self._weight(code * 4)))
        return [plane]

    def _subsampled(self, layout: str) -> list[hl.ImageParam]:
        """The planes are the even rows of luma, its odd rows, and chroma.

        Neighbouring samples come as one integer of twice the width, so no lane has to be shuffled.
        """
        n, bits = self._n, self._n.sample.bits()
        kinds = [n.pair] * 3 if layout == "nv12" else [n.pair] * 2 + [n.sample] * 2
        planes = [hl.ImageParam(kind, 2, f"plane{i}") for i, kind in enumerate(kinds)]
        samples = []
        for kind, plane in zip(kinds, planes):
            value = plane[x, y]
            samples += [value & (2**bits - 1), value >> bits] if kind == n.pair else [value]
        *lumas, u, v = (n.read(sample, self._unit) for sample in samples)
        total = lumas[0] + lumas[1] + lumas[2] + lumas[3]
        centred = [(total - 512) * 64, (u - 128) * 256, (v - 128) * 256]

        levels, slope = [], hl.cast(n.number, 0)
        for i in range(3):
            level, gain = self._correct(i, centred)
            levels.append(_clamp(level, 0, _WHITE))
            # A channel that is burnt out or crushed shows no detail.
            gain = hl.select(level == levels[i], gain, hl.cast(n.number, 0))
            slope = n.total(slope, n.product(gain, self._constants[_LUMA_SHARES + i]))
        slope = n.total(slope, slope)  # Q11

        mean, weight = self._encode(0, levels), self._weight(total)
        black, white = (self._constants[Constant.LUMA_RANGE + i] for i in range(2))
        results = [
            hl.clamp(mean + n.product((luma * 4 - total) * 32, slope), black, white)
            for luma in lumas
        ]
        results += [_clamp(self._encode(i, levels), 0, _WHITE) for i in (1, 2)]
        written = (self._write(*both, weight) for both in zip([*lumas, u, v], results))
        values = []
        for kind in kinds:
            value = hl.cast(kind, next(written))
            values.append(
                value | (hl.cast(kind, next(written)) << bits) if kind == n.pair else value
            )
        self.output[x, y] = tuple(values)
        return planes

    def _correct(self, i: int, centred: list[hl.Expr]) -> tuple[hl.Expr, hl.Expr]:
        """Channel `i` in Q3 levels, not yet clipped, and its slope against z in Q13."""
        n, row = self._n, Constant.MATRIX + 4 * i
        z = self._constants[row + 3]  # Q4
        for j, value in enumerate(centred):
            z = n.total(z, n.product(value, self._constants[row + j]))
        gain = self._map(Channel.GAIN + i)
        level = self._map(Channel.OFFSET + i) + n.product(n.total(z, z), gain)
        if "curves" in self._terms:
            inside = _clamp(z, -_HALF_RANGE, _HALF_RANGE)
            s, contrast = inside * 16, self._map(Channel.CONTRAST + i)
            bump = _BUMP - n.product(s, s)
            height = self._map(Channel.LIFT + i) + n.product(s, contrast)
            level = n.total(level, n.product(bump, height))
            bend = n.product(bump, contrast) - n.product(s, height) * 2
            gain = hl.select(inside == z, n.total(gain, _clamp(bend, -4095, 4095) * 8), gain)
        if "detail" in self._terms:
            top, bottom, weight = _between(
                self._at(Constant.DETAIL_ROWS, y), self._detail.dim(1).extent() - 1
            )
            above, below = (hl.cast(n.number, self._detail[x, at, i]) for at in (top, bottom))
            level = n.total(level, above + n.product(below - above, n.of(weight * ONE)))
        return level, gain

    def _encode(self, i: int, levels: list[hl.Expr]) -> hl.Expr:
        """Y, U or V in Q3 codes."""
        row = Constant.TO_CODES + 4 * i
        code = self._constants[row + 3]
        for j, level in enumerate(levels):
            code = code + self._n.product(level, self._constants[row + j])
        return code

    def _weight(self, key: hl.Expr) -> hl.Expr | None:
        """The share of the effect that a lane gets, in Q15. `key` is its luma or green in Q2."""
        if "mix" not in self._terms:
            return None
        distance = hl.cast(self._n.number, hl.abs(key - self._constants[Constant.SURROUND.value]))
        steps = 4 * SURROUND_RAMP
        unlike = _clamp(distance - 4 * SURROUND_NOISE, 0, steps) * (ONE // 2 // steps)
        scene = hl.max(self._n.total(unlike, unlike), self._map(Channel.INSIDE))
        return self._n.product(scene, self._constants[Constant.STRENGTH.value])

    def _write(self, code: hl.Expr, result: hl.Expr, weight: hl.Expr | None) -> hl.Expr:
        if weight is not None:
            result = code * 8 + self._n.product(result - code * 8, weight)
        return self._n.write(result, self._unit)

    def _map(self, channel: int) -> hl.Expr:
        """One channel of the coarse map: bilinear between the corners of the lane's cell."""
        n, rows, edges = self._n, self._rows_of_cell, hl.Func(f"edges{channel}")
        across = hl.cast(n.number, (x % CELL * 2 + 1) * (ONE // 2 // CELL))
        top, bottom = (
            left + n.product(right - left, across)
            for left, right in (
                [self._nodes[int(channel), x / CELL + i, y + j] for i in (0, 1)] for j in (0, 1)
            )
        )
        half = 4 if self._direct and channel < Channel.GAIN else 0
        edges[x, y] = (top + half, bottom - top)
        self._edges.append(edges)
        down = hl.cast(n.number, (y % rows * 2 + 1) * (ONE // 2 // rows))
        return edges[x, y / rows][0] + n.product(edges[x, y / rows][1], down)

    def _define_constants(self) -> None:
        """The constants as numbers, followed by the share of each channel's slope in luma's."""
        scales = [2**11, 2**11, 2**11, 2**4] * 3 + [ONE, ONE, ONE, 8] * 3 + [8, 8, ONE, 4]
        floats = self._floats
        values = [floats[i] * scale for i, scale in enumerate(scales)]
        for i in range(3):
            share = floats[Constant.TO_CODES + i] * floats[Constant.MATRIX + 4 * i]
            values.append(share * 2**12)
        self._constants = hl.Func("numbers")
        self._constants[c] = self._n.of(hl.mux(c, values))
        self._constants.compute_root().bound(c, 0, len(values)).vectorize(c)

    def _define_nodes(self) -> None:
        """The maps at the top left corner of each cell."""
        n, maps = self._n, self._maps
        maps.dim(0).set_bounds(0, self._channels).dim(1).set_stride(self._channels).set_min(0)
        maps.dim(2).set_min(0)
        self._detail.dim(1).set_min(0)
        scales = [0.0] * 16
        for first, scale in _SCALES.items():
            count = 1 if first == Channel.INSIDE else 3
            scales[first : first + count] = [scale] * count
        self._scales = hl.Func("scales")
        self._scales[c] = hl.mux(c, [hl.f32(scale) for scale in scales])

        top, bottom, weight = _between(
            self._at(Constant.ROWS, y * self._rows_of_cell), maps.dim(2).extent() - 1
        )
        self._row = hl.Func("row")
        last = hl.min(maps.dim(1).extent(), MAP_COLUMNS) - 1
        above, below = (maps[c, hl.min(x, last), row] for row in (top, bottom))
        self._row[c, x, y] = n.of(hl.lerp(above, below, weight) * self._scales[c])
        left, _, weight = _between(self._at(Constant.COLUMNS, node * CELL), last)
        self._columns = hl.Func("columns")
        self._columns[node] = (hl.u8(left), n.of(weight * ONE))
        left = hl.min(hl.i32(self._columns[node][0]), last)
        start, end = self._row[c, left, y], self._row[c, left + 1, y]
        self._nodes = hl.Func("nodes")
        self._nodes[c, node, y] = start + n.product(end - start, self._columns[node][1])

    def _at(self, constant: Constant, position: hl.Expr) -> hl.Expr:
        return hl.f32(position) * self._floats[constant.value] + self._floats[constant + 1]

    def _schedule(self, packed: bool) -> None:
        output, channels, rows = self.output, self._channels, self._rows_of_cell
        across, down = (output.output_buffers()[0].dim(packed + i) for i in (0, 1))
        across.set_bounds(0, across.extent() / BLOCK * BLOCK)
        down.set_min(down.min() / rows * rows)
        exact, guarded = hl.TailStrategy.RoundUp, hl.TailStrategy.GuardWithIf
        width = BLOCK if packed else self._lanes
        output.split(x, block, lane, width, exact).split(y, strip, y, rows, guarded)
        output.split(block, tile, block, _TILE // width, guarded)
        output.reorder(lane, block, y, tile, strip).vectorize(lane).never_partition_all()
        if packed:
            output.bound(c, 0, 3).reorder(lane, c, block).unroll(c)
            source, corrected = self._staged
            source.compute_at(output, block).vectorize(x)
            corrected.compute_at(output, block).vectorize(x, self._lanes).unroll(x)
        self._scales.compute_root().bound(c, 0, channels).unroll(c)
        nodes = _TILE // CELL + 1
        self._row.compute_at(output, strip).bound_storage(x, MAP_COLUMNS + 1).never_partition_all()
        self._columns.compute_at(output, tile).bound_storage(node, nodes + 7)
        self._columns.vectorize(node, 8, exact).store_in(hl.MemoryType.Stack)
        self._nodes.compute_at(output, tile).bound_storage(node, nodes)
        for func in (self._row, self._nodes):
            func.bound(c, 0, channels).bound_storage(y, 2).vectorize(c).store_in(
                hl.MemoryType.Stack
            )
        for func in self._edges:
            func.compute_at(output, tile).bound_storage(x, _TILE).bound_storage(y, 1)
            func.vectorize(x, CELL, exact).store_in(hl.MemoryType.Stack)


def _clamp(value: hl.Expr, low: int, high: int) -> hl.Expr:
    return hl.clamp(value, hl.cast(value.type(), low), hl.cast(value.type(), high))


def _between(position: hl.Expr, last: hl.Expr) -> tuple[hl.Expr, hl.Expr, hl.Expr]:
    """The samples on each side of `position`, within 0..last, and the weight of the second."""
    position = hl.clamp(position, 0, hl.f32(last))
    first = hl.clamp(hl.i32(position), 0, last)
    return first, hl.clamp(first + 1, 0, last), position - hl.f32(first)
