"""How files/ was written. It runs only with commit 51e93ae first on the PYTHONPATH.

A failing test is no reason to run it again: users hold such files, and cannot write them anew.
"""

import json
import os
import runpy
import shutil
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import cv2
import numpy as np
import torch
from stored import BOARDS, FILES, RUN, backend_for, image

from uwedge import Enhancer, export_bundle
from uwedge.methods.ica import FreeSpaceDetector, IcaModel, fit_model
from uwedge.training.distill import distill
from uwedge.training.trainer import train


def save(name, frame):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    assert cv2.imwrite(f"{name}.png", frame)


def blobs(seed, size, cell):
    shape = (size[1] // cell, size[0] // cell, 3)
    coarse = np.random.default_rng(seed).integers(50, 200, shape, np.uint8)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def write_bundles(network):
    torch.save({"generator": network.state_dict()}, "net.pt")
    for target, board in BOARDS.items():
        result = export_bundle(recipe="recipe.toml", board=board, out=f"bundles/{target}")
        for name in result.manifest.extras:  # Loading reads none of them.
            (result.bundle / name).unlink()
        (result.bundle / "installer").rmdir()
        for model in result.manifest.models:
            with Enhancer(result.bundle, backend=backend_for(target), model=model.role) as enhancer:
                save(f"expected/{target}-{model.role}", enhancer(image("frame")))


def write_student(network, scratch):
    distill(network, input_range=(-1, 1), size="48x32", minutes=0.6, out="student.pt")
    result = export_bundle("student.pt", target="cpu", precision="fp32", out=scratch / "student")
    with Enhancer(result.bundle) as enhancer:
        save("expected/student", enhancer(image("frame")))
    Path("expected/teacher.json").write_text(json.dumps(vars(result.manifest.teacher)))


def write_ica_model(scratch):
    fitted = IcaModel.load(fit_model(None, scratch / "ica.npz", patches=6000).model)

    def rounded(arrays):  # With 8 bits of precision, the file compresses to under half.
        return tuple(torch.tensor(array).bfloat16().float().numpy() for array in arrays)

    IcaModel(rounded(fitted.filters), rounded(fitted.tables)).save("ica.npz")
    scene = np.full((160, 192, 3), (150, 130, 40), np.uint8)
    squares = np.random.default_rng(0).integers(40, 220, (16, 48, 1), np.uint8)
    scene[96:] = squares.repeat(4, 0).repeat(4, 1)
    save("seabed", scene)
    found = FreeSpaceDetector("ica.npz")(scene)
    assert found.status == "open"
    np.savez_compressed("expected/ica.npz", safe=found.safe, activations=found.activations)


@contextmanager
def stop_in_second_epoch(label, total):
    def advance(text):
        if label == "Training" and text.startswith("epoch 2"):
            raise KeyboardInterrupt

    yield advance


def write_run(scratch):
    for seed in range(5):
        clear = blobs(seed, (32, 32), 8)
        save(f"pairs/ref/{seed}", clear)
        save(f"pairs/raw/{seed}", (clear * (0.5, 0.6, 0.2) + (70, 80, 5)).astype(np.uint8))
    name = "shallow-uwnet"
    with suppress(KeyboardInterrupt):
        train(name, "pairs", f"runs/{name}.pt", progress=stop_in_second_epoch, **RUN)
    shutil.copytree("runs", scratch / "runs")
    trained = train(name, "pairs", scratch / "runs" / f"{name}.pt", **RUN)
    assert 2 * trained.resumed_at == trained.steps
    shutil.copy(trained.out, "expected")
    Path(f"expected/{name}.json").write_text(json.dumps(trained.losses))


if __name__ == "__main__":
    os.chdir(FILES)  # Relative paths keep this computer's own out of the files.
    torch.manual_seed(0)
    net = runpy.run_path("net.py")["Net"](12)
    save("frame", blobs(9, (48, 32), 4))
    with tempfile.TemporaryDirectory() as folder:
        write_bundles(net)
        write_student(net, Path(folder))
        write_ica_model(Path(folder))
        write_run(Path(folder))
