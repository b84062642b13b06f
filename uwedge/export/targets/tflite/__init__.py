"""Lowers a canonical ONNX graph, float or Q/DQ, to a .tflite file."""
