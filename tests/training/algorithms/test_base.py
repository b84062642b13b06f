import torch
from torch import nn

from uwedge.training.algorithms.base import NetworkOptimizer
from uwedge.training.device import ComputeContext
from uwedge.training.distributed import DistributedContext


def test_fp16_skips_a_step_that_overflows_and_resumes_with_its_lower_scale():
    compute = ComputeContext(torch.device("cpu"), DistributedContext(), "fp16")
    optimizer, resumed = (
        NetworkOptimizer(nn.Linear(2, 1), (0.9, 0.999), compute) for _ in range(2)
    )

    def moves(optimizer):
        before = optimizer.module.weight.clone()
        with compute.autocast():
            output = optimizer.module(torch.ones(2))
        # Scaled by 2**16 at first, this gradient passes fp16's largest number. Halved, it fits.
        optimizer.step(output.float().sum(), 0.1)
        return not torch.equal(optimizer.module.weight, before)

    assert not moves(optimizer)
    resumed.load_state_dict(optimizer.state_dict())
    assert moves(resumed)
