"""Distillation: a small student learns to imitate any network, from unlabelled footage."""

from uwedge.training.distill.distiller import DistillationResult, distill

__all__ = ["DistillationResult", "distill"]
