import errno
import os
import shutil
import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

from tests.video.live.rig import (
    NO_SIGNAL_GREY,
    WATER,
    access_units,
    frames_of,
    invert,
    looks,
    until,
    water,
    write_clip,
)
from uwedge.video.buffer import FrameBuffer
from uwedge.video.live import Stream, StreamOptions
from uwedge.video.live.encoder import encode_stream
from uwedge.video.live.sinks import disk, recorder
from uwedge.video.live.sinks.folder import FolderSink
from uwedge.video.live.sinks.recorder import Recorder, SegmentNamer
from uwedge.video.live.stats import StreamCounters, StreamFrame


def record(folder, units, seconds=60):
    writer = Recorder(SegmentNamer(folder), "source", seconds)
    for unit in units:
        writer.write(unit)
    writer.close(60)
    return sorted(writer.paths)


def test_segments_start_at_keyframes_and_lose_nothing_between_them(tmp_path):
    units = access_units(100)
    paths = record(tmp_path / "new" / "dive", units[3:], 0.9)
    first_key = next(n for n in range(3, 100) if units[n].key)
    assert len(paths) == 3 and len(frames_of(*paths)) == 100 - first_key
    assert all(looks(frames_of(path)[0], WATER) for path in paths)


def test_an_open_gop_loses_no_frame_at_a_seam(clip, tmp_path):
    codec = ("libx264", "-x264-params", "keyint=15:open-gop=1:b-adapt=0:scenecut=0")
    footage, options = write_clip(tmp_path / "open.mp4", codec=codec), StreamOptions("source", 0.5)
    with Stream(footage, tmp_path / "dive", invert, options=options) as live:
        assert live.wait(60)
    first, second = map(frames_of, live.stats.recordings)
    assert np.array_equal(first[:-1] + second, frames_of(footage))


def test_a_recording_starts_with_a_camera_frame_even_if_the_first_was_missed(tmp_path):
    blank, frame = map(FrameBuffer.bgr, (np.full_like(water(0), NO_SIGNAL_GREY), water(0)))
    sink = FolderSink(tmp_path, StreamOptions())
    lost, found = (
        StreamFrame(blank, blank, "no signal", 0),
        StreamFrame(frame, frame, "enhanced", 1),
    )
    encode_stream([(1, lost), (2, found)], [sink], StreamOptions(), StreamCounters())
    sink.close()
    sink.wait_closed(time.monotonic() + 60)
    assert [looks(each, WATER) for each in frames_of(*tmp_path.iterdir())] == [True]


def test_dives_stay_apart_and_in_order_when_the_clock_restarts(tmp_path, monkeypatch):
    epoch = time.gmtime(0)
    monkeypatch.setattr(time, "gmtime", lambda *_: epoch)
    dives = [record(tmp_path, access_units(count))[0] for count in (3, 4, 5)]
    assert dives == sorted(tmp_path.iterdir())
    assert dives[2].name == "dive0003-source-0001-19700101T000000Z.mkv"
    assert [len(frames_of(path)) for path in dives] == [3, 4, 5]


def test_an_existing_file_is_never_opened(tmp_path):
    (tmp_path / "old").write_bytes(b"")
    file = disk.SpooledFile(lambda: tmp_path / "old")
    file.write(b"new")
    file.thread.join()
    assert file.error and (tmp_path / "old").read_bytes() == b""


def test_what_was_synced_before_a_power_cut_plays(tmp_path, monkeypatch):
    synced, real = [], os.fsync

    def fsync(handle):
        real(handle)
        synced.append(os.fstat(handle))

    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(disk, "_SYNC_SECONDS", 0)
    writer = Recorder(SegmentNamer(tmp_path / "dive"), "source", 60)
    for unit in access_units(90):
        writer.write(unit)
    [path] = until(lambda: writer.paths)
    until(lambda: len(synced) > 1 and synced[-1].st_size == writer._writing[0].tell())
    assert synced[0].st_ino == path.parent.stat().st_ino
    (tmp_path / "cut.mkv").write_bytes(path.read_bytes()[: synced[-1].st_size - 50])
    assert len(frames_of(tmp_path / "cut.mkv")) >= 90 - 15
    writer.close()


def test_a_stalled_disk_costs_bounded_memory_and_no_wait(tmp_path, monkeypatch):
    free = threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _: free.wait())
    monkeypatch.setattr(disk, "BACKLOG", 20_000)
    writer, units = Recorder(SegmentNamer(tmp_path), "source", 60), access_units(300)
    for unit in units:
        writer.write(unit)
    assert "too slow" in writer.fault.current
    assert sum(file.backlog for file in writer._writing) < 60_000 < sum(len(p.data) for p in units)
    free.set()
    writer.close(60)
    assert frames_of(*writer.paths)


@pytest.mark.parametrize("how", ["reserve", "write"])
def test_a_full_disk_stops_only_the_recording_until_there_is_room(clip, tmp_path, monkeypatch, how):
    full = threading.Event()

    def fsync(_):
        if full.is_set() and how == "write":
            raise OSError(errno.ENOSPC, "The disk is full")

    def usage(_):
        return SimpleNamespace(
            total=10**11, free=10**6 if full.is_set() and how == "reserve" else 10**10
        )

    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(shutil, "disk_usage", usage)
    monkeypatch.setattr(recorder, "RETRY_SECONDS", 0.1)
    with Stream(clip, tmp_path, invert, options=StreamOptions(loop=True)) as live:
        [first] = until(lambda: live.stats.recordings)
        until(lambda: first.stat().st_size > 2000)
        full.set()
        until(lambda: "disk is full" in str(live.problems))
        before = live.stats.enhanced
        until(lambda: live.stats.enhanced > before + 5)
        full.clear()
        until(lambda: not live.problems)
    assert frames_of(first) and frames_of(live.stats.recordings[-1])
    assert live.stats.recordings[-1] != first
