"""Finding the sizes and outputs of an unrecognised network by running it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.network_options import NetworkOptions
from uwedge.core.sizes import Size, format_size
from uwedge.networks.conventions import Conventions, Floats
from uwedge.networks.errors import wrap_errors
from uwedge.networks.runner import NetworkRunner

DEFAULT_SIZE = (256, 256)
SCALES = (1, 2, 3, 4)
_MULTIPLES = (1, 2, 4, 8, 16, 32, 64, 128, 256, 3, 6, 12, 24, 48, 96, 7, 14, 28, 56, 112)
_FIXED_SIZES = (DEFAULT_SIZE, (512, 512), (224, 224), (128, 128), (64, 64))
_SMALLEST_TRIAL = 64  # Deep networks fail on smaller inputs, whatever their multiple.


@dataclass(frozen=True)
class Geometry:
    """The sizes that a network works at.

    Attributes:
        size: the default (width, height).
        multiple: width and height must be multiples of this.
        scale: the output is this many times as wide and as high as the input.
        fixed: it runs at `size` only.
        output: the name of the output that is the enhanced image.
    """

    size: Size
    multiple: int = 1
    scale: int = 1
    fixed: bool = False
    output: str = "0"


def trial_image(size: Size) -> Floats:
    """A repeatable [1,3,H,W] image in 0..1, with gradients and fine detail."""
    random = np.random.default_rng(0)
    ramp = np.linspace(0.1, 0.4, size[0]) + np.linspace(0, 0.3, size[1])[:, None]
    return (ramp + 0.3 * random.random((1, 3, size[1], size[0]))).astype(np.float32)


def probe(
    runner: NetworkRunner, conventions: Conventions, options: NetworkOptions, declared: Size | None
) -> Geometry:
    """Find the enhanced image among the outputs, its scale, and the multiple that sizes need."""
    gain, offset = conventions.encoding()

    def run(size: Size) -> dict[str, Floats]:
        with wrap_errors(
            f"The network does not run on a [1,3,{size[1]},{size[0]}] image",
            "It must take one three-channel image. If it runs at only one size, save it as ONNX.",
        ):
            return runner(trial_image(size) * gain + offset)

    multiple, size, outputs = _find_size(run, declared)
    output = _pick(outputs, options.output, size)
    _check_repeatable(outputs[output], run(size)[output])
    if options.output_range is None:
        _check_assumed_range(outputs[output], conventions)
    scale = _scale(outputs[output], size)
    if multiple is None:
        return Geometry(size, 1, scale, fixed=True, output=output)
    return Geometry(declared or DEFAULT_SIZE, multiple, scale, output=output)


def _find_size(
    run: Callable[[Size], dict[str, Floats]], declared: Size | None, smallest: int = _SMALLEST_TRIAL
) -> tuple[int | None, Size, dict[str, Floats]]:
    """The least multiple that works (None if only one size does), a size, and its outputs."""
    for multiple in _MULTIPLES:
        if declared and (declared[0] % multiple or declared[1] % multiple):
            continue
        # The factors are odd and coprime, so no larger multiple is met by luck.
        factor = -(-smallest // multiple) | 1
        size = (multiple * (factor + 2), multiple * factor)
        with suppress(UwedgeError):
            outputs = run(size)
            if _sizes_preserved(outputs, size):
                if min(size) >= 2 * smallest and multiple > smallest:
                    # The earlier trials may have failed only because they were small.
                    return _find_size(run, declared, min(size))
                if declared:  # A global pooling may have been exported as a fixed window.
                    run((2 * declared[0], declared[1]))
                return multiple, size, outputs
    for size in () if declared else _FIXED_SIZES:
        with suppress(UwedgeError):
            outputs = run(size)
            if any(_scale(values, size) == 1 for values in outputs.values()):
                return None, size, outputs
    size = declared or DEFAULT_SIZE
    return None, size, run(size)


def _sizes_preserved(outputs: Mapping[str, Floats], size: Size) -> bool:
    """Whether there are large three-channel outputs, each exactly 1 to 4 times `size`."""
    images = [values for values in outputs.values() if values.ndim == 4 and values.shape[1] == 3]
    large = [values for values in images if values.shape[3] > 0.75 * size[0]]
    return bool(large) and all(_scale(values, size) for values in large)


def _scale(values: Floats, size: Size) -> int:
    """How many times larger than `size` this output is; 0 if not by one of `SCALES`."""
    return next((s for s in SCALES if values.shape == (1, 3, s * size[1], s * size[0])), 0)


def _pick(outputs: Mapping[str, Floats], wanted: int | str | None, size: Size) -> str:
    names = list(outputs)
    images = [name for name in names if _scale(outputs[name], size)]
    listed = ", ".join(f"{name} {list(values.shape)}" for name, values in outputs.items())
    returns = f"For a {format_size(size)} image the network returns {listed or 'no tensor'}."
    if not images:
        raise UwedgeError(
            f"{returns} An enhancer returns three channels at exactly 1 to 4 times the input's "
            "size. If this is a discriminator, use the generator's file; if its forward() crops "
            "the picture, take the crop out."
        )
    if wanted is None and len(images) == 1:
        return images[0]
    if isinstance(wanted, int) and str(wanted) not in names and -len(names) <= wanted < len(names):
        wanted = names[wanted]
    if wanted is None or str(wanted) not in images:
        raise UwedgeError(
            f"{returns} Say which is the picture with --output, one of: {', '.join(images)}."
        )
    return str(wanted)


def _check_repeatable(first: Floats, second: Floats) -> None:
    if not np.isfinite(first).all():
        raise UwedgeError(
            "The network returns NaN or infinity for an ordinary image. Check --input-range, "
            "--mean and --std, or use another checkpoint."
        )
    if not np.allclose(first, second, atol=1e-4 * np.abs(first).max()):
        raise UwedgeError(
            "The network returns a different picture each time, so no export can match it. "
            "Call eval() before tracing or saving it, and take any random noise out of forward()."
        )


def _check_assumed_range(image: Floats, conventions: Conventions) -> None:
    """The output is taken to have the input's range. Refuse where it plainly has not."""
    low, high = conventions.output_range
    # A network whose input is standardised often has a standardised output too.
    standardised = (conventions.mean, conventions.std) != ((0.0,), (1.0,))
    margin = (high - low) * (0.1 if standardised else 2)
    if np.mean((image < low - margin) | (image > high + margin)) > 0.25:
        raise UwedgeError(
            f"The network returns values from {image.min():.3g} to {image.max():.3g}, far "
            f"outside the input's range of {low:g} to {high:g}. Check --input-range, and give the "
            "output's black and white with --output-range, such as -1,1 or 0,255."
        )
