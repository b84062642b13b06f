import itertools

from benchmarks import timing


def test_jobs_take_turns_and_slow_ones_stop_early(monkeypatch):
    order = []
    monkeypatch.setattr(timing, "_settle", lambda: None)
    monkeypatch.setattr(timing, "time_in_turns", lambda jobs, *_, **__: [[jobs[0]()]])

    def job(name, times):
        times = itertools.cycle(times)
        return lambda: order.append(name) or next(times)

    jobs = {"f": job("f", [500, 2, 90, 2, 3, 2]), "s": job("s", [400])}
    assert timing.time_interleaved(jobs, rounds=5) == {"f": 2, "s": 400}
    assert "".join(order) == "fs" + "fsfsfs" + "ff"
