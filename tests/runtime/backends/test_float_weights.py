import numpy as np
import onnx
import pytest

from tests.export.targets.quantized import concatenating, normalising
from tests.graphs import Builder, random_input, run_graph
from uwedge.export.targets.jetson import TARGET
from uwedge.runtime.backends.float_weights import with_float_weights


def sharing_every_integer(rules):
    b = Builder()
    weight = b.constant(np.arange(-128, 127).astype(np.int8).reshape(85, 3, 1, 1))
    weights = [b.op("DequantizeLinear", weight, scale, np.int8(0)) for scale in (1e-9, 0.7)]
    return b.model(b.op("Mul", *(b.op("Conv", "frame", each) for each in weights)))


@pytest.mark.parametrize("build", [concatenating, normalising, sharing_every_integer])
def test_the_function_is_unchanged_and_no_integer_constant_is_dequantized(build):
    before = build(TARGET.rules)
    encoded = with_float_weights(before.SerializeToString())
    after, x = onnx.load_from_string(encoded), random_input(before)
    onnx.checker.check_model(after, full_check=True)
    np.testing.assert_array_equal(run_graph(after, x), run_graph(before, x))
    dequantized = {n.input[0] for n in after.graph.node if n.op_type == "DequantizeLinear"}
    assert not dequantized & {tensor.name for tensor in after.graph.initializer}
    assert with_float_weights(encoded) == encoded


@pytest.mark.filterwarnings("ignore:overflow")
def test_damage_raises_only_value_errors():
    whole, rng = normalising(TARGET.rules).SerializeToString(), np.random.default_rng(0)
    refused = 0
    for at in rng.integers(0, len(whole), 100):
        for damaged in (whole[:at], whole[:at] + b"\xff" + whole[at + 1 :]):
            try:
                with_float_weights(damaged)
            except ValueError:
                refused += 1
    assert refused >= 95
