"""An evaluation as the papers' tables: a row for each enhancer, and mean ± deviation."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable, Iterator

from uwedge.metrics.rates import Rate
from uwedge.metrics.scores import Evaluation, Measure, Score

_TITLES = {
    "reference": "Closeness",
    "quality": "Quality",
    "index": "Colour, detail",
    "features": "Features",
    "video": "Over time",
}
BEST = "*"


@dataclass(frozen=True)
class Table:
    """Columns of text, each with its heading first. The first names the rows."""

    columns: list[list[str]]

    def fitted(self, width: int) -> Iterator[list[tuple[str, ...]]]:
        """The rows of as few tables as fit `width`, each repeating the names."""
        splits = [self._split(width, most) for most in range(1, len(self.columns))]
        # Of the splits with the fewest tables, the first has the most even widths.
        return (list(zip(*part)) for part in min(splits, key=len))

    def _split(self, width: int, most: int) -> list[list[list[str]]]:
        names, *rest = self.columns
        parts: list[list[list[str]]] = []
        for column in rest:
            wider = [*parts[-1], column] if parts else []
            if 0 < len(wider) <= most + 1 and sum(max(map(len, c)) + 2 for c in wider) - 2 <= width:
                parts[-1] = wider
            else:
                parts.append([names, column])
        return parts


def tables(evaluation: Evaluation) -> Iterator[Table]:
    """One for each group of measures, then the costs and rates."""
    for group, title in _TITLES.items():
        measures = [measure for measure in evaluation.measures if measure.group == group]
        rows = [s for s in evaluation.scores if any(m.key in s.measures for m in measures)]
        if rows:
            names = [title, *(printable(score.name) for score in rows)]
            yield Table([names, *(_column(measure, rows) for measure in measures)])
    rows = [s for s in evaluation.scores if s.parameters is not None or s.milliseconds]
    costs = [[heading, *map(cell, rows)] for heading, cell in _COSTS.items()]
    if costs := [column for column in costs if set(column[1:]) - {"-"}]:
        yield Table([["Cost", *(printable(score.name) for score in rows)], *costs])


def legend(evaluation: Evaluation) -> Iterator[str]:
    """How to read the tables."""
    if len(evaluation.scores) > 1 and evaluation.measures:
        lower = [measure.label for measure in evaluation.measures if not measure.higher_is_better]
        yield f"{BEST} marks the best mean." + (
            f" Lower is better for {', '.join(lower)}." if lower else ""
        )
    if any(measure.key == "fidelity" for measure in evaluation.measures):
        yield "Fidelity is PSNR against the bundle's own float network."
    if baselines := [score.baseline for score in evaluation.scores if score.baseline]:
        own = all(s.baseline in (None, f"{s.name} float") for s in evaluation.scores)
        yield (
            f"Rates are against {'each bundle in float' if own else baselines[0]}. In brackets is "
            "the ratio minus one, which Shallow-UWnet's Table 2 prints."
        )


def printable(text: str) -> str:
    """A name with its control characters spelled out, so that a terminal does not act on them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _column(measure: Measure, scores: list[Score]) -> list[str]:
    found = [score.measures.get(measure.key) for score in scores]
    means = [round(statistic.mean, measure.decimals) for statistic in found if statistic]
    best = (max if measure.higher_is_better else min)(means) if len(set(means)) > 1 else None
    cells = [
        s.text(measure.decimals) + (BEST if round(s.mean, measure.decimals) == best else "")
        if s
        else "-"
        for s in found
    ]
    # Means line up on their last digit.
    indent = max(cell.find(" ") for cell in cells)
    return [measure.label, *(" " * (indent - c.find(" ")) + c if " " in c else c for c in cells)]


def _figure(value: float) -> str:
    return f"{value:.3g}" if value < 99.5 else f"{value:,.0f}"


def _rate(rate: Rate | None) -> str:
    return f"{_figure(rate.ratio)}x ({_figure(round(rate.minus_one, 2))})" if rate else "-"


_COSTS: dict[str, Callable[[Score], str]] = {
    "Precision": lambda score: score.precision or "-",
    "Parameters": lambda score: "-" if score.parameters is None else f"{score.parameters:,}",
    "Time, ms": lambda score: _figure(score.milliseconds) if score.milliseconds else "-",
    "FPS": lambda score: _figure(1000 / score.milliseconds) if score.milliseconds else "-",
    "Compression": lambda score: _rate(score.compression),
    "Speed-up": lambda score: _rate(score.speed_up),
}
