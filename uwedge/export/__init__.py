"""The workstation half: a PyTorch network becomes a verified bundle.

`pipeline.py` lists the steps in order. They use, from the bottom up: `graph` (reading, editing and
running ONNX), `passes` (exact rewrites), `prune`, `quantize`, `search` (how far to take those two),
`targets` (each device's rules and file format) and `bundle` (verifying and writing the folder).
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from uwedge.core.errors import UwedgeError
from uwedge.core.options import parse_options
from uwedge.core.progress import Progress, no_progress
from uwedge.export.result import ExportResult
from uwedge.runtime import built_in

if TYPE_CHECKING:
    from torch import nn

__all__ = ["ExportResult", "export_bundle"]

# Read by PyTorch when it loads. Calibration makes and drops large tensors all the time, and on
# small pages spends a third of its time in page faults.
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")


def export_bundle(
    source: str | os.PathLike[str] | nn.Module | None = None,
    *,
    recipe: str | os.PathLike[str] | None = None,
    progress: Progress = no_progress,
    **options: Any,
) -> ExportResult:
    """Export a checkpoint file or a module, verify the result against PyTorch, and write it.

    With no `source`, here or in the recipe, it exports the built-in model.
    `options` are those of `uwedge export`, with underscores; they win over the `recipe` file's.
    `progress` opens one bar, whose steps are named, with the time left.
    On any error, `out` is left as it was.

    Example:
        >>> result = export_bundle("ganrs.pt", target="intel", calibration="dive-frames")
        >>> result.bundle, result.manifest.models[0].fidelity
    """
    # Imported here so that the graph passes of this package can be used without loading torch.
    from torch import nn

    from uwedge.export.options import EXPORT_PARSERS, resolve_options
    from uwedge.export.pipeline import run_export
    from uwedge.export.recipe import read_recipe

    values = {} if recipe is None else read_recipe(Path(recipe))
    given = parse_options(options, EXPORT_PARSERS)
    if "model_args" in given:
        given["model_args"] = {**values.get("model_args", {}), **given["model_args"]}
    values |= given
    if source is None:
        source = values.get("checkpoint", built_in.CHECKPOINT)
    if not isinstance(source, str | os.PathLike | nn.Module):
        raise UwedgeError(
            f"Got a {type(source).__name__}. Export takes the path of a checkpoint file, such as "
            "ganrs.pt, or from Python an nn.Module."
        )
    resolved = resolve_options(source if isinstance(source, nn.Module) else Path(source), values)
    with progress("Exporting", None) as advance:
        return run_export(resolved, advance)
