"""Checking option values, which may come from the command line, a recipe or Python."""

from __future__ import annotations

import difflib
import os
from pathlib import Path
from typing import Any, Callable, Mapping, Sequence

from uwedge.core.errors import UwedgeError

Parser = Callable[[Any, str], Any]
"""`parser(value, name)` returns the value converted, or raises an error that calls it `name`."""


def flag(key: str) -> str:
    """An option as the command line spells it."""
    return "--" + key.replace("_", "-")


def parse_options(
    given: Mapping[str, Any], parsers: Mapping[str, Parser], label: Callable[[str], str] = flag
) -> dict[str, Any]:
    """Convert each value that is not None. `label(key)` names an option in an error."""
    parsed = {}
    for key, value in given.items():
        if key not in parsers:
            raise UwedgeError(
                f"{label(key)} is not an option.{_suggest(key, list(parsers))} "
                f"The options are: {', '.join(parsers)}."
            )
        if value is not None:
            parsed[key] = parsers[key](value, label(key))
    return parsed


def invalid_value(value: Any, name: str, accepted: str) -> UwedgeError:
    """The error for an option's `value`, ending in what is `accepted`."""
    return UwedgeError(f"{name} is {value!r:.80}. Give {accepted}")


def of_type(accepted: str, *kinds: type) -> Parser:
    """A parser that takes values of these `kinds`. A bool does not count as an int."""

    def parse(value: Any, name: str) -> Any:
        if not isinstance(value, kinds) or (isinstance(value, bool) and bool not in kinds):
            raise invalid_value(value, name, f"{accepted}.")
        return value

    return parse


def one_of(*words: str) -> Parser:
    """A parser that takes these lower-case `words`, in any case."""

    def parse(value: Any, name: str) -> str:
        if not isinstance(value, str) or value.lower() not in words:
            accepted = f"one of: {', '.join(words)}.{_suggest(str(value), words)}"
            raise invalid_value(value, name, accepted)
        return value.lower()

    return parse


def parse_path(value: Any, name: str) -> Path:
    """A path, with `~` expanded."""
    if not isinstance(value, (str, os.PathLike)) or value == "":
        raise invalid_value(value, name, "a path.")
    return Path(value).expanduser()


def parse_numbers(value: Any, name: str) -> tuple[float, ...]:
    """Any count of numbers, from `"-1,1"`, a sequence or a single number."""
    try:
        items = value.strip("[]() ").split(",") if isinstance(value, str) else value
        return tuple(map(float, [items] if isinstance(items, (int, float)) else items))
    except (TypeError, ValueError):
        accepted = "numbers with commas between them, such as -1,1."
        raise invalid_value(value, name, accepted) from None


def _suggest(word: str, words: Sequence[str]) -> str:
    close = difflib.get_close_matches(word.lower(), words, n=1)
    return f" Did you mean {close[0]!r}?" if close else ""
