import json
import tracemalloc

import pytest

from tests.cli.running import run
from tests.health.boards import CPU, NUC, PI, PI_FLAGS, ZONE
from tests.runtime.stand_ins import recolour, write_bundle
from uwedge import Enhancer
from uwedge.cli.soak_text import soak_summary
from uwedge.health.soak import soak


class Pretend:
    """An enhancer that takes `milliseconds(seconds since the start)` on a pretend clock."""

    name = "pretend"

    def __init__(self, monkeypatch, milliseconds):
        self.now, self.milliseconds = 0.0, milliseconds
        monkeypatch.setattr("time.perf_counter", lambda: self.now)

    def __call__(self, frame):
        self.now += self.milliseconds(self.now) / 1000
        return frame


def test_a_board_that_heats_up_is_seen_to_slow_down(board, monkeypatch):
    def heat(interval):
        if interval.seconds > 290:
            board({f"{ZONE}0/temp": "85000", PI_FLAGS: "60006"})

    enhancer = Pretend(monkeypatch, lambda now: 100 if now < 300 else 250)
    result = soak(enhancer, 10, frame=(16, 16), measured=heat, root=board({**PI, PI_FLAGS: "0"}))
    first, last = result.intervals[0], result.intervals[-1]
    assert len(result.intervals) == 20 and last.seconds == pytest.approx(600, abs=0.3)
    assert (result.start_fps, result.end_fps) == pytest.approx((10, 4))
    assert (first.celsius, first.clock_mhz, first.alarms) == (48.312, 2400, ())
    assert (last.celsius, last.alarms) == (85, ("throttled",))
    assert "fell by 60%" in soak_summary(result) and "85 C" in soak_summary(result)


def test_intels_throttling_is_shown_when_it_happens(board, monkeypatch):
    counter = f"{CPU}thermal_throttle/package_throttle_count"
    result = soak(
        Pretend(monkeypatch, lambda now: 500),
        1,
        frame=(16, 16),
        measured=lambda interval: board({counter: "9"}),
        root=board({**NUC, counter: "7"}),
    )
    assert [each.alarms for each in result.intervals[:3]] == [(), ("throttled",), ()]
    assert "held" in soak_summary(result)


def test_frames_slower_than_an_interval_do_not_stretch_the_run(tmp_path, monkeypatch):
    result = soak(Pretend(monkeypatch, lambda now: 20_000), 1, frame=(16, 16), root=tmp_path)
    assert [each.seconds for each in result.intervals] == [20, 40, 60]


def test_memory_does_not_grow_with_the_frames(tmp_path, monkeypatch):
    held = []

    def measured(interval):
        held.append(tracemalloc.get_traced_memory()[0])

    tracemalloc.start()
    try:
        enhancer = Pretend(monkeypatch, lambda now: 1)
        result = soak(enhancer, 1, frame=(16, 16), measured=measured, root=tmp_path)
    finally:
        tracemalloc.stop()
    assert sum(each.latency.frames for each in result.intervals) >= 60_000
    assert held[-1] - held[2] < 60_000  # under a byte a frame


@pytest.mark.parametrize("calls", [0, 400])
def test_ctrl_c_still_reports(tmp_path, engine, capsys, monkeypatch, calls):
    clock, left = Pretend(monkeypatch, lambda now: 100), iter(range(calls))

    def network(frame):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return recolour(clock(frame))

    engine.default = network
    bundle = write_bundle(tmp_path / "bundle")
    status, text, _ = run(capsys, "bench --minutes 5 --frame 64x48 --model original", bundle)
    assert status == 130 and engine.live == 0
    assert ("399 in 0:00:40, stopped early" if calls else "before the first frame") in text


def test_the_command_runs_a_method_and_keeps_json_clean(capsys):
    status, text, rows = run(capsys, "bench --method clahe --frame 64x48 --minutes 0.002 --json")
    result = json.loads(text)
    assert (status, result["name"], result["frame"]) == (0, "clahe", [64, 48])
    assert len(rows.splitlines()) == 1 + len(result["intervals"])
    assert "Same scene" in run(capsys, "bench --method clahe --frame 64x48 --seconds 0.01")[1]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--minutes 0", "--minutes is 0"),
        ("--minutes nan", "--minutes is nan"),
        ("--minutes 1e9", "up to 10080"),
        ("--minutes 1 --against x", "no --against"),
        ("--minutes 1 --frame hd", "--frame"),
        ("x --method frs", "no bundle"),
        ("--method frs --device GPU", "no --device"),
        ("--method sepia", "gray-world"),
    ],
)
def test_a_mistake_gets_one_message(capsys, words, message):
    status, text, error = run(capsys, f"bench {words}")
    assert (status, text) == (1, "") and message in error


@pytest.mark.parametrize("color", ["gray", "nv12"])
def test_an_enhancer_of_any_color_is_run(tmp_path, color):
    result = soak(Enhancer.method("clahe", color=color), 0.001, frame=(64, 48), root=tmp_path)
    assert result.frame == (64, 48) and result.intervals
