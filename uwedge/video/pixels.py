"""The conversions between PyAV's frames and BGR arrays.

OpenCV does the arithmetic. FFmpeg's fast conversion to BGR is one to two grey levels too dark,
which enhancement would amplify, and its exact one is several times slower than this. Chroma is
repeated on the way in and averaged on the way out, so a round trip neither blurs nor shifts it.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Sequence

import cv2
import numpy as np

from uwedge.core.frames import Array, Frame, size_of
from uwedge.core.sizes import Size
from uwedge.video.colours import Colours
from uwedge.video.formats import load_av
from uwedge.video.hdr import to_standard

# The bits per sample of the formats whose planes are read as they are.
_PLANAR = {
    f"{kind}{chroma}p{suffix}": bits
    for kind, suffix, bits in [("yuv", "", 8), ("yuvj", "", 8), ("yuv", "10le", 10)]
    for chroma in ("420", "422", "444")
}
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.uint8)


def to_frame(video_frame: Any, colours: Colours | None = None, deep: bool = False) -> Frame:
    """Convert an `av.VideoFrame` of any format into a new HxWx3 uint8 BGR frame.

    `colours` defaults to its own tags. HDR and BT.2020 are mapped to BT.709. What has more than
    8 bits is dithered, so that stretching its contrast shows no bands; with `deep` it is uint16.
    """
    colours = colours or Colours.of(video_frame)
    if is_yuv(video_frame):
        levels = read_yuv(yuv_planes(video_frame, colours), colours)
    elif bit_depth(video_frame) > 8:
        levels = video_frame.to_ndarray(format="rgb48le")[..., ::-1] / np.float32(257)
    else:
        levels = np.array(video_frame.to_ndarray(format="bgr24"), order="C")
    if colours.wide:
        levels = to_standard(np.asarray(levels, np.float32), colours)
    if deep and levels.dtype != np.uint8:
        return cv2.addWeighted(levels, 257, levels, 0, 0, dtype=cv2.CV_16U)
    return dither(levels)


def to_video_frame(frame: Array, colours: Colours | None = None, layout: str = "yuv420p") -> Any:
    """Convert uint8 or uint16 BGR into a new planar YUV `av.VideoFrame`.

    It is limited-range BT.709 by default. Give the encoder the same tags, with
    `colours.tag(stream.codec_context)`.
    """
    colours = colours or Colours()
    video_frame, planes = new_video_frame(size_of(frame), colours, layout)
    write_yuv(frame, planes, colours)
    return video_frame


def new_video_frame(size: Size, colours: Colours, layout: str) -> tuple[Any, list[Array]]:
    """An empty, tagged, planar YUV `av.VideoFrame`, and views of its planes."""
    video_frame = load_av().VideoFrame(*size, layout)
    colours.tag_frame(video_frame)
    return video_frame, yuv_planes(video_frame, colours)


def bit_depth(video_frame: Any) -> int:
    """The bits per sample of an `av.VideoFrame`."""
    return int(video_frame.format.components[0].bits)


def is_yuv(video_frame: Any) -> bool:
    """Whether an `av.VideoFrame` has luma and chroma."""
    layout = video_frame.format
    return not (layout.is_rgb or layout.has_palette) and len(layout.components) >= 3


def yuv_planes(video_frame: Any, colours: Colours) -> list[Array]:
    """Y, U and V without their padding, as uint8 or as 10 bits in uint16. Views where possible."""
    if video_frame.format.name not in _PLANAR:
        # Only the layout changes here: equal ranges on both sides keep the numbers as they are.
        span = 2 if colours.full_range else 1
        across, down = video_frame.format.chroma_width(2), video_frame.format.chroma_height(2)
        chroma = "444" if across == 2 else "422" if down == 2 else "420"
        name = f"yuv{chroma}p{'10le' if bit_depth(video_frame) > 8 else ''}"
        video_frame = video_frame.reformat(format=name, src_color_range=span, dst_color_range=span)
    kind = np.dtype(np.uint8 if _PLANAR[video_frame.format.name] == 8 else np.uint16)
    return [
        np.ndarray((plane.height, plane.width), kind, plane, 0, (plane.line_size, kind.itemsize))
        for plane in video_frame.planes
    ]


def bits_of(planes: Sequence[Array]) -> int:
    """The bits per sample of what `yuv_planes` returns."""
    return 8 if planes[0].itemsize == 1 else 10


def read_yuv(planes: Sequence[Array], colours: Colours) -> Array:
    """New HxWx3 BGR in 0..255 from Y, U and V: uint8 if that loses nothing, and else float32."""
    yuv, bits = _interleave(*planes), bits_of(planes)
    if bits > 8 or colours.wide:
        yuv = yuv.astype(np.float32)
    return cv2.transform(yuv, colours.to_bgr(bits), yuv)


def write_yuv(frame: Array, planes: Sequence[Array], colours: Colours) -> None:
    """Fill Y, U and V with a uint8 or uint16 BGR frame of their size."""
    bits = bits_of(planes)
    if frame.itemsize > 1 and bits == 8:
        deep = [np.empty(plane.shape, np.uint16) for plane in planes]
        write_yuv(frame, deep, colours)
        copy_yuv(deep, planes, colours)
        return
    luma, *chroma = planes
    matrix = colours.to_yuv(bits)
    matrix[:, :3] *= 255 / np.iinfo(frame.dtype).max
    yuv = cv2.transform(np.asarray(frame, luma.dtype), matrix)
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


def copy_yuv(planes: Sequence[Array], out: Sequence[Array], colours: Colours) -> None:
    """Copy Y, U and V into planes of the same shapes. From 10 bits to 8, they are dithered."""
    scale = 255 / 1023 if colours.full_range else 1 / 4
    for source, target, zero in zip(planes, out, (0, 128, 128)):
        if source.dtype != target.dtype:
            source = dither(source, scale, zero * (1 - 4 * scale))
        np.copyto(target, source)


def dither(samples: Array, scale: float = 1, offset: float = 0) -> Array:
    """`samples * scale + offset` as uint8, rounded by an ordered pattern, which keeps local means.

    Samples that are uint8 already are returned as they are.
    """
    if samples.dtype == np.uint8:
        return samples
    step = 1 / _BAYER.size
    offset += step / 2 - 0.5
    return cv2.addWeighted(samples, scale, _pattern(samples.shape), step, offset, dtype=cv2.CV_8U)


@lru_cache(maxsize=4)
def _pattern(shape: tuple[int, ...]) -> Array:
    """`_BAYER` repeated over an HxW or HxWx3 image, the same in each channel."""
    height, width, *channels = shape
    plane = np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]
    return cv2.merge([plane] * (channels[0] if channels else 1))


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
