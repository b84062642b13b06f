"""The ONNX operators that can be lowered to TFLite: one function each, grouped by kind.

To add an operator:

1. In the module of its kind, write a function from `LayerContext` (the node's inputs, attributes
   and output shapes) to `Value`, and list it under its ONNX name in that module's `OPERATORS`.
   `tensor.apply("BUILTIN_NAME", ...)` emits a TFLite operator. Raise `CannotLowerError` for forms
   that TFLite lacks. An elementwise operator is often one line: `"Floor": _unary("FLOOR")`.
2. If the TFLite operator has options, name its options table in `_OPTIONS` of `flatbuffer.py`.
3. Add a row to `CASES` in `tests/export/targets/tflite/cases.py`, which compares the written file
   with onnxruntime.
4. For networks that use it to be pruned and quantized too, it needs a row in `OPERATORS` of
   `export/graph/torch_operators.py`. Without one they export in float.
"""

from uwedge.export.targets.tflite.operators import (
    convolution,
    elementwise,
    movement,
    norms,
    quantization,
    reduction,
    resampling,
)

OPERATORS = {
    **convolution.OPERATORS,
    **elementwise.OPERATORS,
    **movement.OPERATORS,
    **norms.OPERATORS,
    **quantization.OPERATORS,
    **reduction.OPERATORS,
    **resampling.OPERATORS,
}
