import av
import numpy as np
import pytest

from tests.video.clips import error, picture
from uwedge.video import read_frames
from uwedge.video.colours import HLG, PQ, Colours
from uwedge.video.pixels import to_frame, to_video_frame


def flat(codes, layout, size=(16, 16)):
    image = av.VideoFrame(*size, layout)
    for index, plane in enumerate(image.planes):
        np.frombuffer(plane, np.uint16 if "10" in layout else np.uint8)[:] = codes[index]
    return image


@pytest.mark.parametrize(
    "colours, red",
    [
        (Colours(), (63, 102, 240)),
        (Colours(matrix=6), (81, 90, 240)),
        (Colours(matrix=2), (81, 90, 240)),
        (Colours(matrix=9), (74, 97, 240)),
        (Colours(matrix=5, full_range=True), (76, 85, 255)),
    ],
)
def test_red_has_the_codes_of_the_standards(colours, red):
    frame = np.full((16, 16, 3), (0, 0, 255), np.uint8)
    assert tuple(bytes(plane)[0] for plane in to_video_frame(frame, colours).planes) == red
    assert np.abs(to_frame(flat(red, "yuv420p"), colours) - frame.astype(int)).max() <= 1


@pytest.mark.parametrize("size", [(96, 64), (97, 65), (2, 2), (1, 1)])
@pytest.mark.parametrize("layout", ["yuv420p", "yuv422p", "yuv444p", "yuv420p10le"])
def test_a_round_trip_has_no_bias(size, layout):
    frame = picture(size) if size[0] > 2 else np.full((*size, 3), (9, 99, 199), np.uint8)
    back = to_frame(to_video_frame(frame, layout=layout))
    assert error(back, frame) < 1.5
    assert size[0] <= 2 or np.abs((back - frame.astype(float)).mean((0, 1))).max() < 0.3


@pytest.mark.parametrize("span", ["tv", "pc"])
@pytest.mark.parametrize("layout", ["nv12", "yuyv422", "yuv411p", "yuv420p12le", "p010le"])
def test_other_layouts_keep_their_range(ffmpeg, layout, span):
    data = ffmpeg.make("a.yuv", f"-vf scale=out_range={span} -pix_fmt {layout}").read_bytes()
    decoder = av.CodecContext.create("rawvideo", "r")
    decoder.width, decoder.height, decoder.pix_fmt = 96, 64, layout
    [image] = decoder.decode(av.Packet(data[: len(data) // 10]))
    image.color_range = 2 if span == "pc" else 1
    assert error(to_frame(image), picture()) < 2


def test_ten_bit_steps_survive_as_local_means():
    means = [to_frame(flat((code, 512, 512), "yuv420p10le")).mean() for code in range(400, 408)]
    assert means == pytest.approx([(code - 64) * 255 / 876 for code in range(400, 408)], abs=0.05)


# BT.2408 puts an 18% grey card at 38% of either signal, and diffuse white at 58% or 75%.
@pytest.mark.parametrize("transfer, white", [(PQ, 0.58), (HLG, 0.75)])
def test_hdr_greys_land_where_standard_video_has_them(transfer, white):
    def level(signal):
        image = flat((64 + round(876 * signal), 512, 512), "yuv420p10le")
        return to_frame(image, Colours(9, False, 9, transfer)).mean()

    assert level(0) == 0
    assert level(0.38) == pytest.approx(255 * (26 / 203) ** (1 / 2.4), abs=2)
    assert 225 < level(white) < level(0.85) < level(1) <= 255


def test_bt2020_colours_are_brought_to_bt709(ffmpeg):
    convert = "scale=out_color_matrix=bt709,format=yuv444p,colorspace=bt2020:iall=bt709"
    path = ffmpeg.make("a.mkv", f"-vf {convert}:format=yuv444p10 -pix_fmt yuv444p10le -c:v ffv1")
    assert error(next(read_frames(path)), picture()) < error(ffmpeg.shown(path), picture()) / 2
