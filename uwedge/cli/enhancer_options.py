"""The options that choose an enhancer, shared by several commands."""

from pathlib import Path
from typing import Optional

import typer

from uwedge.core.errors import UwedgeError
from uwedge.runtime.contract import FrameEnhancer
from uwedge.runtime.enhancer import Enhancer

BUNDLE = typer.Option(None, help="A bundle from `uwedge export`. Default: the built-in model.")
METHOD = typer.Option(None, metavar="NAME", help="frs, homomorphic, gray-world or clahe.")
BACKEND = typer.Option(None, help="onnxruntime previews a jetson bundle.")
DEVICE = typer.Option(None, help="The engine's device, such as GPU.")
STRENGTH = typer.Option(1.0, help="How much of the effect to apply, from 0 (the input) to 1.")
THREADS = typer.Option(None, min=1, help="The most CPU threads to use.")


def open_enhancer(
    bundle: Optional[Path],
    method: Optional[str],
    backend: Optional[str],
    device: Optional[str],
    threads: Optional[int],
    strength: float,
) -> FrameEnhancer:
    """The bundle, the method, or with neither the built-in model."""
    if method is None:
        return Enhancer(bundle, backend=backend, device=device, threads=threads, strength=strength)
    _refuse_others("--method", bundle=bundle, backend=backend, device=device)
    return Enhancer.method(method, threads=threads, strength=strength)


def open_fixed(
    correction: Path,
    bundle: Optional[Path],
    method: Optional[str],
    backend: Optional[str],
    device: Optional[str],
    threads: Optional[int],
    strength: Optional[float],
) -> FrameEnhancer:
    """A saved correction, by default at the strength that it was saved with."""
    _refuse_others("--correction", bundle=bundle, method=method, backend=backend, device=device)
    return Enhancer.fixed(correction, threads=threads, strength=strength)


def _refuse_others(flag: str, **given: object) -> None:
    if clash := [name for name, value in given.items() if value is not None]:
        raise UwedgeError(f"{flag} runs no network, so it takes no --{clash[0]}. Leave one out.")
