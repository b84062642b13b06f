"""What a user can say about a network that its checkpoint does not.

The fields of `NetworkOptions` are the one list of these options. The flags of `export` and
`distill`, the keys of a recipe and the Python keywords are made from it. It lives in `core`
because the command line is also built on a vehicle, which has no `networks` package.
"""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from typing import Any, Mapping, Sequence

from uwedge.core.options import Parser, of_type, one_of, parse_numbers, parse_options


def _option(metavar: str, text: str, parser: Parser, **default: Any) -> Any:
    metadata = {"metavar": metavar, "help": text, "parser": parser}
    return field(metadata=metadata, **(default or {"default": None}))


@dataclass(frozen=True)
class NetworkOptions:
    """How to build a network and feed it. A recognised architecture needs none of these.

    `mean` and `std` hold one value, or three in the network's channel order. They apply after the
    input is scaled to `input_range`.
    """

    model: str | None = _option(
        "FILE.py:Class",
        "The definition of an unrecognised network.",
        of_type("path/to/file.py:Class", str),
    )
    model_args: Mapping[str, Any] = _option(
        "NAME=VALUE",
        "An argument of that class; repeatable.",
        of_type("a table of the class's keyword arguments", Mapping),
        default_factory=dict,
    )
    weights_key: str | None = _option(
        "KEY",
        "Which weights, where the file holds several.",
        of_type("the key of one set of weights in the checkpoint", str),
    )
    input_range: Sequence[float] | None = _option(
        "LOW,HIGH", "Its black and white, such as 0,1 or -1,1.", parse_numbers
    )
    output_range: Sequence[float] | None = _option(
        "LOW,HIGH", "Default: the input range.", parse_numbers
    )
    channel_order: str | None = _option(
        "ORDER", "The network's: rgb (the default) or bgr.", one_of("rgb", "bgr")
    )
    mean: Sequence[float] | None = _option(
        "A,B,C", "Subtracted from the input, per channel.", parse_numbers
    )
    std: Sequence[float] | None = _option(
        "A,B,C", "Then divides the input, per channel.", parse_numbers
    )
    output: int | str | None = _option(
        "INDEX|NAME",
        "Which of several outputs is the picture.",
        of_type("the position or the name of an output", int, str),
    )
    norm_stats: str | None = _option(
        "KIND",
        "Normalise by each frame's statistics (image) or the stored ones (running).",
        one_of("image", "running"),
    )

    @classmethod
    def parse(cls, given: Mapping[str, Any]) -> NetworkOptions:
        """Check a user's keywords, which may be text as on the command line."""
        return cls(**parse_options(given, NETWORK_PARSERS))


NETWORK_PARSERS: Mapping[str, Parser] = {
    option.name: option.metadata["parser"] for option in fields(NetworkOptions)
}
