"""No run loses a file, be it a picture or a video."""

import errno
import os
import shutil
import threading

import cv2
import numpy as np
import pytest
import tifffile
from PIL import Image
from PIL.ExifTags import IFD, Base

from tests.images.test_batch import contents
from tests.runtime.stand_ins import scene
from uwedge import Enhancer, UwedgeError
from uwedge.images import process_images
from uwedge.video import enhance_files, process_video

GRAY, CLAHE = Enhancer.method("gray-world"), Enhancer.method("clahe")
OLD_MARK = "Written by uwedge (0123456789abcdef)"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def record(ffmpeg, tmp_path):
    """Write a picture or a video of the scene `seed`."""

    def record(name, seed=0, comment=None, function=np.copy, frames=4, dated=False):
        path, frame = tmp_path / name, function(scene((96, 64), seed))
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".JPG":
            exif = Image.Exif()
            if dated:
                exif[IFD.Exif] = {Base.DateTimeOriginal: "2024:05:06 07:08:09"}
            picture = Image.fromarray(frame[..., ::-1])
            picture.save(path, comment=comment or "", quality=95, exif=exif)
            return path
        time = "creation_time=2024-05-06T07:08:09Z\n" * dated
        (tmp_path / "tags.txt").write_text(f";FFMETADATA1\ncomment={comment or ''}\n{time}")
        return ffmpeg.make(name, "-map_metadata 1", [frame] * frames, "4", "-i tags.txt")

    return record


@pytest.mark.parametrize("name", ["GOPR0001.JPG", "GOPR0001.MP4"])
@pytest.mark.parametrize("second", ["cardB", "cardA"], ids=["another-path", "same-mount-point"])
def test_another_cards_file_of_the_same_name_is_refused(record, tmp_path, name, second):
    record(f"cardA/{name}")
    enhance_files("cardA", "clear", GRAY)
    before = contents(tmp_path / "clear")
    record(f"{second}/{name}", seed=1)
    record(f"{second}/A.JPG")
    with pytest.raises(UwedgeError, match=f"another file, cardA/{name}, .* {second}/{name} would"):
        enhance_files(second, "clear", GRAY)
    assert contents(tmp_path / "clear") == before
    assert len(enhance_files(second, "clear", GRAY, overwrite=True).written) == 2


def test_plain_functions_keep_other_files_results_too(record):
    for run, suffix in ((process_images, "JPG"), (process_video, "mp4")):
        run(record(f"a/x.{suffix}"), f"out.{suffix}", np.invert)
        with pytest.raises(UwedgeError, match=r"another file, a/x\."):
            run(record(f"b/x.{suffix}", seed=1), f"out.{suffix}", np.invert)


def test_a_fixed_cameras_next_card_is_told_by_its_time(tmp_path):
    def card(taken):
        exif = Image.Exif()
        exif[IFD.Exif] = {Base.DateTimeOriginal: taken}
        Image.fromarray(scene()).save("a.jpg", exif=exif)
        return enhance_files("a.jpg", "clear", GRAY)

    card("2024:05:06 07:08:09")
    with pytest.raises(UwedgeError, match="another file"):
        card("2024:05:07 07:08:09")


@pytest.mark.parametrize("name", ["a.JPG", "a.mov"])
def test_a_fixed_cameras_next_card_is_refused_if_it_has_no_time(record, tmp_path, name):
    record(f"card/{name}")
    enhance_files("card", "clear", GRAY)
    before = contents(tmp_path / "clear")
    record(f"card/{name}", function=lambda frame: np.uint8(0.95 * frame))
    with pytest.raises(UwedgeError, match="at that path has changed"):
        enhance_files("card", "clear", GRAY)
    assert contents(tmp_path / "clear") == before


@pytest.mark.parametrize("name", ["a.JPG", "a.mov"])
def test_a_source_that_was_moved_or_retagged_is_still_its_results_source(record, name):
    record(f"card/{name}", dated=True)
    enhance_files("card", "clear", GRAY)
    shutil.move("card", "archive")
    assert enhance_files("archive", "clear", GRAY).skipped
    assert enhance_files("archive", "clear", CLAHE).written
    record(f"archive/{name}", comment="Transect 4", dated=True)
    assert enhance_files("archive", "clear", CLAHE).written


@pytest.mark.parametrize("enhancer", [GRAY, CLAHE], ids=["resumed", "redone"])
@pytest.mark.parametrize("name", ["a.JPG", "a.mp4", "a.mkv"])
def test_an_edited_result_is_refused(record, ffmpeg, tmp_path, name, enhancer):
    [out] = enhance_files(record(f"dive/{name}", frames=8).parent, "clear", GRAY).written
    if name == "a.JPG":  # Editors keep the comment.
        with Image.open(out) as image:
            image.point(lambda level: level // 2).save(out, comment=image.info["comment"])
    else:
        ffmpeg(f"-i {out} -t 1 -c copy {name}")
        shutil.move(name, out)
    edited = out.read_bytes()
    with pytest.raises(UwedgeError, match=f"clear/{name} has been edited .*dive/{name}"):
        enhance_files("dive", "clear", enhancer)
    assert out.read_bytes() == edited


def test_an_edit_that_uwedge_cannot_read_is_not_taken_for_damage():
    cv2.imwrite("a.tif", scene())
    [out] = enhance_files("a.tif", "clear", GRAY).written
    with tifffile.TiffFile(out) as tiff:
        edit, mark = tiff.asarray() / 255, tiff.pages[0].software
    tifffile.imwrite(out, edit, photometric="rgb", software=mark)
    with pytest.raises(UwedgeError, match="edited"):
        enhance_files("a.tif", "clear", GRAY)


def test_an_edit_of_one_byte_with_the_time_put_back_is_seen(tmp_path):
    cv2.imwrite("a.bmp", scene())
    [out] = enhance_files("a.bmp", "clear", GRAY).written
    status, data = out.stat(), bytearray(out.read_bytes())
    data[len(data) // 2] ^= 1
    out.write_bytes(data)
    os.utime(out, ns=(status.st_atime_ns, status.st_mtime_ns))
    with pytest.raises(UwedgeError, match="edited"):
        enhance_files("a.bmp", "clear", CLAHE)


@pytest.mark.parametrize("name", ["a.JPG", "a.mp4"])
def test_a_result_of_the_last_release_is_redone_only_from_its_own_source(record, name):
    out = record(f"clear/{name}", comment=OLD_MARK, function=CLAHE)
    old = out.read_bytes()
    with pytest.raises(UwedgeError, match="another file, by its looks"):
        enhance_files(record(f"cardB/{name}", seed=1).parent, "clear", GRAY)
    assert out.read_bytes() == old
    assert enhance_files(record(f"cardA/{name}").parent, "clear", GRAY).written
    assert enhance_files("cardA", "clear", GRAY).skipped


def test_results_among_the_inputs_are_passed_over(record):
    record("d/a.JPG"), record("d/day/b.mp4"), record("d/old/a.JPG", comment=OLD_MARK)
    enhance_files("d", "d/clear", GRAY)
    result = enhance_files("d", "d/frs", CLAHE)
    assert list(map(str, result.written)) == ["d/frs/a.JPG", "d/frs/day/b.mp4"]
    assert len(result.passed_over) == 3
    # A folder of nothing else was named on purpose.
    for out in ("d/clear/twice", "d/clear/again"):
        assert len(enhance_files("d/clear", out, CLAHE).written) == 2


@pytest.mark.parametrize("source", ["d", "d/a.mp4"])
def test_a_second_run_is_refused_and_the_first_finishes(record, tmp_path, source):
    record("d/a.mp4")
    started, tried, results = threading.Event(), threading.Event(), []

    def slowly(frame):
        started.set()
        tried.wait(30)
        return frame

    first = threading.Thread(target=lambda: results.append(enhance_files("d", "clear", slowly)))
    first.start()
    assert started.wait(30)
    with pytest.raises(UwedgeError, match="Another run of uwedge is writing clear"):
        try:
            enhance_files(source, "clear", GRAY)
        finally:
            tried.set()
    first.join()
    assert results[0].videos[0].frames == 4
    assert [path.name for path in (tmp_path / "clear").iterdir()] == ["a.mp4"]


@pytest.mark.parametrize("locks", [True, False], ids=["local", "drive-without-locks"])
def test_the_lock_of_a_killed_run_is_harmless(record, tmp_path, monkeypatch, locks):
    def unsupported(*arguments):
        raise OSError(errno.ENOLCK, "No locks available")

    record("d/a.mp4"), (tmp_path / "clear").mkdir(), (tmp_path / "clear/.uwedge.lock").touch()
    if not locks:
        monkeypatch.setattr("fcntl.flock", unsupported)
    enhance_files("d", "clear", GRAY)
    assert [path.name for path in (tmp_path / "clear").iterdir()] == ["a.mp4"]


def test_a_file_that_appears_during_the_run_is_kept(record, tmp_path):
    def meanwhile(frame):
        (tmp_path / "out.jpg").write_text("theirs")
        return frame

    [message] = enhance_files(record("a.JPG"), "out.jpg", meanwhile).damaged
    assert "another run or program" in message
    assert (tmp_path / "out.jpg").read_text() == "theirs"


def test_world_files_and_subtitles_follow_their_source(record, tmp_path):
    record("d/a.JPG"), record("d/b.avi"), record("d/b.mkv")
    for name in ("a.JGW", "a.prj", "a.JPG.aux.xml", "b.SRT", "b.ass", "c.srt"):
        (tmp_path / "d" / name).write_text(name)
    enhance_files("d", "clear", GRAY)
    copies = {
        name: data.decode() for name, data in contents(tmp_path / "clear").items() if len(data) < 20
    }
    assert copies == {
        **{name: name for name in ("a.JGW", "a.prj", "a.JPG.aux.xml", "b.SRT", "b.ass")},
        "b.avi.SRT": "b.SRT",
        "b.avi.ass": "b.ass",
    }
    enhance_files("d/a.JPG", "map.tif", GRAY)
    assert (tmp_path / "map.TFW").read_text() == "a.JGW"
    (tmp_path / "clear/b.ass").unlink()
    assert not enhance_files("d", "clear", GRAY).written
    assert (tmp_path / "clear/b.ass").exists()
    (tmp_path / "clear/a.JGW").write_text("adjusted")
    with pytest.raises(UwedgeError, match=r"a\.JGW differs"):
        enhance_files("d", "clear", GRAY)


@pytest.mark.parametrize(("name", "sidecar"), [("a.JPG", "a.jgw"), ("a.mp4", "a.srt")])
def test_an_unedited_copy_of_a_sidecar_follows_changes_to_it(record, tmp_path, name, sidecar):
    record(f"d/{name}")
    for text in ("first", "second", "third"):
        (tmp_path / "d" / sidecar).write_text(text)
        assert not enhance_files("d", "clear", GRAY).damaged
        assert (tmp_path / "clear" / sidecar).read_text() == text
    assert enhance_files("d", "clear", GRAY).skipped


def test_the_raw_pictures_statistics_are_not_copied(record, tmp_path):
    record("d/a.JPG")
    kept, statistics = "<SRS>UTM</SRS>", '\n<MDI key="STATISTICS_MEAN">9</MDI>'
    (tmp_path / "d/a.JPG.aux.xml").write_text(f"{kept}{statistics}<Histograms>\n</Histograms>")
    enhance_files("d", "clear", GRAY)
    assert (tmp_path / "clear/a.JPG.aux.xml").read_text() == kept


@pytest.mark.parametrize("name", ["alice/a.JPG", "alice/DCIM/100GOPRO/a.JPG"])
def test_a_result_does_not_hold_the_users_name(record, tmp_path, monkeypatch, name):
    monkeypatch.setenv("HOME", str(tmp_path / "alice"))
    [out] = enhance_files(record(name), "clear", GRAY).written
    assert f"from {name.replace('alice', '~')} ".encode() in out.read_bytes()


def test_dvd_and_360_degree_videos_are_read(ffmpeg, tmp_path):
    (tmp_path / "d").mkdir()
    ffmpeg.make("d/a.vob"), ffmpeg.make("d/b.insv", "-f mp4"), (tmp_path / "d/c.LRV").touch()
    result = enhance_files("d", "clear", GRAY)
    assert [(video.path.name, video.frames) for video in result.videos] == [
        ("a.mp4", 10),
        ("b.mp4", 10),
    ]
    assert [path.name for path in result.unread] == ["c.LRV"]
