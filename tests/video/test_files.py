import re
import threading

import av
import cv2
import numpy as np
import pytest

from tests.video.clips import error, picture
from uwedge import Enhancer, UwedgeError
from uwedge.video import Encoding, UnreadableVideoError, process_video, read_frames

TONE = "-f lavfi -i sine=d=0.33"
APPLE = {"location.ISO6709": "+47.6000-122.3400+001.000/", "make": "Apple", "model": "iPhone"}
TAGS = ("color_space", "color_primaries", "color_transfer", "sample_aspect_ratio")


def invert(frame):
    return 255 - frame


def noise(count):
    return np.random.default_rng(0).integers(0, 256, (count, 64, 96, 3), np.uint8)


def ramp(count):
    return [np.full((64, 96, 3), 20 + 10 * index, np.uint8) for index in range(count)]


@pytest.mark.parametrize(
    "name, options",
    [
        ("a.mp4", ""),
        ("a.mp4", "-vf scale=out_color_matrix=bt709 -colorspace 1 -color_primaries 1 -color_trc 1"),
        ("a.mp4", "-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuvj420p"),
        ("a.MP4", "-c:v libx265 -x265-params log-level=none -tag:v hvc1 -pix_fmt yuvj420p"),
        ("a.mp4", "-c:v libx265 -x265-params log-level=none -pix_fmt yuv420p10le"),
        ("a.mov", "-c:v prores -pix_fmt yuv422p10le"),
        ("a.mkv", "-vf setsar=4/3"),
        ("a.mov", "-aspect 2:1"),
        ("a.avi", "-c:v mjpeg -q:v 2 -pix_fmt yuvj422p"),
        ("a.mkv", "-c:v ffv1 -pix_fmt bgr0"),
        ("a.webm", ""),
        ("a.ts", "-c:v libx264"),
        ("a.h264", ""),
    ],
)
def test_a_player_shows_the_function_of_what_it_showed(ffmpeg, tmp_path, name, options):
    source, out = ffmpeg.make(name, options), tmp_path / "out.mp4"
    result = process_video(source, out, invert)
    assert (result.frames, len(ffmpeg.times(out)), result.damage) == (10, 10, None)
    assert error(ffmpeg.shown(out), invert(ffmpeg.shown(source))) < 2.5
    old, new = (ffmpeg.probe(path)["streams"][0] for path in (source, out))
    if "bgr0" not in options:
        assert [new.get(tag) for tag in TAGS] == [old.get(tag) for tag in TAGS]
        assert (new.get("color_range") == "pc") == (old.get("color_range") == "pc")


@pytest.mark.parametrize("kind", ["mp4", "mkv"])
@pytest.mark.parametrize(
    "options",
    [
        "",
        "-vf settb=1/90000,setpts=N*N*777+N*900 -vsync vfr -enc_time_base 1/90000",
        "-output_ts_offset 1.5",
    ],
)
def test_timestamps_are_kept(ffmpeg, tmp_path, kind, options):
    source, out = ffmpeg.make(f"a.{kind}", options, ramp(10)), tmp_path / f"out.{kind}"
    assert process_video(source, out, invert).damage is None
    assert ffmpeg.times(out) == ffmpeg.times(source)
    assert len(list(read_frames(out))) == 10
    if not options:
        assert ffmpeg.probe(out)["streams"][0]["avg_frame_rate"] == "30000/1001"


@pytest.mark.parametrize("name", ["a.avi", "a.h264", "joined.ts"])
def test_missing_and_restarting_timestamps_become_even(ffmpeg, tmp_path, name):
    joined = name == "joined.ts"
    source = ffmpeg.make(name, "-c:v libx264 -bf 2", ramp(10 if joined else 20), rate="25")
    source.write_bytes(source.read_bytes() * (1 + joined))
    process_video(source, tmp_path / "out.mp4", invert)
    assert np.diff(ffmpeg.times(tmp_path / "out.mp4")) == pytest.approx([0.04] * 19)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_the_function_sees_it_upright_and_the_tag_stays(ffmpeg, tmp_path, degrees):
    ffmpeg.make("a.mp4")
    ffmpeg(f"-i a.mp4 -c copy -metadata:s:v rotate={degrees} b.mp4")
    source, out = tmp_path / "b.mp4", tmp_path / "out.mp4"
    upright = ffmpeg.shown(source)
    assert error(upright, np.rot90(picture(), degrees // 90)) < 3
    assert error(next(read_frames(source)), upright) < 2
    notes = process_video(source, out, invert).notes
    assert error(ffmpeg.shown(out), invert(upright)) < 2.5
    old, new = (ffmpeg.probe(path)["streams"][0] for path in (source, out))
    if hasattr(av.video.stream.VideoStream, "set_display_matrix"):
        assert (new["width"], new["side_data_list"]) == (96, old["side_data_list"])
    else:
        assert "stored upright" in notes[0]


def test_odd_sizes_and_enlarging_keep_every_pixel(ffmpeg, tmp_path):
    frame, out = picture((97, 65)), tmp_path / "out.mp4"
    source = ffmpeg.make("a.mkv", "-c:v ffv1", [frame] * 3)
    assert "4:4:4" in process_video(source, out, invert).notes[0]
    assert error(ffmpeg.shown(out), invert(frame)) < 3
    assert not process_video(source, out, lambda f: cv2.resize(f, None, fx=2, fy=2)).notes
    assert ffmpeg.shown(out).shape == (130, 194, 3)


@pytest.mark.parametrize(
    ("size", "pixel", "box"),
    [
        ((48, 32), "1", np.s_[:, :]),
        ((48, 64), "2", np.s_[:, :]),
        ((48, 64), "1", np.s_[:, 24:72]),
        ((96, 64), "3/4", np.s_[:, 12:84]),
        ((96, 32), "1", np.s_[16:48, :]),
    ],
)
def test_a_change_of_shape_is_fitted_into_the_first(ffmpeg, tmp_path, size, pixel, box):
    first = ffmpeg.make("1.h264", "", [picture()] * 6)
    second = ffmpeg.make("2.h264", f"-vf setsar={pixel}", [picture(size)] * 6)
    source, fitted = tmp_path / "a.h264", np.zeros_like(picture())
    source.write_bytes(first.read_bytes() + second.read_bytes())
    fitted[box] = picture(fitted[box].shape[1::-1])
    result = process_video(source, tmp_path / "out.mp4", Enhancer.method("clahe", strength=0))
    for path in (source, result.path):
        pairs = zip(read_frames(path), [picture()] * 6 + [fitted] * 6, strict=True)
        assert max(error(found, expected) for found, expected in pairs) < 4
    assert len(result.notes) == (fitted[box].shape != fitted.shape)


@pytest.mark.parametrize("out", ["out.mp4", "out.mkv"])
@pytest.mark.parametrize(
    ("video", "audio", "offset"), [("-bf 0", "aac", 1), ("-bf 2", "aac", 0), ("", "s302m", 1)]
)
def test_recordings_with_sound_that_were_joined_are_whole(
    ffmpeg, tmp_path, video, audio, offset, out
):
    options = f"-c:v libx264 {video} -c:a {audio} -ac 2 -strict -2 -output_ts_offset"
    tone = f"-f lavfi -i sine=d=1:r={44100 if audio == 'aac' else 48000}"
    parts = [
        ffmpeg.make(f"{n}.ts", f"{options} {n * offset}", ramp(20) + ramp(5), "25", tone)
        for n in (0, 1)
    ]
    (tmp_path / "a.ts").write_bytes(b"".join(part.read_bytes() for part in parts))
    result = process_video(tmp_path / "a.ts", tmp_path / out, invert)
    assert (result.frames, result.damage, len(ffmpeg.times(result.path))) == (50, None, 50)
    assert ffmpeg.times(result.path, "a")[-1] == pytest.approx(2, abs=0.15)


def test_packets_lost_from_a_transport_stream_are_still_damage(ffmpeg, tmp_path):
    noise = np.random.default_rng(0).integers(0, 256, (20, 64, 96, 3), np.uint8)
    source = ffmpeg.make("a.ts", "-c:v libx264", noise)
    packets = np.frombuffer(source.read_bytes(), np.uint8).reshape(-1, 188)
    source.write_bytes(np.delete(packets, len(packets) // 2 + np.arange(5), 0).tobytes())
    assert "corrupt" in process_video(source, tmp_path / "out.mp4", invert).damage


@pytest.mark.parametrize("out", ["out.mov", "out.mp4", "out.mkv"])
@pytest.mark.parametrize(
    ("flags", "tags"),
    [
        (
            "use_metadata_tags",
            {f"com.apple.quicktime.{key}": value for key, value in APPLE.items()},
        ),
        ("faststart", {"location": "+47.6000-122.3400/", "make": "Olympus", "model": "TG-6"}),
    ],
)
def test_the_place_and_the_camera_are_kept(ffmpeg, tmp_path, flags, tags, out):
    words = " ".join(f"-metadata {key}={value}" for key, value in tags.items())
    when = "2024-05-06T07:08:09.000000Z"
    source = ffmpeg.make("a.mov", f"-movflags {flags} {words} -metadata creation_time={when}")
    process_video(source, tmp_path / out, invert)
    found = {k.lower(): v for k, v in ffmpeg.probe(tmp_path / out)["format"]["tags"].items()}
    assert {key: found.get(key.lower()) for key in tags} == tags
    assert found["creation_time"] == when


def test_interlaced_fields_do_not_comb(ffmpeg, tmp_path):
    frames = np.zeros((6, 64, 96, 3), np.uint8)
    for field in range(12):
        frames[field // 2, field % 2 :: 2, 8 * field : 8 * field + 8] = 200
    source = ffmpeg.make("a.mp4", "-vf setfield=tff -flags +ildct+ilme", frames)
    result = process_video(source, tmp_path / "out.mp4", invert)
    assert "progressive" in result.notes[0]
    assert ffmpeg.times(result.path) == ffmpeg.times(source)
    assert np.ptp(list(read_frames(result.path))[3][8:-8], axis=0).max() < 20


def test_hevc_keeps_ten_bits_and_hdr_is_retagged(ffmpeg, tmp_path):
    tags = "-colorspace bt2020nc -color_primaries bt2020 -color_trc arib-std-b67"
    source, out = ffmpeg.make("a.mp4", f"-pix_fmt yuv420p10le {tags}"), tmp_path / "out.mp4"
    [note] = process_video(source, out, invert, encoding=Encoding("hevc")).notes
    stream = ffmpeg.probe(out)["streams"][0]
    assert "HDR" in note
    assert (stream["pix_fmt"], stream["codec_tag_string"]) == ("yuv420p10le", "hvc1")
    assert {stream[tag] for tag in TAGS[:3]} == {"bt709"}
    assert error(ffmpeg.shown(out), invert(next(read_frames(source)))) < 4


@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("kind", ["mp4", "mkv"])
def test_hevc_takes_the_shortest_clips(ffmpeg, tmp_path, kind, count):
    source, out = ffmpeg.make("a.mp4", "", ramp(count), rate="25"), tmp_path / f"out.{kind}"
    process_video(source, out, invert, encoding=Encoding("hevc"))
    assert ffmpeg.times(out) == ffmpeg.times(source)
    assert float(ffmpeg.probe(out)["format"]["duration"]) == pytest.approx(count / 25)


@pytest.mark.parametrize("kind", ["mp4", "mov", "mkv"])
def test_sound_tags_and_chapters_are_kept(ffmpeg, tmp_path, kind):
    (tmp_path / "tags.txt").write_text(
        ";FFMETADATA1\ncomment=Épave\ncreation_time=2021-05-06T07:08:09.000000Z\n"
        "[CHAPTER]\nTIMEBASE=1/1000\nSTART=0\nEND=200\ntitle=Descent\n",
        encoding="utf-8",
    )
    maps = "-map 0 -map 1 -map 1 -map_metadata 2 -metadata:s:a:1 language=fra -c:a aac -c:a:1 ac3"
    source = ffmpeg.make(f"a.{kind}", f"{maps} -timecode 01:02:03:04", inputs=f"{TONE} -i tags.txt")
    result = process_video(source, tmp_path / f"out.{kind}", invert)
    old, new = ffmpeg.probe(source), ffmpeg.probe(result.path)
    for track in ("a:0", "a:1"):
        sounds = [ffmpeg(f"-i {p.name} -map 0:{track} -f md5 -") for p in (source, result.path)]
        assert sounds[0] == sounds[1]
        assert ffmpeg.times(result.path, track) == ffmpeg.times(source, track)
    tags = {key.lower(): text for key, text in new["format"]["tags"].items()}
    mark = r"Written by uwedge from \w+/a\.\w+ \(\w{16} \w{16}\) sealed \w{10}-(?!0{8})\w{8}"
    assert re.fullmatch(f"Épave\n{mark}", tags["comment"])
    assert tags["creation_time"] == "2021-05-06T07:08:09.000000Z"
    assert new["streams"][2]["tags"]["language"] == "fra"
    assert "01:02:03" in str(new)
    if hasattr(av.container.OutputContainer, "set_chapters"):
        assert [chapter["tags"] for chapter in new["chapters"]] == [{"title": "Descent"}]
        assert (len(new["streams"]), result.notes) == (len(old["streams"]), ())


def test_sound_that_does_not_fit_is_converted_and_subtitles_are_named(ffmpeg, tmp_path):
    (tmp_path / "depth.srt").write_text("1\n00:00:00,000 --> 00:00:00,300\n12 m\n")
    source = ffmpeg.make("a.mkv", "-c:a pcm_mulaw -c:s srt", inputs=f"{TONE} -i depth.srt")
    result = process_video(source, tmp_path / "out.mp4", invert)
    assert "(pcm_mulaw) was converted" in result.notes[0]
    assert "subtitle track 2" in result.notes[1]
    sound = np.frombuffer(ffmpeg("-i out.mp4 -f s16le -ar 8000 -"), np.int16)[:2400]
    assert np.abs(np.fft.rfft(sound)).argmax() == 440 * 2400 // 8000
    assert "subtitle" not in str(process_video(source, tmp_path / "out.mkv", invert).notes)
    assert b"12 m" in ffmpeg("-i out.mkv -f srt -")


def test_gopro_telemetry_is_kept_or_named(ffmpeg, tmp_path):
    (tmp_path / "a.srt").write_text("1\n00:00:00,000 --> 00:00:00,300\nDEVC telemetry\n")
    options = "-c:s mov_text -metadata:s:s handler_name=GoPro_MET -timecode 01:00:00:00"
    source = ffmpeg.make("a.mp4", options, inputs="-i a.srt")
    data = source.read_bytes().replace(b"tx3g", b"gpmd").replace(b"sbtl", b"meta")
    source.write_bytes(data.replace(b"GoPro_MET", b"GoPro MET"))
    result = process_video(source, tmp_path / "out.mp4", invert)
    if hasattr(av.container.OutputContainer, "add_data_stream"):
        tags = [stream["codec_tag_string"] for stream in ffmpeg.probe(result.path)["streams"]]
        assert (tags, result.notes) == (["avc1", "gpmd", "tmcd"], ())
        assert b"DEVC telemetry" in ffmpeg("-i out.mp4 -map 0:1 -c copy -f data -")
    [note] = process_video(source, tmp_path / "out.mkv", invert).notes
    assert "data track 1 (GoPro MET) was dropped" in note


@pytest.mark.parametrize(
    "name, options", [("a.mp4", "-movflags faststart"), ("a.mkv", ""), ("a.avi", "")]
)
def test_a_truncated_clip_is_salvaged_and_named(ffmpeg, tmp_path, caplog, name, options):
    source = ffmpeg.make(name, f"{options} -g 5", noise(60))
    source.write_bytes(source.read_bytes()[: source.stat().st_size // 2])
    result = process_video(source, tmp_path / "out.mp4", invert)
    assert f"{name} is damaged" in result.damage
    assert 10 < result.frames == len(ffmpeg.times(result.path)) < 40
    assert len(list(read_frames(source))) == result.frames
    assert "is damaged" in caplog.text


def test_corruption_in_the_middle_is_named_and_the_rest_is_kept(ffmpeg, tmp_path):
    source = ffmpeg.make("a.mp4", "-g 5", noise(60))
    data = bytearray(source.read_bytes())
    data[len(data) // 2 : len(data) // 2 + 6000] = bytes(6000)
    source.write_bytes(data)
    result = process_video(source, tmp_path / "out.mp4", invert)
    assert "corrupt" in result.damage
    assert ffmpeg.times(result.path)[-1] == pytest.approx(59 / 29.97, abs=1e-3)


@pytest.mark.parametrize("kind", ["empty", "text", "no index", "sound", "playlist", "missing"])
def test_what_is_no_video_leaves_nothing(ffmpeg, tmp_path, kind):
    source, whole = tmp_path / "bad.mp4", ffmpeg.make("a.mp4").read_bytes()
    contents = {"empty": b"", "text": b"dive log", "no index": whole[: len(whole) // 2]}
    contents["playlist"] = b"ffconcat version 1.0\nfile a.mp4\n"
    if kind == "sound":
        ffmpeg(f"{TONE} bad.mp4")
    elif kind in contents:
        source.write_bytes(contents[kind])
    with pytest.raises(UnreadableVideoError, match=r"bad\.mp4"):
        process_video(source, tmp_path / "out/b.mp4", invert)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "stage", ["reading.to_frame", "pixels.to_video_frame", "files.check_frame"]
)
@pytest.mark.parametrize("failure", [RuntimeError, KeyboardInterrupt])
def test_a_failure_in_any_stage_ends_all_and_spares_the_last_result(
    ffmpeg, tmp_path, monkeypatch, stage, failure
):
    source, out = ffmpeg.make("a.mp4", "", ramp(20)), tmp_path / "out/b.mp4"
    process_video(source, out, invert)
    before, threads = out.read_bytes(), threading.active_count()

    def fail(*_):
        raise failure

    monkeypatch.setattr(f"uwedge.video.{stage}", fail)
    with pytest.raises(failure):
        process_video(source, out, invert)
    assert (list(out.parent.iterdir()), out.read_bytes()) == ([out], before)
    assert threading.active_count() <= threads


def test_a_function_may_reuse_its_array(ffmpeg, tmp_path):
    buffer, out = picture(), tmp_path / "12:30 [é].mp4"
    process_video(ffmpeg.make("a.mp4", "", ramp(20)), out, lambda f: np.subtract(255, f, buffer))
    levels = [frame.mean() for frame in read_frames(out)]
    assert levels == pytest.approx([235 - 10 * index for index in range(20)], abs=2)


def test_other_files_are_not_overwritten(ffmpeg, tmp_path):
    source, other = ffmpeg.make("a.mp4"), ffmpeg.make("b.mp4")
    with pytest.raises(UwedgeError, match="never overwritten"):
        process_video(source, source, invert, overwrite=True)
    with pytest.raises(UwedgeError, match="--overwrite"):
        process_video(source, other, invert)
    with pytest.raises(UwedgeError, match=r"\.mp4, \.m4v"):
        process_video(source, tmp_path / "c.gif", invert)
    assert process_video(source, other, invert, overwrite=True).frames == 10


def test_tags_in_another_encoding_do_not_stop_a_file(ffmpeg, tmp_path):
    source = ffmpeg.make("a.mkv", "-metadata title=Xpave -metadata:s:v title=Xpave")
    source.write_bytes(source.read_bytes().replace(b"Xpave", "Épave".encode("latin-1")))
    result = process_video(source, tmp_path / "out.mkv", invert)
    assert (result.frames, result.path.read_bytes().count(b"pave")) == (10, 2)


@pytest.mark.parametrize(
    "name, options",
    [
        ("a.ts", "-c:v libx264 -c:a aac -output_ts_offset 5000"),
        ("a.m2ts", "-c:v libx264 -c:a pcm_bluray -ar 48000 -ac 6"),
        ("a.avi", "-c:a pcm_s16le"),
        ("a.mpg", ""),
        ("a.wmv", ""),
        ("a.webm", ""),
    ],
)
def test_other_containers_start_at_zero_with_their_sound(ffmpeg, tmp_path, name, options):
    source = ffmpeg.make(name, options, inputs=TONE)
    result = process_video(source, tmp_path / "out.mp4", invert)
    assert (result.frames, result.damage) == (10, None)
    assert np.diff(ffmpeg.times(result.path)) == pytest.approx([1 / 29.97] * 9, abs=1e-3)
    assert abs(ffmpeg.times(result.path)[0]) < 0.1
    sound = np.frombuffer(ffmpeg("-i out.mp4 -f s16le -ar 8000 -ac 1 -"), np.int16)[:2400]
    assert np.abs(np.fft.rfft(sound)).argmax() == 440 * 2400 // 8000


def test_a_missing_encoder_is_named(ffmpeg, tmp_path, monkeypatch):
    monkeypatch.setattr(av, "codecs_available", av.codecs_available - {"libx264"})
    with pytest.raises(UwedgeError, match=r"no libx264.*--codec"):
        process_video(ffmpeg.make("a.mp4"), tmp_path / "out.mp4", invert)
