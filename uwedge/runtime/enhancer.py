"""The object that firmware calls."""

from __future__ import annotations

import os
import threading
from functools import partial
from pathlib import Path
from typing import Callable, Literal

import cv2
import numpy as np

from uwedge.errors import UwedgeError
from uwedge.runtime.backends import engine_version, has_reduced, open_backend
from uwedge.runtime.backends.base import Backend
from uwedge.runtime.cache import cache_folder
from uwedge.runtime.contrast import strength
from uwedge.runtime.frames import Frame, check_frame, size_of
from uwedge.runtime.manifest import Model, read_manifest
from uwedge.runtime.probes import read_probes
from uwedge.runtime.selftest import Choice, choose, memo_name


class Enhancer:
    """Runs a bundle on frames of any size."""

    def __init__(
        self,
        bundle: str | os.PathLike[str],
        *,
        color: Literal["bgr", "rgb"] = "bgr",
        threads: int | None = None,
        backend: str | None = None,
        device: str | None = None,
        model: str | None = None,
    ) -> None:
        self.bundle = Path(bundle).absolute()
        self.manifest = manifest = read_manifest(self.bundle)
        self.engine = backend or manifest.engine
        self._rgb = color == "rgb"
        self._lock = threading.Lock()
        version = engine_version(self.engine)
        cache = None if model else cache_folder(manifest)

        def opener(chosen: Model, reduced: bool) -> Backend:
            path = self.bundle / chosen.files[0]
            return open_backend(
                self.engine, path, threads=threads, device=device, reduced=reduced, cache=cache
            )

        if model:
            self.choice, self._backend = Choice(model), opener(manifest.model(model), False)
        else:
            reduced = manifest.precision != "fp32" and has_reduced(self.engine, device)
            memo = cache and cache / memo_name(self.engine, version, device, threads)
            probes = read_probes(self.bundle, manifest.probes)
            self.choice, self._backend = choose(manifest, probes, opener, reduced, memo)

    def run_network(self, frame: Frame) -> Frame:
        with self._lock:
            return self._backend(frame)

    def __call__(self, frame: Frame) -> Frame:
        check_frame(frame)
        frame = np.ascontiguousarray(frame)
        if size_of(frame) == self.manifest.size:
            return self.run_network(frame)
        small = cv2.resize(frame, self.manifest.size, interpolation=cv2.INTER_AREA)
        scale = self.manifest.scale
        return cv2.resize(self.run_network(small), (frame.shape[1] * scale, frame.shape[0] * scale))

    def close(self) -> None:
        self._backend.close()

    def __enter__(self) -> Enhancer:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
