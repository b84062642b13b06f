"""Whether a bundle makes the picture better, in each kind of water."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from statistics import mode

from uwedge.calibration import CalibrationSet
from uwedge.calibration.fields import resize
from uwedge.calibration.footage import SampledFrame
from uwedge.calibration.waters import WATERS, known_scene, water_of
from uwedge.core.frames import Frame, size_of
from uwedge.metrics.harm import effect_of
from uwedge.report.record import JudgedFrame
from uwedge.runtime.findings import HARMS, HELPS, Tally, WaterResult

_FEWEST, _MOST = 2, 8
"""Simulated frames of each water. The user's own are up to half as many again."""
_MACS = 6e10
"""What the simulated frames of one water may cost together: about a second of one core."""
_HARMED_SHOWN = 6


@dataclass(frozen=True)
class Benefit:
    """`waters` are for the manifest, and the frames for the report."""

    waters: tuple[WaterResult, ...]
    examples: tuple[JudgedFrame, ...]
    harmed: tuple[JudgedFrame, ...]


def judge_waters(
    enhance: Callable[[Frame], Frame], calibration: CalibrationSet, macs: int
) -> Benefit:
    """Enhance and judge frames of each water. `macs` is the cost of one, which limits how many."""
    count = min(max(int(_MACS / max(macs, 1)), _FEWEST), _MOST)
    footage: dict[str, list[SampledFrame]] = {water: [] for water in WATERS}
    for sample in (*calibration.held_back_samples, *calibration.fitting_samples):
        footage[water_of(sample.small)].append(sample)

    def judge(water: str, raw: Frame, clear: Frame | None = None) -> JudgedFrame:
        result = enhance(raw)
        return JudgedFrame(water, clear is not None, raw, result, effect_of(raw, result, clear))

    results, examples, harmed = [], [], []
    for place, water in enumerate(WATERS):
        own = [judge(water, _in_shape(sample)) for sample in footage[water][: count * 3 // 2]]
        # Each water starts at another scene, so that the report does not show one six times.
        scenes = (known_scene(water, (place + index) % _MOST) for index in range(_MOST))
        judged = (judge(water, scene.raw, scene.clear) for scene in scenes)
        simulated = list(islice(judged, count))
        if _tally(simulated).harmed == 1:  # It may be the odd one out.
            simulated += judged
        spoiled = sorted(
            (frame for frame in own + simulated if frame.effect.harm),
            key=lambda frame: (frame.simulated, -frame.effect.severity),
        )
        harm = mode(frame.effect.harm for frame in spoiled) if spoiled else ""
        results.append(result := WaterResult(water, _tally(simulated), _tally(own), harm))
        examples.append(
            spoiled[0] if result.outcome == HARMS else _typical(own + simulated, result)
        )
        harmed.append(spoiled)
    in_turns = [frame for frame in chain.from_iterable(zip_longest(*harmed)) if frame]
    return Benefit(tuple(results), tuple(examples), tuple(in_turns[:_HARMED_SHOWN]))


def _in_shape(sample: SampledFrame) -> Frame:
    """The small copy, which was squeezed to the network's shape, in the camera's again."""
    share = math.sqrt(math.prod(size_of(sample.small)) / math.prod(sample.size))
    width, height = (math.ceil(side * share) for side in sample.size)
    return resize(sample.small, (width, height))


def _tally(frames: Sequence[JudgedFrame]) -> Tally:
    effects = [frame.effect for frame in frames]
    return Tally(len(effects), sum(e.helps for e in effects), sum(bool(e.harm) for e in effects))


def _typical(frames: Sequence[JudgedFrame], result: WaterResult) -> JudgedFrame:
    """The first frame that fared as its water did."""
    helps = result.outcome == HELPS
    return min(frames, key=lambda frame: (bool(frame.effect.harm), frame.effect.helps != helps))
