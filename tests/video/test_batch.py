import os
import signal
import subprocess
import sys

import numpy as np
import pytest

from tests.runtime.stand_ins import scene, stretch, write_bundle
from tests.video.clips import error
from uwedge import Enhancer, UwedgeError
from uwedge.images import ImageData, marks, process_images, read_image, write_image
from uwedge.methods import MethodEnhancer
from uwedge.runtime import contract
from uwedge.video import Encoding, enhance_files, read_frames

FRAME = scene((96, 64))
RESULTS = ["a.png", "day/b.MP4", "day/b.avi.mp4", "day/c.mp4"]


@pytest.fixture
def dive(ffmpeg, tmp_path):
    write_image(tmp_path / "dive/a.png", ImageData(FRAME))
    (tmp_path / "dive/day").mkdir()
    for name in ("b.MP4", "b.avi", "c.avi"):
        ffmpeg.make(f"dive/day/{name}", "", [FRAME] * 3)
    (tmp_path / "dive/day/._b.MP4").write_bytes(b"resource fork")
    return tmp_path / "dive"


def names(paths, out):
    return sorted(path.relative_to(out).as_posix() for path in paths)


def test_a_mixed_folder_keeps_its_names_and_goes_on_past_damage(dive, tmp_path):
    (dive / "broken.mov").write_bytes(b"")
    enhancer, out = Enhancer.method("gray-world"), tmp_path / "out"
    result = enhance_files(dive, out, enhancer)
    assert names(result.written, out) == names(out.rglob("*.*"), out) == RESULTS
    assert ["broken.mov" in message for message in result.damaged] == [True]
    assert error(read_image(out / "a.png").frame, enhancer(FRAME)) == 0
    source, clear = (next(read_frames(folder / "day/b.MP4")) for folder in (dive, out))
    assert error(clear, enhancer(source)) < 3


def test_a_run_resumes_unless_something_has_changed(engine, dive, tmp_path):
    out, bundle = dive / "clear", write_bundle(tmp_path / "bundle")

    def redone(**options):
        with Enhancer(bundle, threads=options.get("threads")) as enhancer:
            result = enhance_files(dive, out, enhancer, **options)
        assert names(result.written + result.skipped, out) == RESULTS
        return names(result.written, out)

    assert redone() == RESULTS
    assert redone(threads=1) == []
    (out / "day/c.mp4").unlink()
    os.utime(dive / "a.png", (0, 0))
    assert redone() == ["a.png", "day/c.mp4"]
    (dive / "day/c.avi").write_bytes((dive / "day/c.avi").read_bytes() + b"\0\0")
    with pytest.raises(UwedgeError, match="at that path has changed"):
        redone()
    (out / "day/c.mp4").unlink()
    assert redone() == ["day/c.mp4"]
    assert redone(every=2) == redone(encoding=Encoding(crf=30)) == redone() == RESULTS[1:]
    assert redone(overwrite=True) == RESULTS
    engine.default = stretch
    bundle.rename(tmp_path / "old")
    write_bundle(bundle, stretch)
    assert redone() == RESULTS


def test_a_method_s_parameters_count_as_a_change(dive, tmp_path):
    counts = [
        len(enhance_files(dive / "a.png", tmp_path, MethodEnhancer("frs", k=k, R=0.05)).written)
        for k in (0.001, 0.001, 0.002)
    ]
    assert counts == [1, 0, 1]


def test_a_result_that_was_cut_short_is_not_taken_for_finished(ffmpeg, tmp_path):
    source, enhancer = (
        ffmpeg.make("a.mkv", "", [scene((96, 64), seed) for seed in range(20)], "5"),
        Enhancer.method("clahe"),
    )
    [out] = enhance_files(source, tmp_path / "out", enhancer).written
    out.write_bytes(out.read_bytes()[: out.stat().st_size // 2])
    assert enhance_files(source, tmp_path / "out", enhancer).written == (out,)


@pytest.mark.parametrize("kind", ["jpg", "png", "tif", "ppm"])
def test_a_still_that_lost_its_end_is_written_again(tmp_path, kind):
    source, enhancer = tmp_path / f"a.{kind}", Enhancer.method("clahe")
    write_image(source, ImageData(FRAME))
    [out] = enhance_files(source, tmp_path / "out", enhancer).written
    assert enhance_files(source, tmp_path / "out", enhancer).skipped == (out,)
    whole = out.read_bytes()
    out.write_bytes(whole[: len(whole) // 2])
    enhance_files(source, tmp_path / "out", enhancer)
    assert out.read_bytes() == whole


def test_a_still_is_on_the_disk_before_it_has_its_name(tmp_path, monkeypatch):
    out, seen = tmp_path / "a.png", []
    monkeypatch.setattr(os, "fsync", lambda file: seen.append((os.fstat(file), out.exists())))
    write_image(out, ImageData(FRAME))
    assert [(status.st_size, named) for status, named in seen] == [(out.stat().st_size, False)]


def rewrite(path, data):
    """As `cp -p` would."""
    status = path.stat()
    path.write_bytes(data)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def spoilt(data):
    return data[: len(data) // 2] + bytes(6000) + data[len(data) // 2 + 6000 :]


def test_a_photograph_is_known_by_all_of_its_bytes(tmp_path):
    source, enhancer = tmp_path / "a.bmp", Enhancer.method("clahe")
    write_image(source, ImageData(scene((400, 300))))
    enhance_files(source, tmp_path / "out", enhancer)
    rewrite(source, spoilt(source.read_bytes()))
    with pytest.raises(UwedgeError, match="at that path has changed"):
        enhance_files(source, tmp_path / "out", enhancer)


def test_a_source_that_changes_during_the_run_is_not_taken_as_done(tmp_path):
    source = tmp_path / "a.png"
    write_image(source, ImageData(FRAME))

    def replace_source(frame):
        write_image(source, ImageData(255 - FRAME))
        return frame

    process_images(source, tmp_path / "out", replace_source, fingerprint="copy")
    with pytest.raises(UwedgeError, match="at that path has changed"):
        process_images(source, tmp_path / "out", np.copy, fingerprint="copy")
    process_images(source, tmp_path / "out", np.copy, fingerprint="copy", overwrite=True)
    assert error(read_image(tmp_path / "out/a.png").frame, 255 - FRAME) == 0


@pytest.mark.parametrize("kind", ["mp4", "mkv"])
def test_the_result_of_a_damaged_video_is_never_up_to_date(ffmpeg, tmp_path, monkeypatch, kind):
    monkeypatch.setattr(marks, "_BLOCK", 16)  # As in a long video, the middle is not hashed.
    noise = np.random.default_rng(0).integers(0, 256, (60, 64, 96, 3), np.uint8)
    source, out = ffmpeg.make("a.mp4", "-g 5", noise), tmp_path / f"out.{kind}"
    good, enhancer = source.read_bytes(), Enhancer.method("gray-world")
    rewrite(source, spoilt(good))
    assert [len(enhance_files(source, out, enhancer).damaged) for _ in range(2)] == [1, 1]
    rewrite(source, good)
    assert enhance_files(source, out, enhancer).videos[0].frames == 60
    assert enhance_files(source, out, enhancer).skipped == (out,)


def test_a_new_output_version_counts_as_a_change(dive, tmp_path, monkeypatch):
    def redone():
        return len(enhance_files(dive, tmp_path / "out", Enhancer.method("clahe")).written)

    counts = [redone(), redone()]
    monkeypatch.setattr(contract, "OUTPUT_VERSION", contract.OUTPUT_VERSION + 1)
    assert [*counts, redone()] == [4, 0, 4]


def test_an_enhancer_without_a_fingerprint_is_never_skipped(tmp_path):
    class Negative(MethodEnhancer):
        def __call__(self, frame):
            return 255 - frame

    write_image(tmp_path / "a.png", ImageData(FRAME))
    for enhancer in (MethodEnhancer("clahe"), Negative("clahe"), Negative("clahe"), np.copy):
        assert enhance_files(tmp_path / "a.png", tmp_path / "out", enhancer).written


def test_a_result_with_an_older_hash_is_replaced_without_overwrite(tmp_path):
    source, out = tmp_path / "a.png", tmp_path / "clear.png"
    write_image(source, ImageData(FRAME))
    write_image(out, ImageData(FRAME), "Written by uwedge (0123456789abcdef)")
    assert enhance_files(source, out, Enhancer.method("clahe")).written == (out,)


@pytest.mark.parametrize("color", ["rgb", "gray", "nv12"])
def test_the_enhancer_s_color_makes_no_difference(engine, dive, tmp_path, color):
    bundle = write_bundle(tmp_path / "bundle")
    for name in (color, "bgr"):
        # Lossless, because x264's rate control does not always repeat its bytes.
        enhance_files(dive, tmp_path / name, Enhancer(bundle, color=name), encoding=Encoding(crf=0))
    for name in RESULTS:
        assert (tmp_path / color / name).read_bytes() == (tmp_path / "bgr" / name).read_bytes()


def test_strength_counts_as_a_change(dive, tmp_path):
    counts = [
        len(enhance_files(dive, tmp_path / "out", Enhancer.method("clahe", strength=each)).written)
        for each in (1, 0.5, 0.5)
    ]
    assert counts == [4, 4, 0]


def test_nothing_is_written_if_any_file_is_at_risk(ffmpeg, dive, tmp_path):
    (tmp_path / "out/day").mkdir(parents=True)
    theirs = ffmpeg.make("out/day/c.mp4")
    with pytest.raises(UwedgeError, match=r"c\.mp4 exists"):
        enhance_files(dive, tmp_path / "out", Enhancer.method("clahe"))
    assert list((tmp_path / "out").rglob("*.*")) == [theirs]


@pytest.mark.parametrize(
    "source, out",
    [("day", "x.mp4"), ("day/b.MP4", "x.png"), ("day/b.MP4", "x.ts"), ("a.png", "x.mkv")],
)
def test_an_output_of_the_wrong_kind_is_refused(dive, tmp_path, source, out):
    with pytest.raises(UwedgeError, match="Give a"):
        enhance_files(dive / source, tmp_path / out, Enhancer.method("clahe"))


def test_a_killed_run_leaves_nothing_that_looks_finished(dive, tmp_path):
    script = (
        "import os, sys; from uwedge.video import process_video, writing\n"
        "writing.VideoWriter.close = lambda _: os.kill(os.getpid(), 9)\n"
        "process_video(*sys.argv[1:], lambda frame: frame)"
    )
    source, out = dive / "day/b.MP4", tmp_path / "out/b.mkv"
    assert subprocess.call([sys.executable, "-c", script, source, out]) == -signal.SIGKILL
    assert [path.match(".*.partial") for path in out.parent.iterdir()] == [True]
    enhance_files(source, out, Enhancer.method("clahe"))
    assert list(out.parent.iterdir()) == [out]


def test_without_pyav_the_extra_is_named(dive, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(UwedgeError, match="`video` extra"):
        enhance_files(dive, tmp_path / "out", Enhancer.method("clahe"))
    assert (tmp_path / "out/a.png").exists()
