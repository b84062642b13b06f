"""Raspberry Pi: a .tflite file, run by XNNPACK under LiteRT or tflite-runtime."""

from uwedge.export.graph.cost import Costs
from uwedge.export.passes.subpixel import transposed_as_subpixel, upsample_as_subpixel
from uwedge.export.quantize.profile import QuantizationRules
from uwedge.export.targets.base import Target
from uwedge.export.targets.tflite.lowering import lower, unsupported

TARGET = Target(
    name="raspberry-pi",
    engine="litert",
    workstation_engine="litert",
    # A convolution with a float output would be dynamically quantized, which tflite-runtime runs
    # outside XNNPACK, many times slower than float.
    rules=QuantizationRules(symmetric=False, weight_limit=127, quantized_outputs=True),
    # XNNPACK's INT8 tiles are 16 outputs by 8 inputs with AVX-512. A Pi 5's are 16 by 4 and a
    # Pi 4's 8 by 8, so the same widths fill them.
    costs=Costs(float_mac=4.0, output_lanes=16, input_lanes=8, element=90.0),
    # No `pack_heads`: the lowering packs pixels itself, and that pass slows a float stem.
    rewrites=(transposed_as_subpixel, upsample_as_subpixel),
    unsupported=unsupported,
    lower=lower,
)
