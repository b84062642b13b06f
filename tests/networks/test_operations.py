"""What published networks do in `forward` runs on every target, and can be slimmed."""

import pytest
import torch

from tests.networks.helpers import Function, assert_same, load, make_frame, to_frame, to_planes
from tests.networks.operations import OPERATIONS, on_every_target, stretched_if_needed
from uwedge.core.errors import UwedgeError
from uwedge.export.graph.editing import load as load_graph
from uwedge.export.graph.interpreter import TorchInterpreter
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.networks import order_statistics

pytestmark = pytest.mark.filterwarnings("ignore")


@pytest.mark.parametrize("name", OPERATIONS)
def test_it_gives_pytorchs_picture_everywhere(name):
    network, frame = load(Function(OPERATIONS[name]), output_range=(0, 1)), make_frame((24, 16))
    graph, results = on_every_target(network, frame)
    for result in results.values():
        assert_same(result, network.run(frame))
    frames = [frame, frame[::-1] // 2]
    batch = torch.cat([torch.tensor(to_planes(each)) for each in frames])
    interpreted = TorchInterpreter(load_graph(graph).graph)(batch)
    for result, each in zip(interpreted, frames, strict=True):
        assert_same(to_frame(result[None].numpy()), network.run(each))


@pytest.mark.parametrize("divisor", [1, 2, 12])
def test_each_side_of_an_if_is_kept(divisor):
    network, frame = load(Function(stretched_if_needed)), make_frame((24, 16)) // divisor
    assert_same(on_every_target(network, frame)[1]["cpu"], network.run(frame))


def test_debugging_code_is_neither_run_nor_counted(capsys):
    def checked(x):
        for _ in range(6):
            if x.isnan().any() or not torch.isfinite(x).all():
                pytest.fail("ran")
        if x.max() > 9:
            print("too bright")
            raise SystemExit
        return 1 - x

    assert len(canonicalize(load(Function(checked)).to_onnx((24, 16))).graph.node) <= 2
    assert capsys.readouterr().out == ""


def test_values_outside_a_mask_leave_gradients_finite():
    graph = canonicalize(load(Function(OPERATIONS["masked_gamma"])).to_onnx((24, 16)))
    frame = torch.tensor(to_planes(make_frame((24, 16))), requires_grad=True)
    TorchInterpreter(load_graph(graph).graph)(frame).sum().backward()
    assert frame.grad.isfinite().all() and frame.grad.any()


def test_a_mask_that_decides_a_shape_is_refused_with_that_reason():
    network = load(Function(lambda x: x * x[x > 0.3].cumsum(0).flip(0).mean() / x.sum()))
    with pytest.raises(UwedgeError, match="depends on the picture"):
        canonicalize(network.to_onnx((24, 16)))


@pytest.mark.parametrize("rounding", ["linear", "lower", "higher", "nearest", "midpoint"])
@pytest.mark.parametrize("count", [1, 2, 7, 500])
def test_order_statistics_are_pytorchs_with_repeated_values(count, rounding):
    x = torch.randint(-20, 20, (3, count), generator=torch.Generator().manual_seed(count)) / 7
    shares = torch.tensor([0, 0.013, 0.5, 0.77, 1])
    torch.testing.assert_close(
        order_statistics.quantile(x, shares, 1, interpolation=rounding),
        torch.quantile(x, shares, 1, interpolation=rounding),
    )
    assert order_statistics.median(x) == x.median()
