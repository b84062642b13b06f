"""Raspberry Pi: a .tflite file, run by XNNPACK under LiteRT or tflite-runtime."""

from uwedge.export.graph.cost import Costs
from uwedge.export.passes.channel_order import split_at_source
from uwedge.export.passes.separable import split_large_depthwise
from uwedge.export.passes.subpixel import transposed_as_subpixel, upsample_as_subpixel
from uwedge.export.quantize.layers import CHAINS
from uwedge.export.quantize.profile import QuantizationRules
from uwedge.export.targets.base import Target
from uwedge.export.targets.tflite.lowering import lower, unsupported

TARGET = Target(
    name="raspberry-pi",
    engine="litert",
    workstation_engine="litert",
    # A convolution with a float output would be dynamically quantized, which tflite-runtime runs
    # outside XNNPACK, many times slower than float.
    rules=QuantizationRules(
        symmetric=False, weight_limit=127, quantized_outputs=True, operators=CHAINS
    ),
    # Fitted to per-layer times with AVX-512 VNNI, where XNNPACK's INT8 tiles are 16 outputs by 8
    # inputs. Widths that fill those fill every Pi's; boards.toml has each Pi's own table.
    costs=Costs(
        float_mac=4.0,
        output_lanes=16,
        input_lanes=8,
        element=90.0,
        depthwise_mac=16.0,
        float_depthwise_mac=9.0,
        int8_pass=0.5,
    ),
    # No `pack_heads`: the lowering packs pixels itself, and that pass slows a float stem.
    rewrites=(transposed_as_subpixel, upsample_as_subpixel, split_at_source, split_large_depthwise),
    unsupported=unsupported,
    lower=lower,
    packs_pixels=True,
)
