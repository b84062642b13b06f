"""Gathering what a bundle's report and export's summary show."""

from collections.abc import Mapping, Sequence

from uwedge.calibration.fields import resize
from uwedge.calibration.references import References
from uwedge.core.timing import Latency, time_in_turns
from uwedge.export.search.candidate import Candidate, Scores
from uwedge.metrics.rates import Footprint, Rates, rates
from uwedge.networks import Network
from uwedge.report.record import ComparedFrame, ModelSummary
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.manifest import Model

_SAMPLES, _WORST = 6, 3
_TIMING_SECONDS = 0.3


def measure_rates(
    enhancer: Enhancer, best: Model, network: Network, references: References
) -> Rates:
    """`best` against PyTorch; for a student, against its teacher at the size that was timed."""
    frame = references.pairs[0][0]
    name, parameters, milliseconds = "PyTorch", network.parameters, references.milliseconds
    if teacher := network.teacher:
        name, parameters, milliseconds = "teacher", teacher.parameters, teacher.milliseconds
        frame = resize(frame, teacher.size)
    [times] = time_in_turns([lambda: enhancer(frame)], _TIMING_SECONDS)
    return rates(
        Footprint(name, parameters, 4 * parameters, milliseconds),
        Footprint(best.role, best.parameters, best.bytes, Latency.of(times).p50_ms),
    )


def compared_frames(
    enhancer: Enhancer, references: References, scores: Scores
) -> tuple[tuple[ComparedFrame, ...], tuple[ComparedFrame, ...]]:
    """The first held-back frames, which are varied by design, and the worst.

    The worst have the lowest PSNR, but that with the largest local error is always among them.
    """
    first = range(len(scores))[:_SAMPLES]
    worst = sorted(range(len(scores)), key=scores.psnr.__getitem__)[:_WORST]
    if (locally := scores.local.index(max(scores.local))) not in worst:
        worst[-1] = locally
    pairs = references.pairs
    compared = {i: ComparedFrame(i, *pairs[i], enhancer(pairs[i][0])) for i in {*first, *worst}}
    return tuple(compared[i] for i in first), tuple(compared[i] for i in worst)


def model_summaries(
    models: Sequence[Model], shipped: Mapping[str, Candidate], measured: Sequence[ModelSummary]
) -> tuple[ModelSummary, ...]:
    """The bundle's `models`, then the others that the search `measured`. `shipped` is by role."""
    in_bundle = [
        ModelSummary(model.parameters, candidate.int8_share, candidate.cost, model.fidelity, role)
        for model, (role, candidate) in zip(models, shipped.items(), strict=True)
        if model.fidelity
    ]
    listed = {(each.summary().fidelity, each.cost) for each in shipped.values() if each.scores}
    others = [each for each in dict.fromkeys(measured) if (each.fidelity, each.cost) not in listed]
    return (*in_bundle, *others)
