"""What a file holds comes out again, with the picture enhanced at its full depth."""

import io
import struct
import sys
import zlib

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image, ImageCms, IptcImagePlugin, JpegImagePlugin, PngImagePlugin
from PIL.ExifTags import GPS, IFD, Base

from tests.images.test_files import STORED, photograph
from tests.runtime.stand_ins import scene
from uwedge import Enhancer, UwedgeError
from uwedge.images import process_images, read_image
from uwedge.images.marks import read_mark

FRAME = scene((96, 64)) // np.uint8([1, 1, 2])
DEEP = FRAME * np.uint16(256) + np.random.default_rng(0).integers(0, 256, FRAME.shape, np.uint16)
ENHANCER = Enhancer.method("gray-world")
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
XMP = b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><drone:Depth>12.5</drone:Depth></x:xmpmeta>'
IPTC = b"\x1c\x02\x78\x00\x05Wreck"
GEO = [
    (33550, "d", 3, (0.01, 0.01, 0.0)),
    (33922, "d", 6, (0.0, 0.0, 0.0, 548123.456789, 5272345.678901, 0.0)),
    (34735, "H", 8, (1, 1, 0, 1, 3072, 0, 1, 32610)),
    (34737, "s", 0, "WGS 84 / UTM zone 10N|"),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def enhanced(name, out="out", **options):
    result = process_images(name, out, ENHANCER, **options)
    assert not result.damaged
    return result.written[0]


def load(path):
    return cv2.imread(str(path), cv2.IMREAD_UNCHANGED)


def chunk(kind, body):
    return len(body).to_bytes(4) + kind + body + zlib.crc32(kind + body).to_bytes(4)


@pytest.mark.parametrize("suffix", [".png", ".tif", ".pnm"])
@pytest.mark.parametrize(
    "frame", [DEEP, DEEP[..., 1], FRAME[..., 1]], ids=["16", "grey-16", "grey"]
)
def test_depth_and_grey_are_kept(suffix, frame):
    cv2.imwrite(f"a{suffix}", frame)
    method = Enhancer.method("homomorphic")
    [out] = process_images(f"a{suffix}", "out", method).written
    found = load(out)
    assert (found.shape, found.dtype) == (frame.shape, frame.dtype)
    expected = method(frame if frame.ndim == 3 else np.dstack([frame] * 3))
    assert np.array_equal(found, expected if frame.ndim == 3 else expected[..., 1])
    assert frame.itemsize == 1 or len(np.unique(found)) > 1000


@pytest.mark.parametrize("bits", [10, 12])
@pytest.mark.parametrize("kind", ["MaxSampleValue", "packed", "sBIT", "maxval", "png", "tif"])
def test_a_cameras_own_depth_is_used(tmp_path, kind, bits):
    low, peak, options = DEEP >> 16 - bits, 2**bits - 1, {}
    source = tmp_path / {"sBIT": "a.png", "png": "a.png", "maxval": "a.ppm"}.get(kind, "a.tif")
    if kind == "MaxSampleValue":
        tifffile.imwrite(source, low[..., ::-1], extratags=[(281, "H", 3, (peak,) * 3)])
    elif kind == "packed":
        tifffile.imwrite(source, low[..., ::-1], bitspersample=bits)
    elif kind == "sBIT":
        data = cv2.imencode(".png", low)[1].tobytes()
        source.write_bytes(data[:33] + chunk(b"sBIT", bytes([bits] * 3)) + data[33:])
    elif kind == "maxval":
        source.write_bytes(b"P6 96 64 %d\n" % peak + low[..., ::-1].astype(">u2").tobytes())
    else:
        cv2.imwrite(str(source), low)
        [message] = process_images(source, "out", ENHANCER).damaged
        assert f"reach only {low.max()} of 65535" in message and "--bits" in message
        [message] = process_images(source, "out", ENHANCER, bits=bits - 1).damaged
        assert f"Give --bits {bits}" in message
        options = {"bits": bits}
    expected = ENHANCER(np.rint(low * (65535 / peak)).astype(np.uint16))
    assert abs(load(enhanced(source, **options)) - expected.astype(int)).max() <= 32


def test_a_png_that_was_scaled_up_as_the_standard_says_is_not_scaled_again(tmp_path):
    data = cv2.imencode(".png", DEEP)[1].tobytes()
    (tmp_path / "a.png").write_bytes(data[:33] + chunk(b"sBIT", bytes([12] * 3)) + data[33:])
    assert np.array_equal(load(enhanced("a.png")), ENHANCER(DEEP))


@pytest.mark.parametrize("frame", [FRAME, DEEP], ids=["8", "16"])
@pytest.mark.parametrize(
    "options",
    [
        {"planarconfig": "separate"},
        {"bigtiff": True, "tile": (32, 32)},
        {"byteorder": ">", "compression": "lzw", "predictor": True},
        {"planarconfig": "separate", "tile": (16, 16), "compression": "zstd"},
        {"photometric": "minisblack", "planarconfig": "contig"},
    ],
    ids=lambda options: "-".join(options),
)
def test_every_layout_of_tiff_gives_the_same_picture(frame, options):
    planar = options.get("planarconfig") == "separate"
    stored = np.moveaxis(frame[..., ::-1], 2, 0) if planar else frame[..., ::-1]
    tifffile.imwrite("a.tif", stored, **{"photometric": "rgb", **options})
    with tifffile.TiffFile(enhanced("a.tif")) as new, tifffile.TiffFile("a.tif") as old:
        found = np.moveaxis(new.asarray(), 0, 2) if planar else new.asarray()
        assert np.array_equal(found[..., ::-1], ENHANCER(frame))
        for name in ("compression", "tile", "description"):
            assert getattr(new.pages[0], name) == getattr(old.pages[0], name)


@pytest.mark.parametrize("grey", [FRAME[..., 1], DEEP[..., 1]], ids=["8", "16"])
def test_min_is_white_is_not_a_negative(grey):
    tifffile.imwrite("a.tif", ~grey, photometric="miniswhite")
    tifffile.imwrite("b.tif", grey)
    assert np.array_equal(load(enhanced("a.tif")), load(enhanced("b.tif")))


def test_every_page_of_a_tiff_is_enhanced_and_overviews_are_not_pages():
    pages = [FRAME, DEEP[:40], 255 - FRAME]
    with tifffile.TiffWriter("a.tif") as writer:
        for index, page in enumerate(pages):
            writer.write(page[..., ::-1], description=f"frame {index}", metadata=None)
        writer.write(FRAME[::2, ::2], subfiletype=1)
    result = process_images("a.tif", "out", ENHANCER)
    with tifffile.TiffFile(result.written[0]) as tiff:
        for index, (page, source) in enumerate(zip(tiff.pages, pages, strict=True)):
            assert np.array_equal(page.asarray()[..., ::-1], ENHANCER(source))
            assert page.description == f"frame {index}"
    assert ["overviews" in note for note in result.notes] == [True]
    assert "source's 3 pictures" in process_images("a.tif", "a.png", ENHANCER).notes[-1]


def test_pages_that_form_a_ring_are_read_once(tmp_path):
    tifffile.imwrite("a.tif", FRAME)
    with tifffile.TiffFile("a.tif") as tiff:
        link = tiff.pages.next_page_offset
    data = (tmp_path / "a.tif").read_bytes()
    (tmp_path / "a.tif").write_bytes(data[:link] + data[4:8] + data[link + 4 :])
    assert tifffile.imread(enhanced("a.tif")).shape == FRAME.shape


@pytest.mark.parametrize("options", [{}, {"byteorder": ">"}, {"bigtiff": True}])
def test_a_geotiff_keeps_its_tags_and_its_holes(options):
    frame, hole = FRAME.copy(), np.s_[20:40, 30:60]
    frame[hole], frame[0, :8] = 0, (1, 0, 0)
    tags = [
        *GEO,
        (42113, "s", 0, "0"),
        (318, 5, 2, (5, 16, 1, 3)),
        (65000, 10, 1, (-1, 3)),
        (700, "B", len(XMP), XMP),
        (33723, 7, len(IPTC), IPTC),
    ]
    text = {"description": "Épave".encode(), "resolution": (300, 300), "metadata": None}
    tifffile.imwrite("a.tif", frame, extratags=tags, iccprofile=PROFILE, **text, **options)
    with tifffile.TiffFile(enhanced("a.tif")) as new, tifffile.TiffFile("a.tif") as old:
        for code in (270, 282, 296, 34675, *(tag[0] for tag in tags)):
            assert new.pages[0].tags[code].value == old.pages[0].tags[code].value
        assert np.array_equal((new.asarray() == 0).any(2), (frame == 0).all(2))


@pytest.mark.parametrize("name", ["a.png", "a.tif", "a.webp", "deep.png", "deep.tif"])
@pytest.mark.parametrize("hidden", [np.s_[:, :40], np.s_[12:52, 24:72]], ids=["side", "hole"])
def test_alpha_is_kept_and_hidden_pixels_have_no_say(name, hidden):
    frame = DEEP if name.startswith("deep") else FRAME
    peak, found = np.iinfo(frame.dtype).max, []
    alpha = np.full(frame.shape[:2], peak, frame.dtype)
    alpha[0], alpha[hidden] = peak // 2, 0
    for colour in ((0, 0, peak), (peak, peak // 2, 0)):
        source = np.dstack([frame, alpha])
        source[hidden][..., :3] = colour
        cv2.imwrite(name, source, [cv2.IMWRITE_WEBP_QUALITY, 101] * name.endswith("webp"))
        out = enhanced(name, overwrite=True)
        result = tifffile.imread(out)[..., [2, 1, 0, 3]] if out.suffix == ".tif" else load(out)
        assert np.array_equal(result[..., 3], alpha)
        found.append(result[alpha > 0][:, :3] / peak * 255)
    assert abs(found[0] - found[1]).mean() <= name.endswith("webp")
    expected = ENHANCER(frame)[alpha > 0] / peak * 255
    assert abs(found[0].mean(0) - expected.mean(0)).max() < 4


def test_premultiplied_alpha_and_further_bands_are_kept():
    alpha, band = np.full((64, 96), 32768, np.uint16), DEEP[..., 0]
    stored = np.dstack([DEEP[..., ::-1] // 2, alpha, band])
    tifffile.imwrite("a.tif", stored, photometric="rgb", planarconfig="contig", extrasamples=[1, 0])
    with tifffile.TiffFile(enhanced("a.tif")) as tiff:
        assert tiff.pages[0].extrasamples == (1, 0)
        assert np.array_equal(tiff.asarray()[..., 3:], stored[..., 3:])
        assert abs(tiff.asarray()[..., 2::-1] - ENHANCER(DEEP) / 2).max() < 32


def test_a_mask_page_becomes_alpha():
    mask = np.indices((64, 96))[1] > 20
    with tifffile.TiffWriter("a.tif") as writer:
        writer.write(FRAME, compression="jpeg")
        writer.write(mask, subfiletype=4, photometric="mask")
    assert np.array_equal(tifffile.imread(enhanced("a.tif"))[..., 3], mask * 255)


def test_a_jpeg_keeps_its_segments_but_no_thumbnail(tmp_path):
    small = cv2.imencode(".jpg", FRAME[::8, ::8])[1].tobytes()
    # One directory with the orientation, linked to one with the thumbnail's place and length.
    exif = b"II*\0" + struct.pack("<IHHHIII", 8, 1, 274, 3, 1, 6, 26)
    exif += struct.pack("<HHHIIHHIII", 2, 513, 4, 1, 56, 514, 4, 1, len(small), 0) + small
    resources = b"".join(
        b"8BIM" + code + b"\0\0" + len(body).to_bytes(4) + body + bytes(len(body) % 2)
        for code, body in ((b"\x04\x0c", small), (b"\x04\x04", IPTC))
    )
    bodies = {b"\xff\xed": b"Photoshop 3.0\0" + resources, b"\xff\xe6": b"GoPro\0telemetry"}
    extra = b"".join(name + (len(body) + 2).to_bytes(2) + body for name, body in bodies.items())
    xmp = XMP.replace(b"</x:", b"<xmp:Thumbnails>raw</xmp:Thumbnails></x:")
    tags = {"comment": b"Transect 4", "xmp": xmp, "icc_profile": PROFILE, "dpi": (300, 300)}
    Image.fromarray(FRAME).save("a.jpg", exif=b"Exif\0\0" + exif, extra=extra, **tags)
    assert (tmp_path / "a.jpg").read_bytes().count(small) == 2
    out = enhanced(enhanced("a.jpg"), "again")
    with Image.open(out) as image:
        assert {name: image.info[name] for name in tags} == {**tags, "xmp": XMP}
        assert IptcImagePlugin.getiptcinfo(image) == {(2, 120): b"Wreck"}
        assert image.app["APP6"] == b"GoPro\0telemetry"
        assert (image.size, image.getexif()[Base.Orientation]) == ((96, 64), 6)
        assert not image.getexif().get_ifd(IFD.IFD1)
    assert small not in out.read_bytes()
    assert out.read_bytes().count(b"Written by uwedge") == 1


@pytest.mark.parametrize("name", ["a.jpg", "épave.jpg"])
@pytest.mark.parametrize("subsampling", [0, 1, 2])
def test_a_jpeg_keeps_the_resolution_of_its_chroma(tmp_path, name, subsampling):
    Image.fromarray(FRAME).save(name, subsampling=subsampling)
    with Image.open(enhanced(name)) as new, Image.open(name) as old:
        assert JpegImagePlugin.get_sampling(new) == subsampling
        assert np.array_equal(read_image(tmp_path / name).frame[..., ::-1], old)


def test_no_jpeg_of_a_folder_shows_an_earlier_one(tmp_path):
    (tmp_path / "d").mkdir()
    for index in range(12):
        cv2.imwrite(f"d/{index:02}.jpg", scene((96, 64 + index // 9), index))
    for out in process_images("d", "out", ENHANCER).written:
        assert np.array_equal(load(out), load(enhanced(f"d/{out.name}", "alone")))


def test_a_jpeg_that_does_not_decode_is_not_taken_for_a_picture(tmp_path):
    data = cv2.imencode(".jpg", FRAME)[1].tobytes()
    (tmp_path / "a.jpg").write_bytes(data.replace(b"\xff\xc4\x00\x1f\x00", b"\xff\xc4\x00\x1f\x09"))
    assert "corrupt" in process_images("a.jpg", "out", ENHANCER).damaged[0]


def test_a_palette_png_keeps_its_profile_and_text():
    text = PngImagePlugin.PngInfo()
    text.add_text("Description", "Épave", zip=True)
    text.add_text("comment", "Transect 4")
    text.add_itxt("XML:com.adobe.xmp", XMP)
    Image.fromarray(FRAME).quantize().save("a.png", icc_profile=PROFILE, pnginfo=text, dpi=(99, 99))
    with Image.open(enhanced("a.png")) as new, Image.open("a.png") as old:
        assert new.info == old.info
        new.verify()


@pytest.mark.parametrize("orientation", STORED)
@pytest.mark.parametrize(
    ("source", "target"),
    [*((kind, kind) for kind in ("jpg", "png", "tif", "webp")), ("jpg", "tif"), ("tif", "jpg")],
)
def test_pixels_stay_in_sensor_order_with_their_tag(tmp_path, source, target, orientation):
    path, seen = photograph(tmp_path / f"a.{source}", orientation), []
    [out] = process_images(path, f"b.{target}", lambda frame: seen.append(frame) or ~frame).written
    assert np.array_equal(seen[0], read_image(path).frame)
    assert cv2.PSNR(read_image(out).frame, ~seen[0]) > 30
    with Image.open(out) as image:
        exif = image.getexif()
        assert (exif[Base.Orientation], exif[Base.Model]) == (orientation, "Hero")
        assert exif.get_ifd(IFD.Exif)[Base.FocalLength] == 2.5
        assert exif.get_ifd(IFD.GPSInfo)[GPS.GPSLatitude] == (43, 12, 30)


def write_dng(path):
    """A 160x90 preview, then a 320x200 mosaic that is red on the left and blue on the right."""
    mosaic = np.full((200, 320), 300, np.uint16)
    mosaic[::2, :160:2] = mosaic[1::2, 161::2] = 3000
    camera = [(50706, "B", 4, (1, 4, 0, 0)), (271, "s", 0, "Maker"), (272, "s", 0, "Model")]
    pattern = [(33421, "H", 2, (2, 2)), (33422, "B", 4, (0, 1, 1, 2)), (50717, "H", 1, 4095)]
    with tifffile.TiffWriter(path) as writer:
        preview, turned = np.zeros((90, 160, 3), np.uint8), (274, "H", 1, 6)
        writer.write(preview, subfiletype=1, subifds=1, extratags=[*camera, turned])
        writer.write(mosaic, photometric="cfa", extratags=pattern)


def test_camera_raw_is_developed_and_its_preview_never_used():
    write_dng("a.dng")
    [out] = process_images("a.dng", "out", Enhancer.method("clahe", strength=0)).written
    with tifffile.TiffFile(out) as tiff:
        picture, tags = tiff.asarray(), tiff.pages[0].tags
        assert (out.name, picture.shape, picture.dtype) == ("a.tif", (200, 320, 3), np.uint16)
        assert (picture[100, 80].argmax(), picture[100, 240].argmax()) == (0, 2)
        assert (tags[272].value, tags[274].value) == ("Model", 6)
    write_dng("b.tif")
    assert "camera raw" in process_images("b.tif", "out", ENHANCER).damaged[0]


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize("name", ["a.heic", "deep.heic", "a.avif"])
def test_heif_and_avif_keep_their_format_depth_and_tags(tmp_path, name, orientation):
    import pillow_heif

    exif, frame = Image.Exif(), cv2.blur(DEEP if name == "deep.heic" else FRAME, (5, 5))
    exif[Base.Orientation], exif[Base.Model] = orientation, "Hero"
    rgb, tags = frame[..., ::-1].copy(), {"exif": exif.tobytes(), "xmp": XMP, "quality": 95}
    if name == "a.avif":
        Image.fromarray(rgb).save(name, **tags)
    else:
        pillow_heif.encode(
            "RGB" + ";16" * (rgb.itemsize - 1), (96, 64), rgb.tobytes(), name, **tags
        )
    out = enhanced(name)
    expected = ENHANCER(read_image(tmp_path / name).frame)
    assert cv2.PSNR(STORED[orientation](expected).copy(), ENHANCER(cv2.blur(FRAME, (5, 5)))) > 35
    assert cv2.PSNR(read_image(out).frame, expected) > 35
    info = Image.open(out).info if name == "a.avif" else pillow_heif.open_heif(out).info
    assert (b"Hero" in info["exif"], info["xmp"]) == (True, XMP)
    assert info.get("bit_depth", 8) == (10 if name == "deep.heic" else 8)
    assert read_mark(out)


def test_every_picture_in_a_folder_is_done_or_named(tmp_path):
    (tmp_path / "d").mkdir()
    first, second = Image.fromarray(FRAME), Image.fromarray(~FRAME)
    for name in ("a.jfif", "b.gif", "b.png", "c.tga", "d.jp2"):
        first.save(f"d/{name}")
    first.save("d/e.mpo", save_all=True, append_images=[second])
    (tmp_path / "d/f.GPR").touch()
    (tmp_path / "d/log.csv").touch()
    result = process_images("d", "out", ENHANCER)
    assert [p.name for p in result.written] == ["a.jfif", "b.gif.png", "b.png", "c.png", "e.mpo"]
    assert [path.name for path in result.unread] == ["d.jp2", "f.GPR"]
    assert result.notes == ("out/e.mpo: only the first of the source's 2 pictures was read",)


def test_what_another_format_cannot_hold_is_named():
    tifffile.imwrite("a.tif", np.dstack([DEEP, DEEP[..., 0]]), extratags=GEO)
    notes = " ".join(process_images("a.tif", "b.jpg", ENHANCER).notes)
    assert all(word in notes for word in ("8 bits", "transparency", "TIFF tags"))


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_no_damaged_file_ends_a_batch(tmp_path):
    rng, count = np.random.default_rng(0), 0
    (tmp_path / "d").mkdir()
    tiled = io.BytesIO()
    tifffile.imwrite(tiled, DEEP[:32, :32], bigtiff=True, tile=(16, 16), compression="lzw")
    files = {
        kind: photograph(tmp_path / f"a.{kind}", 6).read_bytes() for kind in ("jpg", "png", "tif")
    }
    for kind, data in {**files, "tiff": tiled.getvalue()}.items():
        for _ in range(25):
            spoilt, count = np.frombuffer(data, np.uint8).copy(), count + 1
            spoilt[rng.integers(4, 400, 3)] = rng.integers(0, 256, 3)
            spoilt.tofile(tmp_path / f"d/{count}.{kind}")
    result = process_images("d", "out", ENHANCER, max_pixels=10**5)
    assert len(result.written) + len(result.damaged) == count
    assert min(len(result.written), len(result.damaged)) > 20


def test_a_picture_that_its_format_cannot_hold_does_not_end_a_batch(tmp_path):
    (tmp_path / "d").mkdir()
    (tmp_path / "d/a.jpg").write_bytes(cv2.imencode(".png", np.zeros((2, 70000), np.uint8))[1])
    cv2.imwrite("d/b.jpg", FRAME)
    result = process_images("d", "out", ENHANCER)
    assert ([path.name for path in result.written], len(result.damaged)) == (["b.jpg"], 1)


def test_without_the_extra_plain_files_work_and_others_name_it(tmp_path, monkeypatch):
    (tmp_path / "d").mkdir()
    photograph(tmp_path / "d/plain.tif", 6)
    cv2.imwrite("d/deep.png", DEEP)
    cv2.imwrite("d/lzw.tif", FRAME)
    cv2.imwrite("d/deep.tif", DEEP)
    tifffile.imwrite("d/pages.tif", np.stack([FRAME, FRAME]), photometric="rgb")
    write_dng("d/raw.dng")
    (tmp_path / "d/phone.heic").write_bytes(b"\0\0\0\x18ftypheic")
    for module in ("tifffile", "imagecodecs", "rawpy", "pillow_heif"):
        monkeypatch.setitem(sys.modules, module, None)
    result = process_images("d", "out", ENHANCER)
    assert [path.name for path in result.written] == ["deep.png", "lzw.tif", "plain.tif"]
    assert ["extra `formats`" in message for message in result.damaged] == [True] * 4
    assert np.array_equal(load("out/lzw.tif"), ENHANCER(FRAME))
    with Image.open("out/plain.tif") as image:
        assert image.getexif()[Base.Orientation] == 6
        assert image.getexif().get_ifd(IFD.GPSInfo)[GPS.GPSLatitude] == (43, 12, 30)


@pytest.mark.parametrize("extra", [True, False], ids=["tifffile", "pillow"])
@pytest.mark.parametrize("big", [False, True], ids=["classic", "big"])
def test_an_8_bit_tiff_keeps_its_tags_with_or_without_the_extra(monkeypatch, extra, big):
    frame = np.maximum(FRAME, 1)
    frame[:, :20] = 0
    items = '<Item name="SITE">Reef</Item>', '<Item name="STATISTICS_MAXIMUM" sample="0">9</Item>'
    kept = [
        *GEO,
        (269, "s", 0, "Épave".encode()),
        (318, "2I", 2, (3127, 10000, 329, 1000)),
        (33723, "I", 3, (IPTC + bytes(2))),
        (42113, "s", 0, "0"),
    ]
    with tifffile.TiffWriter("a.tif", bigtiff=big) as writer:
        tags = [*kept, (42112, "s", 0, "".join(items))]
        writer.write(frame, extratags=tags, software="Metashape", resolution=(300, 300))
        writer.write(frame[::2, ::2], subfiletype=1)
    with monkeypatch.context() as patch:
        if not extra:
            patch.setitem(sys.modules, "tifffile", None)
        out = enhanced("a.tif")
    with tifffile.TiffFile("a.tif") as source, tifffile.TiffFile(out) as result:
        before, after = source.pages[0].tags, result.pages[0].tags
        for code in {282, *(tag[0] for tag in kept)} - {33723}:
            assert after[code].value == before[code].value
        assert after[42112].value == items[0]
        assert after[305].value.startswith("Metashape\nWritten by uwedge")
        assert np.array_equal(result.asarray() == 0, frame == 0)
    assert IPTC in out.read_bytes()


def test_a_palette_of_8_bit_colours_is_not_black():
    ramps = np.tile(np.arange(256, dtype=np.uint16), (3, 1))
    tifffile.imwrite("a.tif", FRAME[..., 0], photometric="palette", colormap=ramps)
    assert np.array_equal(read_image("a.tif").frame[..., 1], FRAME[..., 0])


def test_a_tiff_with_a_long_description_is_marked():
    frame, text = cv2.resize(FRAME, (480, 320)), "x" * 300_000
    tifffile.imwrite("a.tif", frame, description=text, metadata=None)
    with tifffile.TiffFile(enhanced("a.tif", fingerprint="a")) as result:
        assert result.pages[0].description == text
    assert process_images("a.tif", "out", ENHANCER, fingerprint="a").skipped


@pytest.mark.parametrize("suffix", [".jpg", ".tif", ".webp", ".png"])
@pytest.mark.parametrize("rest", ["", f" from a.jpg ({0:016} {0:016}) sealed {1:010}-{1:08}"])
def test_a_mark_that_an_editor_copied_into_exif_is_not_taken_for_the_new_one(suffix, rest):
    exif = Image.Exif()
    exif[Base.ImageDescription] = f"Written by uwedge{rest}"
    Image.fromarray(FRAME).save(name := f"b{suffix}", exif=exif)
    out = enhanced(name, fingerprint="a")
    assert read_mark(out).name.endswith(name)
    assert process_images(name, "out", ENHANCER, fingerprint="a").skipped


def test_wrong_bits_are_refused():
    cv2.imwrite("a.png", DEEP)
    with pytest.raises(UwedgeError, match="from 8 to 16"):
        process_images("a.png", "out", ENHANCER, bits=4096)
