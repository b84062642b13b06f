"""The cpu target."""

from pathlib import Path

import onnx

from uwedge.export.targets.base import Costs, Rules, Target
from uwedge.export.targets.framing import with_byte_interface


def lower(graph: onnx.ModelProto, stem: Path, half: bool) -> list[Path]:
    path = stem.with_name(f"{stem.name}.onnx")
    onnx.save(with_byte_interface(graph), path)
    return [path]


TARGET = Target(
    name="cpu",
    engine="onnxruntime",
    workstation_engine="onnxruntime",
    rules=Rules(symmetric=False, weight_limit=64, quantized_outputs=True),
    costs=Costs(float_mac=4.0, output_lanes=16, input_lanes=4, element=100.0),
    rewrites=(),
    unsupported=lambda graph: [],
    lower=lower,
)
