import pytest

from uwedge.export.targets.tflite.flatbuffer import serialize
from uwedge.export.targets.tflite.tensor import Tensor


def test_options_without_a_table_are_refused():
    frame = Tensor((1, 4, 4, 3))
    assert serialize(frame, {"out": frame.apply("GELU")})
    with pytest.raises(ValueError, match=r"GELU .* approximate.*_OPTIONS"):
        serialize(frame, {"out": frame.apply("GELU", approximate=True)})
