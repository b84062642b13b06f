from dataclasses import replace

import cv2
import pytest

from tests.runtime.stand_ins import recolour, scene, write_bundle
from uwedge import Enhancer, UwedgeError
from uwedge.runtime.manifest import Fidelity, read_manifest, write_manifest

MACS = {"quantized": 20, "slim": 20, "original": 100}


@pytest.fixture
def bundle(tmp_path, engine):
    return write_bundle(tmp_path / "bundle", macs=MACS)


@pytest.fixture(autouse=True)
def network(monkeypatch):
    """Makes networks that take a given time on a pretend clock, and are off by some levels."""
    now = [0.0]
    monkeypatch.setattr("time.perf_counter", lambda: now[0])

    def make(milliseconds, error=0):
        def run(frame):
            now[0] += milliseconds / 1000
            return cv2.add(recolour(frame), (error,) * 4)

        return run

    return make


def crash(frame):
    raise RuntimeError("no INT8 here")


def test_the_fastest_wins_and_the_big_original_is_never_loaded(bundle, engine, network, caplog):
    engine.networks = {"quantized": network(1), "slim": network(3)}
    choice = Enhancer(bundle).choice
    assert (choice.role, choice.fallback, caplog.text) == ("quantized", "", "")
    assert [trial.milliseconds for trial in choice.trials] == pytest.approx([1, 3])
    assert engine.opened == [("quantized", False), ("slim", False)]
    assert engine.live == 1


@pytest.mark.parametrize(
    ("fault", "reason", "level"),
    [
        ("wrong", "dB on a probe", "WARNING"),
        ("slow", "slower", "INFO"),
        ("crash", "no INT8 here", "WARNING"),
    ],
)
def test_a_fallback_is_logged_and_readable(bundle, engine, network, caplog, fault, reason, level):
    caplog.set_level("INFO", "uwedge")
    faulty = {"wrong": network(1, error=5), "slow": network(9), "crash": crash}[fault]
    engine.networks = {"quantized": faulty, "slim": network(3)}
    for _ in ("tested", "remembered"):
        caplog.clear()
        with Enhancer(bundle) as enhancer:
            assert enhancer.choice.role == "slim"
            assert reason in enhancer.choice.fallback and reason in caplog.text
            assert [record.levelname for record in caplog.records] == [level]
            assert (enhancer(scene()) == recolour(scene())).all()
    assert engine.live == 0


@pytest.mark.parametrize(
    ("floor", "error", "role"), [(16, 15, "quantized"), (16, 17, "slim"), (None, 17, "quantized")]
)
def test_one_wrong_patch_fails_where_the_bundle_has_a_local_floor(
    tmp_path, engine, network, floor, error, role
):
    def patched(frame):
        picture = network(1)(frame)
        picture[20:24, 30:34, 1] -= error  # still over 50 dB
        return picture

    engine.networks = {"quantized": patched, "slim": network(3)}
    choice = Enhancer(write_bundle(tmp_path / "b", macs=MACS, floor=Fidelity(38, 32, floor))).choice
    assert choice.role == role
    assert ("17 levels off" in choice.fallback) == (role == "slim")


@pytest.mark.parametrize(
    ("wrong", "built"),
    [
        ([], [("quantized", True)]),
        ([("quantized", True)], [("quantized", True), ("quantized", False)]),
        (["quantized"], [("quantized", True), ("quantized", False), ("slim", True)]),
    ],
)
def test_tensorrt_builds_engines_only_until_one_passes(tmp_path, engine, network, wrong, built):
    engine.reduced, engine.networks = True, dict.fromkeys(wrong, network(1, error=5))
    choice = Enhancer(write_bundle(tmp_path / "b", macs=MACS, engine="tensorrt")).choice
    assert (engine.opened, engine.live) == (built, 1)
    assert (choice.role, choice.reduced) == built[-1]


@pytest.mark.parametrize(("seconds", "skipped"), [(0, 0), (50, 2), (3600, 10)])
def test_a_passing_fault_is_not_remembered_for_good(bundle, engine, network, seconds, skipped):
    engine.networks = {"quantized": lambda frame: crash(network(1000 * seconds)(frame))}
    assert Enhancer(bundle).choice.role == "slim"
    engine.networks = {}
    roles = [Enhancer(bundle).choice.role for _ in range(skipped + 1)]
    assert roles == ["slim"] * skipped + ["quantized"]
    assert Enhancer(bundle).choice.remembered


def test_a_fault_of_a_costlier_model_is_not_tried_again(bundle, engine):
    engine.networks = {"slim": crash}
    assert [Enhancer(bundle).choice.remembered for _ in range(2)] == [False, True]


def test_int8_also_races_an_original_that_is_not_much_larger(tmp_path, engine, network):
    engine.networks = {"quantized": network(5), "original": network(3)}
    bundle = write_bundle(tmp_path / "b", macs={"quantized": 50, "original": 100})
    assert Enhancer(bundle).choice.role == "original"


@pytest.mark.parametrize(("recorded", "role"), [(39.3, "quantized"), (39.9, "slim")])
def test_a_model_may_lose_one_db_since_export(bundle, engine, network, recorded, role):
    manifest = read_manifest(bundle)
    first = replace(manifest.models[0], probe_psnr=(recorded, recorded))
    write_manifest(bundle, replace(manifest, models=(first, *manifest.models[1:])))
    engine.networks = {"quantized": network(1, error=3), "slim": network(3)}  # 38.6 dB
    assert Enhancer(bundle).choice.role == role


@pytest.mark.parametrize(
    ("precision", "error", "reduced"), [("auto", 1, True), ("auto", 2, False), ("fp32", 0, False)]
)
def test_reduced_precision_must_be_faithful(tmp_path, engine, network, precision, error, reduced):
    engine.reduced = True
    engine.networks = {"original": network(4), ("original", True): network(2, error)}
    assert Enhancer(write_bundle(tmp_path / "b", precision=precision)).choice.reduced is reduced


def test_it_is_an_error_if_nothing_passes(bundle, engine, network):
    engine.default = network(1, error=9)
    with pytest.raises(UwedgeError, match=r"quantized scores.*slim scores.*original scores"):
        Enhancer(bundle)
    assert engine.live == 0


def test_a_pinned_model_is_not_tested(bundle, engine, tmp_path):
    engine.default, engine.reduced = crash, True
    assert Enhancer(bundle, model="original").choice.trials == ()
    assert engine.opened == [("original", False)]
    assert not (tmp_path / "cache").exists()
    with pytest.raises(UwedgeError, match="quantized, slim, original"):
        Enhancer(bundle, model="int8")


def test_the_choice_is_remembered_until_something_changes(bundle, engine, network, tmp_path):
    def loads():
        engine.opened.clear()
        return Enhancer(bundle).choice.role, len(engine.opened)

    assert [loads(), loads()] == [("quantized", 2), ("quantized", 1)]
    engine.version = "2"
    assert loads() == ("quantized", 2)
    for memo in (tmp_path / "cache").rglob("*.json"):
        memo.write_text('{"role": "qua')
    assert [loads(), loads()] == [("quantized", 2), ("quantized", 1)]
    engine.networks = {"quantized": network(0, error=5)}
    assert [loads(), loads()] == [("slim", 3), ("slim", 1)]


def test_nothing_is_written_to_the_bundle_even_without_a_cache(bundle, engine, tmp_path):
    (tmp_path / "cache").write_text("a file, so no folder can be made here")
    before = sorted(bundle.rglob("*"))
    assert Enhancer(bundle).choice.role == "quantized"
    assert engine.options["cache"] is None
    assert sorted(bundle.rglob("*")) == before


@pytest.mark.parametrize("left", [b"", b"\0" * 200, b"[]", b'{"role": "gone"}', b"\xff\xfe{"])
def test_what_a_power_cut_leaves_of_the_choice_is_written_again(bundle, tmp_path, left):
    Enhancer(bundle)
    [memo] = (tmp_path / "cache").rglob("*.json")
    memo.write_bytes(left)
    assert [Enhancer(bundle).choice.remembered for _ in range(2)] == [False, True]


@pytest.mark.parametrize("fault", ["stale", "out of memory"])
def test_only_an_engine_that_turned_wrong_is_built_again(bundle, engine, network, fault):
    Enhancer(bundle)
    compiled = engine.options["cache"] / "quantized.compiled"
    compiled.touch()
    wrong, right = network(0, error=5) if fault == "stale" else crash, network(0)
    engine.networks = {"quantized": lambda frame: (wrong if compiled.exists() else right)(frame)}
    choice = Enhancer(bundle).choice
    assert (choice.role, compiled.exists()) == (
        ("quantized", False) if fault == "stale" else ("slim", True)
    )
