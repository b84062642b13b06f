"""`uwedge inspect`."""

from pathlib import Path
from typing import List

import typer

from uwedge.cli.common import JSON, fields, show, table
from uwedge.cli.text import bundle_rows, cautions
from uwedge.core.errors import UwedgeError
from uwedge.core.workstation import require_workstation
from uwedge.runtime.built_in import NAME, find_bundle
from uwedge.runtime.manifest import MANIFEST, Manifest, changed_extras, read_manifest


def inspect(
    path: Path = typer.Argument(..., metavar="CHECKPOINT|BUNDLE"),
    as_json: bool = JSON,
) -> None:
    """Describe a checkpoint, or check and describe a bundle."""
    path = find_bundle(path, None) if str(path) == NAME else path
    if not path.exists():
        raise UwedgeError(f"{path} does not exist. Give a checkpoint file or a bundle's folder.")
    if path.is_dir() or path.name == MANIFEST:
        folder = path if path.is_dir() else path.parent
        manifest = read_manifest(folder)
        show(manifest, _bundle(manifest, changed_extras(folder, manifest.extras)), as_json)
        return
    require_workstation("Inspecting a checkpoint")
    from uwedge.networks import describe_checkpoint

    description = describe_checkpoint(path)
    show(description, str(description), as_json)


def _bundle(manifest: Manifest, changed: List[str]) -> str:
    more = f" and {len(changed) - 3} more" if len(changed) > 3 else ""
    state = (
        f"it loads, but these files are changed or missing: {', '.join(changed[:3])}{more}"
        if changed
        else "every file matches its hash"
    )
    best = manifest.models[0]
    conventions = [f"{k} {v}" for k, v in manifest.conventions.items() if v is not None]
    rows = [
        *bundle_rows(manifest, most_names=len(best.layers)),
        ("Conventions", ", ".join(conventions)),
        ("Source", f"sha256 {manifest.source_sha256}"),
        ("Written by", f"uwedge {manifest.uwedge_version}; {state}"),
    ]
    text = cautions(manifest) + fields(rows)
    if not best.layers:
        return text
    layers = [[x.name, f"{x.width} of {x.original_width}", x.precision] for x in best.layers]
    return f"{text}\n\n{table([[f'Layer ({best.role})', 'channels', 'precision'], *layers])}"
