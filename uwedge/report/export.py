"""The page that every bundle holds."""

from __future__ import annotations

from pathlib import Path
from statistics import fmean

from uwedge.report import axes
from uwedge.report.page import write_page
from uwedge.report.pictures import Album
from uwedge.report.record import ExportRecord, Shown
from uwedge.report.scenes import Miss, Scene
from uwedge.report.verdict import judge
from uwedge.report.words import decibels

REPORT = "report.html"
_VERSIONS = ("Raw", "PyTorch", "Bundle")


def write_export_report(path: Path, record: ExportRecord) -> None:
    """Write the page of one export to `path`."""
    album = Album(3 * len(record.samples) + 4 * len(record.worst))
    manifest, floor = record.manifest, record.manifest.floor

    def titles(shown: Shown) -> tuple[str, str]:
        return f"Frame {shown.index + 1}", f"{decibels(record.scores[shown.index])} dB"

    def miss(shown: Shown) -> Miss:
        pictures = album.pictures(shown.raw, shown.pytorch, shown.bundle)
        difference = album.difference(shown.pytorch, shown.bundle)
        return Miss(*titles(shown), tuple(zip(_VERSIONS, pictures)), difference)

    scenes = [
        Scene.of(*titles(shown), (shown.raw, shown.pytorch, shown.bundle), album)
        for shown in record.samples
    ]
    # The unaltered network differs from PyTorch only by rounding, far above the others.
    altered = [each for each in record.tried if each.role != "original"] or record.tried
    levels = [level for each in altered for level in (each.mean, each.worst)]
    write_page(
        path,
        "export.html",
        record=record,
        manifest=manifest,
        best=manifest.models[0],
        verdict=judge(record),
        mean=fmean(record.scores),
        versions=_VERSIONS,
        scenes=scenes,
        misses=[miss(shown) for shown in record.worst],
        narrowed=any(layer.name.endswith("/rank") for layer in manifest.models[0].layers),
        frame_axis=axes.linear([*record.scores, floor.mean, floor.worst]),
        speed_axis=axes.logarithmic([each.speed_up for each in record.tried]),
        fidelity_axis=axes.linear([*levels, floor.mean, floor.worst]),
    )
