"""Opening the bundles and methods that are compared, each under a name of its own."""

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
from uwedge.evaluation.result import INPUT, REFERENCE, Kind, Score
from uwedge.runtime.built_in import find_bundle, name_of
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.manifest import read_manifest
from uwedge.runtime.protocol import FrameEnhancer, require_bgr


@dataclass(frozen=True)
class Contender:
    """Something that enhances."""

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


def open_contenders(options: EvaluateOptions, timed: bool, stack: ExitStack) -> list[Contender]:
    """Each bundle after its float network, then the methods. `stack` closes them."""
    bundles = list(dict.fromkeys(_absolute(each, options.backend) for each in options.bundles))
    taken = {INPUT, REFERENCE}
    methods = []
    for method in dict.fromkeys(options.methods):
        if isinstance(method, str):
            method = stack.enter_context(closing(Enhancer.method(method, threads=options.threads)))
        require_bgr(method)
        methods.append(Contender(_claim(_numbered(method.name), taken), "method", method))
    engines = [read_manifest(bundle).engine for bundle in bundles]
    contenders = []
    for bundle, engine in zip(bundles, engines):
        name = _claim(_names(bundle, bundles), taken)
        # Only a jetson bundle can be previewed, and it should not keep others from the table.
        own_engine = engine != "tensorrt" and "tensorrt" in engines
        backend = None if own_engine else options.backend
        start = partial(
            Enhancer, bundle, backend=backend, device=options.device, threads=options.threads
        )
        original = None
        if options.with_float or (timed and not options.against):
            original = _claim(_numbered(f"{name} float"), taken)
            network = stack.enter_context(start(model="original"))
            contenders.append(Contender(original, "float", network, options.with_float))
        contenders.append(Contender(name, "bundle", stack.enter_context(start()), True, original))
    return contenders + methods


def find_baseline(against: str, contenders: list[Contender]) -> str:
    """The contender that `--against` means, by its name in the table or its bundle's path."""
    for contender in contenders:
        if contender.name == against:
            return against
    for contender in contenders:
        if contender.kind == "bundle" and contender.describe().bundle == _absolute(against):
            return contender.name
    names = ", ".join(repr(contender.name) for contender in contenders) or "none"
    raise UwedgeError(
        f"--against is {against!r}, which is not among the bundles and methods ({names}). "
        "Add it with --bundle or --method."
    )


def _absolute(path: str | os.PathLike[str], backend: str | None = None) -> Path:
    """Links keep their names, unless a `..` could make that another folder."""
    whole = find_bundle(path, backend)
    return whole.resolve() if ".." in whole.parts else whole


def _names(bundle: Path, bundles: list[Path]) -> Iterator[str]:
    """Ever longer ends of the bundle's path, from the first that no other bundle shares."""
    if name_of(bundle) != bundle.name:
        yield name_of(bundle)
    for length in range(1, len(bundle.parts) + 1):
        end = bundle.parts[-length:]
        if sum(other.parts[-length:] == end for other in bundles) == 1:
            yield Path(*end).as_posix()


def _numbered(name: str) -> Iterator[str]:
    return (name if number == 1 else f"{name} {number}" for number in count(1))


def _claim(names: Iterator[str], taken: set[str]) -> str:
    name = next(name for name in names if name not in taken)
    taken.add(name)
    return name
