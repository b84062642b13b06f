"""Trains demo.pt, the demo's small network, in under three minutes on one thread.

    python examples/train_demo.py ../shared/images --out examples/demo.pt

It has USUIR's layout at half the width, but is trained on pairs: simulated dives with their clear
scenes, and these sets, each a folder with raw/ and ref/, from their authors' MIT repositories:

- LSUI: Peng, Zhu and Bian, IEEE TIP 2023
- EUVP: Islam, Xia and Sattar, IEEE RA-L 2020
- UFO-120: Islam, Luo and Sattar, RSS 2020
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
import torch

from uwedge.calibration.built_in import random_dive
from uwedge.calibration.camera import GAMMA, develop, record
from uwedge.calibration.scenes import generate_scene
from uwedge.calibration.water import submerge
from uwedge.images import find_images, read_image
from uwedge.networks.architectures.usuir import Usuir
from uwedge.runtime.frames import Frame

WIDTH = 32
BATCH = 6
SIDE = 64
"""The norms see whole scenes at run time, so the network trains on small whole scenes."""


def real_pairs(images: Path) -> Iterator[tuple[Frame, Frame]]:
    """Photographs and their references."""
    for name in ("lsui", "euvp", "ufo120"):
        for raw in find_images(images / name / "raw"):
            yield read_image(raw).frame, read_image(images / name / "ref" / raw.name).frame


def simulated_pairs(count: int, rng: np.random.Generator) -> Iterator[tuple[Frame, Frame]]:
    """Generated scenes under water, and the same scenes in air."""
    for _ in range(count):
        scene = generate_scene(rng, (96, 96))
        murky = record(develop(submerge(scene, random_dive(rng), rng), rng), rng)
        clear = np.clip(scene.radiance / np.quantile(scene.radiance, 0.99), 0, 1) ** (1 / GAMMA)
        yield murky, np.rint(255 * clear).astype(np.uint8)


def to_tensor(frames: tuple[Frame, ...]) -> torch.Tensor:
    """BGR frames as one Nx3xSIDExSIDE RGB tensor in 0..1."""
    small = [cv2.resize(frame, (SIDE, SIDE), interpolation=cv2.INTER_AREA) for frame in frames]
    return torch.from_numpy(np.stack(small)).flip(3).permute(0, 3, 1, 2).contiguous() / 255


def train(raw: torch.Tensor, reference: torch.Tensor, steps: int) -> Usuir:
    """Fit colours, and also gradients, without which the cheapest answer is a blur."""
    network = Usuir(WIDTH)
    for unused in network.mask_net.parameters():  # Only USUIR's own loss needs this half.
        torch.nn.init.zeros_(unused)
    optimizer = torch.optim.AdamW(network.image_net.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=steps)
    for step in range(steps):
        batch = torch.randint(len(raw), (BATCH,))
        flips = [axis for axis in (2, 3) if torch.rand(()) < 0.5]
        error = network(raw[batch].flip(flips)) - reference[batch].flip(flips)
        loss = sum(part.abs().mean() for part in (error, error.diff(dim=2), error.diff(dim=3)))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        if step % 250 == 0:
            print(f"step {step} of {steps}: loss {loss.item():.3f}", flush=True)
    return network


def main() -> None:
    """Train, and save the state dict."""
    parser = argparse.ArgumentParser(description="Train the demo's network.")
    parser.add_argument("images", type=Path, help="the folder of lsui/, euvp/ and ufo120/")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--steps", type=int, default=3600)
    parser.add_argument("--simulated", type=int, default=100, help="pairs to simulate")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    simulated = simulated_pairs(arguments.simulated, np.random.default_rng(0))
    raw, reference = zip(*real_pairs(arguments.images), *simulated, strict=True)
    network = train(to_tensor(raw), to_tensor(reference), arguments.steps)
    torch.save(network.state_dict(), arguments.out)


if __name__ == "__main__":
    main()
