"""Comparing written model files with PyTorch, and refusing those that miss the floor."""

import math
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import onnx

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.local_error import local_error
from uwedge.core.psnr import psnr
from uwedge.core.sizes import Size
from uwedge.export.options import ExportOptions
from uwedge.export.search.candidate import Floor, Scores
from uwedge.export.targets.base import Target
from uwedge.runtime.backends import open_backend
from uwedge.runtime.borders import Borders
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.manifest import Manifest, hash_files
from uwedge.runtime.probes import ProbePairs, picture_of, read_probes
from uwedge.runtime.selftest import probe_shortfall


class FidelityError(UwedgeError):
    """The model that was asked for would spoil the picture, so nothing was written."""


class FidelityChecker:
    """Scores model files on the target's workstation engine, each file on each frame only once.

    Scores are cached by the files' hashes. A shipped model therefore inherits the scores from
    the search only if it is, byte for byte, the model that the search measured.
    """

    def __init__(self, target: Target, pairs: ProbePairs, size: Size) -> None:
        """`pairs` are the held-back frames, each with PyTorch's output. The models take `size`."""
        self.pairs = pairs
        self._target, self._size = target, size
        self._cache: dict[tuple[str, ...], dict[int, tuple[float, float]]] = {}

    def score_graph(self, graph: onnx.ModelProto, half: bool = False) -> Scores:
        """Lower a BGR graph, in FP16 if `half`, and score it on every frame."""
        with tempfile.TemporaryDirectory(prefix="uwedge-") as scratch:
            return self.score_files(self._target.lower(graph, Path(scratch, "slim"), half))

    def score_files(self, files: Sequence[Path], frames: Iterable[int] | None = None) -> Scores:
        """The scores of a lowered model on the numbered frames, by default on all."""
        wanted = list(range(len(self.pairs)) if frames is None else frames)
        hashes = hash_files(files[0].parent, [path.name for path in files])
        known = self._cache.setdefault(tuple(hashes.values()), {})
        if missing := [index for index in wanted if index not in known]:
            with closing(open_backend(self._target.workstation_engine, files[0])) as backend:
                for index in missing:
                    frame, expected = self.pairs[index]
                    picture = picture_of(backend, self._size, frame)
                    known[index] = psnr(picture, expected), local_error(picture, expected)
        return Scores(*zip(*(known[index] for index in wanted), strict=True))


def verify_bundle(folder: Path, manifest: Manifest, engine: str) -> None:
    """Raise `FidelityError` unless each model gives its recorded scores through `Enhancer`."""
    probes = read_probes(folder, manifest.probes)
    for model in manifest.models:
        # Behind a cheaper model the original is slow, and one probe shows that it loads whole.
        some = probes[:1] if model.role == "original" and len(manifest.models) > 1 else probes
        with Enhancer(folder, backend=engine, model=model.role) as enhancer:
            problem = probe_shortfall(
                partial(_enhance_whole, enhancer), some, model, manifest.floor.local
            )
        if problem:
            raise FidelityError(
                f"Run from the finished bundle, the {model.role} model {problem}. Nothing was "
                "written. Export again, with --precision fp32 if this repeats."
            )


def _enhance_whole(enhancer: Enhancer, frame: Frame) -> Frame:
    """As PyTorch saw it. A plain call would leave out any bars or a dome's corners."""
    view = enhancer.view(frame, lambda planes: Borders.none(planes.size))
    return enhancer.finish(enhancer.estimate(view), view, frame, None)


def require_floor(role: str, scores: Scores, options: ExportOptions) -> None:
    """Raise `FidelityError`, listing the remedies, unless a model's `scores` hold the floor."""
    floor, precision = options.floor, options.precision_of(role)
    margin = floor.margin(scores)
    if margin >= 0:
        return
    name, remedies = f"The {precision.upper()} model", []
    if role == "original":
        name = "Even the unaltered float model"
        if Floor().margin(scores) < 0:
            remedies.append(
                "remove randomness, and `if` on pixel values, from the network: "
                "an exported model is one fixed computation"
            )
    else:
        if options.precision != "auto":
            remedies.append("--precision auto ships the cheapest model that holds the floor")
        if precision == "int8" and options.calibration is None:
            remedies.append("--calibration fits the ranges to footage of your own water")
        remedies.append("--precision fp32 ships the unaltered network")
    if (reachable := math.floor(floor.mean + margin)) > 0:
        remedies.append(f"--min-psnr {reachable} accepts a loss of this size")
    raise FidelityError(
        f"{name} reaches {scores.describe()} against PyTorch; "
        f"the floor is {floor.mean:g} and {floor.worst:g} dB, and {floor.local:.3g} levels. "
        "Nothing was written. Ways out:" + "".join(f"\n  {remedy}" for remedy in remedies)
    )
