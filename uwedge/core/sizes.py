"""Sizes as users write them: WIDTHxHEIGHT."""

from __future__ import annotations

import re
from typing import Sequence, Tuple

from uwedge.core.errors import UwedgeError

Size = Tuple[int, int]
"""(width, height) in pixels."""

SIDES = range(16, 16384 + 1)


def parse_size(value: str | Sequence[int], option: str) -> Size:
    """Check `"1920x1080"` or `(1920, 1080)`. `option` names the value in the error."""
    text = "x".join(map(str, value)) if isinstance(value, (tuple, list)) else str(value)
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7]\s*(\d{1,9})\s*", text)
    if not match or not all(int(side) in SIDES for side in match.groups()):
        raise UwedgeError(
            f"{option} is {value!r}. Give WIDTHxHEIGHT in pixels, such as 1280x720, "
            f"with each side from {SIDES[0]} to {SIDES[-1]}."
        )
    return int(match[1]), int(match[2])


def format_size(size: Sequence[int]) -> str:
    """`(1920, 1080)` as `1920x1080`."""
    return f"{size[0]}x{size[1]}"
