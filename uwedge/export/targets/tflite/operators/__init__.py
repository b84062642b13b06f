"""The ONNX operators that can be lowered to TFLite: one function each, grouped by kind.

docs/contributing.md lists the steps to add one.
"""

from uwedge.export.targets.tflite.operators import (
    convolution,
    elementwise,
    indexing,
    movement,
    norms,
    quantization,
    reduction,
    resampling,
)

OPERATORS = {
    **convolution.OPERATORS,
    **elementwise.OPERATORS,
    **indexing.OPERATORS,
    **movement.OPERATORS,
    **norms.OPERATORS,
    **quantization.OPERATORS,
    **reduction.OPERATORS,
    **resampling.OPERATORS,
}
