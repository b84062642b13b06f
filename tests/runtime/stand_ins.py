"""Bundles whose models are Python functions, and frames to give them."""

import cv2
import numpy as np

from uwedge.core.psnr import psnr
from uwedge.runtime.manifest import Fidelity, Manifest, Model, hash_files, write_manifest
from uwedge.runtime.probes import write_probes

SIZE = (64, 48)
MIX = np.array([[1.2, -0.2, 0.0, -10], [0.1, 1.3, 0.0, -30], [-0.4, 0.6, 1.1, 5]])


def scene(size=SIZE, seed=0):
    """Structure at every scale down to single pixels, in mid-tones."""
    rng = np.random.default_rng(seed)
    layers = (rng.normal(0, 11, (side, side, 3)) for side in (5, 12, 30))
    coarse = sum(cv2.resize(layer, size, interpolation=cv2.INTER_CUBIC) for layer in layers)
    return (120 + coarse + rng.normal(0, 5, coarse.shape)).clip(0, 255).astype(np.uint8)


def recolour(frame):
    return cv2.transform(frame, MIX)


def stretch(frame):
    """What a network that normalises each image does."""
    normal = (frame - frame.mean((0, 1))) / (frame.std((0, 1)) + 1e-3)
    return (128 + 50 * normal).clip(0, 255).astype(np.uint8)


def write_bundle(folder, network=recolour, macs=None, **fields):
    """A bundle with a model for each role in `macs`, all exact at export."""
    folder.mkdir()
    pairs = [(frame, network(frame)) for frame in (scene(seed=1), scene(seed=2))]
    probes = write_probes(folder, pairs)
    models = []
    for role, count in (macs or {"original": 100}).items():
        (folder / role).write_text(role)
        share, precision = (1.0, "int8") if role == "quantized" else (0.0, "fp32")
        scores = tuple(psnr(network(frame), expected) for frame, expected in pairs)
        models.append(
            Model(role, (role,), precision, 9, count, share, 8, Fidelity(50, 40), (), scores)
        )
    names = [path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()]
    defaults = {
        "uwedge_version": "0.1.0",
        "target": "cpu",
        "engine": "onnxruntime",
        "network": "Stand-in",
        "source_sha256": "0" * 64,
        "conventions": {"input_range": [0, 1]},
        "size": SIZE,
        "scale": 1,
        "frame": (1920, 1080),
        "precision": "auto",
        "calibration": "built-in",
        "floor": Fidelity(38, 32),
        "models": tuple(models),
        "files": hash_files(folder, names),
        "probes": probes,
    }
    write_manifest(folder, Manifest(**{**defaults, **fields}))
    return folder


class Engine:
    """Stands in for every back end. `networks` maps a role or (role, reduced) to a function."""

    def __init__(self, monkeypatch):
        self.networks, self.default = {}, recolour
        self.reduced, self.version = False, "1"
        self.opened, self.live, self.options = [], 0, None
        monkeypatch.setattr("uwedge.runtime.enhancer.open_backend", self.open)
        monkeypatch.setattr("uwedge.runtime.enhancer.has_reduced", lambda *_: self.reduced)
        monkeypatch.setattr("uwedge.runtime.enhancer.engine_version", lambda _: self.version)

    def open(self, engine, path, *, reduced, **options):
        key = (path.name, reduced)
        self.opened.append(key)
        self.options = options
        self.live += 1
        return _Backend(self, self.networks.get(key, self.networks.get(path.name, self.default)))


class _Backend:
    def __init__(self, engine, network):
        self.engine, self.network = engine, network

    def __call__(self, frame):
        assert frame.flags.c_contiguous and frame.shape == (*SIZE[::-1], 3)
        return self.network(frame)

    def close(self):
        self.engine.live -= self.network is not None
        self.network = None
