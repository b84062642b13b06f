"""The two kinds of number that a pipeline is compiled with.

Both hold a value scaled by a power of two: Qn means times 2^n. 8-bit frames use int16, which fits
twice as many lanes into a vector. 16-bit frames use float32 at the same scales, with no rounding.
"""

import halide as hl

ONE = 32768
"""1.0 in Q15."""


class Fixed:
    """int16, for uint8 samples. Each operation is one instruction on x86 and on Arm."""

    sample, pair, number = hl.UInt(8), hl.UInt(16), hl.Int(16)

    def of(self, value: hl.Expr) -> hl.Expr:
        """A float32 as a number."""
        return hl.i16(hl.i32(hl.round(hl.clamp(value, 1 - ONE, ONE - 1))))

    def product(self, a: hl.Expr, b: hl.Expr) -> hl.Expr:
        """a * b / 2^15. One of them must not be -2^15: x86 wraps there, and Arm saturates."""
        wide = hl.rounding_shift_right(hl.widening_mul(a, b), 15)
        return hl.select(hl.target_arch_is(hl.TargetArch.X86), hl.i16(wide), hl.i16_sat(wide))

    def total(self, a: hl.Expr, b: hl.Expr) -> hl.Expr:
        """a + b, saturating."""
        return hl.saturating_add(a, b)

    def read(self, sample: hl.Expr, unit: hl.Expr) -> hl.Expr:
        """A sample in 8-bit codes. `unit` is the samples' step for one such code."""
        return hl.i16(sample)

    def write(self, value: hl.Expr, unit: hl.Expr) -> hl.Expr:
        """The inverse of `read` for a Q3 value, which the caller has brought into range."""
        return (hl.u16(value) + 4) >> 3


class Float(Fixed):
    """float32, for uint16 samples."""

    sample, pair, number = hl.UInt(16), hl.UInt(32), hl.Float(32)

    def of(self, value: hl.Expr) -> hl.Expr:
        return hl.clamp(value, 1 - ONE, ONE - 1)

    def product(self, a: hl.Expr, b: hl.Expr) -> hl.Expr:
        return a * b * hl.f32(1 / ONE)

    def total(self, a: hl.Expr, b: hl.Expr) -> hl.Expr:
        return hl.clamp(a + b, -ONE, ONE - 1)

    def read(self, sample: hl.Expr, unit: hl.Expr) -> hl.Expr:
        return hl.f32(hl.i32(sample)) * (1 / unit)

    def write(self, value: hl.Expr, unit: hl.Expr) -> hl.Expr:
        return hl.i32(value * (unit / 8) + hl.f32(0.5))
