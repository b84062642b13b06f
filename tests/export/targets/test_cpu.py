import onnx
import pytest

from tests.export.targets.quantized import (
    QuantizedBuilder,
    concatenating,
    difference,
    normalising,
    random_frame,
    reference,
    run_lowered,
)
from tests.graphs import op_types
from uwedge.export.targets.cpu import TARGET


@pytest.mark.parametrize(("build", "count"), [(concatenating, 4), (normalising, 3)])
def test_quantized_convolutions_are_integer_operators(build, count, tmp_path):
    (path,) = TARGET.lower(build(TARGET.rules), tmp_path / "model", False)
    operators = op_types(onnx.load(path))
    assert operators.count("QLinearConv") == count
    assert "Conv" not in operators


def test_a_bias_beyond_int32_stays_float(tmp_path):
    b = QuantizedBuilder(TARGET.rules)
    b.weight = lambda inputs, outputs: b.normal(outputs, inputs, 3, 3, std=1e-9)
    graph = b.finish(b.grid(b.int8_conv(b.grid("frame", high=1.0), 3, 3), high=1.0))
    frame = random_frame()
    result = run_lowered(TARGET, graph, frame, tmp_path)
    assert result.min() > 0
    assert difference(result, reference(graph, frame)).max() == 0
