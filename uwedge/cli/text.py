"""Bundles and rates as the commands print them."""

import textwrap
from typing import Dict, List, Tuple

from uwedge.cli.common import fields, table
from uwedge.core.sizes import format_size
from uwedge.metrics.rates import Footprint, Rates
from uwedge.report.findings import camera_text, floor_text, tally_text, warnings_of
from uwedge.runtime.manifest import Manifest, Model
from uwedge.runtime.teacher import Teacher

Rows = List[Tuple[str, str]]


def bundle_rows(manifest: Manifest, most_names: int) -> Rows:
    """What a bundle holds. At most `most_names` float layers are named for each reason."""
    best, floor = manifest.models[0], manifest.floor
    scale = f", output at {manifest.scale}x" if manifest.scale > 1 else ""
    rows = [
        ("Network", f"{manifest.network} at {format_size(manifest.size)}{scale}"),
        ("Target", f"{manifest.target} ({manifest.engine})"),
        ("Calibration", manifest.calibration),
        ("Models", _models(manifest)),
        ("Floor", f"{floor_text(floor)}, against PyTorch"),
    ]
    if teacher := manifest.teacher:
        rows.insert(1, ("Teacher", teacher_text(teacher, best.parameters)))
    if best.precision == "int8":
        rows.append(("In float", _float_layers(best, most_names)))
    else:
        rows.append(("No INT8", wrapped(manifest.int8_note)))
    rows.append(("Camera", wrapped(camera_text(manifest))))
    if manifest.waters:
        rows.append(("Does it help", _waters(manifest)))
    if vehicle := manifest.vehicle:
        offline = f"installs with no network on {', '.join(vehicle.offline)}"
        online = "installing needs a network; --offline adds the wheels"
        rows.append(("Board", f"{vehicle.board}: {offline if vehicle.offline else online}"))
    return rows


def cautions(manifest: Manifest) -> str:
    """What is wrong with a bundle's picture, to print before anything else; or nothing."""
    rows = [("CAUTION", wrapped(warning.text)) for warning in warnings_of(manifest)]
    return f"{fields(rows)}\n\n" if rows else ""


def wrapped(text: str) -> str:
    """`text` in lines that fit beside a label. Names and options stay whole."""
    return textwrap.fill(text, 86, break_long_words=False, break_on_hyphens=False)


def teacher_text(teacher: Teacher, parameters: int) -> str:
    """The teacher of a student that has this many `parameters`, and how close the two are."""
    return (
        f"{teacher.name}, with {teacher.parameters / parameters:.3g}x the parameters\n"
        f"the student is {teacher.mean_psnr:.1f} dB mean and {teacher.worst_psnr:.1f} dB worst "
        "from it, on frames held back from distillation"
    )


def rates_table(rates: Rates, minus_one: bool = True) -> str:
    """Both models' costs and their ratios. `minus_one` adds a column in the paper's convention."""

    def costs(side: Footprint) -> List[str]:
        return [side.name, f"{side.parameters:,}", f"{side.bytes:,}", f"{side.milliseconds:.2f} ms"]

    ratios = (rates.compression_by_parameters, rates.compression_by_bytes, rates.speed_up)
    columns = [
        ["", "Compression rate, parameters", "Compression rate, bytes", "Speed-up rate"],
        costs(rates.original),
        costs(rates.compressed),
        ["ratio", *(f"{rate.ratio:.2f}x" for rate in ratios)],
    ]
    note = "Table 2 of the Shallow-UWnet paper prints each ratio minus one."
    if minus_one:
        columns.append(["ratio - 1*", *(f"{rate.minus_one:.2f}" for rate in ratios)])
        note = "* as Table 2 of the Shallow-UWnet paper prints rates"
    return f"{table(list(zip(*columns)))}\n{note}"


def _models(manifest: Manifest) -> str:
    rows = [["", "precision", "parameters", "multiply-adds", "in INT8", "fidelity (mean / worst)"]]
    rows[0].append("local error")
    for model in manifest.models:
        found = model.fidelity
        rows.append(
            [
                model.role,
                model.precision,
                f"{model.parameters:,}",
                f"{model.macs / 1e6:,.1f} M",
                f"{model.int8_share:.0%}",
                f"{found.mean:.1f} / {found.worst:.1f} dB" if found else "not measured",
                f"{found.local:.1f} levels"
                if found and found.local is not None
                else "not measured",
            ]
        )
    return table(rows)


def _float_layers(model: Model, most_names: int) -> str:
    by_reason: Dict[str, List[str]] = {}
    for layer in model.layers:
        if layer.precision != "int8":
            by_reason.setdefault(layer.reason, []).append(layer.name)
    lines = []
    for reason, names in by_reason.items():
        more = f" and {len(names) - most_names} more" if len(names) > most_names else ""
        lines.append(f"{', '.join(names[:most_names])}{more}: {reason}")
    return "\n".join(lines) or "none of the convolutions"


def _waters(manifest: Manifest) -> str:
    rows = [
        [each.water, each.outcome, tally_text(each.simulated), tally_text(each.footage)]
        for each in manifest.waters
    ]
    columns = 4 if any(each.footage.frames for each in manifest.waters) else 3
    heads = ["water", "the network", "simulated frames", "your frames"]
    return table([row[:columns] for row in (heads, *rows)])
