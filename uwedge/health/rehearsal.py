"""Finding out at install time, not at sea, that `uwedge stream` would refuse its command line.

The install script runs `python -m uwedge.health.rehearsal ARGUMENTS` as the service's user.
"""

from __future__ import annotations

import sys
from dataclasses import fields
from typing import Any, Sequence

import typer.main

from uwedge.cli import app
from uwedge.cli.enhancer_options import open_enhancer
from uwedge.core.errors import UwedgeError
from uwedge.core.files import check_writable
from uwedge.video.live import StreamOptions, addresses
from uwedge.video.live.encoder import require_x264
from uwedge.video.live.sources import open_source


def check_stream(arguments: Sequence[str]) -> None:
    """Raise for a mistake in the arguments of `uwedge stream`.

    It opens no camera, port or connection: the service that is being replaced may hold them.
    """
    group: Any = typer.main.get_command(app)
    given = group.commands["stream"].make_context("stream", list(arguments)).params
    names = {field.name for field in fields(StreamOptions)}
    options = StreamOptions(**{name: given[name] for name in names & set(given)})

    source = given["source"].strip()
    if addresses.scheme_of(source) in addresses.RTP_SCHEMES:
        addresses.parse_endpoint(source)
    elif not source.lower().endswith(".sdp"):
        open_source(given["source"], options).close()

    where = addresses.parse_destinations(given["out"])
    for folder in where.folders:
        check_writable(folder / "*.mkv")
    if options.record != "enhanced" and not where.folders:
        raise UwedgeError(f"--record {options.record} needs a folder. Add --out FOLDER.")
    if where.receivers or (where.folders and options.record != "source"):
        require_x264()
    if given["method"] is not None:  # a bundle gets the self-test instead
        choice = (given[name] for name in ("bundle", "method", "backend", "device", "threads"))
        open_enhancer(*choice).close()


if __name__ == "__main__":
    try:
        check_stream(sys.argv[1:])
    except Exception as error:  # typer's own differ between its releases
        sys.exit(getattr(error, "format_message", error.__str__)())
