"""Turning the failure of a user's file or code into one message."""

from collections.abc import Iterator
from contextlib import contextmanager

from uwedge.core.errors import UwedgeError


@contextmanager
def wrap_errors(what: str, advice: str = "") -> Iterator[None]:
    """Report any exception as "`what` (its cause). `advice`".

    Parsers of damaged files and users' own networks can raise anything at all.
    """
    try:
        yield
    except UwedgeError:
        raise
    except (Exception, SystemExit) as error:
        lines = str(error).strip().splitlines() or [""]
        # TorchScript puts its own traceback before the reason.
        reason = lines[-1] if "TorchScript interpreter" in lines[0] else lines[0]
        if isinstance(error, ModuleNotFoundError):
            advice = "Install that package, or copy the network's classes to a file of their own."
        cause = f"{type(error).__name__}: {reason:.300}".rstrip(".: ")
        raise UwedgeError(f"{what} ({cause}). {advice}".rstrip()) from error


def printable(text: str) -> str:
    """`text` with its control characters escaped, so that a file cannot control the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
