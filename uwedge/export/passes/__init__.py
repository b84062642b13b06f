"""Graph passes: pure functions from one `onnx.ModelProto` to another."""
