import os
import signal
import subprocess
import sys

import pytest

from tests.runtime.stand_ins import scene, stretch, write_bundle
from tests.video.clips import error
from uwedge import Enhancer, UwedgeError
from uwedge.images import Still, read_image, write_image
from uwedge.video import Encoding, enhance_files, read_frames

FRAME = scene((96, 64))
RESULTS = ["a.png", "day/b.MP4", "day/b.avi.mp4", "day/c.mp4"]


@pytest.fixture
def dive(ffmpeg, tmp_path):
    write_image(tmp_path / "dive/a.png", Still(FRAME))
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
    assert redone() == ["day/c.mp4"]
    assert redone(every=2) == redone(encoding=Encoding(crf=30)) == redone() == RESULTS[1:]
    assert redone(overwrite=True) == RESULTS
    engine.default = stretch
    bundle.rename(tmp_path / "old")
    write_bundle(bundle, stretch)
    assert redone() == RESULTS


def test_a_method_s_parameters_count_as_a_change(dive, tmp_path):
    from uwedge.methods import MethodEnhancer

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
        "writing.Writer.abandon = lambda _: os.kill(os.getpid(), 9)\n"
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
