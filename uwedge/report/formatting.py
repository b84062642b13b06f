"""Formatting numbers, names and notes for a page."""

from __future__ import annotations

from dataclasses import dataclass

_ENGINES = {"tensorrt": "TensorRT", "openvino": "OpenVINO", "litert": "LiteRT"}


@dataclass(frozen=True)
class Note:
    """Something that a reader must know before trusting the verdict."""

    title: str
    text: str
    caution: bool = False
    """It is particular to this result, and not true of every page."""
    command: str = ""
    """What to run in order to find out."""


def decibels(value: float) -> str:
    """`39.2`, without the unit."""
    return f"{value:.1f}"


def times(ratio: float) -> str:
    """A ratio, to two or three digits."""
    return f"{_digits(ratio)}\N{MULTIPLICATION SIGN}"


def ms(milliseconds: float) -> str:
    """A time, to two or three digits."""
    return f"{_digits(milliseconds)}\N{NO-BREAK SPACE}ms"


def file_size(count: int) -> str:
    """Bytes in kB or MB."""
    value, unit = (count / 1e6, "MB") if count >= 1e6 else (count / 1e3, "kB")
    return f"{_digits(value)}\N{NO-BREAK SPACE}{unit}"


def engine(name: str) -> str:
    """An engine as its makers spell it."""
    return _ENGINES.get(name, name)


def split_label(label: str) -> tuple[str, str]:
    """A column's heading, such as `PSNR RGB, dB`, as a name and a unit to put after a figure."""
    name, _, unit = label.partition(", ")
    return name, f" {unit}" if unit else ""


def count(number: int, noun: str) -> str:
    """`1 frame`, `1,200 frames`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _digits(value: float) -> str:
    return (
        f"{value:,.0f}" if value >= 9.95 else f"{value:.1f}" if value >= 0.995 else f"{value:.2g}"
    )
