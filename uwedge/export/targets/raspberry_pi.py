"""Raspberry Pi: a .tflite file, run by XNNPACK under LiteRT or tflite-runtime."""

from uwedge.export.targets.base import Costs, Rules, Target
from uwedge.export.targets.tflite.lowering import lower, unsupported

TARGET = Target(
    name="raspberry-pi",
    engine="litert",
    workstation_engine="litert",
    rules=Rules(symmetric=False, weight_limit=127, quantized_outputs=True),
    costs=Costs(float_mac=4.0, output_lanes=16, input_lanes=8, element=100.0),
    rewrites=(),
    unsupported=unsupported,
    lower=lower,
)
