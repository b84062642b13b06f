"""The page that every bundle holds."""

from __future__ import annotations

from pathlib import Path
from statistics import fmean

from uwedge.core.frames import Frame, size_of
from uwedge.report import axes
from uwedge.report.comparisons import Comparison, WorstCase
from uwedge.report.findings import camera_text, tally_text
from uwedge.report.formatting import decibels
from uwedge.report.images import ImageEncoder
from uwedge.report.page import write_page
from uwedge.report.record import ComparedFrame, ExportRecord, JudgedFrame
from uwedge.report.verdict import verdict_of
from uwedge.runtime.findings import HARMS

REPORT = "report.html"
_VERSIONS = ("Raw", "PyTorch", "Bundle")
_OPENING_SHARES = 3
"""The picture at the top is as large as this many others."""
_CLOSE_UP = (400, 225)


def write_export_report(path: Path, record: ExportRecord) -> None:
    """Write the page of one export to `path`."""
    manifest, floor = record.manifest, record.manifest.floor
    # An example that was harmed is not shown a second time.
    harmed = [each for each in record.harmed if not any(each is one for one in record.examples)]
    pairs = len(record.examples) + len(harmed) + _OPENING_SHARES
    encoder = ImageEncoder(3 * (len(record.samples) + 1) + 4 * len(record.worst) + 2 * pairs)

    def titles(frame: ComparedFrame) -> tuple[str, str]:
        local = (
            f", local error {record.local_errors[frame.index]:.1f}" if record.local_errors else ""
        )
        return f"Frame {frame.index + 1}", f"{decibels(record.scores[frame.index])} dB{local}"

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
        opening=_opening(record, encoder.enlarged(_OPENING_SHARES)),
        examples=[_judged(frame, encoder) for frame in record.examples],
        harmed=[_judged(frame, encoder) for frame in harmed],
        close_up=_close_up(record.camera_frame, encoder) if record.camera_frame else None,
        camera_text=camera_text(manifest),
        tally_text=tally_text,
        worst_cases=[worst_case(frame) for frame in record.worst],
        narrowed=any(layer.name.endswith("/rank") for layer in manifest.models[0].layers),
        frame_axis=axes.linear([*record.scores, floor.mean, floor.worst]),
        speed_axis=axes.logarithmic([record.speed_up(each) for each in record.summaries]),
        fidelity_axis=axes.linear([*levels, floor.mean, floor.worst]),
    )


def _opening(record: ExportRecord, encoder: ImageEncoder) -> Comparison:
    """The first picture: of the harm if the verdict names any, or else of the camera's size."""
    results = zip(record.manifest.waters, record.examples)
    if harmed := [frame for water, frame in results if water.outcome == HARMS]:
        return _judged(min(harmed, key=lambda frame: frame.simulated), encoder)
    frame = record.camera_frame or record.samples[0]
    camera = record.manifest.camera
    name = "One of your frames" if camera and camera.footage else "A test frame"
    return Comparison.of(name, "before and after", (frame.raw, frame.bundle), encoder)


def _judged(frame: JudgedFrame, encoder: ImageEncoder) -> Comparison:
    name = f"{'Simulated' if frame.simulated else 'Your'} {frame.water} frame"
    return Comparison.of(name, frame.effect.harm, (frame.raw, frame.bundle), encoder)


def _close_up(frame: ComparedFrame, encoder: ImageEncoder) -> Comparison:
    """The middle of a frame, since a reduced copy would hide what sharpness differs."""
    share = min(1, *(part / side for part, side in zip(_CLOSE_UP, size_of(frame.bundle))))

    def middle(image: Frame) -> Frame:
        left, top = (int(side * (1 - share) / 2) for side in size_of(image))
        return image[top : len(image) - top, left : image.shape[1] - left]

    versions = [middle(image) for image in (frame.raw, frame.pytorch, frame.bundle)]
    return Comparison.of("The middle of a frame", "", versions, encoder)
