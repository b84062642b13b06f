"""Measures `uwedge stream` on loopback: speed at 1080p, delay, recovery and memory."""

import argparse
import json
import re
import resource
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from urllib.request import urlopen

import av
import cv2
import numpy as np

from benchmarks.report import table
from benchmarks.setup import ROOT, positive
from tests.support.peers import CAMERA_H264, FFMPEG, camera, free_port, rtsp_server, running
from uwedge import Enhancer
from uwedge.runtime.built_in import find_bundle
from uwedge.video import read_frames
from uwedge.video.buffer import FrameBuffer
from uwedge.video.live import Stream, StreamOptions
from uwedge.video.live.addresses import Endpoint
from uwedge.video.live.encoder import H264Encoder
from uwedge.video.live.sinks.rtp import RtpSender
from uwedge.video.live.sources.rtp import RtpSource
from uwedge.video.pixels import to_frame

BUNDLE = "shallow-uwnet-intel-256x256-lsui-auto"
PI_BUNDLE = BUNDLE.replace("intel", "raspberry-pi")
PI_BUILT_IN = find_bundle(None, "litert")
RATE = 30
_BITS, _CELL, _LOOP = 8, 32, 240


def footage(arguments: argparse.Namespace, size: str, rate: int = RATE) -> Path:
    """The reef clip as a camera sends it: a keyframe every 30 frames, and no B-frames."""
    path = arguments.cache / f"live-{size}-{rate}.mp4"
    if not path.exists():
        command = [*FFMPEG, "-y", "-r", rate, "-i", arguments.clip, "-an", "-s", size, "-g", 30]
        command += ["-bf", 0, "-preset", "veryfast", "-crf", 14]
        command += ["-maxrate", "10M", "-bufsize", "5M"]
        command += ["-c:v", *CAMERA_H264, "-f", "mp4"]
        subprocess.run([*map(str, command), path.with_suffix(".part")], check=True)
        path.with_suffix(".part").rename(path)
    return path


def speed(arguments: argparse.Namespace, folder: Path, everything: bool = False) -> dict:
    """The command itself, on 1080p RTP from ffmpeg. It sends RTP, and may record and serve too."""
    command, source, page = _command(arguments.bundle)
    command += ["--out", folder, "--record", "both"] if everything else []
    clip = footage(arguments, "1920x1080")
    with running([*command, "--json"], stdout=subprocess.PIPE) as child:
        time.sleep(4)  # for the engine to load
        with camera(clip, source), urlopen(f"{page}/{'both.mjpg' * everything}") as viewer:
            end = time.monotonic() + arguments.seconds
            while time.monotonic() < end:
                viewer.read(1 << 16) or time.sleep(0.1)
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        peak = _megabytes(child.pid, "VmHWM")
        child.terminate()
        stats = json.loads(child.communicate()[0])
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return {
        "Outputs": "RTP, both recordings and the page" if everything else "RTP",
        "fps": f"{stats['fps']:.1f}",
        "Enhanced": f"{stats['enhanced']} of {stats['received']}",
        "Network runs": stats["estimates"],
        "Delay, median / worst ms": f"{stats['median_delay_ms']} / {stats['worst_delay_ms']}",
        "Cores used": f"{(sum(after[:2]) - sum(before[:2])) / arguments.seconds:.2f}",
        "Peak MB": f"{peak:.0f}",
    }


def delay(arguments: argparse.Namespace, folder: Path) -> dict:
    """From a 720p frame leaving the camera to its decoding on the ground, by a number on it."""

    def slow(frame):
        time.sleep(0.1)
        return frame

    encoder, sent, delays, stop = H264Encoder(StreamOptions()), {}, [], threading.Event()
    frames = zip(range(_LOOP), read_frames(footage(arguments, "1280x720")), strict=False)
    numbered = ((n, FrameBuffer.bgr(_numbered(frame, n))) for n, frame in frames)
    units = [unit for n, frame in numbered for unit in encoder.encode(frame, n / RATE)]
    source, ground = (Endpoint("127.0.0.1", free_port()) for _ in range(2))
    sender, listener = RtpSender(source), RtpSource(ground)
    listener.open()

    def watch() -> None:
        decoder = av.CodecContext.create("h264", "r")
        for unit in listener.read(stop):
            for video_frame in decoder.decode(unit.packet()):
                if (number := _number(to_frame(video_frame))) is not None:
                    delays.append(1000 * (time.monotonic() - sent[number]))

    watcher = threading.Thread(target=watch)
    watcher.start()
    with Stream(f"rtp://{source}", f"rtp://{ground}", slow) as live:
        start = time.monotonic()
        for count in range(arguments.delay_seconds * RATE):
            time.sleep(max(start + count / RATE - time.monotonic(), 0))
            sent[count % _LOOP] = time.monotonic()
            sender.send(units[count % _LOOP].data, count / RATE)
    stop.set()
    watcher.join()
    sender.close()
    listener.close()
    return {
        "Seconds": arguments.delay_seconds,
        "Frames shown": f"{len(delays)} of {live.stats.received}",
        "Delay, median ms": f"{statistics.median(delays):.0f}",
        "In the last tenth": f"{statistics.median(delays[-len(delays) // 10 :]):.0f}",
        "Worst": f"{max(delays):.0f}",
    }


def _numbered(frame, number: int):
    """Draw the number's bits and a last, white cell, which no NO SIGNAL card has."""
    cells = np.array([[255 * ((number | 1 << _BITS) >> bit & 1) for bit in range(_BITS + 1)]])
    frame[:_CELL, : _CELL * cells.size] = np.kron(cells, np.ones((_CELL, _CELL)))[..., None]
    return frame


def _number(frame) -> int | None:
    *bits, marked = frame[_CELL // 2, _CELL // 2 :: _CELL, 1][: _BITS + 1] > 128
    return sum(int(bit) << place for place, bit in enumerate(bits)) if marked else None


def recovery(arguments: argparse.Namespace, folder: Path, kind: str, pause: float) -> dict:
    """From starting a killed source again to the first enhanced picture that it gave."""
    port = free_port(socket.SOCK_DGRAM if kind == "RTP" else socket.SOCK_STREAM)
    url = f"rtp://127.0.0.1:{port}" if kind == "RTP" else f"rtsp://127.0.0.1:{port}/rov"
    clip, times = footage(arguments, "1280x720"), []
    with ExitStack() as whole:
        if kind == "RTSP camera":
            whole.enter_context(rtsp_server(folder, port))
        enhancer = whole.enter_context(Enhancer(arguments.bundle))
        live = whole.enter_context(Stream(url, f"rtp://127.0.0.1:{free_port()}", enhancer))
        for _ in range(1 + arguments.restarts):
            start = time.monotonic()
            with ExitStack() as once:
                if kind == "RTSP server":
                    once.enter_context(rtsp_server(folder, port))
                once.enter_context(camera(clip, url))
                next(
                    p for p in live.pictures() if p.state == "enhanced" and p.arrived > start + 0.02
                )
                times.append(time.monotonic() - start)
            time.sleep(pause)
    return {
        "Killed": kind,
        "Away, s": pause,
        "Picture is back after, worst s": f"{max(times[1:]):.2f}",
    }


def memory(arguments: argparse.Namespace, folder: Path) -> dict:
    """Resident memory through every output at once. Small, fast frames make the count bearable."""
    command, source, page = _command(arguments.bundle)
    command += ["--out", folder, "--record", "both", "--segment", 2]
    command += ["--every", 10, "--threads", 1, "--log-every", 0.5]
    clip, readings, count = footage(arguments, "160x90", 400), {}, 0
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with running(command, **pipes) as child, camera(clip, source):
        for goal in np.linspace(0, arguments.frames, 6, dtype=int)[1:]:
            while count < goal:
                if found := re.search(r"(\d+) enhanced", next(child.stderr)):
                    count += int(found[1])
                    with urlopen(f"{page}/both.mjpg") as viewer:
                        viewer.read(1 << 14)
            readings[f"{goal:,}"] = f"{_megabytes(child.pid, 'VmRSS'):.1f}"
    return {"Frames enhanced": "Resident MB", **readings}


def peak(arguments: argparse.Namespace, folder: Path, size: str, preset: str) -> dict:
    """The command's peak memory from RTP to RTP, with each of two Raspberry Pi bundles."""
    row, clip = {"Source": size, "--preset": preset}, footage(arguments, size)
    for name, bundle in (("Shallow-UWnet", arguments.pi_bundle), ("Built-in", PI_BUILT_IN)):
        command, source, _ = _command(bundle)
        command += ["--preset", preset, "--log-every", 0.5]
        pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
        with running(command, **pipes) as child:
            next(line for line in child.stderr if "NO SIGNAL" in line)
            with camera(clip, source):
                time.sleep(arguments.peak_seconds)
                row[f"{name}, MB"] = f"{_megabytes(child.pid, 'VmHWM'):.0f}"
    return row


def _command(bundle: Path) -> tuple[list[object], str, str]:
    """`uwedge stream` from RTP to RTP and a page, with the URLs of the source and the page."""
    source = f"rtp://127.0.0.1:{free_port()}"
    page = f"http://127.0.0.1:{free_port(socket.SOCK_STREAM)}"
    command = [sys.executable, "-m", "uwedge", "stream", source, "--bundle", bundle]
    return [*command, "--out", f"rtp://127.0.0.1:{free_port()}", "--out", page], source, page


def _megabytes(process: int, name: str) -> float:
    return int(Path(f"/proc/{process}/status").read_text().split(f"{name}:")[1].split()[0]) / 1024


PARTS = {
    "speed": (speed, [(False,), (True,)]),
    "delay": (delay, [()]),
    "recovery": (recovery, [("RTP", 0), ("RTP", 1), ("RTSP camera", 1), ("RTSP server", 1)]),
    "memory": (memory, [()]),
    "peak": (peak, list(product(("1920x1080", "1280x720"), ("superfast", "ultrafast")))),
}


def main(argv: list[str] | None = None) -> None:
    """Print a table for each part that is asked for."""
    parser = argparse.ArgumentParser(description=__doc__)
    add, cache = parser.add_argument, ROOT / "build" / "benchmarks"
    add("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    add("--clip", type=Path, default=ROOT.parent / "shared" / "video" / "reef-720p.mp4")
    add("--bundle", type=Path, default=cache / "bundles" / BUNDLE, help="from `make benchmark`")
    add("--pi-bundle", type=Path, default=cache / "bundles" / PI_BUNDLE, help="for peak memory")
    add("--cache", type=Path, default=cache, help="for the resized clips")
    add("--seconds", type=positive, default=20, help="of each run at 1080p")
    add("--delay-seconds", type=positive, default=60)
    add("--peak-seconds", type=positive, default=3)
    add("--restarts", type=positive, default=3)
    add("--frames", type=positive, default=100_000, help="over which to watch memory")
    arguments = parser.parse_args(argv)
    arguments.cache.mkdir(parents=True, exist_ok=True)
    print(f"PyAV {av.__version__}, OpenCV {cv2.__version__}, {arguments.bundle.name}")
    for name in arguments.parts:
        measure, cases = PARTS[name]
        with tempfile.TemporaryDirectory() as folder:
            print(
                f"\n{table(measure(arguments, Path(folder), *case) for case in cases)}", flush=True
            )


if __name__ == "__main__":
    main()
