"""Made-up results to put on pages."""

from dataclasses import replace
from pathlib import Path

import cv2

from tests.runtime.stand_ins import recolour, scene
from uwedge.calibration.waters import WATERS
from uwedge.metrics.harm import Effect
from uwedge.metrics.rates import Footprint, Rate, rates
from uwedge.metrics.scores import Evaluation, Measure, SampleFrames, Score, Statistic, WorstFrame
from uwedge.report.record import ComparedFrame, ExportRecord, JudgedFrame, ModelSummary
from uwedge.runtime.findings import CameraQuality, Tally, WaterResult
from uwedge.runtime.manifest import Fidelity, LayerPlan, Manifest, Model

HOSTILE = "</script></title>\"'><img src=x onerror=alert(1)>{{7*7}}&lt;" + "w" * 120
PSNR = Measure("psnr", "PSNR, dB", "reference", True, 2)
UIQM = Measure("uiqm", "UIQM", "quality", True, 2)
INDEX = Measure("u", "U", "index", False, 2)


def export_record(text="net", size=(64, 48), precision="int8", manifest=(), **changes):
    """`text` is in every place that a user's name can reach."""
    layers = (LayerPlan(text, 64, 16, "int8", ""), LayerPlan("head", 3, 3, "fp32", text))
    role = "quantized" if precision == "int8" else "slim"
    best = Model(role, (), precision, 500, 10**6, 0.95, 900, Fidelity(40, 34), layers)
    described = Manifest(
        uwedge_version="0.1.0",
        target="intel",
        engine="openvino",
        network=text,
        source_sha256="0" * 64,
        conventions={},
        size=size,
        scale=1,
        frame=(1280, 720),
        precision="auto",
        calibration=text,
        floor=Fidelity(38, 32, 16),
        models=(best,),
        camera=CameraQuality(35, 0.9),
        waters=waters(),
    )
    frames = (scene(size, seed) for seed in range(6))
    shown = tuple(
        ComparedFrame(index, raw, recolour(raw), cv2.add(recolour(raw), (2, 0, 0, 0)))
        for index, raw in enumerate(frames)
    )
    record = ExportRecord(
        name=text,
        manifest=replace(described, **dict(manifest)),
        rates=timed(8),
        engine="openvino",
        scores=(34, 38, 39, 41, 42, 46),
        samples=shown,
        worst=shown[:3],
        summaries=(
            ModelSummary(500, 0.95, 10, Fidelity(40, 34), role),
            ModelSummary(2000, 0, 100, Fidelity(98, 96), "original"),
            ModelSummary(300, 1, 5, Fidelity(35, 27)),
        ),
        default_floor=Fidelity(38, 32, 16),
        own_footage=True,
        local_errors=(9, 3, 4, 2, 1, 1),
        examples=tuple(
            JudgedFrame(water, True, frame.raw, frame.bundle, Effect("", 0, True))
            for water, frame in zip(WATERS, shown, strict=True)
        ),
        camera_frame=shown[0],
    )
    return replace(record, **changes)


def waters(helped=8, harmed=()):
    """Results in which that many of 8 frames are better, but in the `harmed` waters all worse."""
    return tuple(
        WaterResult(water, Tally(8, 0, 8), Tally(0, 0, 0), "adds a colour cast")
        if water in harmed
        else WaterResult(water, Tally(8, helped, 0), Tally(0, 0, 0))
        for water in WATERS
    )


def timed(speed_up):
    return rates(Footprint("PyTorch", 2000, 8000, 2 * speed_up), Footprint("ours", 500, 900, 2))


def evaluation(means, measure=UIQM, size=(64, 48), **changes):
    """`means` are by contender, the input first."""
    scores = tuple(
        Score(name, "bundle", {measure.key: Statistic(mean, 0.1, 0, 9, 6)}, milliseconds=3 * index)
        for index, (name, mean) in enumerate(means.items())
    )
    if scores[1:]:
        rated = replace(scores[-1], baseline=scores[-1].name, speed_up=Rate(4, 3), precision="int8")
        scores = (*scores[:-1], rated)
    last = scores[-1].name
    raws = [scene(size, seed) for seed in range(6)]
    samples = tuple(
        SampleFrames(
            f"{last}.png", {name: raw if name == "input" else recolour(raw) for name in means}
        )
        for raw in raws
    )
    worst = tuple(
        WorstFrame(name, f"{last}.png", measure, 1.0, raw, recolour(raw), raw, "input")
        for name in list(means)[1:]
        for raw in raws[:3]
    )
    result = Evaluation(
        Path("dive"), None, False, 6, 6, (measure,), scores, samples=samples, worst=worst
    )
    return replace(result, **changes)
