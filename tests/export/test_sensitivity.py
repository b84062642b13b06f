import pytest
import torch

from tests.export.studying import ODD_BLOCKS, frames
from tests.graphs import norm, random_graph, residual
from uwedge.export.graph import editing as g
from uwedge.export.graph.interpreter import Program
from uwedge.export.graph.sensitivity import squared_effect, sweep


def test_one_backward_pass_prices_an_error():
    program, batch = Program(g.load(random_graph(0, blocks=[residual, norm])).graph), frames(160)
    [(picture, visits)] = sweep(program, batch, gradients=True)
    for visit in visits:
        error = 1e-3 * torch.randn(visit.output.shape, generator=torch.Generator().manual_seed(0))

        def disturb(node, inputs, run, visit=visit, error=error):
            return [run(inputs)[0] + error] if node is visit.node else run(inputs)

        measured = (program(batch, disturb).clamp(0, 1) - picture.clamp(0, 1)).square().mean()
        predicted = squared_effect(visit.output_gradient, error) / len(batch)
        assert predicted == pytest.approx(float(measured), rel=0.4)


@pytest.mark.parametrize("block", ODD_BLOCKS)
def test_gradients_are_finite(block):
    program = Program(g.load(random_graph(0, blocks=[block])).graph)
    [(_, visits)] = sweep(program, frames(4), gradients=True)
    assert all(visit.input_gradient.isfinite().all() for visit in visits)
    assert visits[0].output_gradient.any()
