"""Intel CPUs and integrated GPUs: OpenVINO IR."""

import io
from pathlib import Path

import onnx

from uwedge.export.graph import editing as g
from uwedge.export.graph.cost import Costs
from uwedge.export.graph.qdq import drop_repeated_quantization
from uwedge.export.passes.channel_order import split_at_source
from uwedge.export.passes.pixel_packing import LANES
from uwedge.export.passes.sampled_norms import sample_norms
from uwedge.export.passes.subpixel import transposed_as_subpixel, upsample_as_subpixel
from uwedge.export.quantize.layers import CHAINS
from uwedge.export.quantize.profile import QuantizationRules
from uwedge.export.targets.base import Target, Unsupported
from uwedge.export.targets.byte_interface import with_byte_interface
from uwedge.export.targets.openvino.flat_rows import compute_flat_rows, concat_pooled_as_conv
from uwedge.export.targets.openvino.pixel_packing import pack_pixels, split_concatenation
from uwedge.export.targets.openvino.workarounds import bound_gate, keep_activation_after_pool
from uwedge.runtime.backends.openvino import import_openvino


def unsupported(graph: onnx.ModelProto) -> list[Unsupported]:
    """The layers that OpenVINO's ONNX reader cannot convert."""
    reader = import_openvino().frontend.FrontEndManager().load_by_framework("onnx")
    model = reader.convert_partially(reader.load(io.BytesIO(graph.SerializeToString())))
    refused = {
        name
        for layer in model.get_ordered_ops()
        if layer.get_type_name() in ("NotSupportedONNXNode", "ONNXFrameworkNode")
        for output in layer.outputs()
        for name in output.get_names()
    }
    return [
        Unsupported(node.name, f"OpenVINO cannot run this {node.op_type}")
        for node in graph.graph.node
        if refused.intersection(node.output)
    ]


def lower(graph: onnx.ModelProto, stem: Path, half: bool, lanes: int = LANES) -> list[Path]:
    """Write `stem`.xml and `stem`.bin. With `half`, weights are stored in FP16."""
    ov = import_openvino()
    graph = g.rewrite(g.rewrite(graph, drop_repeated_quantization), split_concatenation)
    graph = g.rewrite(graph, concat_pooled_as_conv, bound_gate, keep_activation_after_pool)
    graph = compute_flat_rows(with_byte_interface(pack_pixels(graph, lanes)))
    path = stem.with_name(f"{stem.name}.xml")
    model = ov.Core().read_model(graph.SerializeToString())
    # OpenVINO names the layers that it adds from a counter that runs on through the process.
    ours = {node.name for node in graph.graph.node} | {g.INPUT}
    for index, layer in enumerate(model.get_ordered_ops()):
        if layer.friendly_name not in ours:
            layer.friendly_name = f"{layer.get_type_name()}@{index}"
    ov.save_model(model, path, compress_to_fp16=half)
    return [path, path.with_suffix(".bin")]


TARGET = Target(
    name="intel",
    engine="openvino",
    workstation_engine="openvino",
    # Without VNNI, two products share a 16-bit sum: 2 x 255 x 64 fits, and 2 x 255 x 65 does not.
    rules=QuantizationRules(
        symmetric=False, weight_limit=64, quantized_outputs=False, operators=CHAINS
    ),
    # Fitted to per-layer times with AVX-512 VNNI. Before a norm, a part-filled vector is slower
    # than a full one.
    costs=Costs(
        float_mac=3.5,
        output_lanes=16,
        input_lanes=4,
        element=40.0,
        depthwise_mac=8.0,
        float_depthwise_mac=6.5,
    ),
    rewrites=(transposed_as_subpixel, upsample_as_subpixel, split_at_source),
    shortcuts=(sample_norms,),
    unsupported=unsupported,
    lower=lower,
    packs_pixels=True,
)
