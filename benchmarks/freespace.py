"""The ICA vision model: its bases, the open water that it finds, and its speed.

python -m benchmarks.freespace [--data DIR] [--scenes N] [--overlays DIR] [--only PART]
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import stats

from benchmarks.report import table
from benchmarks.setup import ROOT, positive
from benchmarks.timing import time_interleaved
from tests.support.data import resize
from tests.support.freespace_measures import (
    fit_gabor,
    gaussianity,
    layer_inputs,
    natural_patches,
    score,
)
from tests.support.freespace_scenes import OBSTACLE, WATER, labelled, simulated
from tests.support.freespace_spoiled import BLINDING, IMPAIRING, spoil
from uwedge.core.frames import Array, Frame, size_of
from uwedge.methods.ica import FreeSpaceDetector, IcaModel, layers, masks

FIRST_HELD_OUT = 50_000
"""The detector's thresholds were set on the scenes of lower seeds."""


def separation(scenes: Iterable[tuple[Frame, Array]]) -> list[float]:
    """Per layer, the chance that an obstacle's cell responds more than a cell of water."""
    detector, maps, kinds = FreeSpaceDetector(), [], []
    for frame, labels in scenes:
        activations = detector(frame).activations
        maps.append(activations.reshape(len(activations), -1))
        kinds.append(masks.resize_nearest(labels, size_of(activations[0])).ravel())
    cells, kind = np.hstack(maps), np.concatenate(kinds)
    solid, water = cells[:, kind == OBSTACLE], cells[:, kind == WATER]
    return list(stats.mannwhitneyu(solid, water, axis=1)[0] / solid.shape[1] / water.shape[1])


def _spoiled_row(name: str, real: list[tuple[Frame, Array]]) -> dict[str, object]:
    rng, detector = np.random.default_rng(0), FreeSpaceDetector()
    results = [(detector(spoil(frame, name, rng)), labels == OBSTACLE) for frame, labels in real]
    statuses = [found.status for found, _ in results]
    unsafe, solid = np.sum([((f.safe & solid).sum(), solid.sum()) for f, solid in results], axis=0)
    counts = {status: statuses.count(status) for status in ("unknown", "blocked", "open")}
    return {"real frames, spoiled": name, **counts, "obstacle called safe": f"{unsafe / solid:.1%}"}


def speeds(frame: Frame, rounds: int) -> dict[str, float]:
    """Milliseconds for a 512x512 frame. The baseline is three products into ready arrays."""
    detector = FreeSpaceDetector()
    model, large = detector.model, resize(frame, (1920, 1080))
    white = layers.prewhiten(layers.to_grey(frame))
    inputs = layer_inputs(model, np.concatenate(layers.cell_patches(white))[: 64 * 64])
    first = model.first_input(white)
    out = np.empty_like(inputs[1])
    jobs = {
        "bare matrix products": lambda: [
            np.matmul(*pair, out=out) for pair in zip(model.filters, inputs, strict=True)
        ],
        "three layers": lambda: model.activations(first),
        "three layers, from a BGR frame": lambda: model.activations(
            model.first_input(layers.prewhiten(layers.to_grey(frame)))
        ),
        "whole detector": lambda: detector(frame),
        "whole detector, 1920x1080": lambda: detector(large),
    }
    return time_interleaved(jobs, rounds)


def _speed_table() -> str:
    times = speeds(next(simulated(range(3, 4)))[0], rounds=7)
    bare = times["bare matrix products"]
    return table(
        {"job": name, "ms": f"{ms:.2f}", "FPS": f"{1000 / ms:.0f}", "ratio": f"{ms / bare:.2f}"}
        for name, ms in times.items()
    )


def _model_tables(real: Array) -> list[str]:
    model = IcaModel.load()
    explained, area, _ = np.transpose([fit_gabor(row.reshape(16, 16)) for row in model.bases(0)])
    gabors = {
        "median variance explained": f"{np.median(explained):.0%}",
        "bases above 80%": f"{(explained > 0.8).sum()} of {len(explained)}",
        "median envelope": f"{np.median(area):.0%} of the patch",
    }
    rows = [
        {"patches": name, "input of layer": layer}
        | {key: f"{value:.3f}" for key, value in gaussianity(inputs).items()}
        for name, patches in (("photographs", natural_patches(2500)), ("under water", real))
        for layer, inputs in enumerate(layer_inputs(model, patches), start=1)
    ]
    return [table([gabors]), table(rows)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--data", type=Path, default=ROOT.parent / "shared", help="test images")
    add("--scenes", type=positive, default=1000, help="simulated scenes")
    add("--overlays", type=Path, help="a folder for the real frames' overlays")
    add("--only", choices=("speed", "quality"))
    arguments = parser.parse_args()
    cv2.setNumThreads(2)

    if arguments.only != "quality":
        print(_speed_table())
    if arguments.only == "speed":
        return
    real = list(labelled(arguments.data / "images"))
    whites = (layers.prewhiten(layers.to_grey(frame))[3:-3, 3:-3] for frame, _ in real)
    tiles = (sliding_window_view(white, (16, 16))[::16, ::16] for white in whites)
    inner = np.concatenate([each.reshape(-1, 256) for each in tiles])
    scores = {
        "simulated": score(simulated(range(FIRST_HELD_OUT, FIRST_HELD_OUT + arguments.scenes))),
        "real": score(real, arguments.overlays),
    }
    rows = [
        {
            "scenes": f"{each.frames} {name}",
            "water found": f"{each.water_found:.2%}",
            "water unknown": f"{each.water_unknown:.1%}",
            "obstacle called safe": f"{each.obstacle_safe:.2%}",
            "obstacle called water": f"{each.obstacle_water:.1%}",
            "unknown frames": each.unknown,
            "centres on an obstacle": each.centres_on_obstacles,
        }
        for name, each in scores.items()
    ]
    sets = {"simulated": simulated(range(FIRST_HELD_OUT, FIRST_HELD_OUT + 50)), "real": real}
    chances = [
        {"obstacle above water": name}
        | {f"layer {layer}": f"{chance:.2f}" for layer, chance in enumerate(separation(scenes), 1)}
        for name, scenes in sets.items()
    ]
    spoiled = [_spoiled_row(name, real) for name in BLINDING | IMPAIRING]
    print("", *_model_tables(inner), *map(table, (rows, chances, spoiled)), sep="\n\n")


if __name__ == "__main__":
    main()
