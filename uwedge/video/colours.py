"""What a video's numbers mean: its matrix, range, primaries and transfer curve."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from uwedge.core.errors import UwedgeError
from uwedge.core.frames import Array
from uwedge.runtime.planes import LUMA_WEIGHTS, Codes, yuv_codes, yuv_matrix

# The codes are those of ITU-T H.273, which FFmpeg uses too.
UNTAGGED, PQ, HLG, BT2020 = 2, 16, 18, 9
_LIMITED, _FULL = 1, 2
_SMPTE_170M = 6
_BT601 = LUMA_WEIGHTS["bt601"]
# The share of red and of blue in luma. FFmpeg and OpenCV take untagged video for BT.601.
_WEIGHTS = {
    0: _BT601,
    1: LUMA_WEIGHTS["bt709"],
    UNTAGGED: _BT601,
    3: _BT601,
    4: (0.30, 0.11),
    5: _BT601,
    _SMPTE_170M: _BT601,
    7: (0.212, 0.087),
    BT2020: LUMA_WEIGHTS["bt2020"],
}


@dataclass(frozen=True)
class Colours:
    """A video's colour tags. The default is what HD players expect: limited-range BT.709."""

    matrix: int = 1
    full_range: bool = False
    primaries: int = 1
    transfer: int = 1

    @classmethod
    def of(cls, video_frame: Any, decoder: Any = None) -> Colours:
        """The tags of an `av.VideoFrame`. Older PyAV has two of them only on its codec context."""
        tagged = video_frame if hasattr(video_frame, "color_trc") else decoder
        primaries, transfer = (
            int(getattr(tagged, name, UNTAGGED)) for name in ("color_primaries", "color_trc")
        )
        if video_frame.format.is_rgb or video_frame.format.has_palette:
            return cls(1, False, primaries, transfer)
        full = video_frame.color_range == _FULL or video_frame.format.name.startswith("yuvj")
        if video_frame.format.name.startswith("gray"):
            full = video_frame.color_range != _LIMITED
        return cls(int(video_frame.colorspace) or UNTAGGED, full, primaries, transfer)

    @property
    def wide(self) -> bool:
        """Whether it is HDR or BT.2020, which no network was trained on."""
        return self.transfer in (PQ, HLG) or self.primaries == BT2020

    @property
    def standard(self) -> Colours:
        """The tags for frames that were read with these, and so are no longer `wide`."""
        return replace(Colours(), full_range=self.full_range) if self.wide else self

    @property
    def explicit(self) -> Colours:
        """The same YUV, tagged so that no player has to guess what it means."""
        return Colours(_SMPTE_170M if self._weights == _BT601 else self.matrix, self.full_range)

    def tag(self, encoder: Any) -> None:
        """Write the tags to an encoder's codec context."""
        self.tag_frame(encoder)
        encoder.color_primaries, encoder.color_trc = self.primaries, self.transfer

    def tag_frame(self, video_frame: Any) -> None:
        """Write the matrix and range to an `av.VideoFrame`."""
        video_frame.colorspace = self.matrix
        video_frame.color_range = _FULL if self.full_range else _LIMITED

    def to_yuv(self, bits: int = 8) -> Array:
        """The 3x4 affine map from BGR in 0..255 to YUV codes of `bits` bits."""
        return yuv_matrix(self._weights, self.full_range, bits)

    def to_bgr(self, bits: int = 8) -> Array:
        """The inverse of `to_yuv`."""
        return np.linalg.inv(np.vstack([self.to_yuv(bits), [0, 0, 0, 1]]))[:3]

    def codes(self, bits: int) -> Codes:
        """Both maps, as `Planes` carry them."""
        return yuv_codes(self._weights, self.full_range, bits)

    @property
    def _weights(self) -> tuple[float, float]:
        if self.matrix not in _WEIGHTS:
            raise UwedgeError(
                f"The video's colour matrix is number {self.matrix} of H.273; uwedge reads BT.601, "
                "BT.709 and BT.2020. Convert the video to BT.709 first."
            )
        return _WEIGHTS[self.matrix]
