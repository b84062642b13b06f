"""What a target is: the quantization it accepts, what is cheap on it, and its lowering."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import onnx

from uwedge.export.graph.cost import Costs
from uwedge.export.quantize.profile import TargetProfile


@dataclass(frozen=True)
class Unsupported:
    """A layer that a target cannot run."""

    layer: str
    reason: str


@dataclass(frozen=True)
class Target(TargetProfile):
    """One kind of device: its profile, which compression reads, and how to write its files."""

    name: str
    engine: str
    """The runtime back end that runs its files on the device."""
    workstation_engine: str
    """The back end that runs the same files during export."""
    unsupported: Callable[[onnx.ModelProto], list[Unsupported]]
    """The layers of a float graph that this target cannot run."""
    lower: Callable[[onnx.ModelProto, Path, bool], list[Path]]
    """`lower(graph, stem, half)` writes a float or Q/DQ graph to `stem` plus the engine's suffixes.

    `half` asks for FP16. It returns the files written, the one to load first.
    """
    fast_half: bool = False
    """Its files compute in FP16 when `half` is asked for, and are faster for it."""
    packs_pixels: bool = False
    """`lower` takes a keyword `lanes`: how many output channels it should fill with pixels."""

    def with_costs(self, costs: Costs) -> "Target":
        """This target on a processor that has another cost table."""
        lanes = {"lanes": costs.output_lanes} if self.packs_pixels else {}
        return replace(self, costs=costs, lower=partial(self.lower, **lanes))
