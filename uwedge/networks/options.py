"""What a user can say about a network that its checkpoint does not."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class NetworkOptions:
    """How to build a network and talk to it. A recognised architecture needs none of these.

    Attributes:
        model: `path/to/file.py:Class`, the definition that the weights belong to.
        model_args: keyword arguments of that class.
        weights_key: which weights to take where the checkpoint holds several, such as "G_A".
        input_range: the network's values for black and white, such as (0, 1) or (-1, 1).
        output_range: the same for its output. Default: the input range.
        channel_order: "rgb" (the default) or "bgr", for input and output.
        mean: one value, or three in the network's channel order, subtracted from the input
            after it is scaled to `input_range`.
        std: likewise; divides the input after the mean is subtracted.
        output: which of several outputs is the picture: a position or a name.
        norm_stats: "image" normalises with each frame's own statistics, "running" with the
            stored ones.
    """

    model: str | None = None
    model_args: Mapping[str, Any] = field(default_factory=dict)
    weights_key: str | None = None
    input_range: Sequence[float] | None = None
    output_range: Sequence[float] | None = None
    channel_order: str | None = None
    mean: Sequence[float] | None = None
    std: Sequence[float] | None = None
    output: int | str | None = None
    norm_stats: str | None = None
