"""INT8 quantization, guided by each layer's predicted effect on the output.

`quantizer.Quantizer` is the entry point. It runs `equalise`, then `analysis`, which chooses each
layer's activation `params` and weight `rounding`. `placement` inserts the Q/DQ nodes.
"""
