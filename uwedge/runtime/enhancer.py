"""The object that firmware calls."""

from __future__ import annotations

import os
import threading
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Callable, Literal

import cv2
import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame, check_frame, size_of
from uwedge.core.sizes import Size, format_size
from uwedge.runtime.apply import Applier
from uwedge.runtime.backends import (
    Backend,
    choose_engine,
    engine_version,
    has_reduced,
    open_backend,
)
from uwedge.runtime.built_in import find_bundle, name_of
from uwedge.runtime.cache import cache_folder
from uwedge.runtime.contrast import strength
from uwedge.runtime.correction import Correction, estimate
from uwedge.runtime.downscale import downscale
from uwedge.runtime.manifest import Manifest, Model, read_manifest
from uwedge.runtime.probes import read_probes
from uwedge.runtime.protocol import check_options, limit_threads, make_fingerprint
from uwedge.runtime.selftest import Choice, choose, memo_name

if TYPE_CHECKING:
    from uwedge.methods import MethodEnhancer


class Enhancer:
    """Runs a bundle on frames of any size. Safe to call from several threads, and picklable.

    Args:
        bundle: The folder that `uwedge export` wrote. Default: the built-in model.
        color: The channel order of frames, in and out.
        threads: The most threads to use. OpenCV's limit, which is process-wide, is lowered to it.
        backend: `onnxruntime` previews a jetson bundle. Others run only on their own engine.
        device: The engine's name for a device, such as OpenVINO's `GPU`.
        model: A role, such as `quantized` or `original`, to run that model as stored. By default a
            self-test picks the fastest model that gives the right picture on this device.

    Example:
        >>> with Enhancer("ganrs-jetson", threads=2) as enhancer:
        ...     clear = enhancer(frame)
    """

    bundle: Path
    manifest: Manifest
    engine: str
    choice: Choice
    """The model that runs, the self-test's trials, and the reason for any fallback."""

    def __init__(
        self,
        bundle: str | os.PathLike[str] | None = None,
        *,
        color: Literal["bgr", "rgb"] = "bgr",
        threads: int | None = None,
        backend: str | None = None,
        device: str | None = None,
        model: str | None = None,
    ) -> None:
        check_options(color, threads)
        self.bundle = find_bundle(bundle, backend)
        self.manifest = read_manifest(self.bundle)
        self.engine = choose_engine(self.manifest.engine, backend)
        self._reopen = partial(
            type(self), color=color, threads=threads, backend=backend, device=device, model=model
        )
        self.color = color
        self._lock = threading.Lock()
        self._closed = False
        self.choice, self._backend = self._open(model, threads, device)
        self._applier = Applier(limit_threads(threads))

    @staticmethod
    def method(
        name: str,
        *,
        color: Literal["bgr", "rgb"] = "bgr",
        threads: int | None = None,
        **parameters: float | None,
    ) -> MethodEnhancer:
        """An enhancer that needs no network: `frs`, `homomorphic`, `gray-world` or `clahe`.

        `parameters` fix what the method would otherwise find, such as `k` and `R` of `frs`.
        """
        from uwedge.methods import MethodEnhancer

        return MethodEnhancer(name, color=color, threads=threads, **parameters)

    @property
    def name(self) -> str:
        """What tables and logs call it."""
        return name_of(self.bundle)

    @property
    def fingerprint(self) -> str | None:
        """Text that changes when the results would. None in a subclass, which may alter them."""
        if type(self) is not Enhancer:
            return None
        return make_fingerprint(sorted(self.manifest.files.items()), self._reopen.keywords)

    def __call__(self, frame: Frame) -> Frame:
        """Enhance an HxWx3 uint8 frame into a new array, `manifest.scale` times as wide and high.

        A frame at the network's size gets the network's own output. Any other keeps its own
        detail and gets the effect that the network has on a resized copy.
        """
        check_frame(frame)
        frame = np.ascontiguousarray(frame)
        if size_of(frame) == self.manifest.size:
            return self._enhance(frame)
        return self.apply(self.estimate(frame), frame)

    def estimate(self, frame: Frame) -> Correction:
        """Run the network on a resized copy of `frame`; the first half of a call."""
        check_frame(frame)
        small = downscale(frame, self.manifest.size)
        enhanced = self._enhance(small)
        if self.manifest.scale > 1:
            size = self._useful_size(size_of(frame))
            small = cv2.resize(small, size, interpolation=cv2.INTER_CUBIC)
            enhanced = cv2.resize(enhanced, size, interpolation=cv2.INTER_AREA)
        return estimate(small, enhanced)

    def apply(self, correction: Correction, frame: Frame) -> Frame:
        """Apply a correction to its own frame or a similar one; the second half of a call."""
        check_frame(frame)
        self._check_open()
        return self._applier.apply(correction, self._enlarge(frame))

    def run_network(self, frame: Frame) -> Frame:
        """The model alone, with no fade, on a BGR frame of the network's size."""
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
        """Release the engine and the threads. Closing twice is harmless."""
        with self._lock:
            self._closed = True
            self._backend.close()
        self._applier.close()

    def __enter__(self) -> Enhancer:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Callable[..., Enhancer], tuple[str]]:
        """Engines cannot be pickled, so a copy opens the same folder again."""
        return self._reopen, (str(self.bundle),)

    def __repr__(self) -> str:
        return f"<Enhancer {self.bundle}: {self.choice.role} model on {self.engine}>"

    def _open(
        self, role: str | None, threads: int | None, device: str | None
    ) -> tuple[Choice, Backend]:
        manifest = self.manifest
        version = engine_version(self.engine)
        cache = None if role else cache_folder(manifest)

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

    def _enhance(self, small: Frame) -> Frame:
        """The network's output in the user's channel order, faded if `small` is featureless."""
        share = strength(small)
        if share == 0:
            self._check_open()
            return self._enlarge(small).copy()
        enhanced = self._reorder(self.run_network(self._reorder(small)))
        if share < 1:
            return cv2.addWeighted(enhanced, share, self._enlarge(small), 1 - share, 0)
        return enhanced

    def _reorder(self, frame: Frame) -> Frame:
        return cv2.cvtColor(frame, cv2.COLOR_RGB2BGR) if self.color == "rgb" else frame

    def _enlarge(self, frame: Frame) -> Frame:
        scale = self.manifest.scale
        if scale == 1:
            return frame
        return cv2.resize(frame, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)

    def _useful_size(self, frame: Size) -> Size:
        """How much of an enlarging network's output to keep.

        The larger the frame, the more of the detail that the network invents is really there
        already, and would be counted twice.
        """
        scale = self.manifest.scale
        width, height = (
            round(side * min(max(scale * side / have, 1), scale))
            for side, have in zip(self.manifest.size, frame)
        )
        return width, height

    def _check_open(self) -> None:
        if self._closed:
            raise UwedgeError("This Enhancer is closed. Make a new one from the bundle.")
