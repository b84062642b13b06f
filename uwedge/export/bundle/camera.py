"""Checks of the whole runtime path: at the camera's size, and on featureless frames."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean, mode

import onnx

from uwedge.calibration import CalibrationSet
from uwedge.calibration.fields import resize
from uwedge.calibration.footage import SampledFrame
from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Frame
from uwedge.core.psnr import psnr
from uwedge.core.sizes import Size
from uwedge.export.bundle.fidelity import FidelityError
from uwedge.export.graph.cost import multiply_adds
from uwedge.export.graph.editing import load, shape
from uwedge.export.options import LARGEST_SIZE
from uwedge.metrics.quality import sharpness
from uwedge.networks import Network
from uwedge.runtime.contrast import is_featureless, share_of
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.findings import CameraQuality
from uwedge.runtime.planes import Planes
from uwedge.runtime.view import FrameView

_MACS_FOR_ANOTHER_FRAME = (1e12, 5e10)
"""One frame is run natively, and one more for each of these that a run stays under."""
_LEAST_CAMERA_SIDE = 640
_MAX_BYTES = 3.5e9
"""Bytes that PyTorch may take for a native run."""
_LIVE_TENSORS = 4.5
"""PyTorch's peak, in multiples of the largest tensor. The known networks measure 3.5 to 4."""


@dataclass(frozen=True)
class NativeRuns:
    """Frames of the camera's size, each with PyTorch's output at that size."""

    pairs: tuple[tuple[Frame, Frame], ...]
    size: Size
    footage: Size | None
    """Both as in `CameraQuality`."""

    def quality(self, results: Sequence[Frame]) -> CameraQuality:
        """Compare an enhancer's `results` for these frames with PyTorch's."""
        native = [expected for _, expected in self.pairs]
        sharper = sum(map(sharpness, results)) / sum(map(sharpness, native))
        return CameraQuality(fmean(map(psnr, results, native)), sharper, self.size, self.footage)


def native_size(graph: onnx.ModelProto, size: Size, frame: Size) -> Size:
    """`frame`, or the largest size of its shape at which PyTorch fits in memory.

    `graph` is the network at `size`. Tiles are no way round the limit: a network that pools or
    normalises over the image gives another result on a tile.
    """
    growth = math.prod(LARGEST_SIZE) / math.prod(size)
    for node in load(graph).graph:
        room = _MAX_BYTES / (_LIVE_TENSORS * 4 * math.prod(shape(node.outputs[0])))
        # Attention between positions grows with the square of the pixel count.
        growth = min(growth, math.sqrt(room) if node.op_type == "Softmax" else room)
    shrink = min(1.0, math.sqrt(max(growth, 1.0) * math.prod(size) / math.prod(frame)))
    # Rounded down, because this may be advised as --size, which has the same limit.
    return int(frame[0] * shrink + 1e-6), int(frame[1] * shrink + 1e-6)


def run_natively(
    network: Network,
    graph: onnx.ModelProto,
    calibration: CalibrationSet,
    frame: Size,
    frame_given: bool,
) -> NativeRuns | None:
    """Run PyTorch on a few frames of the camera's size; None where that cannot be done.

    `graph` is the network at `calibration.network_size`. The frames are the user's own if there
    are any, and unless `frame_given`, at their own size.
    """
    own = calibration.network_size
    camera, samples = _footage(calibration, frame if frame_given else None)
    size = native_size(graph, own, camera or frame)
    macs = sum(map(multiply_adds, load(graph).graph)) * math.prod(size) / math.prod(own)
    count = 1 + sum(macs < limit for limit in _MACS_FOR_ANOTHER_FRAME)
    frames = (
        (resize(sample.with_detail_for(size), size) for sample in samples)
        if samples
        else calibration.camera(count, size)
    )
    # Enhancer leaves bars and banners alone, and PyTorch would not.
    scenes = (FrameView(Planes.packed(each)).scene.arrays[0].copy() for each in frames)
    try:
        pairs = [(scene, network.run(scene)) for scene in islice(scenes, count)]
    except (UwedgeError, RuntimeError):  # some networks run at one size only
        return None
    pairs = [pair for pair in pairs if not is_featureless(pair[0]) and sharpness(pair[1])]
    return NativeRuns(tuple(pairs), size, camera) if pairs else None


def _footage(
    calibration: CalibrationSet, frame: Size | None
) -> tuple[Size | None, list[SampledFrame]]:
    """The camera's size, and the footage that has detail for it; or None and none."""
    samples = [*calibration.held_back_samples, *calibration.fitting_samples]
    samples = [each for each in samples if not is_featureless(each.small)]
    if frame:
        samples = [each for each in samples if math.prod(each.size) >= 0.9 * math.prod(frame)]
        return frame if samples else None, samples
    samples = [each for each in samples if not _was_reduced(each.size, calibration.network_size)]
    size = mode(each.size for each in samples) if samples else None
    return size, [each for each in samples if each.size == size]


def _was_reduced(size: Size, network: Size) -> bool:
    """Whether footage looks made to fit a network, and so says nothing of the camera's size."""
    from_camera = size[0] != size[1] and max(size) >= _LEAST_CAMERA_SIDE
    return math.prod(size) <= math.prod(network) and not from_camera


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
