from tests.export.exporting import export_tiny, on_each_step
from uwedge.export.time_left import STEPS, TimeLeft


def shown(steps, seconds_each, parts=("slim", "quantize")):
    texts = []
    advance = TimeLeft(
        texts.append, 50 * 10**9, (256, 256), set(parts), lambda: seconds_each * len(texts)
    )
    for step in steps:
        advance(step)
    return texts


def minutes(text):
    number, unit, _ = text.split()[-3:]
    return int(number) / (60 if unit == "s" else 1)


def test_the_estimate_follows_the_pace_and_the_steps_that_remain():
    quick, slow = shown(STEPS, 20), shown(STEPS, 200)
    assert quick[0] == next(iter(STEPS))
    assert 8 < minutes(slow[1]) / minutes(quick[1]) < 12
    assert minutes(quick[-1]) < minutes(quick[5]) < minutes(quick[1])
    assert minutes(shown(list(STEPS)[:2], 200, parts=())[1]) < minutes(slow[1]) / 2


def test_a_search_that_overruns_still_has_time_left():
    texts = shown([*list(STEPS)[:4], *["slimming and refitting"] * 9, "something new"], 30)
    assert minutes(texts[-2]) >= 1 and texts[-1] == "something new"


def test_every_step_of_an_export_is_in_the_estimate(tmp_path, brief_tuning):
    steps = []
    export_tiny(tmp_path / "bundle", progress=on_each_step(steps.append))
    assert [step for step in steps if not step.endswith(" left")] == [
        "reading the network",
        "choosing frames",
        "running PyTorch on the held-back frames",
    ]
