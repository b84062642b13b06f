"""Scoring a folder or a video, as it is and through bundles and methods."""

from uwedge.evaluation.options import EvaluateOptions
from uwedge.evaluation.run import evaluate
from uwedge.metrics.scores import Evaluation

__all__ = ["EvaluateOptions", "Evaluation", "evaluate"]
