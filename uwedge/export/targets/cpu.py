"""Any CPU that onnxruntime supports: ONNX with integer operators."""

from pathlib import Path

import onnx

from uwedge.export.graph import editing as g
from uwedge.export.passes.packing import pack_heads
from uwedge.export.passes.subpixel import transposed_as_subpixel
from uwedge.export.targets.base import Costs, Rules, Target
from uwedge.export.targets.framing import with_byte_interface
from uwedge.export.targets.half import store_in_half
from uwedge.export.targets.integer import integer_convolution, move_bytes


def lower(graph: onnx.ModelProto, stem: Path, half: bool) -> list[Path]:
    """Write `stem`.onnx. With `half`, weights are stored in FP16."""
    graph = g.rewrite(with_byte_interface(graph), integer_convolution, move_bytes)
    path = stem.with_name(f"{stem.name}.onnx")
    onnx.save(store_in_half(graph) if half else graph, path)
    return [path]


TARGET = Target(
    name="cpu",
    engine="onnxruntime",
    workstation_engine="onnxruntime",
    # Without VNNI, two products share a 16-bit sum, which weights of up to 64 cannot overflow.
    rules=Rules(symmetric=False, weight_limit=64, quantized_outputs=True),
    # Fitted to per-layer times with AVX-512 VNNI. Other widths miss onnxruntime's fast kernel.
    costs=Costs(float_mac=3.0, output_lanes=16, input_lanes=4, element=80.0),
    rewrites=(transposed_as_subpixel, pack_heads),
    unsupported=lambda graph: [],
    lower=lower,
)
