"""Scoring a folder or a video, as it is and through bundles and methods."""

from uwedge.evaluation.options import EvaluateOptions
from uwedge.evaluation.result import Evaluation
from uwedge.evaluation.run import evaluate

__all__ = ["EvaluateOptions", "Evaluation", "evaluate"]
