"""`--offline`: the wheels are fetched first, so that a failure wastes no export."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from uwedge.export.bundle.packaging import check_destination
from uwedge.export.bundle.vehicle.download import download_for_board
from uwedge.export.options import ExportOptions
from uwedge.networks.formats.identify import read_bytes


@contextmanager
def with_wheels(options: ExportOptions, progress: Callable[[str], None]) -> Iterator[ExportOptions]:
    """Yield `options` with its `wheels` downloaded, where it asks for any."""
    if not (options.board and options.offline):
        yield options
        return
    # A mistyped path should not cost the download either.
    source = options.source if isinstance(options.source, Path) else None
    check_destination(options.out, source)
    if source:
        read_bytes(source)
    with tempfile.TemporaryDirectory(prefix="uwedge-wheels-") as scratch:
        for system in options.offline:
            progress(f"downloading the wheels for {system.title}")
            download_for_board(options.board, system, Path(scratch))
        yield replace(options, wheels=Path(scratch))
