"""What the search for the cheapest faithful model is asked for, and what it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import onnx

INT8_SHARE = 0.9
"""A model counts as INT8 when this share of its multiply-adds is."""


@dataclass(frozen=True)
class Floor:
    """The least fidelity that may ship, as PSNR in dB against the PyTorch model."""

    mean: float = 38.0
    worst: float = 32.0

    def margin(self, scores: Sequence[float]) -> float:
        """By how many dB per-frame `scores` clear the floor; negative if they miss it."""
        return min(sum(scores) / len(scores) - self.mean, min(scores) - self.worst)


@dataclass(frozen=True)
class Layer:
    """What became of one convolution."""

    name: str
    original_width: int
    width: int
    """Output channels kept."""
    precision: str
    """`int8` or `fp32`."""
    reason: str
    """Why it stayed in float; empty for INT8."""


@dataclass(frozen=True)
class Candidate:
    """A graph that is ready to lower, with its measured fidelity."""

    graph: onnx.ModelProto
    scores: tuple[float, ...]
    """PSNR in dB on each held-back frame."""
    parameters: int
    macs: int
    """Multiply-adds for one frame."""
    int8_share: float
    """The part of `macs` that runs in INT8, 0 to 1."""
    layers: tuple[Layer, ...]
    cost: float = 0.0
    """Its time as the target's cost table predicts it."""


@dataclass(frozen=True)
class Attempt:
    """A candidate's figures without its graph, which is too large to keep for the report."""

    scores: tuple[float, ...]
    parameters: int
    int8_share: float
    cost: float

    @classmethod
    def of(cls, candidate: Candidate) -> "Attempt":
        """The figures of `candidate`."""
        return cls(candidate.scores, candidate.parameters, candidate.int8_share, candidate.cost)


@dataclass(frozen=True)
class Compression:
    """The models that the search found. Only with `require_int8` may one miss the floor."""

    quantized: Candidate | None
    slim: Candidate | None
    note: str
    """Why there is no quantized model; otherwise empty."""
    attempts: tuple[Attempt, ...] = ()
    """Every model that was measured on the way."""


Measure = Callable[[onnx.ModelProto], Sequence[float]]
"""Lowers a graph, runs it through `Enhancer` and returns its PSNR on each held-back frame."""
