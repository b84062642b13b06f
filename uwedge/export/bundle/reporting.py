"""Gathering what a bundle's report shows."""

from collections.abc import Mapping, Sequence

from uwedge.calibration.references import References
from uwedge.export.search.plan import Attempt, Candidate
from uwedge.report.record import Shown, Tried
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.manifest import Fidelity, Manifest

_SAMPLES, _WORST = 6, 3


def shown_frames(
    enhancer: Enhancer, references: References, scores: Sequence[float]
) -> tuple[tuple[Shown, ...], tuple[Shown, ...]]:
    """The first held-back frames, which are varied by design, and those with the lowest scores."""
    first = range(len(scores))[:_SAMPLES]
    worst = sorted(range(len(scores)), key=scores.__getitem__)[:_WORST]
    pairs = references.pairs
    shown = {i: Shown(i, *pairs[i], enhancer(pairs[i][0])) for i in {*first, *worst}}
    return tuple(shown[i] for i in first), tuple(shown[i] for i in worst)


def tried_models(
    attempts: Sequence[Attempt], shipped: Mapping[str, Candidate], manifest: Manifest
) -> tuple[Tried, ...]:
    """The bundle's models, then the search's other `attempts`. `shipped` is by role."""
    whole = shipped["original"].cost

    def row(role: str, parameters: int, model: Attempt, found: Fidelity) -> Tried:
        speed_up = whole / model.cost if whole and model.cost else 1.0
        return Tried(role, parameters, model.int8_share, speed_up, found.mean, found.worst)

    kept = {role: Attempt.of(candidate) for role, candidate in shipped.items()}
    known = {(each.scores, each.cost) for each in kept.values()}
    return (
        *(
            row(m.role, m.parameters, kept[m.role], m.fidelity)
            for m in manifest.models
            if m.fidelity
        ),
        *(
            row("", each.parameters, each, Fidelity.of(each.scores))
            for each in dict.fromkeys(attempts)
            if (each.scores, each.cost) not in known
        ),
    )
