"""`evaluate`: one pass over the footage, holding only running sums and a few frames."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import cv2

from uwedge.core.errors import UwedgeError
from uwedge.core.progress import Progress, no_progress
from uwedge.evaluation.datasets import ImageDataset, VideoDataset
from uwedge.evaluation.enhancers import find_baseline, open_enhancers
from uwedge.evaluation.evaluator import Evaluator
from uwedge.evaluation.measures import TIME, MeasureSet
from uwedge.evaluation.options import EvaluateOptions
from uwedge.evaluation.outputs import check_outputs
from uwedge.metrics.scores import Evaluation
from uwedge.report import write_evaluation_report
from uwedge.video import is_video


def evaluate(
    source: str | os.PathLike[str], *, progress: Progress = no_progress, **options: Any
) -> Evaluation:
    """Score an image, a folder or a video, as it is and through `bundles` and `methods`.

    `options` are the fields of `EvaluateOptions`. Damaged files are named in the result, and the
    rest are still scored.

    Example:
        >>> result = evaluate("raw", reference="ref", bundles=["uwnet-intel"], methods=["frs"])
        >>> result.score("frs").measures["uiqm"].mean
    """
    settings = EvaluateOptions.of(**options)
    path = Path(source).expanduser()
    video = is_video(path)
    measures = MeasureSet(settings, video)
    dataset = _open(path, settings)
    check_outputs(settings, dataset.files)
    with ExitStack() as stack:
        if settings.threads and settings.threads < cv2.getNumThreads():
            stack.callback(cv2.setNumThreads, cv2.getNumThreads())
            cv2.setNumThreads(settings.threads)
        enhancers = open_enhancers(settings, measures.wants(TIME), stack)
        against = settings.against and find_baseline(settings.against, enhancers)
        evaluator = Evaluator(dataset, enhancers, measures, settings)
        evaluator.run(progress)
        scores = evaluator.scores(against)
    report_frames = evaluator.report_frames
    evaluation = Evaluation(
        source=path,
        reference=settings.reference,
        video=video,
        count=evaluator.count,
        total=dataset.total,
        measures=tuple(m for m in measures.columns if any(m.key in s.measures for s in scores)),
        scores=scores,
        size=settings.size,
        uiqm_convention=settings.uiqm,
        unmatched_images=dataset.unmatched_images,
        unmatched_references=dataset.unmatched_references,
        damaged=tuple(dataset.damaged),
        notes=tuple(evaluator.notes()),
        samples=tuple(report_frames.samples.kept) if report_frames else (),
        worst=report_frames.worst if report_frames else (),
    )
    if settings.report:
        write_evaluation_report(settings.report, evaluation)
    return evaluation


def _open(path: Path, options: EvaluateOptions) -> ImageDataset | VideoDataset:
    if is_video(path):
        return VideoDataset(path, options.reference, options.size, options.max_frames)
    if options.frames not in (None, "all"):
        raise UwedgeError(f"--frames is for a video, and {path} is not one. Leave it out.")
    return ImageDataset(path, options.reference, options.size)
