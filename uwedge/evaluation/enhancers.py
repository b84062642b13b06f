"""Opening the bundles and methods that are compared, each under a unique name."""

from __future__ import annotations

import os
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Iterator

from uwedge.core.errors import UwedgeError
from uwedge.evaluation.options import EvaluateOptions
from uwedge.metrics.scores import INPUT, REFERENCE, Kind, Score
from uwedge.runtime.built_in import find_bundle, name_of
from uwedge.runtime.contract import FrameEnhancer
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.manifest import read_manifest


@dataclass(frozen=True)
class NamedEnhancer:
    """A bundle, its float network or a method, with its name in the tables."""

    name: str
    kind: Kind
    enhancer: FrameEnhancer
    scored: bool = True
    """False for a float network that is only timed, to give its bundle's rates."""
    original: str | None = None
    """The name of a bundle's float network, if that is open."""

    def describe(self) -> Score:
        """Its row, before anything is measured."""
        if not isinstance(self.enhancer, Enhancer):
            return Score(self.name, self.kind, {})
        choice = self.enhancer.choice
        model = self.enhancer.manifest.model(choice.role)
        precision = model.precision + (", reduced" if choice.reduced else "")
        return Score(self.name, self.kind, {}, self.enhancer.bundle, precision, model.parameters)


def open_enhancers(options: EvaluateOptions, timed: bool, stack: ExitStack) -> list[NamedEnhancer]:
    """Each bundle after its float network, then the methods. `stack` closes them."""
    bundles = list(dict.fromkeys(_absolute(each, options.backend) for each in options.bundles))
    taken = {INPUT, REFERENCE}
    methods = []
    for method in dict.fromkeys(options.methods):
        if isinstance(method, str):
            method = stack.enter_context(closing(Enhancer.method(method, threads=options.threads)))
        methods.append(NamedEnhancer(_unique_name(_numbered(method.name), taken), "method", method))
    engines = [read_manifest(bundle).engine for bundle in bundles]
    enhancers = []
    for bundle, engine in zip(bundles, engines):
        name = _unique_name(_names(bundle, bundles), taken)
        # Beside a jetson bundle, `backend` is for its preview, and the others keep their engines.
        own_engine = engine != "tensorrt" and "tensorrt" in engines
        backend = None if own_engine else options.backend
        start = partial(
            Enhancer, bundle, backend=backend, device=options.device, threads=options.threads
        )
        original = None
        if options.with_float or (timed and not options.against):
            original = _unique_name(_numbered(f"{name} float"), taken)
            network = stack.enter_context(start(model="original"))
            enhancers.append(NamedEnhancer(original, "float", network, options.with_float))
        enhancers.append(
            NamedEnhancer(name, "bundle", stack.enter_context(start()), True, original)
        )
    return enhancers + methods


def find_baseline(against: str, enhancers: list[NamedEnhancer]) -> str:
    """The enhancer that `--against` means, by its name in the table or its bundle's path."""
    for named in enhancers:
        if named.name == against:
            return against
    for named in enhancers:
        if named.kind == "bundle" and named.describe().bundle == _absolute(against):
            return named.name
    names = ", ".join(repr(named.name) for named in enhancers) or "none"
    raise UwedgeError(
        f"--against is {against!r}, which is not among the bundles and methods ({names}). "
        "Add it with --bundle or --method."
    )


def _absolute(path: str | os.PathLike[str], backend: str | None = None) -> Path:
    """The bundle's path. Links are resolved only if it has a `..`, which depends on them."""
    whole = find_bundle(path, backend)
    return whole.resolve() if ".." in whole.parts else whole


def _names(bundle: Path, bundles: list[Path]) -> Iterator[str]:
    """Possible names, shortest first: the endings of its path that no other bundle has."""
    if name_of(bundle) != bundle.name:
        yield name_of(bundle)
    for length in range(1, len(bundle.parts) + 1):
        end = bundle.parts[-length:]
        if sum(other.parts[-length:] == end for other in bundles) == 1:
            yield Path(*end).as_posix()


def _numbered(name: str) -> Iterator[str]:
    return (name if number == 1 else f"{name} {number}" for number in count(1))


def _unique_name(names: Iterator[str], taken: set[str]) -> str:
    name = next(name for name in names if name not in taken)
    taken.add(name)
    return name
