import pytest

from uwedge import UwedgeError
from uwedge.core.sizes import format_size, parse_size


@pytest.mark.parametrize("value", ["641x479", " 641 X 479", "641\u00d7479", (641, 479), [641, 479]])
def test_a_size_is_width_then_height(value):
    assert parse_size(value, "--frame") == (641, 479)
    assert format_size((641, 479)) == "641x479"


@pytest.mark.parametrize(
    "value", ["1080p", "0x480", "-64x64", "64x64x3", "99999x64", (6.5, 64), 64]
)
def test_anything_else_names_the_option(value):
    with pytest.raises(UwedgeError, match=r"--frame is .* WIDTHxHEIGHT"):
        parse_size(value, "--frame")
