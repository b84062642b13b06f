"""INT8 quantization that knows what each rounding costs the picture."""
