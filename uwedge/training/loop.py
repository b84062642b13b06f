"""The steps of a run, with scoring and saving between them."""

import math
import shutil
import time
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from typing import Any

import numpy as np
import torch

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import format_size
from uwedge.images import ImageData, write_image
from uwedge.training.batches import Batches, to_tensor
from uwedge.training.learner import Compute
from uwedge.training.pictures import Pictures, Progress
from uwedge.training.record import Record
from uwedge.training.run_folder import RunFolder, State
from uwedge.training.scheme import Scheme
from uwedge.training.scoring import frozen, sample_sheet, score, scored_pairs
from uwedge.training.settings import Settings

_CURVE_POINTS = 250
_SAVE_WITHIN_EPOCH = 120.0  # Seconds.
_WORK_PER_SAVE = 10  # An epoch's end is not saved until the run has worked this many saves' time.


class Loop:
    """Trains `scheme` to the end of the run. `facts` are saved with the state, for the summary."""

    def __init__(
        self,
        scheme: Scheme,
        pictures: Pictures,
        settings: Settings,
        compute: Compute,
        folder: RunFolder,
        facts: dict[str, Any],
    ) -> None:
        self._scheme, self._pictures, self._settings = scheme, pictures, settings
        self._compute, self._folder, self._facts = compute, folder, facts
        self._batches = Batches(pictures, settings, compute.team)
        self._step = self._saved_step = 0
        self._saved_at, self._save_took = time.monotonic(), 0.0
        self._record = Record()

    def restore(self, state: State) -> None:
        """Go on from a saved state."""
        self._step = self._saved_step = state["step"]
        self._record = Record(**state["record"])
        for name, learner in self._scheme.learners.items():
            learner.restore(state["learners"][name])

    def summary(self) -> State:
        """The saved state without its tensors."""
        counts = {"step": self._step, "steps": self._batches.total}
        return counts | {"record": asdict(self._record), "facts": self._facts}

    def run(self, progress: Progress) -> None:
        """Take the remaining steps."""
        batches, team = self._batches, self._compute.team
        span = math.ceil(batches.total / _CURVE_POINTS)
        first, began = self._step, time.monotonic()
        with progress("Training", batches.total - first) as advance:
            for batch in batches.starting_at(self._step):
                losses, overdue = self._learn(batch)
                self._step += 1
                self._record.pending.append(losses)
                if self._step % span == 0 or self._step == batches.total:
                    self._record.close_span(self._step / batches.per_epoch)
                if overdue or self._step % batches.per_epoch == 0:
                    team.lead(partial(self._take_stock, overdue))
                epoch = math.ceil(self._step / batches.per_epoch)
                shown = ", ".join(f"{name} {value:.3f}" for name, value in losses.items())
                pace = (time.monotonic() - began) / (self._step - first)
                left = timedelta(seconds=round(pace * (batches.total - self._step)))
                advance(f"epoch {epoch} of {self._settings.epochs}, {left} left, {shown}")

    def _learn(self, batch: np.ndarray) -> tuple[dict[str, float], bool]:
        """One step. Returns the team's mean losses, and whether any of it wants to save."""
        device, team = self._compute.device, self._compute.team
        # Dropout is seeded anew at each step, so that there is no random state to save.
        seed = np.random.SeedSequence([self._settings.seed, self._step, team.rank, 2])
        _seed(device, int(seed.generate_state(1)[0]))
        raw, target = to_tensor(batch, device)
        try:
            losses = self._scheme.step(raw, target, self._step / self._batches.total)
        except torch.OutOfMemoryError as error:
            raise UwedgeError(
                f"A batch of {len(raw)} at {format_size(self._settings.size)} does not fit the "
                f"memory of {device}. Lower --batch, --size or --width."
            ) from error
        late = time.monotonic() - self._saved_at > _SAVE_WITHIN_EPOCH and team.rank == 0
        shared = torch.stack([*losses.values(), raw.new_tensor(late)]).detach()
        team.average([shared])
        *values, overdue = shared.tolist()
        if not all(map(math.isfinite, values)):
            raise self._diverged()
        return dict(zip(losses, values, strict=True)), overdue > 0

    def _take_stock(self, overdue: bool) -> None:
        """Check the networks, score them at an epoch's end, and save if it is time."""
        epoch, into = divmod(self._step, self._batches.per_epoch)
        modules = [learner.module for learner in self._scheme.learners.values()]
        tensors = [tensor for module in modules for tensor in module.state_dict().values()]
        if not torch.stack([tensor.isfinite().all() for tensor in tensors]).all():
            raise self._diverged()
        enhance = frozen(self._scheme)
        try:
            if into:
                enhance(next(scored_pairs(self._pictures))[0])
            else:
                scores = asdict(score(self._pictures, enhance))
                self._record.scores.append({"epoch": epoch} | scores)
                samples = self._folder.path / "samples"
                if epoch == 1:
                    shutil.rmtree(samples, ignore_errors=True)
                sheet = ImageData(sample_sheet(self._pictures, enhance))
                write_image(samples / f"epoch-{epoch:03}.jpg", sheet)
        except FloatingPointError:
            raise self._diverged() from None
        worthwhile = time.monotonic() - self._saved_at >= _WORK_PER_SAVE * self._save_took
        if overdue or worthwhile or self._step == self._batches.total:
            self._save()

    def _save(self) -> None:
        started = time.monotonic()
        learners = {name: learner.state() for name, learner in self._scheme.learners.items()}
        self._record.write(self._folder.path, self._settings.epochs)
        self._folder.save(self.summary() | {"learners": learners}, learners["generator"]["weights"])
        self._saved_step, self._saved_at = self._step, time.monotonic()
        self._save_took = self._saved_at - started

    def _diverged(self) -> UwedgeError:
        out = self._folder.out
        kept = f"{out} keeps the weights of step {self._saved_step}"
        advice = "a lower --learning-rate"
        if self._compute.precision != "fp32":
            advice += " or --precision fp32"
        return UwedgeError(
            f"Training diverged after step {self._step}: its numbers are no longer finite. "
            f"{kept if self._saved_step else 'No weights were written'}. "
            f"Start a new run with {advice}."
        )


def _seed(device: torch.device, seed: int) -> None:
    """`torch.manual_seed` would also queue a call for every absent kind of device, each step."""
    if device.type == "cpu":
        torch.default_generator.manual_seed(seed)
    else:
        torch.get_device_module(device).manual_seed(seed)
