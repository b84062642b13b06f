"""The `uwedge` command: one thin file per subcommand."""

import signal
import sys
from typing import NoReturn, Optional, Sequence

import typer

from uwedge.cli import (
    bench,
    distill,
    doctor,
    enhance,
    evaluate,
    export,
    freespace,
    inspect,
    simulate,
    stream,
    train,
)
from uwedge.core.errors import UwedgeError

app = typer.Typer(
    help="Underwater image enhancement on the vehicle's own computer.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"uwedge {version('uwedge')}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(
        False, "--version", callback=_print_version, is_eager=True, help="Print the version."
    ),
) -> None:
    pass


app.command()(export.export)
app.command()(enhance.enhance)
app.command(cls=stream.StreamCommand)(stream.stream)
app.command()(bench.bench)
app.command()(doctor.doctor)
app.command()(inspect.inspect)
app.command()(evaluate.evaluate)
app.command()(freespace.freespace)
app.command()(train.train)
app.command()(distill.distill)
app.command()(simulate.simulate)


class _Terminated(BaseException):
    """Not `SystemExit`, which is caught around a user's own network and blamed on it."""


def _terminate(*_: object) -> NoReturn:
    raise _Terminated


def main(arguments: Optional[Sequence[str]] = None) -> None:
    """Run a command and exit. A user's mistake prints one message and exits with status 1."""
    # Unwind on `kill` as on Ctrl-C, so that half-written files are removed.
    signal.signal(signal.SIGTERM, _terminate)
    try:
        app(arguments, prog_name="uwedge")
    except (UwedgeError, OSError) as error:
        typer.echo(f"error: {error}", err=True)
        sys.exit(1)
    except _Terminated:
        sys.exit(128 + signal.SIGTERM)
