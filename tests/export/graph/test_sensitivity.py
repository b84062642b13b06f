import pytest
import torch

from tests.export.measures import ODD_BLOCKS, frames
from tests.graphs import norm, random_graph, residual
from uwedge.export.graph import editing as g
from uwedge.export.graph.interpreter import TorchInterpreter
from uwedge.export.graph.sensitivity import output_error, trace_convolutions


def test_one_backward_pass_predicts_the_output_error():
    interpreter, batch = (
        TorchInterpreter(g.load(random_graph(0, blocks=[residual, norm])).graph),
        frames(160),
    )
    [(picture, traces)] = trace_convolutions(interpreter, batch, gradients=True)
    for trace in traces:
        error = 1e-3 * torch.randn(trace.output.shape, generator=torch.Generator().manual_seed(0))

        def disturb(node, inputs, run, trace=trace, error=error):
            return [run(inputs)[0] + error] if node is trace.node else run(inputs)

        measured = (interpreter(batch, disturb).clamp(0, 1) - picture.clamp(0, 1)).square().mean()
        predicted = output_error(trace.output_gradient, error) / len(batch)
        assert predicted == pytest.approx(float(measured), rel=0.4)


@pytest.mark.parametrize("block", ODD_BLOCKS)
def test_gradients_are_finite(block):
    interpreter = TorchInterpreter(g.load(random_graph(0, blocks=[block])).graph)
    [(_, traces)] = trace_convolutions(interpreter, frames(4), gradients=True)
    assert all(trace.input_gradient.isfinite().all() for trace in traces)
    assert traces[0].output_gradient.any()
