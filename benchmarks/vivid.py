"""Scores each model of a bundle in unseen water, with and without vivid objects.

The discs are drawn here, and not by uwedge's calibration, so that they test what it has not seen.
"""

from collections.abc import Callable, Sequence

import numpy as np

from benchmarks.bundles import Bundle
from benchmarks.cache import Row
from benchmarks.report import decibels, misses
from benchmarks.setup import Setup
from benchmarks.subjects import Subject, holds_floor
from tests.support.data import spread
from uwedge.core.frames import Array, Frame
from uwedge.core.local_error import local_error

UNSEEN_LOCAL = 24
"""The local error in levels that a default export must hold on unlike water."""
COLOURS = {
    "white": (255, 255, 255),
    "yellow": (0, 255, 255),
    "orange": (0, 140, 255),
    "red": (0, 0, 255),
    "green": (0, 255, 0),
    "blue": (255, 0, 0),
    "magenta": (255, 0, 255),
    "cyan": (255, 255, 0),
    "black": (0, 0, 0),
}
"""BGR."""
_ORIGINAL_FRAMES = 2
"""Behind a cheaper model the original gets this many: it is slow, and only rounds differently."""


def with_discs(frame: Frame, index: int) -> tuple[Frame, dict[str, Array]]:
    """A copy with discs a sixteenth of the frame wide, and each one's HxW mask by its colour.

    Even `index`es get one disc, which per-image norms amplify most. Odd ones get every colour.
    """
    rng, (height, width) = np.random.default_rng(index), frame.shape[:2]
    names = list(COLOURS) if index % 2 else [list(COLOURS)[index // 2 % len(COLOURS)]]
    rows, columns = np.ogrid[:height, :width]
    painted, masks = frame.copy(), {}
    for name, cell in zip(names, rng.permutation(16), strict=False):
        y, x = (np.divmod(cell, 4) + rng.uniform(0.25, 0.75, 2)) / 4 * (height, width)
        masks[name] = np.hypot(columns - x, rows - y) <= width / 32
        painted[masks[name]] = COLOURS[name]
    return painted, masks


def worst_local_error(
    enhance: Callable[[Frame], Frame], reference: Callable[[Frame], Frame], frames: Sequence[Frame]
) -> Row:
    """The largest error in `levels` of a disc's or any patch's mean colour, and `where` it is."""
    errors = []
    for index, frame in enumerate(frames):
        painted, masks = with_discs(frame, index)
        found, wanted = enhance(painted), reference(painted)
        errors.append((local_error(found, wanted), f"a patch of frame {index}"))
        for name, mask in masks.items():
            error = np.abs(found[mask].mean(0) - wanted[mask].mean(0)).max()
            errors.append((float(error), f"{name} on frame {index}"))
    levels, where = max(errors)
    return {"levels": levels, "where": where}


def score_models(setup: Setup, subject: Subject, bundle: Bundle) -> Row:
    """The figures of each model of `bundle`, by its role."""
    frames, models = setup.unseen(bundle.manifest.size), bundle.manifest.models
    rows = {}
    for model in models:
        few = model.role == "original" and len(models) > 1
        with bundle.open(setup.threads, model.role) as enhancer:
            bare = spread(frames, _ORIGINAL_FRAMES) if few else frames
            painted = frames[:_ORIGINAL_FRAMES] if few else frames
            rows[model.role] = {
                "precision": model.precision,
                "int8_share": model.int8_share,
                "macs": model.macs,
                "fidelity": subject.fidelity(enhancer, bare),
                "local": worst_local_error(enhancer, subject.reference, painted),
            }
    return rows


def describe_models(row: Row) -> list[dict[str, str]]:
    """One line for each model of one bundle."""
    return [
        {
            "Network": row["network"],
            "Target": row["target"],
            "Calibration": row["calibration"],
            "Model": f"{role}, {model['precision']}",
            "INT8 share": f"{model['int8_share']:.0%}",
            "Multiply-adds": f"{model['macs'] / 1e6:,.0f} M",
            "Frames": str(model["fidelity"]["frames"]),
            "Unseen water, dB": decibels(model["fidelity"]),
            "Local error, levels": f"{model['local']['levels']:.1f} ({model['local']['where']})",
            "Misses": misses(
                {
                    "floor": holds_floor(model["fidelity"]),
                    "local": model["local"]["levels"] <= UNSEEN_LOCAL,
                }
            ),
        }
        for role, model in row["models"].items()
    ]
