"""Distillation: a small student learns to imitate any network, from unlabelled footage."""

from uwedge.training.distill.distiller import Distilled, distill

__all__ = ["Distilled", "distill"]
