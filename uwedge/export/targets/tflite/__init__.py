"""Lowers a canonical ONNX graph, float or Q/DQ, to a .tflite file.

- `lowering.py` walks the graph.
- `operators/` has one function per ONNX operator. Its `__init__.py` says how to add one.
- `context.py` is what those functions take and return.
- `tensor.py` and `array_ops.py` build the TFLite expression.
- `flatbuffer.py` writes it.
"""
