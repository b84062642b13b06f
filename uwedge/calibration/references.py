"""PyTorch's outputs on the held-back frames, to score exported models and students against."""

import statistics
import time
from dataclasses import dataclass

from uwedge.calibration import CalibrationSet
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.networks import Network
from uwedge.runtime.contrast import is_featureless
from uwedge.runtime.probes import model_input

FRAMES = 24
FEWEST_FRAMES = 8
_PIXELS = FRAMES * 512 * 512
"""Above 512x512 the frames become fewer, down to `FEWEST_FRAMES`, to stay near this total."""


@dataclass(frozen=True)
class References:
    """Held-back frames at the network's size."""

    pairs: tuple[tuple[Frame, Frame], ...]
    """Each frame that shows a scene, with PyTorch's output."""
    featureless: tuple[Frame, ...]
    """Frames that `Enhancer` fades, and so cannot be compared with PyTorch."""
    milliseconds: float
    """PyTorch's median time for one frame."""


def collect_references(
    network: Network, calibration: CalibrationSet, size: Size, most: int = FRAMES
) -> References:
    """Run `network` once on each of up to `most` held-back scenes."""
    count = min(most, max(FEWEST_FRAMES, _PIXELS // (size[0] * size[1])))
    pairs: list[tuple[Frame, Frame]] = []
    featureless, seconds = [], []
    for frame in calibration.held_back(count + count // 2, size):
        if is_featureless(model_input(frame, network.input_size(size))):
            featureless.append(frame)
        elif len(pairs) < count:
            start = time.perf_counter()
            pairs.append((frame, network.run(frame)))
            seconds.append(time.perf_counter() - start)
    if len(pairs) < count // 2:
        raise UwedgeError(
            f"Only {len(pairs)} held-back frames of {calibration.description} show a scene; the "
            f"rest are featureless. Verification needs {count // 2}. Calibrate on footage that "
            "shows the seabed or structures, or leave out --calibration to use the built-in set."
        )
    return References(tuple(pairs), tuple(featureless), statistics.median(seconds) * 1000)
