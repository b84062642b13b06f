"""Choosing, on the device, the fastest model whose output is still correct."""

import hashlib
import json
import logging
import platform
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from itertools import product
from pathlib import Path
from typing import Callable, List, Optional, Sequence, Tuple

import cv2

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.local_error import local_error
from uwedge.core.psnr import psnr
from uwedge.core.timing import time_once
from uwedge.runtime.backends.base import Backend, DeviceError
from uwedge.runtime.cache import cache_folder, discard
from uwedge.runtime.manifest import Manifest, Model
from uwedge.runtime.probes import ProbePairs, model_input, picture_of
from uwedge.runtime.records import from_json

TOLERANCE_DB = 1.0
"""A model may score this much less on a probe than it did at export."""
FAITHFUL_DB = 45.0
"""This score always passes: above it, a loss of many dB is still invisible."""

_TIME_RATIO_TO_WIN = 0.95
"""A later model replaces the best so far only if it takes under this share of its time."""
_TIMING_SECONDS = 0.1
_TIMING_ROUNDS = 20
# INT8 without fast kernels can cost several float multiply-adds each, but not this many.
_WORST_INT8_COST = 8
_DOES_NOT_RUN = "does not run"
_SLOW_TO_BUILD = ("tensorrt",)
"""Each trial of these engines takes minutes and much of a board's memory. So there is no race: the
first to pass runs, from the cheapest model in reduced precision on."""
_RETRY_SECONDS_PER_START, _MOST_STARTS = 20, 10
"""A model that did not run is left out of one start for each 20 s that it took to fail."""

_log = logging.getLogger("uwedge")

Opener = Callable[[Model, bool], Backend]
"""Loads a model; the flag lets the engine run its float layers in bf16 or fp16."""


@dataclass(frozen=True)
class Trial:
    """The self-test's result for one model."""

    role: str
    reduced: bool
    """Its float layers ran in bf16 or fp16."""
    problem: str = ""
    """Why it failed; empty if it passed."""
    milliseconds: Optional[float] = None

    @property
    def name(self) -> str:
        """The trial as messages call it."""
        return f"{self.role} (reduced precision)" if self.reduced else self.role


@dataclass(frozen=True)
class Choice:
    """The model that runs, and how it was chosen."""

    role: str
    reduced: bool = False
    trials: Tuple[Trial, ...] = ()
    """Empty where the model was pinned."""
    fallback: str = ""
    """Why the bundle's cheapest model is not the one that runs; otherwise empty."""
    remembered: bool = field(default=False, compare=False)
    """The trials are an earlier start's. This start checked only the chosen model."""


@dataclass(frozen=True)
class _Memo:
    """A choice as it is cached."""

    choice: Choice
    starts_left: Optional[int]
    """How many more starts may use it; None for any number."""


def choose(
    manifest: Manifest,
    probes: ProbePairs,
    opener: Opener,
    reduced: bool,
    choice_file: Optional[Path],
) -> Tuple[Choice, Backend]:
    """Open the fastest model that passes; `reduced` says whether to try reduced precision too.

    The choice is cached in the file `choice_file`. One that was forced by a model that did not run
    is made again, since the fault may pass: at the next start, unless failing took long.
    """
    if not probes:
        raise UwedgeError("This bundle has no probe frames for the self-test. Export it again.")
    found = _open_cached(manifest, probes, opener, choice_file) if choice_file else None
    if found is None:
        memo, backend = _run_trials(manifest, probes, opener, reduced)
        found = memo.choice, backend
        if choice_file:
            _remember(choice_file, memo)
    choice = found[0]
    if choice.fallback:  # That float is the faster here is no fault.
        level = logging.WARNING if _cheapest_problem(choice.trials) else logging.INFO
        _log.log(level, "%s", choice.fallback)
    return found


def memo_name(*settings: object) -> str:
    """A file name that changes with the engine's `settings` and with the processor."""
    key = repr((*settings, platform.machine(), cv2.getCPUFeaturesLine()))
    return f"choice-{hashlib.sha256(key.encode()).hexdigest()[:16]}.json"


def clear_choice(manifest: Manifest) -> None:
    """Make the next start run the whole self-test. Compiled engines are kept."""
    if folder := cache_folder(manifest):
        discard(folder, "choice-*.json", "*.partial")  # a power cut can leave a partial file


def _remember(choice_file: Path, memo: _Memo) -> None:
    with suppress(OSError):  # the cost is one more self-test
        choice_file.write_text(json.dumps(asdict(memo)), encoding="utf-8")


def _open_cached(
    manifest: Manifest, probes: ProbePairs, opener: Opener, choice_file: Path
) -> Optional[Tuple[Choice, Backend]]:
    try:
        memo = from_json(_Memo, json.loads(choice_file.read_bytes()))
        model = manifest.model(memo.choice.role)
    except (OSError, ValueError, UwedgeError):
        return None
    if memo.starts_left is not None:
        if memo.starts_left <= 0:
            return None
        _remember(choice_file, replace(memo, starts_left=memo.starts_left - 1))
    # One probe notices a changed driver or a damaged engine, and is the warm-up as well.
    backend, problem = _open_checked(manifest, model, memo.choice.reduced, probes[:1], opener)
    if backend:
        return replace(memo.choice, remembered=True), backend
    # An engine that was right and is now wrong is stale. One that does not run may only be short
    # of memory, and building it again can take minutes.
    if not problem.startswith(_DOES_NOT_RUN):
        discard(choice_file.parent, "*.compiled")
    return None


def _run_trials(
    manifest: Manifest, probes: ProbePairs, opener: Opener, try_reduced: bool
) -> Tuple[_Memo, Backend]:
    trials: List[Trial] = []
    faults: List[float] = []  # the seconds lost on each trial that did not run, and might have won
    best: Optional[Tuple[Trial, Backend]] = None
    frame = model_input(probes[0][0], manifest.size)
    races = manifest.engine not in _SLOW_TO_BUILD
    precisions = ((False, True) if races else (True, False)) if try_reduced else (False,)
    for model, reduced in product(manifest.models, precisions):
        if best and not races:
            break
        if any(_is_far_cheaper(manifest.model(t.role), model) for t in trials if not t.problem):
            continue
        start = time.perf_counter()
        backend, problem = _open_checked(manifest, model, reduced, probes, opener)
        trial = Trial(model.role, reduced, problem)
        if backend:
            times = _best_times([backend, best[1]] if best else [backend], frame)
            trial = replace(trial, milliseconds=times[0])
            if best is None:
                best = trial, backend
            # Load only ever adds time, so compare with the best model's lowest time so far.
            elif times[0] < _TIME_RATIO_TO_WIN * min(times[1], best[0].milliseconds or times[1]):
                best[1].close()
                best = trial, backend
            else:
                backend.close()
        elif problem.startswith(_DOES_NOT_RUN) and (best is None or best[0].role == model.role):
            faults.append(time.perf_counter() - start)
        trials.append(trial)
    if best is None:
        problems = "; ".join(f"{trial.name} {trial.problem}" for trial in trials)
        raise UwedgeError(
            f"No model of this bundle passes the self-test on this device: {problems}. "
            "Update the engine, try another device, or export for another target."
        )
    winner, backend = best
    choice = Choice(winner.role, winner.reduced, tuple(trials), _fallback(winner, trials))
    starts = min(int(sum(faults) / _RETRY_SECONDS_PER_START), _MOST_STARTS) if faults else None
    return _Memo(choice, starts), backend


def _is_far_cheaper(passed: Model, other: Model) -> bool:
    """Whether `other` has too much more arithmetic to be worth loading."""
    return passed.macs * (_WORST_INT8_COST if passed.int8_share else 1) < other.macs


def _fallback(winner: Trial, trials: Sequence[Trial]) -> str:
    if winner.role == trials[0].role:
        return ""
    reason = _cheapest_problem(trials) or "is slower on this device"
    return f"Running the {winner.name} model, because the {trials[0].role} model {reason}."


def _cheapest_problem(trials: Sequence[Trial]) -> str:
    """Why the cheapest model failed as it is stored; empty if it passed in any precision."""
    problems = {trial.reduced: trial.problem for trial in trials if trial.role == trials[0].role}
    return problems[False] if all(problems.values()) else ""


def _open_checked(
    manifest: Manifest, model: Model, reduced: bool, probes: ProbePairs, opener: Opener
) -> Tuple[Optional[Backend], str]:
    """A back end that passed on `probes`, or None and the reason."""
    backend = None
    try:
        backend = opener(model, reduced)
        run = partial(picture_of, backend, manifest.size)
        problem = probe_shortfall(run, probes, model, manifest.floor.local)
    except DeviceError:
        raise
    except Exception as error:  # engines raise their own types, and another model may still run
        problem = f"{_DOES_NOT_RUN} ({str(error).strip()})"
    if problem and backend:
        backend.close()
    return (None, problem) if problem else (backend, "")


def probe_shortfall(
    run: Callable[[Frame], Frame], probes: ProbePairs, model: Model, local_floor: Optional[float]
) -> str:
    """How `run` falls short of `model`'s scores at export, or of the local floor; else empty."""
    for (frame, expected), then in zip(probes, model.probe_psnr):
        picture = run(frame)
        if (score := psnr(picture, expected)) < min(then - TOLERANCE_DB, FAITHFUL_DB):
            return f"scores {score:.1f} dB on a probe frame, against {then:.1f} dB at export"
        if local_floor is not None and (error := local_error(picture, expected)) > local_floor:
            return (
                f"is {error:.0f} levels off on a patch of a probe frame, "
                f"where {local_floor:.3g} are allowed"
            )
    return ""


def _best_times(backends: Sequence[Backend], frame: Frame) -> List[float]:
    """Each back end's best time in ms. They take turns, so that load affects them alike."""
    best = [float("inf")] * len(backends)
    deadline = time.perf_counter() + _TIMING_SECONDS
    for round_ in range(_TIMING_ROUNDS):
        for index, backend in enumerate(backends):
            best[index] = min(best[index], time_once(partial(backend, frame)))
        if round_ and time.perf_counter() > deadline:
            break
    return best
