"""The headline of an evaluation's page: the best enhancer, and the caveats."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Iterator

from uwedge.metrics.scores import Evaluation, Measure, Score
from uwedge.report.formatting import Note, count, ms, split_label


@dataclass(frozen=True)
class EnhancerRanking:
    """The top of an evaluation's page."""

    measure: Measure | None
    """What the sentence and the chart rank by; None if only time was measured."""
    leader: Score
    """The best of the enhancers by it; the input if there are none."""
    sentence: str
    notes: tuple[Note, ...]


def rank(evaluation: Evaluation) -> EnhancerRanking:
    """Rank by PSNR where there are references, and by UIQM where there are none.

    A float network is only its bundle's baseline, so it is left out of the ranking.
    """
    raw, *others = evaluation.scores
    shared = [m for m in evaluation.measures if m.key in raw.measures]
    if not shared:
        return _by_time(evaluation)
    measure = min(shared, key=lambda m: (m.group != "reference", m.key != "uiqm"))
    enhancers = [
        score for score in others if measure.key in score.measures and score.kind != "float"
    ]
    leaders = best(enhancers, measure) or [raw]
    found, before = (score.measures[measure.key] for score in (leaders[0], raw))
    label, unit = split_label(measure.label)
    value, was = (f"{each.mean:.{measure.decimals}f}{unit}" for each in (found, before))
    where = f"On {count(before.count, 'frame' if evaluation.video else 'image')}"
    where += " with a reference" if before.count < evaluation.count and evaluation.reference else ""
    names = " and ".join(score.name for score in leaders)
    if not enhancers:
        sentence = f"{where}, the footage as it is has a mean {label} of {value}."
    elif raw in best([raw, *enhancers], measure):
        who = f"{names} does not improve" if len(enhancers) == 1 else "no enhancer improves"
        score = value if len(enhancers) == 1 else f"{value} at best"
        sentence = f"{where}, {who} the mean {label}: {score}, against {was} as shot."
    else:
        verb = "share" if leaders[1:] else "has"
        claim = f"{verb} the best" if enhancers[1:] else "improves the"
        sentence = f"{where}, {names} {claim} mean {label}: {value}, against {was} as shot."
    close = _close([raw, *enhancers], measure)
    return EnhancerRanking(measure, leaders[0], sentence, (*close, *_notes(evaluation)))


def _close(scores: list[Score], measure: Measure) -> Iterator[Note]:
    """A note if the first place is won by less than the standard error of its mean."""
    sign = -1 if measure.higher_is_better else 1
    first, *rest = sorted(scores, key=lambda score: sign * score.measures[measure.key].mean)
    top = first.measures[measure.key]
    for score in rest:
        gap = abs(top.mean - score.measures[measure.key].mean)
        if gap < top.std / math.sqrt(top.count):
            text = (
                f"{score.name} is within one standard error of {first.name}. Other footage could "
                "change their order."
            )
            yield Note("A close result", text, caution=True)
            return


def _by_time(evaluation: Evaluation) -> EnhancerRanking:
    fastest = min(evaluation.scores, key=lambda score: score.milliseconds or math.inf)
    sentence = "The quality of the pictures was not scored."
    if fastest.milliseconds:
        sentence = (
            f"{fastest.name} takes the least time, {ms(fastest.milliseconds)} for one image; the "
            "quality of the pictures was not scored."
        )
    return EnhancerRanking(None, fastest, sentence, tuple(_notes(evaluation)))


def best(scores: list[Score], measure: Measure) -> list[Score]:
    """The scores with the best mean after rounding, so that ties agree with the printed table."""
    sign = 1 if measure.higher_is_better else -1
    printed = [
        (sign * round(score.measures[measure.key].mean, measure.decimals), score)
        for score in scores
        if measure.key in score.measures
    ]
    top = max((value for value, _ in printed), default=0)
    return [score for value, score in printed if value == top]


def _notes(evaluation: Evaluation) -> Iterator[Note]:
    if evaluation.damaged:
        text = f"{count(len(evaluation.damaged), 'file')} could not be scored in full; see below."
        yield Note("Some footage was left out", text, caution=True)
    if evaluation.video and evaluation.count < evaluation.total:
        yield Note(
            "Not every frame",
            f"The scores and the worst frames come from {evaluation.extent}. A brief fault can "
            "lie between them.",
            command="uwedge evaluate VIDEO --frames all",
        )
    if evaluation.unmatched_images:
        text = (
            f"No reference was found for {count(len(evaluation.unmatched_images), 'image')}. Only "
            "the measures that need none cover them."
        )
        yield Note("Some images have no reference", text, caution=True)
    if evaluation.reference is None and evaluation.measures:
        yield Note(
            "No references",
            "These measures reward colour, contrast and edges, and noise can raise them too. "
            "Look at the pictures before you trust the ranking.",
        )
    if any(score.milliseconds for score in evaluation.scores):
        yield Note(
            "Times are this machine's",
            "The vehicle's own board will give others.",
            command="uwedge bench BUNDLE",
        )
