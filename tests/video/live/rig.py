"""Clips, enhancers and waiting, for tests of live video. Only a failure waits long."""

import subprocess
import threading
import time
from contextlib import contextmanager

import av
import numpy as np

from tests.support.peers import CAMERA_H264, FFMPEG, running
from uwedge.video.buffer import FrameBuffer
from uwedge.video.live import StreamOptions, stream, watchdog
from uwedge.video.live.encoder import H264Encoder
from uwedge.video.live.sinks import page
from uwedge.video.pixels import to_frame

PATIENCE = 60
WATER = (150, 110, 40)
INVERTED = tuple(255 - level for level in WATER)
NO_SIGNAL_GREY = (24, 24, 24)


def be_patient(patch=setattr):
    """Lengthen the time limits that a loaded machine could miss with nothing wrong."""
    patch(watchdog, "DEADLINE_SECONDS", PATIENCE)
    patch(watchdog, "STALE_SECONDS", PATIENCE)
    patch(stream, "_JOIN_SECONDS", PATIENCE)
    patch(stream, "_DISK_SECONDS", PATIENCE)
    patch(page._Handler, "timeout", PATIENCE)


def invert(frame):
    return 255 - frame


def looks(frame, colour):
    """Whether most of the frame has about this BGR colour."""
    return np.abs(np.median(frame.reshape(-1, 3), 0) - colour).max() < 8


def water(number, size=(160, 120)):
    """A patch of noise that moves through plain water."""
    frame = np.full((size[1], size[0], 3), WATER, np.uint8)
    left = 2 * number % (size[0] - 48)
    frame[8:56, left : left + 48] = np.random.default_rng(0).integers(0, 255, (48, 48, 3))
    return frame


def access_units(count, size=(160, 120), gop=15):
    """H.264 access units at 30 fps, with a keyframe at least every `gop`."""
    encoder = H264Encoder(StreamOptions(bitrate=5, threads=1))
    frames = enumerate(FrameBuffer.bgr(water(n, size)) for n in range(count))
    return [unit for n, frame in frames for unit in encoder.encode(frame, n / 30, n % gop == 0)]


def write_clip(path, size=(160, 120), frames=30, codec=(*CAMERA_H264, "-g", "10")):
    source = ["-f", "rawvideo", "-pix_fmt", "bgr24", "-s", "{}x{}".format(*size), "-r", "30"]
    pixels = b"".join(water(n, size).tobytes() for n in range(frames))
    subprocess.run([*FFMPEG, *source, "-i", "-", "-c:v", *codec, path], input=pixels, check=True)
    return path


def frames_of(*paths):
    frames = []
    for path in paths:
        with av.open(str(path)) as container:
            frames += map(to_frame, container.decode(video=0))
    return frames


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.01)
    return result


def next_frame(live, state, size=None):
    """The next frame in this state, and of this size."""
    deadline = time.monotonic() + PATIENCE
    for found in live.pictures():
        if found.state == state and size in (None, found.shown_buffer.size):
            return found
        assert time.monotonic() < deadline, f"still {found.state}: {live.problems}"
    raise AssertionError("the stream ended")


@contextmanager
def receiver(folder, port):
    """ffmpeg, told only what QGroundControl knows: the port, H.264 and payload type 96.

    Yields `sees(colour)`, which waits until its latest frame has that colour.
    """
    sdp = folder / f"{port}.sdp"
    sdp.write_text(f"v=0\nc=IN IP4 127.0.0.1\nm=video {port} RTP/AVP 96\na=rtpmap:96 H264/90000\n")
    command = [*FFMPEG, "-v", "fatal", "-protocol_whitelist", "file,udp,rtp", "-threads", 1]
    command += ["-localaddr", "127.0.0.1", "-listen_timeout", PATIENCE, "-analyzeduration", 1]
    command += ["-fpsprobesize", 0, "-i", sdp, "-s", "64x48", "-pix_fmt", "bgr24"]
    command += ["-vsync", "passthrough", "-threads", 1, "-flush_packets", 1, "-f", "rawvideo", "-"]
    latest = [np.zeros(3)]

    def read(pipe):
        while len(data := pipe.read(64 * 48 * 3)) == 64 * 48 * 3:
            latest[0] = np.frombuffer(data, np.uint8)

    with running(command, stdout=subprocess.PIPE) as process:
        thread = threading.Thread(target=read, args=(process.stdout,))
        thread.start()
        try:
            yield lambda colour: until(lambda: looks(latest[0], colour))
        finally:
            process.kill()
            thread.join()
