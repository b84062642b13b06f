"""`evaluate`: one pass over the footage, holding only running sums and a few frames."""

from __future__ import annotations

import os
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import cv2

from uwedge.core.errors import UwedgeError
from uwedge.evaluation.contenders import find_baseline, open_contenders
from uwedge.evaluation.footage import Stills, Video
from uwedge.evaluation.measures import TIME, Chosen
from uwedge.evaluation.options import EvaluateOptions
from uwedge.evaluation.outputs import check_outputs
from uwedge.evaluation.result import Evaluation
from uwedge.evaluation.survey import Progress, Survey
from uwedge.video import is_video


def evaluate(
    source: str | os.PathLike[str], *, progress: Progress | None = None, **options: Any
) -> Evaluation:
    """Score an image, a folder or a video, as it is and through `bundles` and `methods`.

    `options` are the fields of `EvaluateOptions`. `progress(total)` yields a function to call with
    each name. Damaged files are named in the result, and the rest are still scored.

    Example:
        >>> result = evaluate("raw", reference="ref", bundles=["uwnet-intel"], methods=["frs"])
        >>> result.score("frs").measures["uiqm"].mean
    """
    asked = EvaluateOptions.of(**options)
    path = Path(source).expanduser()
    video = is_video(path)
    chosen = Chosen(asked, video)
    footage = _open(path, asked)
    check_outputs(asked, footage.files)
    with ExitStack() as stack:
        if asked.threads and asked.threads < cv2.getNumThreads():
            stack.callback(cv2.setNumThreads, cv2.getNumThreads())
            cv2.setNumThreads(asked.threads)
        contenders = open_contenders(asked, chosen.wants(TIME), stack)
        against = asked.against and find_baseline(asked.against, contenders)
        survey = Survey(footage, contenders, chosen, asked)
        survey.run(progress)
        scores = survey.scores(against)
    gallery = survey.gallery
    evaluation = Evaluation(
        source=path,
        reference=asked.reference,
        video=video,
        count=survey.count,
        total=footage.total,
        measures=tuple(m for m in chosen.columns if any(m.key in s.measures for s in scores)),
        scores=scores,
        size=asked.size,
        uiqm_convention=asked.uiqm,
        unmatched_images=footage.unmatched_images,
        unmatched_references=footage.unmatched_references,
        damaged=tuple(footage.damaged),
        notes=tuple(survey.notes()),
        samples=tuple(gallery.samples.kept) if gallery else (),
        worst=gallery.worst if gallery else (),
    )
    if asked.report:
        from uwedge.report import write_evaluation_report

        write_evaluation_report(asked.report, evaluation)
    return evaluation


def _open(path: Path, options: EvaluateOptions) -> Stills | Video:
    if is_video(path):
        return Video(path, options.reference, options.size, options.most_frames)
    if options.frames not in (None, "all"):
        raise UwedgeError(f"--frames is for a video, and {path} is not one. Leave it out.")
    return Stills(path, options.reference, options.size)
