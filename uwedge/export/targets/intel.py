"""The intel target."""

from pathlib import Path

import onnx

from uwedge.export.targets.base import Costs, Rules, Target
from uwedge.export.targets.framing import with_byte_interface


def lower(graph: onnx.ModelProto, stem: Path, half: bool) -> list[Path]:
    import openvino as ov

    path = stem.with_name(f"{stem.name}.xml")
    model = ov.Core().read_model(with_byte_interface(graph).SerializeToString())
    ov.save_model(model, path, compress_to_fp16=half)
    return [path, path.with_suffix(".bin")]


TARGET = Target(
    name="intel",
    engine="openvino",
    workstation_engine="openvino",
    rules=Rules(symmetric=False, weight_limit=64, quantized_outputs=False),
    costs=Costs(float_mac=4.0, output_lanes=16, input_lanes=4, element=100.0),
    rewrites=(),
    unsupported=lambda graph: [],
    lower=lower,
)
