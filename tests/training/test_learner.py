import torch
from torch import nn

from uwedge.training.learner import Compute, Learner
from uwedge.training.team import Team


def test_fp16_skips_a_step_that_overflows_and_resumes_with_its_lower_scale():
    compute = Compute(torch.device("cpu"), Team(), "fp16")
    learner, resumed = (Learner(nn.Linear(2, 1), (0.9, 0.999), compute) for _ in range(2))

    def moves(learner):
        before = learner.module.weight.clone()
        with compute.mixed():
            output = learner.module(torch.ones(2))
        # Scaled by 2**16 at first, this gradient passes fp16's largest number. Halved, it fits.
        learner.learn(output.float().sum(), 0.1)
        return not torch.equal(learner.module.weight, before)

    assert not moves(learner)
    resumed.restore(learner.state())
    assert moves(resumed)
