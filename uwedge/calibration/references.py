"""PyTorch's outputs on the held-back frames, to score exported models and students against."""

import statistics
from dataclasses import dataclass

from uwedge.calibration import CalibrationSet
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.core.timing import time_once
from uwedge.networks import Network
from uwedge.networks.acceleration import accelerated
from uwedge.runtime.contrast import is_featureless
from uwedge.runtime.probes import model_input

FRAMES = 24
FEWEST_FRAMES = 8
_PIXELS = FRAMES * 512 * 512
"""Above 512x512 the frames become fewer, down to `FEWEST_FRAMES`, to stay near this total."""
_TIMING_MILLISECONDS, _MOST_TIMINGS = 500, 9


@dataclass(frozen=True)
class References:
    """Held-back frames at the network's size."""

    pairs: tuple[tuple[Frame, Frame], ...]
    """Each frame that shows a scene, with PyTorch's output."""
    featureless: tuple[Frame, ...]
    """Frames that `Enhancer` fades, and so cannot be compared with PyTorch."""
    milliseconds: float
    """PyTorch's median time for one frame."""
    network: Network
    """What made the outputs: the network, on the fastest kernels that agree with PyTorch's own."""


def collect_references(
    network: Network, calibration: CalibrationSet, size: Size, most: int = FRAMES
) -> References:
    """Run `network` once on each of up to `most` held-back scenes."""
    count = min(most, max(FEWEST_FRAMES, _PIXELS // (size[0] * size[1])))
    scenes: list[Frame] = []
    featureless: list[Frame] = []
    for frame in calibration.held_back(count + count // 2, size):
        is_flat = is_featureless(model_input(frame, network.input_size(size)))
        (featureless if is_flat else scenes).append(frame)
    if len(scenes) < count // 2:
        raise UwedgeError(
            f"Only {len(scenes)} held-back frames of {calibration.description} show a scene; the "
            f"rest are featureless. Verification needs {count // 2}. Calibrate on footage that "
            "shows the seabed or structures, or leave out --calibration to use the built-in set."
        )
    first, milliseconds = _timed(network, scenes[0])
    fast = accelerated(network, scenes[0], first)
    pairs = ((scenes[0], first), *((frame, fast.run(frame)) for frame in scenes[1:count]))
    return References(pairs, tuple(featureless), milliseconds, fast)


def _timed(network: Network, frame: Frame) -> tuple[Frame, float]:
    """The network's output, and the median milliseconds that it takes."""
    outputs: list[Frame] = []
    times: list[float] = []
    while sum(times) < _TIMING_MILLISECONDS and len(times) < _MOST_TIMINGS:
        times.append(time_once(lambda: outputs.append(network.run(frame))))
    return outputs[0], statistics.median(times)
