"""Compression and speed-up rates, as Shallow-UWnet (Naik et al., 2021) defines them."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Footprint:
    """What a model costs to store and to run."""

    name: str
    parameters: int
    bytes: int
    milliseconds: float
    """Time for one image."""


@dataclass(frozen=True)
class Rate:
    """Original over compressed."""

    ratio: float
    minus_one: float
    """The figure that the paper's Table 2 prints: 1,090,668 / 219,840 appears there as 3.96."""


@dataclass(frozen=True)
class Rates:
    """A compressed model against its original."""

    original: Footprint
    compressed: Footprint
    compression_by_parameters: Rate
    compression_by_bytes: Rate
    speed_up: Rate


def rates(original: Footprint, compressed: Footprint) -> Rates:
    """Divide each of `original`'s costs by `compressed`'s."""
    return Rates(
        original,
        compressed,
        rate(original.parameters, compressed.parameters),
        rate(original.bytes, compressed.bytes),
        rate(original.milliseconds, compressed.milliseconds),
    )


def rate(original: float, compressed: float) -> Rate:
    """One cost of the original over the same cost of the compressed model."""
    ratio = max(original, 1e-9) / max(compressed, 1e-9)  # a network may have no parameters
    return Rate(ratio, ratio - 1)
