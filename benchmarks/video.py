"""Measures recorded video: speed against the codecs alone, colour jitter, ghosts and memory."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from fractions import Fraction
from itertools import cycle, islice, product
from pathlib import Path

import av
import cv2
import numpy as np

from benchmarks.bundles import PEAK_MEMORY, export
from benchmarks.cache import Row
from benchmarks.report import finish, table
from benchmarks.setup import Setup, make_parser, positive, start
from benchmarks.subjects import Subject
from uwedge import Enhancer
from uwedge.core.frames import Frame
from uwedge.core.sizes import Size
from uwedge.metrics import flicker, psnr
from uwedge.video import Encoding, VideoEnhancer, process_video, read_frames
from uwedge.video.colours import Colours
from uwedge.video.pixels import to_video_frame
from uwedge.video.reading import VideoReader

PARTS = ("speed", "jitter", "pan", "start", "memory")
HD = (1920, 1080)
PAN_STEP = 32  # Pixels a frame, of a 640-pixel window.
FIRST_FRAME = """
import sys, time
import cv2
from uwedge import Enhancer
from uwedge.video import VideoEnhancer, read_frames
bundle, source, threads = sys.argv[1:]
video = VideoEnhancer(Enhancer(bundle, threads=int(threads)))
camera = (cv2.imread(source) for _ in range(100))
for index, frame in enumerate(camera if source.endswith(".bmp") else read_frames(source)):
    clear = video(frame)
    if not index:
        print(time.time())
"""


def reef(setup: Setup, size: Size) -> Iterator[Frame]:
    """The frames of the test clip, resized."""
    for frame in read_frames(setup.data.root / "video" / "reef-720p.mp4"):
        shrinks = size[0] < frame.shape[1]
        yield cv2.resize(frame, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC)


def clip(setup: Setup, size: Size, count: int) -> Path:
    """The test clip as H.264 of this size, repeated to `count` frames."""
    path = setup.cache / f"reef-{size[1]}p-{count}.mp4"
    if not path.exists():
        video_frames = islice(cycle(map(to_video_frame, reef(setup, size))), count)
        encode(video_frames, size, path.with_suffix(".partial"))
        path.with_suffix(".partial").replace(path)
    return path


def encode(video_frames: Iterable[av.VideoFrame], size: Size, out: Path, threads: int = 0) -> None:
    """Encode as `process_video` does by default, with no conversion. 0 threads is all cores."""
    with av.open(str(out), "w", "mp4") as output:
        options = {"crf": str(Encoding.crf), "preset": Encoding.preset}
        stream = output.add_stream("libx264", 30, options=options)
        (stream.width, stream.height), stream.bit_rate = size, 0
        stream.thread_type, stream.thread_count = "FRAME", threads
        Colours().tag(stream.codec_context)
        for index, video_frame in enumerate(video_frames):
            video_frame.pts, video_frame.time_base = index, Fraction(1, 30)
            output.mux(stream.encode(video_frame))
        output.mux(stream.encode(None))


def decode(source: Path, threads: int) -> None:
    """Decode every frame, and keep none."""
    with av.open(str(source)) as container:
        stream = container.streams.video[0]
        stream.thread_type, stream.thread_count = "AUTO", threads
        for _ in container.decode(stream):
            pass


def enhanced_frames(source: Path, enhancer: Enhancer) -> Iterator[av.VideoFrame]:
    """What `process_video` hands to its encoder."""
    with VideoReader(source) as reader, VideoEnhancer(enhancer) as video:
        for video_frame in reader.video_frames():
            frame = reader.buffer(video_frame)
            result = frame.empty()
            video(frame.planes, video_frame.time, result.planes)
            yield result.to_video_frame()


def codecs_alone(source: Path, results: Sequence[av.VideoFrame], out: Path, threads: int) -> None:
    """The baseline: decode the source while encoding results that were made beforehand."""
    with ThreadPoolExecutor(1) as pool:
        decoding = pool.submit(decode, source, threads)
        encode(results, HD, out, threads)
        decoding.result()


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Keep the process to `count` cores, so that neither side's stages overlap on a spare one."""

    def pin(cores: Iterable[int]) -> None:
        for thread in Path("/proc/self/task").iterdir():
            with suppress(ProcessLookupError):
                os.sched_setaffinity(int(thread.name), cores)

    allowed = sorted(os.sched_getaffinity(0))
    pin(allowed[:count])
    try:
        yield
    finally:
        pin(allowed)


def measure_speed(setup: Setup, bundle: Path, threads: int, count: int) -> Row:
    """Frames a second, file to file at 1080p, as the median of runs in turns. Linux only."""
    source, rates = clip(setup, HD, count), {"codecs": [], "ours": []}
    cv2.setNumThreads(threads)  # An earlier row's enhancer may have lowered it.
    with Enhancer(bundle, threads=threads) as enhancer, tempfile.TemporaryDirectory() as to:
        results, video = list(enhanced_frames(source, enhancer)), VideoEnhancer(enhancer)
        jobs = {
            "codecs": lambda out: codecs_alone(source, results, out, threads),
            "ours": lambda out: process_video(source, out, video, threads=threads),
        }
        with on_cores(threads):
            for _, (name, job) in product(range(setup.rounds), jobs.items()):
                started = time.perf_counter()
                job(Path(to, f"{name}.mp4"))
                rates[name].append(count / (time.perf_counter() - started))
    codecs, ours = map(statistics.median, rates.values())
    return {
        "Bundle": bundle.name,
        "Threads": threads,
        "Decoding and encoding alone, fps": round(codecs, 1),
        "Enhanced fps": round(ours, 1),
        "Share": f"{ours / codecs:.0%}",
        "Network ran on": f"{video.estimates / (count * setup.rounds):.0%} of frames",
    }


def measure_jitter(setup: Setup, bundle: Path | None) -> Row:
    """Frame-to-frame changes of the mean colour that enhancement adds, in grey levels."""
    frames = list(reef(setup, (640, 360)))

    def measure(function: Callable[[Frame], Frame]) -> list[float]:
        results = list(map(function, frames))
        added = [
            np.subtract(cv2.mean(b), cv2.mean(a))[:3] for a, b in zip(frames, results, strict=True)
        ]
        steps = np.diff(added, axis=0)
        drift = np.abs(steps.mean(axis=0)).mean()
        return [steps.std(axis=0).mean(), np.abs(steps).mean(), drift, flicker(results)]

    with Enhancer(bundle, threads=setup.threads) as enhancer:
        pairs = zip(measure(enhancer), measure(VideoEnhancer(enhancer)), strict=True)
    cells = [f"{alone:.3f} to {steady:.3f} ({steady / alone:.0%})" for alone, steady in pairs]
    names = ("Jitter", "Mean step", "Drift", f"Flicker (raw: {flicker(frames):.3f})")
    return {"Bundle": enhancer.name, **dict(zip(names, cells, strict=True))}


def measure_pan(setup: Setup, bundle: Path) -> Row:
    """PSNR of fine structure against independent frames, on a fast pan. Ghosts lower it."""
    wide = next(reef(setup, (1280, 720)))[200:560]
    frames = [wide[:, left : left + 640].copy() for left in range(0, 640, PAN_STEP)]
    with Enhancer(bundle, threads=setup.threads) as enhancer:
        corrections = list(map(enhancer.estimate, frames))
        results = {
            "Smoothed": map(VideoEnhancer(enhancer), frames),
            "every=5": map(VideoEnhancer(enhancer, every=5), frames),
            "Every 5th correction reused as it is": (
                enhancer.apply(corrections[index - index % 5], frame)
                for index, frame in enumerate(frames)
            ),
        }
        truths = [_structure(enhancer(frame)) for frame in frames]
        worst = {
            name: f"{min(map(psnr, map(_structure, found), truths)):.1f} dB"
            for name, found in results.items()
        }
    return {"Bundle": bundle.name, **worst}


def _structure(frame: Frame) -> Frame:
    """What is left without gradual colour, and without the border that some networks darken."""
    inner = frame[24:-24, 24:-24]
    return cv2.addWeighted(inner, 1, cv2.GaussianBlur(inner, (0, 0), 12), -1, 128)


def measure_start(setup: Setup, bundle: Path, job: str) -> Row:
    """The first 1080p frame of a new process, and its peak memory."""
    source, still = clip(setup, HD, 273), setup.cache / "reef-1080p.bmp"
    cv2.imwrite(str(still), next(reef(setup, HD)))
    python, row = [sys.executable, PEAK_MEMORY, sys.executable], {"Bundle": bundle.name, "Job": job}
    if job == "uwedge enhance":
        with tempfile.TemporaryDirectory() as out:
            done = _run(
                [*python, "-m", "uwedge", "enhance", source, "--out", out, "--bundle", bundle]
            )
    else:
        Enhancer(bundle, threads=setup.threads).close()  # Fills the cache.
        frames = still if job == "camera frames" else source
        started = time.time()
        done = _run([*python, "-c", FIRST_FRAME, bundle, frames, setup.threads])
        row["First frame"] = f"{float(done.stderr.split()[-1]) - started:.2f} s"
    return {**row, "Peak": f"{int(done.stdout) / 1e6:.0f} MB"}


def _run(command: Sequence[object]) -> subprocess.CompletedProcess[str]:
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True)


def measure_memory(setup: Setup, bundle: Path, count: int) -> Row:
    """Resident memory through a long, small video, file to file. Linux only."""
    source, row, done = clip(setup, (160, 90), count), {"Bundle": bundle.name}, 0
    with Enhancer(bundle, threads=setup.threads) as enhancer, tempfile.TemporaryDirectory() as out:
        video = VideoEnhancer(enhancer, every=4)

        def function(frame: Frame) -> Frame:
            nonlocal done
            done += 1
            if done in (count // 100, count // 10, count // 2, count):
                pages = int(Path("/proc/self/statm").read_text().split()[1])
                row[f"Frame {done:,}"] = f"{pages * resource.getpagesize() / 1e6:.1f} MB"
            return video(frame)

        process_video(source, Path(out, "clear.mkv"), function)
    return row


def main(argv: Sequence[str] | None = None) -> int:
    """Measure the chosen parts and print a table for each."""
    parser = make_parser(__doc__, ["shallow-uwnet", "mobileie"])
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--long", type=positive, default=100_000, help="frames of the memory run")
    parser.add_argument("--short", type=positive, default=273, help="frames of the speed runs")
    parser.add_argument("--bundle", type=Path, help="measure this one, and export none")
    parser.set_defaults(rounds=3)
    arguments = parser.parse_args(argv)
    setup = start(arguments)

    def bundles(target: str, subjects: Sequence[Subject]) -> list[Path]:
        if arguments.bundle:
            return [arguments.bundle]
        return [export(setup, subject, target).path for subject in subjects]

    intel, [pi] = bundles("intel", setup.subjects), bundles("raspberry-pi", setup.subjects[:1])
    parts = {
        "speed": (measure_speed, product(intel, [1, 2], [arguments.short])),
        "jitter": (measure_jitter, product([*intel, None])),
        "pan": (measure_pan, product(intel)),
        "start": (measure_start, product([pi], ["camera frames", "read_frames", "uwedge enhance"])),
        "memory": (measure_memory, [(pi, arguments.long)]),
    }
    rows = {name: setup.collect(*parts[name]) for name in arguments.parts}
    return finish(setup, "video", list(map(table, rows.values())), rows)


if __name__ == "__main__":
    sys.exit(main())
