"""The object that firmware calls."""

from __future__ import annotations

import os
import threading
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array, Frame, check_frame, size_of
from uwedge.core.sizes import format_size
from uwedge.runtime.backends import (
    Backend,
    choose_engine,
    engine_version,
    has_reduced,
    open_backend,
)
from uwedge.runtime.built_in import find_bundle, name_of
from uwedge.runtime.cache import cache_folder
from uwedge.runtime.contract import FrameEnhancer
from uwedge.runtime.contrast import share_of
from uwedge.runtime.correction import Correction
from uwedge.runtime.curves import to_correction
from uwedge.runtime.fixed import FixedCorrection, FixedEnhancer
from uwedge.runtime.manifest import CURVES, Manifest, Model, read_manifest
from uwedge.runtime.network_correction import UNCHANGED, CurveCorrection, NetworkCorrection
from uwedge.runtime.pixel_format import Color, Matrix, PixelFormat
from uwedge.runtime.probes import read_probes
from uwedge.runtime.selftest import Choice, choose, memo_name
from uwedge.runtime.view import FrameView

if TYPE_CHECKING:
    from uwedge.methods import MethodEnhancer


class Enhancer(FrameEnhancer):
    """Runs a bundle on frames of any size. Safe to call from several threads, and picklable.

    A frame at the network's size gets the network's own output. Any other keeps its own detail and
    gets the effect that the network has on a resized copy. A student, such as the built-in model,
    predicts a correction from a thumbnail, and frames of every size get that.

    Args:
        bundle: The folder that `uwedge export` wrote. Default: the built-in model.
        color: The layout of frames, in and out: `bgr`, `rgb`, `gray`, `nv12` or `i420`.
        matrix: Of `nv12` and `i420`: `bt601`, as OpenCV assumes, or `bt709`.
        full_range: Whether their luma runs from 0 to 255, not from 16 to 235.
        strength: How much of the effect frames get, 0 to 1.
        threads: The most threads to use. OpenCV's limit, which is process-wide, is lowered to it.
        backend: `onnxruntime` previews a jetson bundle. Others run only on their own engine.
        device: The engine's name for a device, such as OpenVINO's `GPU`.
        model: A role, such as `quantized` or `original`, to run that model as stored. By default a
            self-test picks the fastest model that gives the right picture on this device.

    Example:
        >>> with Enhancer("ganrs-jetson", threads=2) as enhancer:
        ...     clear = enhancer(frame)
    """

    corrections = (NetworkCorrection, CurveCorrection, FixedCorrection)
    bundle: Path
    manifest: Manifest
    engine: str
    choice: Choice
    """The model that runs, the self-test's trials, and the reason for any fallback."""

    def __init__(
        self,
        bundle: str | os.PathLike[str] | None = None,
        *,
        color: Color = "bgr",
        matrix: Matrix = "bt601",
        full_range: bool = False,
        strength: float = 1.0,
        threads: int | None = None,
        backend: str | None = None,
        device: str | None = None,
        model: str | None = None,
    ) -> None:
        pixels = PixelFormat(color, matrix, full_range)
        super().__init__(pixels, strength, threads, backend=backend, device=device, model=model)
        self.bundle = find_bundle(bundle, backend)
        self.manifest = read_manifest(self.bundle)
        self.input_size, self.scale = self.manifest.size, self.manifest.scale
        self.engine = choose_engine(self.manifest.engine, backend)
        self._lock = threading.Lock()
        self.choice, self._backend = self._open(model, threads, device)

    @staticmethod
    def method(name: str, **options: Any) -> MethodEnhancer:
        """An enhancer that needs no network: `frs`, `homomorphic`, `gray-world` or `clahe`.

        `options` are `color`, `matrix`, `full_range`, `strength` and `threads`, and parameters that
        fix what the method would otherwise find, such as `k` and `R` of `frs`.
        """
        from uwedge.methods import MethodEnhancer

        return MethodEnhancer(name, **options)

    @staticmethod
    def fixed(
        correction: FixedCorrection | str | os.PathLike[str], **options: Any
    ) -> FixedEnhancer:
        """An enhancer that gives every frame one correction, such as `--save-correction` wrote.

        `options` are `color`, `matrix`, `full_range`, `strength` and `threads`.
        """
        return FixedEnhancer(correction, **options)

    @property
    def name(self) -> str:
        return name_of(self.bundle)

    def run_network(self, frame: Frame) -> Array:
        """The model alone, with no fade, on a BGR frame of the network's size.

        It returns what `manifest.output` names: a picture, or the raw numbers of curves.
        """
        check_frame(frame)
        if size_of(frame) != self.manifest.size:
            raise UwedgeError(
                f"Got a {format_size(size_of(frame))} frame; the network takes "
                f"{format_size(self.manifest.size)}. Call the Enhancer itself for other sizes."
            )
        with self._lock:
            self._check_open()
            return self._backend(np.ascontiguousarray(frame))

    def close(self) -> None:
        with self._lock:
            super().close()
            self._backend.close()

    def __repr__(self) -> str:
        return f"<Enhancer {self.bundle}: {self.choice.role} model on {self.engine}>"

    @property
    def _source(self) -> str:
        return str(self.bundle)

    @property
    def _model(self) -> object:
        files, weight = sorted(self.manifest.files.items()), self.manifest.detail_weight
        return files if weight == 1 else (files, weight)

    def _estimate(self, view: FrameView, previous: Correction | None) -> Correction:
        small = view.small(self.manifest.size)
        share = share_of(small)
        if not share:
            return UNCHANGED
        if self.manifest.output == CURVES:
            return to_correction(self.run_network(small), share)
        enhanced = self.run_network(small)
        return NetworkCorrection.of(view, enhanced, share, self.scale, self.manifest.detail_weight)

    def _open(
        self, role: str | None, threads: int | None, device: str | None
    ) -> tuple[Choice, Backend]:
        manifest = self.manifest
        version = engine_version(self.engine)
        cache = None if role else cache_folder(manifest)
        if manifest.output == CURVES:
            threads = 1  # Waking a second thread takes longer than its share of so small a model.

        def opener(model: Model, reduced: bool) -> Backend:
            path = self.bundle / model.files[0]
            return open_backend(
                self.engine, path, threads=threads, device=device, reduced=reduced, cache=cache
            )

        if role:
            return Choice(role), opener(manifest.model(role), False)
        reduced = manifest.precision != "fp32" and has_reduced(self.engine, device)
        memo = cache and cache / memo_name(self.engine, version, device, threads, reduced)
        return choose(manifest, read_probes(self.bundle, manifest.probes), opener, reduced, memo)
