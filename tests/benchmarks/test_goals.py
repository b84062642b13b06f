import pytest

from benchmarks.goals import describe_goals
from benchmarks.setup import make_parser


def entry(name, ms, mean=45, **kind):
    return {"name": name, "ms": ms, "fidelity": {"mean": mean, "worst": mean - 4}, **kind}


STOCK = [
    entry("slow INT8", 12, 20, toolchain="openvino", precision="int8"),
    entry("fast INT8", 8, 20, toolchain="openvino", precision="int8"),
    entry("bf16", 20, toolchain="openvino", precision="default"),
    entry("onnx", 16, toolchain="onnx", precision="f32"),
    entry("LiteRT INT8", 30, 20, toolchain="litert", precision="int8"),
    entry("LiteRT f32", 40, toolchain="litert", precision="f32"),
]


def verdicts(network, mean=45, local=10):
    ours = [
        entry("a", 4, mean, target="intel", local=local),
        entry("b", 10, mean, target="raspberry-pi", local=local),
        entry("a f32", 12, float_of="intel"),
        entry("b f32", 15, float_of="raspberry-pi"),
    ]
    lines = describe_goals({"network": network, "size": "256x256", "entries": ours + STOCK})
    return [(line["Against"], line["Ratio"], line["Misses"]) for line in lines]


def test_stock_int8_is_the_fastest_on_the_same_engine_however_bad_its_picture():
    assert verdicts("usuir") == [("fast INT8", "2.00x", "speed"), ("LiteRT INT8", "3.00x", "speed")]


def test_small_networks_meet_the_fastest_stock_model_that_holds_the_floor():
    assert verdicts("mobileie") == [("onnx", "4.00x", "none"), ("LiteRT f32", "4.00x", "none")]


def test_gan_rs_on_a_pi_is_held_to_our_intel_time():
    assert verdicts("gan-rs")[1] == ("a", "0.40x", "speed")


def test_speed_does_not_excuse_a_spoiled_picture():
    assert [misses for *_, misses in verdicts("mobileie", mean=35)] == ["floor", "floor"]
    assert [misses for *_, misses in verdicts("mobileie", local=25)] == ["local", "local"]


def test_any_other_network_meets_its_own_float_model():
    assert verdicts("mine") == [("a f32", "3.00x", "none"), ("b f32", "1.50x", "speed")]


def test_a_checkpoint_from_outside_is_named_with_its_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    parse = make_parser(None, ["usuir"]).parse_args
    found = parse(["--checkpoint", "a=a.pth,net.py:Net", "--checkpoint", "b=b.pt", "--networks"])
    assert found.networks == []
    assert found.checkpoint == [
        ("a", tmp_path / "a.pth", f"{tmp_path / 'net.py'}:Net"),
        ("b", tmp_path / "b.pt", None),
    ]
    for wrong in ("a.pth", "usuir=a.pth", "../a=a.pth", "a=a.pth,net.py"):
        with pytest.raises(SystemExit):
            parse(["--checkpoint", wrong])
