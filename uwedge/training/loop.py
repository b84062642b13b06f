"""The training loop, with validation and saving."""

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
from uwedge.core.progress import Progress
from uwedge.core.sizes import format_size
from uwedge.images import ImageData, write_image
from uwedge.training.algorithms.base import Algorithm
from uwedge.training.data.dataset import CachedDataset
from uwedge.training.data.loader import BatchLoader, to_tensor
from uwedge.training.device import ComputeContext
from uwedge.training.history import TrainingHistory
from uwedge.training.run_folder import RunFolder, State
from uwedge.training.settings import Settings
from uwedge.training.validation import sample_sheet, score, scored_pairs, snapshot_enhancer

_CURVE_POINTS = 250
_SAVE_WITHIN_EPOCH = 120.0  # Seconds.
_WORK_PER_SAVE = 10  # Save after an epoch only if training ran this many times as long as a save.


class TrainingLoop:
    """Trains `algorithm` to the end of the run. `metadata` is saved with the state."""

    def __init__(
        self,
        algorithm: Algorithm,
        dataset: CachedDataset,
        settings: Settings,
        compute: ComputeContext,
        folder: RunFolder,
        metadata: dict[str, Any],
    ) -> None:
        self._algorithm, self._dataset, self._settings = algorithm, dataset, settings
        self._compute, self._folder, self._metadata = compute, folder, metadata
        self._batches = BatchLoader(dataset, settings, compute.distributed)
        self._step = self._saved_step = 0
        self._saved_at, self._save_took = time.monotonic(), 0.0
        self._history = TrainingHistory()

    def restore(self, state: State) -> None:
        """Resume from a saved state."""
        self._step = self._saved_step = state["step"]
        self._history = TrainingHistory(**state["record"])
        for name, optimizer in self._algorithm.optimizers.items():
            optimizer.load_state_dict(state["learners"][name])

    def summary(self) -> State:
        """The saved state without its tensors."""
        counts = {"step": self._step, "steps": self._batches.total}
        return counts | {"record": asdict(self._history), "facts": self._metadata}

    def run(self, progress: Progress) -> None:
        """Take the remaining steps."""
        batches, distributed = self._batches, self._compute.distributed
        span = math.ceil(batches.total / _CURVE_POINTS)
        first, began = self._step, time.monotonic()
        with progress("Training", batches.total - first) as advance:
            for batch in batches.starting_at(self._step):
                losses, overdue = self._train_step(batch)
                self._step += 1
                self._history.pending.append(losses)
                if self._step % span == 0 or self._step == batches.total:
                    self._history.close_span(self._step / batches.per_epoch)
                if overdue or self._step % batches.per_epoch == 0:
                    distributed.on_rank_zero(partial(self._validate_and_save, overdue))
                epoch = math.ceil(self._step / batches.per_epoch)
                shown = ", ".join(f"{name} {value:.3f}" for name, value in losses.items())
                pace = (time.monotonic() - began) / (self._step - first)
                left = timedelta(seconds=round(pace * (batches.total - self._step)))
                advance(f"epoch {epoch} of {self._settings.epochs}, {left} left, {shown}")

    def _train_step(self, batch: np.ndarray) -> tuple[dict[str, float], bool]:
        """One step. Returns the losses averaged over ranks, and whether a save is overdue."""
        device, distributed = self._compute.device, self._compute.distributed
        # Dropout is seeded anew at each step, so that there is no random state to save.
        seed = np.random.SeedSequence([self._settings.seed, self._step, distributed.rank, 2])
        _seed(device, int(seed.generate_state(1)[0]))
        raw, target = to_tensor(batch, device)
        try:
            losses = self._algorithm.step(raw, target, self._step / self._batches.total)
        except torch.OutOfMemoryError as error:
            raise UwedgeError(
                f"A batch of {len(raw)} at {format_size(self._settings.size)} does not fit the "
                f"memory of {device}. Lower --batch, --size or --width."
            ) from error
        late = time.monotonic() - self._saved_at > _SAVE_WITHIN_EPOCH and distributed.rank == 0
        shared = torch.stack([*losses.values(), raw.new_tensor(late)]).detach()
        distributed.all_reduce_mean([shared])
        *values, overdue = shared.tolist()
        if not all(map(math.isfinite, values)):
            raise self._diverged()
        return dict(zip(losses, values, strict=True)), overdue > 0

    def _validate_and_save(self, overdue: bool) -> None:
        """Check the networks, score them at an epoch's end, and save if it is time."""
        epoch, into = divmod(self._step, self._batches.per_epoch)
        modules = [optimizer.module for optimizer in self._algorithm.optimizers.values()]
        tensors = [tensor for module in modules for tensor in module.state_dict().values()]
        if not torch.stack([tensor.isfinite().all() for tensor in tensors]).all():
            raise self._diverged()
        enhance = snapshot_enhancer(self._algorithm)
        try:
            if into:
                enhance(next(scored_pairs(self._dataset))[0])
            else:
                scores = asdict(score(self._dataset, enhance))
                self._history.scores.append({"epoch": epoch} | scores)
                samples = self._folder.path / "samples"
                if epoch == 1:
                    shutil.rmtree(samples, ignore_errors=True)
                sheet = ImageData(sample_sheet(self._dataset, enhance))
                write_image(samples / f"epoch-{epoch:03}.jpg", sheet)
        except FloatingPointError:
            raise self._diverged() from None
        worthwhile = time.monotonic() - self._saved_at >= _WORK_PER_SAVE * self._save_took
        if overdue or worthwhile or self._step == self._batches.total:
            self._save()

    def _save(self) -> None:
        started = time.monotonic()
        optimizers = {
            name: optimizer.state_dict() for name, optimizer in self._algorithm.optimizers.items()
        }
        self._history.write(self._folder.path, self._settings.epochs)
        self._folder.save(
            self.summary() | {"learners": optimizers}, optimizers["generator"]["weights"]
        )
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
