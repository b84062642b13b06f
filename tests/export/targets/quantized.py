"""Small Q/DQ graphs in the form that a target's rules ask for."""

import numpy as np

from tests.graphs import Builder, run_graph
from uwedge.runtime.backends import open_backend

SIZE = (64, 12)  # wide enough for runs of pixels


def random_frame(seed=0, size=SIZE):
    return np.random.default_rng(seed).integers(0, 256, (size[1], size[0], 3), np.uint8)


def reference(graph, frame):
    """What the graph itself makes of `frame`, operator by operator."""
    planes = frame.transpose(2, 0, 1)[None].astype(np.float32) / 255
    return np.rint(run_graph(graph, planes)[0].transpose(1, 2, 0).clip(0, 1) * 255).astype(np.uint8)


def run_lowered(target, graph, frame, folder, half=False):
    path = target.lower(graph, folder / "model", half)[0]
    backend = open_backend(target.workstation_engine, path, threads=1)
    try:
        return backend(frame)
    finally:
        backend.close()


def difference(one, other):
    assert one.shape == other.shape
    return np.abs(one.astype(int) - other)


class QuantizedBuilder(Builder):
    def __init__(self, rules, seed=0, size=SIZE):
        super().__init__(seed, size)
        self.rules = rules

    def grid(self, x, low=0.0, high=3.0):
        if self.rules.symmetric:
            operands = max(-low, high) / 127, np.int8(0)
        else:
            operands = (high - low) / 255, np.uint8(round(-low * 255 / (high - low)))
        return self.op("DequantizeLinear", self.op("QuantizeLinear", x, *operands), *operands)

    def int8_conv(self, x, inputs, outputs, pad=1, stride=1):
        weight = self.weight(inputs, outputs)
        scales = np.abs(weight).max((1, 2, 3)) / self.rules.weight_limit
        integers = np.rint(weight / scales[:, None, None, None]).astype(np.int8)
        weight = self.op("DequantizeLinear", integers, scales, np.zeros(outputs, np.int8), axis=0)
        bias = self.normal(outputs, mean=0.3, std=0.1)
        attributes = {"pads": [pad] * 4, "strides": [stride] * 2, "dilations": [1, 1]}
        return self.op("Conv", x, weight, bias, kernel_shape=[3, 3], group=1, **attributes)

    def result(self, x):
        return self.grid(x, -2.0, 3.0) if self.rules.quantized_outputs else x

    def finish(self, x):
        self.nodes[-1].output[0] = "enhanced"
        assert x.startswith(self.nodes[-1].name)
        return self.model("enhanced")


def concatenating(rules, channels=8):
    """Shallow-UWnet's pattern: narrow convolutions joined with the frame."""
    b = QuantizedBuilder(rules)
    x = b.grid(b.op("Relu", b.int8_conv(b.grid("frame", high=1.0), 3, channels)))
    for _ in range(2):
        x = b.grid(b.op("Concat", x, b.grid("frame"), axis=1))
        x = b.grid(b.op("Relu", b.int8_conv(x, channels + 3, channels)))
    return b.finish(b.op("Sigmoid", b.result(b.int8_conv(x, channels, 3))))


def normalising(rules, channels=8):
    """GAN-RS's pattern: reflection, a norm, a signed activation and a sub-pixel layer."""
    b = QuantizedBuilder(rules)

    def reflected(x, *limits):
        padded = b.op("Pad", b.grid(x, *limits), [0, 0, 1, 1] * 2, mode="reflect")
        return b.grid(padded, *limits)

    x = b.result(b.int8_conv(reflected("frame", 0.0, 1.0), 3, channels, pad=0, stride=2))
    if "InstanceNormalization" in rules.operators and not rules.quantized_outputs:
        x = b.grid(x, -2.0, 3.0)
    x = b.op("InstanceNormalization", x, b.normal(channels, mean=0.5), b.normal(channels))
    x = b.grid(b.op("Relu", b.int8_conv(reflected(x, -2.0, 3.0), channels, 16, pad=0)), -0.5)
    x = b.grid(b.op("DepthToSpace", x, blocksize=2, mode="DCR"), -0.5)
    return b.finish(b.op("Sigmoid", b.result(b.int8_conv(x, 4, 3))))
