"""Frames, weights and settings small enough to train on in a moment."""

from contextlib import contextmanager

import cv2
import numpy as np
import torch
from torch import nn

from uwedge.training.trainer import train

TINY = {"size": "32x32", "width": 8, "depth": 1, "epochs": 2, "device": "cpu"}


def clear_frame(seed, size=(48, 40)):
    blobs = np.random.default_rng(seed).integers(0, 256, (10, 12, 3), np.uint8)
    return cv2.resize(blobs, size, interpolation=cv2.INTER_CUBIC)


def murky(clear):
    return (clear * (0.5, 0.6, 0.2) + (70, 80, 5)).astype(np.uint8)


def write(path, frame):
    path.parent.mkdir(parents=True, exist_ok=True)
    assert cv2.imwrite(str(path), frame)
    return path


def write_pairs(folder, count=6, raw="raw", reference="ref", first=0):
    for seed in range(first, first + count):
        write(folder / raw / f"{seed:02}.png", murky(clear_frame(seed)))
        write(folder / reference / f"{seed:02}.png", clear_frame(seed))
    return folder


def train_tiny(network, data, out, **options):
    own = {"perceptual_weight": 0} if network == "shallow-uwnet" else {}
    return train(network, data, out, **TINY | own | options)


def stop_after(steps):
    """A `progress` that interrupts the run as Ctrl-C does."""

    @contextmanager
    def progress(label, total):
        done = []

        def advance(text):
            done.append(text)
            if label == "Training" and len(done) == steps:
                raise KeyboardInterrupt

        yield advance

    return progress


def vgg19(batch_norm=False, seed=0):
    """A narrow VGG-19, written from configuration E of Simonyan and Zisserman."""
    torch.manual_seed(seed)
    layers, before = [], 3
    for width in [4, 4, 0, 6, 6, 0, 8, 8, 8, 8, 0, 9, 9, 9, 9, 0, 9, 9, 9, 9, 0]:
        if not width:
            layers.append(nn.MaxPool2d(2))
            continue
        conv = nn.Conv2d(before, width, 3, padding=1)
        nn.init.kaiming_normal_(conv.weight)
        layers += [conv, *([nn.BatchNorm2d(width)] if batch_norm else []), nn.ReLU()]
        before = width
    return nn.ModuleDict({"features": nn.Sequential(*layers), "classifier": nn.Linear(9, 2)}).eval()
