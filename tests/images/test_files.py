import struct
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from uwedge.core.errors import UwedgeError
from uwedge.images import MAX_PIXELS, ImageData, UnreadableImageError, read_image, write_image
from uwedge.images.marks import make_mark, read_mark

FRAME = cv2.resize(np.random.default_rng(0).integers(0, 256, (3, 4, 3), np.uint8), (64, 48))
GREY = np.dstack([FRAME[..., 1]] * 3)
# How a camera stores an upright picture under each EXIF orientation.
STORED = {
    1: lambda a: a,
    2: np.fliplr,
    3: lambda a: np.rot90(a, 2),
    4: np.flipud,
    5: lambda a: a.swapaxes(0, 1),
    6: np.rot90,
    7: lambda a: np.rot90(a, 2).swapaxes(0, 1),
    8: lambda a: np.rot90(a, -1),
}


def photograph(path, orientation):
    exif = Image.Exif()
    exif[Base.Orientation] = orientation
    exif[Base.Model] = "Hero"
    exif[IFD.Exif] = {Base.DateTimeOriginal: "2024:05:06 07:08:09", Base.FocalLength: 2.5}
    exif[IFD.GPSInfo] = {GPS.GPSLatitude: (43.0, 12.0, 30.0)}
    stored = np.ascontiguousarray(STORED[orientation](FRAME[..., ::-1]))
    Image.fromarray(stored).save(path, exif=exif.tobytes())
    return path


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize(
    ("stored", "clean"),
    [
        (FRAME, FRAME),
        (FRAME.astype(np.uint16) * 257, FRAME),
        (np.dstack([FRAME, np.full((48, 64), 255, np.uint8)]), FRAME),
        (GREY[..., 0], GREY),
        (GREY[..., 0].astype(np.uint16) * 257, GREY),
    ],
    ids=["colour", "colour-16", "alpha", "grey", "grey-16"],
)
def test_reads_what_a_clean_copy_would(tmp_path, suffix, stored, clean):
    path = tmp_path / f"plongée 1{suffix.upper()}"
    path.write_bytes(cv2.imencode(suffix, stored)[1])
    frame = read_image(path).frame
    assert frame.dtype == np.uint8
    assert np.array_equal(frame, clean)


@pytest.mark.parametrize(
    "name, mode, options",
    [
        ("a.png", "RGBA", {}),
        ("a.tif", "RGBA", {}),
        ("a.webp", "RGBA", {"lossless": True, "exact": True}),
        ("a.png", "LA", {}),
        ("a.png", "RGB", {"transparency": (90, 90, 90)}),
        ("a.png", "L", {"transparency": 90}),
        ("a.png", "P", {"transparency": 90}),
    ],
)
def test_only_fully_transparent_pixels_are_black(tmp_path, name, mode, options):
    grey, alpha = (Image.fromarray(np.uint8([row])) for row in ([90, 100, 110], [0, 1, 255]))
    Image.merge("LA", [grey, alpha]).convert(mode).save(tmp_path / name, **options)
    assert read_image(tmp_path / name).frame.tolist() == [[[0] * 3, [100] * 3, [110] * 3]]


def test_an_alpha_channel_that_hides_everything_is_ignored(tmp_path):
    cv2.imwrite(str(tmp_path / "a.png"), np.dstack([FRAME, np.zeros((48, 64), np.uint8)]))
    assert np.array_equal(read_image(tmp_path / "a.png").frame, FRAME)


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".webp"])
@pytest.mark.parametrize("orientation", STORED)
def test_reads_upright(tmp_path, suffix, orientation):
    frame = read_image(photograph(tmp_path / f"a{suffix}", orientation)).frame
    assert cv2.PSNR(frame, FRAME) > 30


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize("target", [".jpg", ".png", ".tif", ".webp"])
@pytest.mark.parametrize("source", [".jpg", ".png", ".tif", ".webp"])
def test_exif_survives_and_does_not_turn_the_picture_again(tmp_path, source, target, orientation):
    out = tmp_path / f"out{target}"
    write_image(out, read_image(photograph(tmp_path / f"a{source}", orientation)))
    with Image.open(out) as image:
        exif = image.getexif()
        assert image.size == (64, 48)
        assert exif.get(Base.Orientation, 1) == 1
        assert exif[Base.Model] == "Hero"
        assert exif.get_ifd(IFD.Exif)[Base.DateTimeOriginal] == "2024:05:06 07:08:09"
        assert exif.get_ifd(IFD.Exif)[Base.FocalLength] == 2.5
        assert exif.get_ifd(IFD.GPSInfo)[GPS.GPSLatitude] == (43, 12, 30)
    assert cv2.PSNR(read_image(out).frame, FRAME) > 30


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".bmp", ".webp"])
@pytest.mark.parametrize("kept", [0, 0.1, 0.8])
def test_a_truncated_file_is_named(tmp_path, suffix, kept):
    path = tmp_path / f"cut{suffix}"
    write_image(path, ImageData(FRAME))
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    with pytest.raises(UnreadableImageError, match=f"cut{suffix} cannot be read"):
        read_image(path)


def test_float_samples_are_refused_rather_than_read_as_black(tmp_path):
    Image.fromarray(np.full((8, 8), 0.5, np.float32)).save(tmp_path / "depth.tif")
    with pytest.raises(UnreadableImageError, match="floating-point"):
        read_image(tmp_path / "depth.tif")


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("side", "message"), [(11_000, "truncated"), (13_000, "160 mega"), (60_000, "160 mega")]
)
def test_the_pixel_limit_is_judged_from_the_header(tmp_path, side, message):
    png = bytearray(cv2.imencode(".png", GREY[..., 0])[1])
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    (tmp_path / "huge.png").write_bytes(png[:60])
    assert (side * side > MAX_PIXELS) == ("mega" in message)
    with pytest.raises(UnreadableImageError, match=message):
        read_image(tmp_path / "huge.png")


def test_a_reduced_read_says_by_how_much(tmp_path):
    still = read_image(photograph(tmp_path / "a.jpg", 6), at_least=20)
    assert (still.frame.shape, still.reduction) == ((24, 32, 3), 2)


def test_a_failed_write_keeps_the_old_file_and_leaves_nothing(tmp_path):
    path = tmp_path / "a.jpg"
    path.write_bytes(b"old")
    with pytest.raises(UwedgeError, match="Cannot write"):
        write_image(path, ImageData(FRAME, exif=bytes(70_000)))
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".bmp", ".webp", ".ppm"])
def test_every_format_carries_the_mark_and_still_opens_elsewhere(tmp_path, suffix):
    ours, theirs = tmp_path / f"ours{suffix}", tmp_path / f"theirs{suffix}"
    Image.fromarray(FRAME).save(theirs)
    mark = make_mark(theirs, "recipe")
    write_image(ours, ImageData(FRAME), mark)
    assert (read_mark(ours), read_mark(theirs)) == (mark, None)
    assert cv2.PSNR(cv2.imread(str(ours)), FRAME) > 30
    assert cv2.PSNR(read_image(ours).frame, FRAME) > 30
