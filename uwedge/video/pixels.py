"""The one conversion between PyAV's pictures and frames.

OpenCV does the arithmetic. FFmpeg's fast conversion to BGR is one to two grey levels too dark,
which enhancement would amplify, and its exact one is several times slower than this. Chroma is
repeated on the way in and averaged on the way out, so a round trip neither blurs nor shifts it.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.video.colours import Colours
from uwedge.video.formats import load_av
from uwedge.video.hdr import to_standard

# The bits per sample of the formats whose planes are read as they are.
_PLANAR = {
    f"{kind}{chroma}p{suffix}": bits
    for kind, suffix, bits in [("yuv", "", 8), ("yuvj", "", 8), ("yuv", "10le", 10)]
    for chroma in ("420", "422", "444")
}
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])


def to_frame(video_frame: Any, colours: Colours | None = None) -> Frame:
    """Convert an `av.VideoFrame` of any format into a new HxWx3 uint8 BGR frame.

    `colours` defaults to the video_frame's own tags. Deep pictures are dithered, so that stretching
    their contrast shows no bands; HDR and BT.2020 ones are mapped to BT.709.
    """
    colours = colours or Colours.of(video_frame)
    layout = video_frame.format
    if layout.is_rgb or layout.has_palette or layout.name.startswith("gray"):
        frame = np.array(video_frame.to_ndarray(format="bgr24"), order="C")
        return _dither(to_standard(frame.astype(np.float32), colours)) if colours.wide else frame
    if layout.name not in _PLANAR:
        # Only the layout changes here: equal ranges on both sides keep the numbers as they are.
        span = 2 if colours.full_range else 1
        name = "yuv444p10le" if bit_depth(video_frame) > 8 else "yuv422p"
        video_frame = video_frame.reformat(format=name, src_color_range=span, dst_color_range=span)
    bits = _PLANAR[video_frame.format.name]
    yuv = _interleave(*planes_of(video_frame, bits))
    if bits == 8 and not colours.wide:
        return cv2.transform(yuv, colours.to_bgr(), yuv)
    signal = cv2.transform(yuv.astype(np.float32), colours.to_bgr(bits))
    return _dither(to_standard(signal, colours) if colours.wide else signal)


def to_video_frame(frame: Frame, colours: Colours | None = None, layout: str = "yuv420p") -> Any:
    """Convert a frame into a new planar YUV `av.VideoFrame`, by default limited-range BT.709.

    Give the encoder the same tags, with `colours.tag(stream.codec_context)`.
    """
    colours = colours or Colours()
    bits = _PLANAR[layout]
    video_frame = load_av().VideoFrame(*size_of(frame), layout)
    colours.tag_frame(video_frame)
    luma, *chroma = planes_of(video_frame, bits)
    yuv = cv2.transform(frame if bits == 8 else frame.astype(np.uint16), colours.to_yuv(bits))
    cv2.extractChannel(yuv, 0, luma)
    if chroma[0].shape != luma.shape:
        # An odd side ends in half a block, which must not stretch the others.
        below, right = (full % 2 * (part < full) for full, part in zip(luma.shape, chroma[0].shape))
        if below or right:
            yuv = cv2.copyMakeBorder(yuv, 0, below, 0, right, cv2.BORDER_REPLICATE)
        yuv = cv2.resize(yuv, size_of(chroma[0]), interpolation=cv2.INTER_AREA)
    for index, plane in enumerate(chroma, 1):
        cv2.extractChannel(yuv, index, plane)
    if bits > 8 and colours.full_range:
        for plane in chroma:
            np.minimum(plane, 2**bits - 1, out=plane)
    return video_frame


def bit_depth(video_frame: Any) -> int:
    """The bits per sample of an `av.VideoFrame`."""
    return int(video_frame.format.components[0].bits)


def planes_of(video_frame: Any, bits: int) -> list[Array]:
    """Views of a video_frame's planes, without their padding."""
    kind = np.dtype(np.uint8 if bits == 8 else np.uint16)
    return [
        np.ndarray((plane.height, plane.width), kind, plane, 0, (plane.line_size, kind.itemsize))
        for plane in video_frame.planes
    ]


def _interleave(luma: Array, *chroma: Array) -> Array:
    """One HxWx3 array from three planes, with each chroma sample repeated over its pixels."""
    height, width = luma.shape
    if chroma[0].shape[1] < width:
        chroma = tuple(cv2.merge([c, c]).reshape(len(c), -1)[:, :width] for c in chroma)
    if len(chroma[0]) == height:
        return cv2.merge([luma, *chroma])
    result = np.empty((height, width, 3), luma.dtype)
    for first in (0, 1):
        rows = luma[first::2]
        cv2.merge([rows, *(plane[: len(rows)] for plane in chroma)], result[first::2])
    return result


def _dither(signal: Array) -> Frame:
    """Round float32 grey levels to uint8 by an ordered pattern, which keeps local means."""
    thresholds = dither_thresholds(signal.shape[1])
    for row in range(len(thresholds)):
        signal[row :: len(thresholds)] += thresholds[row]
    return signal.clip(0, 255, out=signal).astype(np.uint8)


@lru_cache(maxsize=4)
def dither_thresholds(width: int) -> Array:
    """4 x width x 3 float32 in 0..1: the rows of the pattern, to add before rounding down."""
    rows = (_BAYER[:, np.arange(width) % 4] + 0.5) / _BAYER.size
    return np.repeat(rows[..., None], 3, axis=2).astype(np.float32)
