"""The page of `uwedge evaluate --report`."""

from __future__ import annotations

import os
from itertools import groupby
from pathlib import Path

from uwedge.metrics.scores import Evaluation, WorstFrame
from uwedge.report import axes
from uwedge.report.comparisons import Comparison, WorstCase
from uwedge.report.formatting import split_label
from uwedge.report.images import COARSE, FINE, ImageEncoder
from uwedge.report.page import write_page
from uwedge.report.ranking import best, rank

_WORST_CASES = 6
"""Worst frames on a page, unless there are more enhancers: each gets at least one."""
_GROUPS = {
    "reference": "Closeness to a reference, or to the float network",
    "quality": "Quality, without a reference",
    "index": "Underwater index, detail and information",
    "features": "Features for a robot",
    "video": "From frame to frame",
}


def write_evaluation_report(path: str | os.PathLike[str], evaluation: Evaluation) -> None:
    """Write the page of `evaluation` to `path`, in place of any file there."""
    samples, ranking = evaluation.samples, rank(evaluation)
    # Not every image has a reference, and the sliders all offer the same versions.
    first = samples[0].frames if samples else {}
    versions = [name for name in first if all(name in sample.frames for sample in samples)]
    worst = _worst(evaluation)
    encoder = ImageEncoder(len(samples) * len(versions) + 4 * len(worst))
    key = ranking.measure.key if ranking.measure else ""
    timed = [score for score in evaluation.scores if score.milliseconds]
    times = [score.milliseconds for score in timed if score.milliseconds]
    levels = [score.measures[key].mean for score in evaluation.scores if key in score.measures]
    write_page(
        Path(path),
        "evaluation.html",
        evaluation=evaluation,
        name=evaluation.source.resolve().name,
        ranking=ranking,
        tables=[
            (_GROUPS.get(group, group), list(measures))
            for group, measures in groupby(evaluation.measures, lambda measure: measure.group)
        ],
        leaders={
            measure.key: [score.name for score in best(list(evaluation.scores), measure)]
            for measure in evaluation.measures
        },
        versions=versions,
        right=versions.index(ranking.leader.name) if ranking.leader.name in versions else 0,
        comparisons=[
            Comparison.of(sample.name, "", [sample.frames[name] for name in versions], encoder)
            for sample in samples
        ],
        worst_cases=[_worst_case(each, evaluation.scores[0].name, encoder) for each in worst],
        timed=timed,
        time_axis=axes.logarithmic(times) if times else None,
        measure_axis=axes.linear(levels) if levels else None,
    )


def _worst(evaluation: Evaluation) -> list[WorstFrame]:
    groups = [
        [each for each in evaluation.worst if each.enhancer == score.name]
        for score in evaluation.scores
    ]
    share = max(_WORST_CASES // max(sum(map(bool, groups)), 1), 1)
    return [each for group in groups for each in group[:share]]


def _worst_case(worst: WorstFrame, raw: str, encoder: ImageEncoder) -> WorstCase:
    frames = {raw: worst.raw, worst.target_name: worst.target, worst.enhancer: worst.output}
    measure = worst.measure
    label, unit = split_label(measure.label)
    scale = FINE if measure.key == "fidelity" else COARSE
    return WorstCase(
        worst.name,
        f"{worst.enhancer}, {label} {worst.value:.{measure.decimals}f}{unit}",
        tuple(zip(frames, encoder.encode(*frames.values()))),
        encoder.difference(worst.target, worst.output, scale),
    )
