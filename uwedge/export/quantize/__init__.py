"""INT8 quantization, guided by each layer's predicted effect on the output.

`quantizer.Quantizer` is the entry point. It runs `equalise`, then `analysis`, which chooses the
activation `params` and weight `rounding` of the `layers`. `selection` says which of them are worth
their error, and `placement` inserts their Q/DQ nodes.
"""
