"""A loaded network: the float reference, and the graph that export starts from."""

from dataclasses import asdict, dataclass, field
from typing import Any, ClassVar

import numpy as np
import onnx
from numpy.typing import NDArray

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size, format_size
from uwedge.networks.conventions import Conventions, Floats
from uwedge.networks.errors import wrap_errors
from uwedge.networks.onnx_runner import open_session
from uwedge.networks.probing import Geometry, trial_image
from uwedge.networks.runner import NetworkRunner
from uwedge.networks.wrapping import padding_mode, wrap_graph
from uwedge.runtime.manifest import PICTURE
from uwedge.runtime.teacher import Teacher

_TRACE_ERROR = 10 ** (-50 / 20)  # The root mean square error of 50 dB.


def to_image(frame: NDArray[np.uint8]) -> Floats:
    """An HxWx3 BGR frame as [1,3,H,W] RGB in 0..1."""
    image = np.ascontiguousarray(frame.transpose(2, 0, 1)[None, ::-1], np.float32)
    image /= 255
    return image


def to_frame(image: Floats) -> NDArray[np.uint8]:
    """The inverse of `to_image`, clamped and rounded."""
    # A network that divides by its input gives NaN for black pixels.
    levels = np.rint(np.nan_to_num(image).clip(0, 1) * 255)
    return np.ascontiguousarray(levels[0, ::-1].transpose(1, 2, 0), np.uint8)


@dataclass(frozen=True)
class Network:
    """An image-to-image network with its weights.

    Attributes:
        parameters: the number of trained values.
        sha256: of the checkpoint file, or of a module's weights.
        recognised: the architecture is in `ARCHITECTURES`.
        weights_key: where in the checkpoint the weights lay, if not at its top.
        teacher: the network that a student imitates.
    """

    name: str
    parameters: int
    sha256: str
    runner: NetworkRunner = field(repr=False)
    pixels: Conventions
    geometry: Geometry
    recognised: bool = False
    norm_stats: str | None = None
    weights_key: str | None = None
    teacher: Teacher | None = None
    output: ClassVar[str] = PICTURE
    """What its graph returns, as `Manifest.output` names it."""

    @property
    def size(self) -> Size:
        """The default (width, height)."""
        return self.geometry.size

    @property
    def fixed_size(self) -> bool:
        """Whether `size` is the only size that it runs at."""
        return self.geometry.fixed

    @property
    def multiple(self) -> int:
        """Frames are padded to a multiple of this, and the result is cropped."""
        return self.geometry.multiple

    @property
    def scale(self) -> int:
        """The output is this many times as wide and as high as the input."""
        return self.geometry.scale

    @property
    def conventions(self) -> dict[str, Any]:
        """How the network is fed and read, as JSON values."""
        pixels = asdict(self.pixels).items()
        return {
            **{key: list(value) if isinstance(value, tuple) else value for key, value in pixels},
            "output": None if self.recognised else self.geometry.output,
            "norm_stats": self.norm_stats,
            "weights_key": self.weights_key,
        }

    def input_size(self, size: Size) -> Size:
        """The (width, height) that the graph from `to_onnx(size)` takes."""
        return size

    def run(self, frame: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """The float result for an HxWx3 uint8 BGR frame, in the same form, `scale` times larger."""
        return to_frame(self._forward(to_image(frame)))

    def to_onnx(self, size: Size) -> onnx.ModelProto:
        """The graph at one (width, height): float32 [1,3,H,W] RGB in 0..1, not clamped."""
        padded = self._padded(size)
        with wrap_errors(
            f"{self.name} cannot be converted to ONNX at {format_size(size)}",
            "Replace that operation in the network's definition.",
        ):
            traced = self.runner.trace(padded, self.geometry.output)
            model = wrap_graph(traced, self.pixels, size, padded, self.scale)
            if not self.recognised:
                self._check_trace(model, size)
        return model

    def _forward(self, image: Floats) -> Floats:
        """What `to_onnx` computes."""
        height, width = image.shape[2:]
        padded = self._padded((width, height))
        extra = ((0, 0), (0, 0), (0, padded[1] - height), (0, padded[0] - width))
        step = -1 if self.pixels.channel_order == "bgr" else 1
        image = np.pad(image[:, ::step], extra, padding_mode((width, height), padded))
        gain, offset = self.pixels.encoding()
        what = f"{self.name} does not run at {format_size((width, height))}"
        with wrap_errors(what, f"Use --size {format_size(self.size)}."):
            result = self.runner(image * gain + offset)[self.geometry.output]
            if result.shape != (1, 3, self.scale * padded[1], self.scale * padded[0]):
                raise ValueError(f"it returns {list(result.shape)}")
        gain, offset = self.pixels.decoding()
        return result[:, ::step, : self.scale * height, : self.scale * width] * gain + offset

    def _padded(self, size: Size) -> Size:
        if self.fixed_size and size != self.size:
            only = format_size(self.size)
            raise UwedgeError(
                f"{self.name} runs only at {only}, not at {format_size(size)}. Leave out --size: "
                "the bundle still takes frames of any size."
            )
        return size[0] + -size[0] % self.multiple, size[1] + -size[1] % self.multiple

    def _check_trace(self, model: onnx.ModelProto, size: Size) -> None:
        """Compare the graph with the network: tracing silently makes Python values constants."""
        image = trial_image(size)
        expected = self._forward(image)
        (result,) = open_session(model).run(None, {"frame": image})
        error = np.sqrt(np.mean(np.square(result - expected)))
        if not error <= _TRACE_ERROR * max(1, np.abs(expected).max()):
            raise UwedgeError(
                f"The ONNX graph of {self.name} gives another picture than the network itself. "
                "Its forward() probably reads pixel values through .item(), float() or numpy, "
                "or changes a view in place. Write that step with tensor operations."
            )
