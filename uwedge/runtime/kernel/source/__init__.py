"""The kernels as Halide pipelines. Only `make kernels` imports this; a vehicle runs the result."""
