"""Runs written model files through `Enhancer` and compares them with PyTorch."""

import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import onnx

from uwedge.calibration.references import References
from uwedge.core.errors import UwedgeError
from uwedge.core.psnr import psnr
from uwedge.export.search.plan import Floor
from uwedge.export.targets.base import Target
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.manifest import Fidelity, Manifest, Model, hash_files, write_manifest


class FidelityError(UwedgeError):
    """The model that was asked for would spoil the picture, so nothing was written."""


def shortfall(scores: Sequence[float], floor: Floor) -> str:
    """The figures of a model that misses the floor, for an error message."""
    found = Fidelity.of(scores)
    return (
        f"reaches {found.mean:.1f} dB mean and {found.worst:.1f} dB on its worst frame against "
        f"PyTorch; the floor is {floor.mean:g} and {floor.worst:g} dB"
    )


class Guard:
    """Measures models, each file on each frame only once.

    Scores are remembered by the files' hashes. A shipped model therefore inherits the scores from
    the search only if it is, byte for byte, the model that the search measured.
    """

    def __init__(self, target: Target, manifest: Manifest, references: References) -> None:
        """`manifest` describes the bundle to be, without any models."""
        self.references = references
        self._target = target
        self._manifest = manifest
        self._scores: dict[tuple[str, ...], dict[int, float]] = {}

    def write(self, graph: onnx.ModelProto, folder: Path, role: str, half: bool = False) -> Model:
        """Lower a BGR graph into `folder`. Only the record's role, files and bytes are filled."""
        paths = self._target.lower(graph, folder / role, half)
        return Model(
            role=role,
            files=tuple(path.relative_to(folder).as_posix() for path in paths),
            precision="fp16" if half else "fp32",
            parameters=0,
            macs=0,
            int8_share=0.0,
            bytes=sum(path.stat().st_size for path in paths),
        )

    def measure(self, graph: onnx.ModelProto, half: bool = False) -> tuple[float, ...]:
        """The PSNR in dB of a lowered `graph` on every held-back frame."""
        with tempfile.TemporaryDirectory(prefix="uwedge-") as scratch:
            return self.scores(Path(scratch), self.write(graph, Path(scratch), "slim", half))

    def scores(
        self, folder: Path, model: Model, frames: Iterable[int] | None = None
    ) -> tuple[float, ...]:
        """The PSNR in dB of a model in `folder` on the numbered frames, by default on all."""
        pairs = self.references.pairs
        wanted = list(range(len(pairs)) if frames is None else frames)
        known = self._scores.setdefault(tuple(hash_files(folder, model.files).values()), {})
        if missing := [index for index in wanted if index not in known]:
            with self.open(folder, model) as enhancer:
                for index in missing:
                    frame, expected = pairs[index]
                    known[index] = psnr(enhancer(frame), expected)
        return tuple(known[index] for index in wanted)

    def open(self, folder: Path, model: Model) -> Enhancer:
        """An `Enhancer` pinned to `model`. This replaces the manifest in `folder`."""
        manifest = replace(
            self._manifest,
            models=(replace(model, probe_psnr=()),),
            files=hash_files(folder, model.files),
        )
        write_manifest(folder, manifest)
        return Enhancer(folder, backend=self._target.workstation_engine, model=model.role)
