"""Measures recorded video: speed against a plain transcode, colour jitter, ghosts and memory."""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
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
        pictures = map(to_video_frame, reef(setup, size))
        encode(islice(cycle(pictures), count), size, path.with_suffix(".partial"), Encoding())
        path.with_suffix(".partial").replace(path)
    return path


def encode(pictures: Iterable[av.VideoFrame], size: Size, out: Path, encoding: Encoding) -> None:
    """Encode with x264 on all cores, with no conversion."""
    with av.open(str(out), "w", "mp4") as output:
        options = {"crf": str(encoding.crf), "preset": encoding.preset}
        stream = output.add_stream("libx264", 30, options=options)
        (stream.width, stream.height), stream.thread_type = size, "FRAME"
        Colours().tag(stream.codec_context)
        for index, picture in enumerate(pictures):
            picture.pts, picture.time_base, picture.pict_type = index, Fraction(1, 30), 0
            output.mux(stream.encode(picture))
        output.mux(stream.encode(None))


def transcode(source: Path, out: Path, encoding: Encoding) -> None:
    """The baseline: the same decoder and encoder, with the YUV planes passed straight on."""
    with av.open(str(source)) as container:
        container.streams.video[0].thread_type = "AUTO"
        encode(container.decode(video=0), HD, out, encoding)


def measure_speed(setup: Setup, bundle: Path, crf: int) -> Row:
    """Frames a second, file to file at 1080p, as the median of runs in turns."""
    count, encoding = 273, Encoding(crf=crf)
    source, rates = clip(setup, HD, count), {"plain": [], "ours": []}
    with Enhancer(bundle, threads=setup.threads) as enhancer, tempfile.TemporaryDirectory() as to:
        video = VideoEnhancer(enhancer)
        jobs = {
            "plain": lambda out: transcode(source, out, encoding),
            "ours": lambda out: process_video(source, out, video, encoding=encoding),
        }
        for _, (name, job) in product(range(setup.rounds), jobs.items()):
            started = time.perf_counter()
            job(Path(to, f"{name}.mp4"))
            rates[name].append(count / (time.perf_counter() - started))
    plain, ours = map(statistics.median, rates.values())
    return {
        "Bundle": bundle.name,
        "crf": crf,
        "Plain fps": round(plain, 1),
        "Enhanced fps": round(ours, 1),
        "Ratio": f"{ours / plain:.0%}",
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
    parser.set_defaults(rounds=3)
    arguments = parser.parse_args(argv)
    setup = start(arguments)

    def bundles(target: str, subjects: Sequence[Subject]) -> list[Path]:
        return [export(setup, subject, target).path for subject in subjects]

    intel, [pi] = bundles("intel", setup.subjects), bundles("raspberry-pi", setup.subjects[:1])
    parts = {
        "speed": (measure_speed, product(intel, [Encoding.crf, 23])),
        "jitter": (measure_jitter, product([*intel, None])),
        "pan": (measure_pan, product(intel)),
        "start": (measure_start, product([pi], ["camera frames", "read_frames", "uwedge enhance"])),
        "memory": (measure_memory, [(pi, arguments.long)]),
    }
    rows = {name: setup.collect(*parts[name]) for name in arguments.parts}
    return finish(setup, "video", list(map(table, rows.values())), rows)


if __name__ == "__main__":
    sys.exit(main())
