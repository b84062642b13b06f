import gc
import threading
from itertools import cycle

import cv2
import numpy as np
import pytest

from tests.runtime.stand_ins import SIZE, recolour, scene, stretch, write_bundle
from tests.support.open_water import colour_steps, fish, pan, sway
from tests.video.clips import error
from uwedge import Enhancer, UwedgeError
from uwedge.methods import METHODS
from uwedge.video import VideoEnhancer

DAY = scene((192, 144))
NIGHT = (scene((192, 144), seed=5) * (0.5, 0.4, 0.2)).astype(np.uint8)
EMPTY = np.random.default_rng(0).normal(DAY.mean(), 1, DAY.shape).astype(np.uint8)
MODES = [{}, {"every": 4}, {"background": True}]


@pytest.fixture
def enhancer(engine, tmp_path):
    with Enhancer(write_bundle(tmp_path / "bundle")) as opened:
        yield opened


def use(enhancer, network):
    enhancer._backend.network = network


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """So that a busy machine does not decide whether a new scene's estimate is in time."""
    monkeypatch.setattr("uwedge.video.enhancer._PATIENCE", 30)
    monkeypatch.setattr("uwedge.video.enhancer._FIRST_PATIENCE", 30)


def flickering():
    settings = cycle([(1.1, -6), (1.3, -36), (1.15, -22), (1.25, -20)])

    def network(frame):
        gain, offset = next(settings)
        return cv2.convertScaleAbs(frame, alpha=gain, beta=offset)

    return network


@pytest.mark.parametrize("options", [{}, {"every": 3}])
def test_flicker_of_level_and_contrast_is_smoothed(enhancer, options):
    def jitter(function):
        use(enhancer, flickering())
        frames = [function(DAY) for _ in range(40)]
        return np.diff([(frame.mean(), frame.std()) for frame in frames], axis=0).std(axis=0)

    assert (jitter(VideoEnhancer(enhancer, **options)) < jitter(enhancer) / 4).all()


@pytest.mark.parametrize("name", ["clahe", "gray-world"])
def test_the_colour_that_a_method_adds_is_steadied(name):
    wide = scene((128, 128))
    frames = [np.roll(wide, index % 2 * 8, axis=1)[:, 8:] for index in range(20)]

    def jitter(function):
        return np.diff([(function(f) - f.astype(int)).mean((0, 1)) for f in frames], axis=0).std()

    method = Enhancer.method(name)
    assert jitter(method) > 0.05
    assert jitter(VideoEnhancer(method)) < jitter(method) / 2


def test_no_smoothing_is_the_plain_call(enhancer):
    use(enhancer, flickering())
    expected = [enhancer(DAY) for _ in range(4)]
    video = VideoEnhancer(enhancer, smoothing=0)
    assert all(np.array_equal(video(DAY), frame) for frame in expected)


@pytest.mark.parametrize("rate", [4, 60])
def test_the_time_constant_is_in_seconds(enhancer, rate):
    video = VideoEnhancer(enhancer, smoothing=0.5)
    first = video(DAY, 100.0)
    use(enhancer, lambda frame: recolour(frame) + 10)
    frames = [video(DAY, 100 + step / rate) for step in range(1, rate // 2 + 1)]
    assert frames[-1].mean() - first.mean() == pytest.approx(10 * (1 - np.exp(-1)), abs=0.1)


def test_a_clock_that_stands_still_does_not_freeze_the_colours(enhancer):
    video = VideoEnhancer(enhancer, smoothing=0.1)
    use(enhancer, lambda frame: frame)
    video(DAY, 0.0)
    use(enhancer, lambda frame: frame + 10)
    frames = [video(DAY, 0.0) for _ in range(20)]
    assert frames[-1].mean() - DAY.mean() == pytest.approx(10, abs=0.1)


@pytest.mark.parametrize("options", MODES)
def test_a_moving_object_leaves_no_ghost(enhancer, options):
    use(enhancer, lambda f: cv2.addWeighted(f, 1.8, cv2.GaussianBlur(f, (0, 0), 3), -0.8, 0))
    with VideoEnhancer(enhancer, **options) as video:
        for left in (20, 60, 100, 140):
            frame = np.full_like(DAY, 90)
            frame[50:80, left : left + 30] = 170
            result = video(frame)
    assert np.ptp(result[:, :100]) <= 4
    halo = enhancer.run_network(cv2.resize(frame, SIZE))[:, :47]
    assert np.ptp(halo) > 20


def test_a_tone_curve_follows_the_picture_between_estimates(enhancer):
    use(enhancer, lambda frame: (255 * (frame / 255) ** 0.5).astype(np.uint8))
    first = cv2.convertScaleAbs(cv2.GaussianBlur(DAY, (0, 0), 2), alpha=3, beta=-250)
    video, moved = VideoEnhancer(enhancer, every=5), np.ascontiguousarray(first[::-1])
    video(first)
    expected = enhancer._backend.network(moved)
    straight = np.polyval(np.polyfit(moved.ravel(), expected.ravel(), 1), moved)
    assert error(video(moved), expected) < abs(straight - expected).mean() / 2
    assert video.estimates == 1


@pytest.mark.parametrize("options", MODES)
@pytest.mark.parametrize("after", [NIGHT, cv2.add(DAY, (25, 25, 25, 0)), DAY[:100]])
def test_a_cut_a_lamp_or_a_new_size_starts_afresh(enhancer, options, after):
    use(enhancer, stretch)
    with VideoEnhancer(enhancer, **options) as video, VideoEnhancer(enhancer, **options) as fresh:
        for _ in range(6):
            video(DAY)
        assert np.array_equal(video(after), fresh(after))


@pytest.mark.parametrize("options", MODES)
def test_featureless_frames_stay_untouched_until_there_is_a_scene(enhancer, options):
    use(enhancer, stretch)
    with VideoEnhancer(enhancer, **options) as video:
        assert all(np.array_equal(video(EMPTY), EMPTY) for _ in range(3))


@pytest.mark.parametrize("options", MODES)
def test_open_water_keeps_the_last_good_correction(enhancer, options):
    faint = cv2.addWeighted(DAY, 0.4, EMPTY, 0.6, 0)
    held = enhancer.apply(enhancer.estimate(faint), EMPTY)
    with VideoEnhancer(enhancer, **options) as video:
        video(faint)
        use(enhancer, stretch)  # It would turn this water into noise.
        results = [video(EMPTY) for _ in range(60)]
    assert error(results[-1], held) < 0.5 < 5 < error(held, EMPTY)
    assert max(result.std((0, 1)).max() for result in results) < 2 * EMPTY.std()


@pytest.fixture(scope="module")
def clips():
    frames = [fish(20), list(sway(45))[5::2], pan(scene((300, 200)), 20)]
    return [[cv2.resize(frame, (320, 180)) for frame in clip] for clip in frames]


@pytest.mark.parametrize("options", MODES)
@pytest.mark.parametrize("name", ["network", *METHODS])
def test_the_colour_that_is_added_never_jumps(enhancer, clips, name, options):
    use(enhancer, stretch)
    for frames in clips:
        chosen = enhancer if name == "network" else Enhancer.method(name)
        with VideoEnhancer(chosen, **options) as video:
            assert colour_steps(video, frames).max() <= 3


@pytest.mark.parametrize("options", MODES[:2])
@pytest.mark.parametrize("frames", [15, 60])
def test_turning_the_lamps_up_does_not_burn_the_picture_out(enhancer, options, frames):
    use(enhancer, stretch)
    video = VideoEnhancer(enhancer, **options)
    for light in np.linspace(0.4, 1, frames):
        frame = (DAY * light).astype(np.uint8)
        assert abs(video(frame).mean() - enhancer(frame).mean()) < 25


def test_a_held_correction_fades_when_the_water_becomes_another(enhancer):
    video = VideoEnhancer(enhancer)
    video(cv2.addWeighted(DAY, 0.4, EMPTY, 0.6, 0))
    frames = [cv2.add(EMPTY, (level // 3, 0, -level // 3, 0)) for level in range(200)]
    assert colour_steps(video, frames).max() <= 3
    assert error(video(frames[-1]), frames[-1]) < 1


def test_strength_and_a_buffer_apply_between_frames(enhancer):
    video, frame = VideoEnhancer(enhancer), DAY.copy()
    full = video(DAY)
    enhancer.strength = 0
    assert np.array_equal(video(DAY), DAY)
    enhancer.strength = 1
    assert video(frame, out=frame) is frame and error(frame, full) < 0.3


def test_every_counts_frames_and_a_slow_change_of_light_comes_sooner(enhancer):
    video = VideoEnhancer(enhancer, every=5)
    for _ in range(11):
        video(DAY)
    assert video.estimates == 3
    for step in (5, 10):
        video(DAY + step)
    assert video.estimates == 4


def test_the_background_never_holds_up_frames_or_spoils_a_new_scene(enhancer, monkeypatch):
    monkeypatch.setattr("uwedge.video.enhancer._PATIENCE", 0)
    turns = threading.Semaphore(1)
    use(enhancer, lambda frame: turns.acquire(timeout=30) and stretch(frame))
    with VideoEnhancer(enhancer, background=True) as video:
        first = video(DAY)
        assert error(first, DAY) > 10
        assert max(error(video(DAY), first) for _ in range(3)) < 0.5
        assert np.array_equal(video(NIGHT), NIGHT)
        turns.release()  # The estimate for DAY arrives after the cut.
        video._job.future.result()
        assert np.array_equal(video(NIGHT), NIGHT)
        turns.release(3)  # For the waiting estimate, the one that follows it, and the plain call.
        video._job.future.result()
        assert error(video(NIGHT), enhancer(NIGHT)) < 3
        assert video.passed == 2


def test_a_background_failure_is_raised_once(enhancer):
    with VideoEnhancer(enhancer, background=True) as video:
        use(enhancer, lambda frame: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            video(DAY)
        use(enhancer, recolour)
        video(DAY)
        video._job and video._job.future.result()
        assert error(video(DAY), enhancer(DAY)) < 2


def test_the_thread_ends_with_an_enhancer_that_was_never_closed(enhancer):
    before = set(threading.enumerate())
    video = VideoEnhancer(enhancer, background=True)
    [thread] = set(threading.enumerate()) - before
    video(DAY)
    del video
    gc.collect()
    thread.join(30)
    assert not thread.is_alive()


@pytest.mark.parametrize("options", MODES)
def test_an_enlarging_network_enlarges_every_frame(engine, tmp_path, options):
    engine.default = lambda frame: cv2.resize(recolour(frame), None, fx=2, fy=2)
    enhancer = Enhancer(write_bundle(tmp_path / "double", engine.default, scale=2))
    with VideoEnhancer(enhancer, **options) as video:
        assert max(error(video(DAY), enhancer(DAY)) for _ in range(3)) < 3
    assert enhancer.finish(None, enhancer.view(DAY), DAY, None).shape == (288, 384, 3)


@pytest.mark.parametrize("options", MODES)
def test_a_method_gets_its_last_estimate_until_a_cut(options):
    method, given = Enhancer.method("gray-world"), []
    estimate = method.estimate
    method.estimate = lambda frame, previous=None: given.append(previous) or estimate(frame)
    with VideoEnhancer(method, **options) as video:
        for _ in range(5):
            video(DAY)
        assert np.array_equal(video(NIGHT), method(NIGHT))
    assert (given[0], given[-1]) == (None, None)
    assert given[1] is not None


@pytest.mark.parametrize("options", [{"every": 0}, {"every": 1.5}, {"smoothing": float("nan")}])
def test_bad_options_are_named(enhancer, options):
    with pytest.raises(UwedgeError, match=next(iter(options))):
        VideoEnhancer(enhancer, **options)
