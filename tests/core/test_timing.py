from types import SimpleNamespace

import pytest

from uwedge.core import timing


def test_slow_frames_show_in_the_tail_and_in_the_frame_rate():
    latency = timing.Latency.of([10.0] * 98 + [510.0] * 2)
    assert (latency.p50_ms, latency.p95_ms, latency.p99_ms) == (10, 10, 510)
    assert (latency.fps, latency.frames) == (pytest.approx(50), 100)


def test_calls_take_turns_and_a_slow_one_still_runs_in_each(monkeypatch):
    clock, order = [0.0], []
    monkeypatch.setattr(timing, "time", SimpleNamespace(perf_counter=lambda: clock[0]))

    def taking(name, seconds):
        def call():
            order.append(name)
            clock[0] += seconds

        return call

    samples = timing.time_in_turns([taking("a", 0.5), taking("B", 8)], seconds=3)
    assert "".join(order) == "aaBaaBaaB"
    assert samples == [[500] * 6, [8000] * 3]
