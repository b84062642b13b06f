"""Checking a board, its software and a bundle before a dive."""

from __future__ import annotations

import os
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable, Iterator

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import format_size
from uwedge.health.board import check_board
from uwedge.health.finding import Finding
from uwedge.health.software import check_software
from uwedge.health.storage import check_cache
from uwedge.runtime.backends import MissingEngineError, choose_engine
from uwedge.runtime.built_in import find_bundle
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.machine import ROOT
from uwedge.runtime.manifest import BundleError, read_manifest
from uwedge.runtime.selftest import Choice, Trial, clear_choice


@dataclass(frozen=True)
class Diagnosis:
    """What the doctor found."""

    ready: bool
    """No finding is a problem."""
    findings: tuple[Finding, ...]


def doctor(
    bundle: str | os.PathLike[str] | None = None,
    *,
    threads: int | None = None,
    backend: str | None = None,
    device: str | None = None,
    found: Callable[[Finding], None] = lambda finding: None,
    root: Path = ROOT,
) -> Diagnosis:
    """Check this machine, then build the engines of `bundle` and run its whole self-test.

    With no bundle it checks the built-in model. `found` gets each finding at once, since building
    can take minutes. /sys, /proc, /dev and /etc are read under `root`. The other options are
    `Enhancer`'s.

    Example:
        >>> [each.fix for each in doctor("ganrs-jetson").findings if each.level == "problem"]
    """
    findings: list[Finding] = []

    def add(*some: Finding) -> None:
        for finding in some:
            findings.append(finding)
            found(finding)

    manifest = engine = damage = None
    if bundle is not None:
        try:
            manifest = read_manifest(find_bundle(bundle, backend))
            engine = choose_engine(manifest.engine, backend)
        except (BundleError, MissingEngineError) as error:
            damage = _failure("Bundle", error)
    add(*check_board(root, engine), *check_software(root, engine))
    # A known clash between packages can crash the engine. A missing cache cannot.
    safe = all(finding.level != "problem" for finding in findings)
    add(check_cache(root, manifest, engine))
    if damage:
        add(damage)
    elif not safe:
        add(
            Finding("Self-test", "warning", "not run", "Fix the problem above, and run this again.")
        )
    else:
        opener = partial(Enhancer, bundle, threads=threads, backend=backend, device=device)
        add(*_self_test(opener))
    return Diagnosis(all(finding.level != "problem" for finding in findings), tuple(findings))


def _self_test(opener: Callable[[], Enhancer]) -> Iterator[Finding]:
    try:
        enhancer = opener()
        if enhancer.choice.remembered:  # the cause of a cached fallback may be gone
            enhancer.close()
            clear_choice(enhancer.manifest)
            enhancer = opener()
        enhancer.close()
    except Exception as error:  # a broken engine raises types of its own, even on import
        yield _failure("Self-test", error)
        return
    manifest, choice = enhancer.manifest, enhancer.choice
    what = f"{manifest.network} at {format_size(manifest.size)} for {manifest.target}"
    yield Finding("Bundle", "ok", f"{enhancer.name}: {what}; its files match their hashes")
    if enhancer.engine != manifest.engine:
        text = f"{enhancer.engine} ran in place of {manifest.engine}, which was not checked"
        yield Finding("Preview", "warning", text, "Run this on the board, without --backend.")
    yield _outcome(choice, enhancer.engine)


def _outcome(choice: Choice, engine: str) -> Finding:
    chosen = Trial(choice.role, choice.reduced).name
    lines = [f"the {chosen} model runs, on {engine}"] + [
        f"{trial.name}: {trial.problem or f'passed, {trial.milliseconds:.2f} ms'}"
        for trial in choice.trials
    ]
    # A model that is only slower, or wrong only in reduced precision, is no fault of the board.
    if any(trial.problem and not trial.reduced for trial in choice.trials):
        fix = (
            f"The picture is right, but may come slower than it could. Update {engine}; if the "
            "hardware has no INT8, export with --precision fp16."
        )
        return Finding("Self-test", "warning", "\n".join(lines), fix)
    return Finding("Self-test", "ok", "\n".join(lines))


def _failure(topic: str, error: Exception) -> Finding:
    """uwedge's own errors say what is wrong, and then what to do."""
    if not isinstance(error, UwedgeError):
        fix = "Install the engine again, in a version made for this system and this numpy."
        return Finding(topic, "problem", f"{type(error).__name__}: {error}", fix)
    text, fix = _split(str(error))
    return Finding(topic, "problem", text, fix or "Correct this, and run uwedge doctor again.")


def _split(message: str) -> tuple[str, str]:
    """Cut at the end of the first sentence. An engine's own words, in brackets, do not end it."""
    depth = 0
    for index, character in enumerate(message):
        depth += (character == "(") - (character == ")")
        if depth <= 0 and message.startswith(". ", index):
            return message[:index], message[index + 2 :]
    return message, ""
