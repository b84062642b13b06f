"""What a run has measured so far, and the files that show it."""

import csv
import io
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from uwedge.images import ImageData, write_image
from uwedge.training.charts import draw_curves
from uwedge.training.saving import write_atomically

Row = dict[str, float]


@dataclass
class Record:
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
            write_image(folder / "curves.png", ImageData(draw_curves(curves, epochs)))
