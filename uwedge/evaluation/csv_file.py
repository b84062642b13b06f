"""The per-image CSV: a row for each image and enhancer, written as scoring goes."""

from __future__ import annotations

import csv
import re
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, Iterator, Mapping

from uwedge.core.files import atomic_write
from uwedge.evaluation.scoring import ScoredItem

_ENCODING = "utf-8-sig"  # Without the byte order mark, Excel reads names in the local code page.
_START = '"file","frame","seconds","reference","contender"'.encode(_ENCODING)
# The words that a spreadsheet accepts inside a number, a date, a time or a truth value.
_NOT_TEXT = re.compile(
    "e|t|z|[ap]m?|true|false|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    "|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?",
    re.IGNORECASE,
)


@contextmanager
def open_csv(path: Path, headings: Mapping[str, str]) -> Iterator[Callable[[ScoredItem], None]]:
    """Yield a function that writes one item's rows. The file appears only when all are written."""
    with atomic_write(path) as partial, partial.open(
        "w", encoding=_ENCODING, errors="backslashreplace", newline=""
    ) as file:
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["file", "frame", "seconds", "reference", "contender", *headings.values()])

        def write(scored: ScoredItem) -> None:
            item = scored.item
            start = [
                as_text(item.file),
                item.number,
                _rounded(item.seconds),
                as_text(item.reference_file),
            ]
            for name, measurement in scored.measurements.items():
                values = (_rounded(measurement.values.get(key)) for key in headings)
                writer.writerow([*start, as_text(name), *values])

        yield write


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 6)


def as_text(name: str) -> str:
    """`name`, after an apostrophe if a spreadsheet would take it for a formula, number or date."""
    formula = (
        name.lstrip().startswith(tuple("=+-@'#\uff1d\uff0b\uff0d\uff20")) or name[:1].isspace()
    )
    value = all(map(_NOT_TEXT.fullmatch, re.findall(r"[^\W\d]+", name)))
    return f"'{name}" if name and (formula or value) else name


def is_results_csv(path: Path) -> bool:
    """Whether `open_csv` made this file. False once a spreadsheet has saved it again."""
    with path.open("rb") as file:
        return file.read(len(_START)) == _START
