"""The losses and scores of a run so far, written as CSV files and as curves."""

import csv
import io
import math
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from uwedge.training.saving import write_atomically

Row = dict[str, float]

_COLUMNS = 3
_PANEL_INCHES = (4.2, 2.5)


@dataclass
class TrainingHistory:
    """Plain values only, so that `asdict` gives what a saved state may hold.

    Attributes:
        losses: means over equal spans of steps, each with the "epoch" at which its span ends.
        pending: the losses of each step in the unfinished span.
        scores: the held-out scores after each "epoch".
    """

    losses: list[Row] = field(default_factory=list)
    pending: list[Row] = field(default_factory=list)
    scores: list[Row] = field(default_factory=list)

    def close_span(self, epoch: float) -> None:
        """Turn the pending steps into one point of each curve."""
        means = {name: np.mean([row[name] for row in self.pending]) for name in self.pending[0]}
        self.losses.append({"epoch": epoch} | {name: float(means[name]) for name in means})
        self.pending.clear()

    def write(self, folder: Path, epochs: int) -> None:
        """Write losses.csv, scores.csv and curves.png."""
        curves = {}
        for file, rows in (("losses.csv", self.losses), ("scores.csv", self.scores)):
            if rows:
                text = io.StringIO()
                table = csv.writer(text)
                table.writerows([rows[0], *((f"{v:.6g}" for v in row.values()) for row in rows)])
                write_atomically(text.getvalue().encode(), folder / file)
                for name in list(rows[0])[1:]:
                    curves[name] = [(row["epoch"], row[name]) for row in rows]
        if curves:
            write_atomically(_plot(curves, epochs), folder / "curves.png")


def _plot(curves: dict[str, list[tuple[float, float]]], epochs: int) -> bytes:
    """A PNG with one panel for each curve of (epoch, value) points, over the whole run."""
    columns = min(_COLUMNS, len(curves))
    rows = math.ceil(len(curves) / columns)
    # Not pyplot, which would keep the figure and choose a window system.
    figure = Figure((columns * _PANEL_INCHES[0], rows * _PANEL_INCHES[1]))
    # Fixed margins and few ticks keep drawing fast: every save draws the curves.
    figure.subplots_adjust(0.2 / columns, 0.2 / rows, 0.98, 1 - 0.13 / rows, wspace=0.3, hspace=0.6)
    for number, (name, points) in enumerate(curves.items(), 1):
        times, values = zip(*points, strict=True)
        axes = figure.add_subplot(rows, columns, number, xlim=(0, epochs), xlabel="epoch")
        axes.set_title(f"{name}: {values[-1]:.4g}")
        axes.plot(times, values, marker="o", markevery=[-1], clip_on=False)
        axes.locator_params(nbins=3)
        axes.grid(alpha=0.3)
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=100)
    return png.getvalue()
