"""The page that every bundle holds."""

from __future__ import annotations

from pathlib import Path
from statistics import fmean

from uwedge.report import axes
from uwedge.report.comparisons import Comparison, WorstCase
from uwedge.report.formatting import decibels
from uwedge.report.images import ImageEncoder
from uwedge.report.page import write_page
from uwedge.report.record import ComparedFrame, ExportRecord
from uwedge.report.verdict import verdict_of

REPORT = "report.html"
_VERSIONS = ("Raw", "PyTorch", "Bundle")


def write_export_report(path: Path, record: ExportRecord) -> None:
    """Write the page of one export to `path`."""
    encoder = ImageEncoder(3 * len(record.samples) + 4 * len(record.worst))
    manifest, floor = record.manifest, record.manifest.floor

    def titles(frame: ComparedFrame) -> tuple[str, str]:
        return f"Frame {frame.index + 1}", f"{decibels(record.scores[frame.index])} dB"

    def worst_case(frame: ComparedFrame) -> WorstCase:
        images = encoder.encode(frame.raw, frame.pytorch, frame.bundle)
        difference = encoder.difference(frame.pytorch, frame.bundle)
        return WorstCase(*titles(frame), tuple(zip(_VERSIONS, images)), difference)

    comparisons = [
        Comparison.of(*titles(frame), (frame.raw, frame.pytorch, frame.bundle), encoder)
        for frame in record.samples
    ]
    # The unaltered network differs from PyTorch only by rounding, far above the others.
    altered = [each for each in record.summaries if each.role != "original"] or record.summaries
    levels = [level for each in altered for level in (each.fidelity.mean, each.fidelity.worst)]
    write_page(
        path,
        "export.html",
        record=record,
        manifest=manifest,
        best=manifest.models[0],
        verdict=verdict_of(record),
        mean=fmean(record.scores),
        versions=_VERSIONS,
        comparisons=comparisons,
        worst_cases=[worst_case(frame) for frame in record.worst],
        narrowed=any(layer.name.endswith("/rank") for layer in manifest.models[0].layers),
        frame_axis=axes.linear([*record.scores, floor.mean, floor.worst]),
        speed_axis=axes.logarithmic([record.speed_up(each) for each in record.summaries]),
        fidelity_axis=axes.linear([*levels, floor.mean, floor.worst]),
    )
