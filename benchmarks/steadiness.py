"""Measures how steady the added colour is in video, and how little borders sway the scene."""

import sys
from collections.abc import Iterable
from itertools import product

from benchmarks.bundles import export
from benchmarks.cache import Row
from benchmarks.report import finish, table
from benchmarks.setup import Setup, make_parser, start
from tests.support.data import load
from tests.support.open_water import BORDERS, border_error, colour_steps, fish, pan, sway
from uwedge import Enhancer
from uwedge.core.frames import Frame
from uwedge.methods import METHODS
from uwedge.runtime.contract import FrameEnhancer
from uwedge.video import VideoEnhancer, read_frames

MODES = {"Default": {}, "`every=5`": {"every": 5}, "`background=True`": {"background": True}}
STILLS = 4
BORDER_FRAMES, BORDER_SIZE = 20, (480, 360)


def open_enhancer(setup: Setup, name: str) -> FrameEnhancer:
    """A method, the built-in model, or a network's default `intel` bundle."""
    if name in METHODS:
        return Enhancer.method(name, threads=setup.threads)
    if name == "built-in":
        return Enhancer(threads=setup.threads)
    [subject] = (subject for subject in setup.subjects if subject.name == name)
    return export(setup, subject, "intel").open(setup.threads)


def clips(setup: Setup) -> Iterable[Iterable[Frame]]:
    """None of these has a cut."""
    yield from (fish(), sway(), read_frames(setup.data.root / "video/blue-dolphin-360p.mp4"))
    yield from (pan(load(path)) for path in setup.data.unseen(STILLS))


def measure_steps(setup: Setup, name: str, mode: str) -> Row:
    """The largest step of the mean added colour between frames, in grey levels."""
    steps = []
    with open_enhancer(setup, name) as enhancer:
        for frames in clips(setup):
            with VideoEnhancer(enhancer, **MODES[mode]) as video:
                steps.append(float(colour_steps(video, frames).max()))
    return {"enhancer": name, "mode": mode, "steps": steps}


def measure_borders(setup: Setup, name: str) -> Row:
    """For each border: the median and worst PSNR of the scene, and the border's largest change."""
    frames = [load(path, BORDER_SIZE) for path in setup.data.unseen(BORDER_FRAMES)]
    row = {"Enhancer": name}
    with open_enhancer(setup, name) as enhancer:
        for kind in BORDERS:
            scores, changes = zip(*(border_error(enhancer, f, kind) for f in frames), strict=True)
            median = sorted(scores)[len(scores) // 2]
            row[kind] = f"{median:.0f} / {min(scores):.0f} dB, {max(changes)} levels"
    return row


def main(argv: list[str] | None = None) -> int:
    """Returns 1 if a row is missing."""
    setup = start(make_parser(__doc__, ["mobileie", "gan-rs"]).parse_args(argv))
    names = ["built-in", *(subject.name for subject in setup.subjects), *METHODS]
    steps = setup.collect(measure_steps, product(names, MODES))
    borders = setup.collect(measure_borders, ((name,) for name in names))
    worst = {name: {"Enhancer": name} for name in names}
    for row in steps:
        worst[row["enhancer"]][row["mode"]] = f"{max(row['steps']):.1f}"
    tables = [table(worst.values()), table(borders)]
    return finish(setup, "steadiness", tables, {"steps": steps, "borders": borders})


if __name__ == "__main__":
    sys.exit(main())
