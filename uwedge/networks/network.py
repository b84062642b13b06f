"""A loaded network: the float reference, and the graph that export starts from."""

from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from uwedge.networks.conventions import Conventions
from uwedge.networks.core import Core, Size
from uwedge.networks.framing import frame_graph, padding_mode


@dataclass(frozen=True)
class Network:
    """An image-to-image network with its weights.

    Attributes:
        parameters: the number of trained values.
        sha256: of the checkpoint file, or of a module's weights.
        size: the default (width, height).
        multiple: frames are padded to a multiple of this, and the result is cropped.
        scale: the output is this many times as wide and as high as the input.
    """

    name: str
    parameters: int
    sha256: str
    size: Size
    multiple: int
    scale: int
    norm_stats: str | None
    pixels: Conventions
    core: Core = field(repr=False)

    @property
    def conventions(self) -> dict[str, Any]:
        """How the network is fed and read, as JSON values."""
        pixels = asdict(self.pixels).items()
        listed = {key: list(v) if isinstance(v, tuple) else v for key, v in pixels}
        return {**listed, "norm_stats": self.norm_stats}

    def run(self, frame: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """The float result for an HxWx3 uint8 BGR frame, in the same form, `scale` times larger."""
        height, width = frame.shape[:2]
        padded = self._padded((width, height))
        extra = ((0, padded[1] - height), (0, padded[0] - width), (0, 0))
        step = 1 if self.pixels.channel_order == "bgr" else -1
        image = np.pad(frame[..., ::step], extra, padding_mode((width, height), padded))
        planes = np.ascontiguousarray(image.transpose(2, 0, 1)[None], np.float32) / 255
        gain, offset = self.pixels.encoding()
        result = self.core(planes * gain + offset)
        gain, offset = self.pixels.decoding()
        result = result[0, ::step, : self.scale * height, : self.scale * width] * gain + offset
        levels = np.rint(np.clip(result, 0, 1) * 255)
        return np.ascontiguousarray(levels.transpose(1, 2, 0), np.uint8)

    def to_onnx(self, size: Size) -> onnx.ModelProto:
        """The graph at one (width, height): float32 [1,3,H,W] RGB in 0..1, not clamped."""
        padded = self._padded(size)
        return frame_graph(self.core.trace(padded), self.pixels, size, padded, self.scale)

    def _padded(self, size: Size) -> Size:
        return size[0] + -size[0] % self.multiple, size[1] + -size[1] % self.multiple
