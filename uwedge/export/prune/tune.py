"""A short fine-tune of the slimmed network toward the unaltered network's pictures.

Least squares treats layers one at a time and is blind to what a ReLU or a later layer discards.
Gradient steps see the whole.
"""

import onnx_ir as ir
import torch
from torch import Tensor

from uwedge.export.graph.interpreter import Program, Run
from uwedge.export.graph.sensitivity import with_finite_gradients
from uwedge.export.prune.layers import Layers
from uwedge.export.prune.survey import Survey

_BATCH = 2
_STEPS, _STEP_SIDE = 300, 96
"""Steps on frames of that side. Larger frames get fewer."""
_RATE = 0.35
"""The learning rate over the error to be removed: larger steps add more than they remove."""


def tune(graph: ir.Graph, survey: Survey, layers: Layers, error: float) -> None:
    """Train the `layers` of `graph` on the survey's frames. `error` is its predicted RMS error."""
    side = max(_STEP_SIDE, survey.frames[0, 0].numel() ** 0.5)
    steps = max(20, round(_STEPS * _STEP_SIDE / side))
    changes = [change for layer in layers.values() for change in layer.changes]
    optimizer = torch.optim.Adam(changes, betas=(0.9, 0.98), eps=1e-12, fused=True)
    program, generator = Program(graph), torch.Generator().manual_seed(0)

    def visit(node: ir.Node, inputs: list[Tensor | None], run: Run) -> list[Tensor]:
        if node in layers:
            return run([inputs[0], *layers[node].constants()])
        return run(with_finite_gradients(node, inputs))

    count = len(survey.frames)
    rounds = [
        torch.randperm(count, generator=generator) for _ in range(steps * _BATCH // count + 1)
    ]
    for step, batch in enumerate(torch.split(torch.cat(rounds), _BATCH)[:steps]):
        optimizer.param_groups[0]["lr"] = _RATE * error * min((step + 1) / 10, 1 - step / steps)
        wanted = survey.pictures[batch].clamp(0, 1)
        found = program(survey.frames[batch], visit)
        clipped = ((wanted == 0) & (found < 0)) | ((wanted == 1) & (found > 1))
        errors = (found - wanted).masked_fill(clipped, 0).square().mean((1, 2, 3))
        optimizer.zero_grad()
        torch.autograd.backward(errors.add(1e-7).sqrt().mean())
        optimizer.step()
