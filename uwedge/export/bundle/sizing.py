"""Closing the gap between a bundle and its network run natively at the camera's size.

A bundle runs the network on a small copy and carries the effect over. A trial here does the same
with PyTorch, so it needs no bundle, and takes one small run for each frame.
"""

import math
from dataclasses import dataclass, replace

from uwedge.core.errors import UwedgeError
from uwedge.core.sizes import Size
from uwedge.export.bundle.camera import NativeRuns
from uwedge.networks import Network
from uwedge.report.record import ComparedFrame
from uwedge.runtime.enhancer import Enhancer
from uwedge.runtime.findings import CAMERA_SHARPNESS, CameraQuality
from uwedge.runtime.manifest import PICTURE
from uwedge.runtime.network_correction import NetworkCorrection
from uwedge.runtime.planes import Planes
from uwedge.runtime.view import FrameView

_CHEAP = 1.25
"""The most times its own pixels that a network is given unasked."""
_WEIGHTS = (0.6, 1.5)
"""Beyond these, a weight on the detail would blur the camera's picture or raise its noise."""
_MARGIN_DB, _MARGIN_SHARPNESS = 0.5, 0.03
"""What a trial leaves for slimming and quantization to lose."""
_STEP = 16
"""Sides are multiples of this, which suits every engine's tiles."""


@dataclass(frozen=True)
class Sizing:
    """The size at which a network runs, and its `Manifest.detail_weight`."""

    size: Size
    detail_weight: float = 1.0


def cheap_sizing(network: Network, native: NativeRuns, resize: bool) -> Sizing:
    """The network's own, unless that leaves a gap and something that costs little closes it."""
    own = Sizing(network.size)
    if network.output != PICTURE:  # Curves come from a thumbnail at any size.
        return own
    first = _Trial(network, native, network.size)
    if first.quality().close:
        return own
    if found := first.closing():
        return found
    share = min(math.sqrt(_CHEAP * math.prod(own.size) / math.prod(native.size)), 1)
    other = _reduced(native.size, share)
    return (resize and other != own.size and _attempt(network, native, other)) or own


def measure_camera(
    enhancer: Enhancer, network: Network, native: NativeRuns
) -> tuple[CameraQuality, ComparedFrame]:
    """The finished bundle at the camera's size, and the first frame that shows it."""
    results = [enhancer(frame) for frame, _ in native.pairs]
    quality = native.quality(results)
    if not quality.close and network.output == PICTURE:
        quality = replace(
            quality, better_size=_better_size(network, native, enhancer.manifest.size)
        )
    return quality, ComparedFrame(0, *native.pairs[0], results[0])


def _better_size(network: Network, native: NativeRuns, size: Size) -> Size | None:
    """The least of the camera's size, a half and a third of it that leaves no gap."""
    best = native.size
    for share in (1 / 2, 1 / 3):
        smaller = _reduced(native.size, share)
        if math.prod(smaller) <= math.prod(size):
            break
        if _attempt(network, native, smaller) != Sizing(smaller):
            break
        best = smaller
    return None if best == size else best


def _reduced(frame: Size, share: float) -> Size:
    if share == 1:
        return frame
    width, height = (max(int(side * share) // _STEP, 1) * _STEP for side in frame)
    return width, height


def _attempt(network: Network, native: NativeRuns, size: Size) -> Sizing | None:
    try:
        return _Trial(network, native, size).closing()
    except UwedgeError:  # it does not run at that size
        return None


class _Trial:
    """The float network at one size, on the frames of the native runs."""

    def __init__(self, network: Network, native: NativeRuns, size: Size) -> None:
        self._native, self._size, self._scale = native, size, network.scale
        self._views = [FrameView(Planes.packed(frame)) for frame, _ in native.pairs]
        self._outputs = [network.run(view.small(size)) for view in self._views]

    def quality(self, detail_weight: float = 1.0) -> CameraQuality:
        results = [view.planes.empty(self._scale) for view in self._views]
        for view, output, result in zip(self._views, self._outputs, results, strict=True):
            NetworkCorrection.of(view, output, 1.0, self._scale, detail_weight).write(view, result)
        return self._native.quality([result.arrays[0] for result in results])

    def closing(self) -> Sizing | None:
        """This size, with the weight nearest to 1 that leaves no gap, if there is one."""
        plain = self.quality()
        if _has_margin(plain):
            return Sizing(self._size)
        # Sharpness is about in proportion to the weight. A weight costs PSNR, so it aims at the
        # nearest sharpness that will do.
        reach = CAMERA_SHARPNESS - 2 * _MARGIN_SHARPNESS
        aim = min(max(plain.sharpness, 1 - reach), 1 + reach)
        weight = round(min(max(aim / (plain.sharpness + 1e-6), _WEIGHTS[0]), _WEIGHTS[1]), 2)
        closes = weight != 1 and _has_margin(self.quality(weight))
        return Sizing(self._size, weight) if closes else None


def _has_margin(quality: CameraQuality) -> bool:
    off = abs(quality.sharpness - 1) + _MARGIN_SHARPNESS
    return CameraQuality(quality.psnr - _MARGIN_DB, 1 + off).close
