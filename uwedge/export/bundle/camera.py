"""Checks of the whole runtime path: at the camera's size, and on featureless frames."""

import math
from collections.abc import Sequence
from statistics import fmean

import onnx

from uwedge.calibration import CalibrationSet
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.psnr import psnr
from uwedge.core.sizes import Size
from uwedge.export.bundle.fidelity import FidelityError
from uwedge.export.graph.editing import load, shape
from uwedge.metrics.quality import sharpness
from uwedge.networks import Network
from uwedge.runtime.contrast import is_featureless, share_of
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.manifest import CameraQuality

_FRAMES = 2
_MAX_PIXELS = 3840 * 2160
_MAX_BYTES = 3.5e9
"""Bytes that PyTorch may take for a native run."""
_LIVE_TENSORS = 4.5
"""PyTorch's peak, in multiples of the largest tensor. The known networks measure 3.5 to 4."""


def native_size(graph: onnx.ModelProto, size: Size, frame: Size) -> Size:
    """`frame`, or the largest size of its shape at which PyTorch fits in memory.

    `graph` is the network at `size`. Tiles are no way round the limit: a network that pools or
    normalises over the image gives another result on a tile.
    """
    growth = _MAX_PIXELS / math.prod(size)
    for node in load(graph).graph:
        room = _MAX_BYTES / (_LIVE_TENSORS * 4 * math.prod(shape(node.outputs[0])))
        # Attention between positions grows with the square of the pixel count.
        growth = min(growth, math.sqrt(room) if node.op_type == "Softmax" else room)
    shrink = min(1.0, math.sqrt(max(growth, 1.0) * math.prod(size) / math.prod(frame)))
    return round(frame[0] * shrink), round(frame[1] * shrink)


def camera_quality(
    enhancer: Enhancer, network: Network, calibration: CalibrationSet, size: Size
) -> CameraQuality | None:
    """Compare `enhancer` with PyTorch run natively at `size`; None where that cannot be done."""
    scores, ours, native = [], 0.0, 0.0
    for frame in calibration.camera(_FRAMES, size):
        if is_featureless(frame):
            continue
        try:
            expected = network.run(frame)
        except (UwedgeError, RuntimeError):  # some networks run at one size only
            return None
        result = enhancer(frame)
        scores.append(psnr(result, expected))
        ours += sharpness(result)
        native += sharpness(expected)
    return CameraQuality(fmean(scores), ours / native, size) if native else None


def require_no_added_noise(
    enhancer: Enhancer, network: Network, featureless: Sequence[Frame]
) -> None:
    """Raise `FidelityError` if a featureless frame comes out noisier than the fade allows."""
    for frame in featureless:
        allowed = sharpness(frame)
        if share := share_of(frame):
            allowed += share * sharpness(network.run(frame))
        noise = sharpness(enhancer(frame))
        # INT8 rounding adds a little noise of its own to a smooth frame.
        if noise > 1.5 * allowed + 4:
            raise FidelityError(
                f"The model turns a featureless frame into noise: {noise:.1f} grey levels between "
                f"neighbouring pixels, where {allowed:.1f} is expected. Nothing was written. "
                "Raise --min-psnr, or use --precision fp32."
            )
