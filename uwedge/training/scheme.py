"""What the trainer needs of each paper's way to train."""

from typing import Protocol

from torch import Tensor

from uwedge.training.learner import Learner


class Scheme(Protocol):
    """Networks and the losses that train them.

    Attributes:
        learners: by name. The one called "generator" is the enhancer.
        value_range: the generator's values for black and white.
    """

    learners: dict[str, Learner]
    value_range: tuple[float, float]

    def step(self, raw: Tensor, target: Tensor, progress: float) -> dict[str, Tensor]:
        """Learn from [N,3,H,W] RGB in 0..1, `progress` (0 to 1) of the way through the run.

        Returns each loss before its weight, under the same names at every step.
        """
        ...
