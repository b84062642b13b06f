"""Real programs on loopback for a live stream to talk to."""

import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

FFMPEG = ("ffmpeg", "-nostdin", "-v", "error")
CAMERA_H264 = ("libx264", "-pix_fmt", "yuv420p", "-x264-params", "repeat-headers=1")
"""With the SPS and PPS before every keyframe, as a BlueROV2 sends them."""


def free_port(kind: int = socket.SOCK_DGRAM) -> int:
    """A loopback port that is free, as is the next, which an RTP receiver takes for RTCP."""
    while True:
        with socket.socket(type=kind) as first, socket.socket(type=kind) as second:
            first.bind(("127.0.0.1", 0))
            port = first.getsockname()[1]
            try:
                second.bind(("127.0.0.1", port + 1))
            except (OSError, OverflowError):
                continue
            return port


@contextmanager
def running(command: Sequence[object], **options) -> Iterator[subprocess.Popen]:
    """Start a program, and kill it at the end of the block."""
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.kill()


def camera(clip: Path, url: str):
    """ffmpeg sending an H.264 file round and round, as RTP or to an RTSP server."""
    command = [*FFMPEG, "-re", "-stream_loop", -1, "-i", clip, "-an", "-c", "copy"]
    if url.startswith("rtsp"):
        return running([*command, "-f", "rtsp", "-rtsp_transport", "tcp", url])
    command += ["-rtpflags", "skip_rtcp", "-f", "rtp", url]
    return running(command, stdout=subprocess.DEVNULL)


@contextmanager
def rtsp_server(folder: Path, port: int, password: str | None = None) -> Iterator[None]:
    """mediamtx, with RTSP over TCP alone. With a `password`, its one user is `pilot`."""
    user = f'user: pilot, pass: "{password}"' if password else "user: any"
    settings = [
        "logLevel: error",
        f"rtspAddress: 127.0.0.1:{port}",
        "rtspTransports: [tcp]",
        *(f"{protocol}: false" for protocol in ("rtmp", "hls", "webrtc", "srt")),
        f"authInternalUsers: [{{{user}, permissions: [{{action: publish}}, {{action: read}}]}}]",
        "paths: {all_others: }",
    ]
    (folder / "mediamtx.yml").write_text("\n".join(settings))
    with running(["mediamtx", "mediamtx.yml"], cwd=folder) as server:
        while server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.02)
        else:
            raise RuntimeError("mediamtx did not start")
        yield
