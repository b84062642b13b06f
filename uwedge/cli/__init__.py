"""The `uwedge` command: one thin file per subcommand."""

import signal
import sys
from importlib import import_module
from importlib.util import find_spec
from typing import NoReturn, Optional, Sequence

import typer

from uwedge.errors import UwedgeError

COMMANDS = "export enhance stream bench doctor inspect evaluate freespace train distill simulate".split()

app = typer.Typer(
    help="Underwater image enhancement on the vehicle's own computer.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


for _name in COMMANDS:
    if find_spec(f"{__name__}.{_name}"):
        app.command()(getattr(import_module(f"{__name__}.{_name}"), _name))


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
