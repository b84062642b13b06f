"""A run's files: the weights at `--out`, and beside them a folder with all that resuming needs."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout
from torch import Tensor

from uwedge.core.errors import UwedgeError
from uwedge.training.saving import save_atomically, serialise, write_atomically

MARKER = "uwedge-run.json"
"""Marks a run's folder, and lists the run's settings for people to read."""

_STATE = "state.pt"
_RESTART_ADVICE = "Choose another --out, or pass --overwrite to start afresh."

State = dict[str, Any]
Identity = dict[str, Any]
"""Everything that determines a run's weights, keyed by its name in error messages."""


def folder_of(out: Path) -> Path:
    """`ganrs.pt.run` for `ganrs.pt`."""
    return out.with_name(f"{out.name}.run")


def file_digest(path: Path) -> str:
    """The SHA-256 of a file."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class RunFolder:
    """Replaces `out` only while that is absent or holds weights that this run wrote."""

    def __init__(self, out: Path, identity: Identity) -> None:
        self.out, self.path = out, folder_of(out)
        self._identity = identity
        self._lock = FileLock(self.path / ".lock")
        self._replaceable: list[str] = []

    def open(self, overwrite: bool) -> State | None:
        """Lock the folder for this run. Returns the state to resume, if there is one."""
        ours = (self.path / MARKER).is_file()
        if (
            not ours
            and self.path.exists()
            and (self.path.is_file() or any(self.path.glob("[!.]*")))
        ):
            raise UwedgeError(f"{self.path} is not a training run's folder. Choose another --out.")
        if not ours and not overwrite:
            self._check_out()  # Before a folder is made beside someone's file.
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            raise UwedgeError(
                f"Another run is training {self.out}. Wait for it, or choose another --out."
            ) from None
        try:
            state = self._resumable()
        except UwedgeError:
            if not overwrite:
                raise
            state = None
        self._replaceable = list(state["written"]) if state else []
        if overwrite and self.out.exists():
            self._replaceable.append(file_digest(self.out))
        self._check_out()
        for partial in [*self.path.rglob(".*.partial")]:  # Left by a run that was killed.
            (shutil.rmtree if partial.is_dir() else Path.unlink)(partial)
        write_atomically(json.dumps(self._identity, indent=2).encode(), self.path / MARKER)
        return state

    def save(self, state: State, weights: dict[str, Tensor]) -> None:
        """Write the state, then the weights. A kill between the two leaves a run that resumes."""
        data = serialise(weights)
        present = [file_digest(self.out)] if self.out.exists() else []
        written = [digest for digest in present if digest in self._replaceable]
        self._replaceable = [*written, hashlib.sha256(data).hexdigest()]
        stamped = state | {"identity": self._identity, "written": self._replaceable}
        save_atomically(stamped, self.path / _STATE)
        self._check_out()
        write_atomically(data, self.out)

    def close(self) -> None:
        """Let other runs use the folder."""
        self._lock.release()

    def _check_out(self) -> None:
        if self.out.exists() and file_digest(self.out) not in self._replaceable:
            raise UwedgeError(
                f"{self.out} exists and was not written by this run. Move it away, choose another "
                "--out, or pass --overwrite to replace it."
            )

    def _resumable(self) -> State | None:
        path = self.path / _STATE
        if not path.exists():
            return None
        try:
            state: State = torch.load(path, map_location="cpu", weights_only=True)
            before = dict(state["identity"])
        except Exception as error:  # A damaged file fails anywhere in the unpickler.
            raise UwedgeError(
                f"{path} is damaged, so the run cannot resume. {_RESTART_ADVICE}"
            ) from error
        changed = [
            f"{name} was {before.get(name)}, and is now {now}"
            for name, now in self._identity.items()
            if before.get(name) != now
        ]
        if changed:
            shown = changed[:1] if before["network"] != self._identity["network"] else changed
            raise UwedgeError(
                f"{self.path} holds a different run: {'; '.join(shown)}. Repeat its command to "
                f"resume it, or train on from its weights with --from. {_RESTART_ADVICE}"
            )
        return state
