import sys

import pytest

from tests.export.exporting import Tiny, export_tiny
from uwedge import Enhancer, UwedgeError
from uwedge.methods import METHODS
from uwedge.runtime.bench import bench, bench_method
from uwedge.runtime.contrast import is_featureless
from uwedge.runtime.workload import workload


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    return export_tiny(tmp_path_factory.mktemp("bench") / "wide", precision="fp16", slim=False)


def test_the_baseline_is_the_bundles_own_unaltered_network(bundle):
    result = bench(bundle.bundle, seconds=0.01, threads=1, model="half")
    half, original = bundle.manifest.models
    assert (result.model, result.precision, result.engine) == ("half", "fp16", "onnxruntime")
    assert (result.frame, result.network_size) == ((64, 48), (32, 32))
    assert result.rates.compression_by_bytes.ratio == original.bytes / half.bytes
    assert result.rates.compressed.milliseconds == result.latency.p50_ms
    assert 0 < result.latency.p50_ms <= result.latency.p95_ms <= result.latency.p99_ms
    assert 0 < result.network_share <= 1
    assert result.machine.hardware and result.engine_version
    assert sys.platform != "linux" or result.peak_memory_mb > 20


def test_the_baseline_may_be_a_bundle_of_another_target_and_size(bundle, tmp_path):
    narrow = export_tiny(
        tmp_path / "narrow", Tiny(4), target="jetson", precision="fp32", size=(48, 32)
    )
    result = bench(
        narrow.bundle, against=bundle.bundle, frame="99x77", seconds=0.01, backend="onnxruntime"
    )
    assert result.frame == (99, 77)
    assert result.rates.original.name.startswith("wide")
    assert result.rates.compressed.parameters == narrow.manifest.models[0].parameters


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"seconds": 0}, "--seconds"),
        ({"frame": "hd"}, "--frame"),
        ({"against": "."}, "not a bundle"),
    ],
)
def test_bad_options_are_named(bundle, options, message):
    with pytest.raises(UwedgeError, match=message):
        bench(bundle.bundle, **options)


@pytest.mark.parametrize("name", METHODS)
def test_a_method_is_timed_on_a_frame_that_it_works_on(name):
    result = bench_method(name, frame="96x64", seconds=0.01)
    assert (result.method, result.frame) == (name, (96, 64))
    assert result.latency.frames >= 3 and result.same_scene.p50_ms > 0
    with Enhancer.method(name) as method:
        frame = workload(method, None)
    assert frame.shape == (720, 1280, 3) and not is_featureless(frame)
