"""Reading, editing, costing and running ONNX graphs."""
