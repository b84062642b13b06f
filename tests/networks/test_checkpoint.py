"""Every way of saving weights, and every file that is something else."""

import argparse
import gzip
import io
import json
import os
import pickle
import random
import zipfile
from dataclasses import asdict

import numpy as np
import pytest
import safetensors.torch
import torch
from torch import nn

from tests.networks.helpers import assert_same, make_frame, plain, saved, uwnet
from uwedge.core.errors import UwedgeError
from uwedge.networks import NetworkOptions, describe_checkpoint, load_network
from uwedge.networks.formats.identify import MAX_BYTES


def prefixed(prefix, module):
    return {prefix + key: tensor for key, tensor in module.state_dict().items()}


def discriminator():
    return nn.Sequential(nn.Conv2d(6, 8, 4), nn.Conv2d(8, 16, 4), nn.Conv2d(16, 1, 4))


def training_state(module):
    optimizer = torch.optim.Adam(module.parameters(), lr=0)
    module(torch.ones(1, 3, 8, 8)).sum().backward()
    optimizer.step()
    return {
        "model_state_dict": module.state_dict(),
        "optimizer": optimizer.state_dict(),
        "opt": argparse.Namespace(lr=np.float64(0.1), names={"a"}, history=np.ones(3)),
        "loss": torch.tensor(0.5),
    }


def views(module):
    """Tensors with offsets and odd strides."""
    state = module.state_dict()
    return {k: torch.stack([v, v], -1)[..., 1] for k, v in state.items()}


CONTENTS = {
    "bare": lambda m: m.state_dict(),
    "parameters": lambda m: dict(m.named_parameters()),
    "views": views,
    "double": lambda m: m.double().state_dict(),
    "half": lambda m: m.half().state_dict(),
    "bfloat16": lambda m: m.bfloat16().state_dict(),
    "parallel": lambda m: {"state_dict": nn.DataParallel(m).state_dict()},
    "compiled": lambda m: prefixed("_orig_mod.module.", m),
    "training": training_state,
    "list": lambda m: [3, m.state_dict()],
    "gan": lambda m: {"D": discriminator().state_dict(), "G": m.state_dict()},
    "lightning": lambda m: {
        "state_dict": prefixed("generator.", m) | prefixed("discriminator.", discriminator())
    },
    "average": lambda m: {"params": uwnet(1).state_dict(), "params_ema": m.state_dict()},
    "profiled": lambda m: {**m.state_dict(), "input.total_ops": torch.zeros(1)},
    "module": lambda m: m,
    "wrapped module": lambda m: {"model": nn.DataParallel(m)},
}
WRITERS = {
    "zip": torch.save,
    "non-zip": lambda c, path: torch.save(c, path, _use_new_zipfile_serialization=False),
    "protocol 5": lambda c, path: torch.save(c, path, pickle_protocol=5),
    "pickle": lambda c, path: path.write_bytes(pickle.dumps(c)),
    "pickle 2": lambda c, path: path.write_bytes(pickle.dumps(c, 2)),
}


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    path = saved(uwnet().state_dict(), tmp_path_factory.mktemp("expected"))
    return load_network(path).run(make_frame())


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("content", CONTENTS)
def test_any_way_of_saving_gives_the_same_network(content, writer, expected, tmp_path):
    WRITERS[writer](CONTENTS[content](uwnet()), tmp_path / "net.bin")
    assert_same(load_network(tmp_path / "net.bin").run(make_frame()), expected)


def test_safetensors_under_any_name(expected, tmp_path):
    safetensors.torch.save_file(prefixed("module.", uwnet()), tmp_path / "net.pth")
    assert_same(load_network(tmp_path / "net.pth").run(make_frame()), expected)


def test_two_networks_need_a_key(expected, tmp_path):
    for content in (
        {"G_A": uwnet(1).state_dict(), "G_B": uwnet().state_dict()},
        prefixed("G_A.", uwnet(1)) | prefixed("G_B.", uwnet()),
    ):
        path = saved(content, tmp_path)
        with pytest.raises(UwedgeError, match=r"--weights-key.*G_A; G_B"):
            load_network(path)
        with pytest.raises(UwedgeError, match=r"no weights under 'G_C'.*G_A"):
            load_network(path, NetworkOptions(weights_key="G_C"))
        network = load_network(path, NetworkOptions(weights_key="G_B"))
        assert_same(network.run(make_frame()), expected)
        assert network.conventions["weights_key"] == "G_B"


def test_one_stage_of_a_larger_network_is_not_taken_for_the_whole(tmp_path):
    with pytest.raises(UwedgeError, match="unknown architecture"):
        load_network(saved(prefixed("net.", uwnet()) | prefixed("refine.", plain()), tmp_path))


def zipped(*names):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name in names:
            archive.writestr(name, "")
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "git lfs pull"),
        (b"\n\n<!DOCTYPE html><html>", "HTML web page"),
        (b"\x89HDF\r\n\x1a\n" + bytes(64), "Keras.*tf2onnx"),
        (zipped("config.json", "model.weights.h5"), "Keras"),
        (zipped("net/archive_format"), r"torch\.export"),
        (zipped("weights/net.pth"), "zip archive.*Unpack"),
        (gzip.compress(b"x"), "gzip.*Unpack"),
        (b"\x1c\0\0\0TFL3", "TensorFlow Lite"),
        (bytes(40) + bytes.fromhex("57fb808b247547db"), "TensorFlow checkpoint.*tf2onnx"),
        (b"\n\x20\n\x01x\x12\x0bPlaceholder", "TensorFlow graph.*tf2onnx.convert --graphdef"),
        (b"Access denied", "not a checkpoint.*Access denied"),
        (pickle.dumps({"epoch": 3}), "no network weights"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named(data, message, tmp_path):
    (tmp_path / "net.pth").write_bytes(data)
    with pytest.raises(UwedgeError, match=message):
        load_network(tmp_path / "net.pth")


@pytest.mark.parametrize(
    "given", ["", "checkpoint", "net-112", "net-112.index", "net-112.meta", "net-112.data-0-of-1"]
)
def test_every_part_of_a_tensorflow_checkpoint_is_named(given, tmp_path):
    for name in ("checkpoint", "net-112.index", "net-112.meta", "net-112.data-0-of-1"):
        (tmp_path / name).write_bytes(b"\x80\x08")  # Raw weights may start like anything.
    with pytest.raises(UwedgeError, match=r"TensorFlow checkpoint.*--checkpoint \S+net-112\.meta"):
        load_network(tmp_path / given)


@pytest.mark.parametrize("given", ["", "saved_model.pb"])
def test_a_saved_model_is_named(given, tmp_path):
    (tmp_path / "saved_model.pb").write_bytes(b"\x08\x01")
    with pytest.raises(UwedgeError, match=f"SavedModel.*--saved-model {tmp_path} "):
        load_network(tmp_path / given)


def test_missing_and_oversized_files_are_refused(tmp_path):
    with pytest.raises(UwedgeError, match="does not exist"):
        load_network(tmp_path / "net.pth")
    with pytest.raises(UwedgeError, match="not a file"):
        load_network(tmp_path)
    os.truncate(saved({}, tmp_path), MAX_BYTES + 1)
    with pytest.raises(UwedgeError, match="limit is 2 GiB"):
        load_network(tmp_path / "net.pth")


@pytest.mark.parametrize("write", [WRITERS["zip"], WRITERS["non-zip"], safetensors.torch.save_file])
def test_a_file_cut_anywhere_is_called_truncated(write, tmp_path):
    path = tmp_path / "net.pth"
    write(uwnet().state_dict(), path)
    data = path.read_bytes()
    for length in [len(data) - 1, *random.Random(0).sample(range(16, len(data)), 20)]:
        path.write_bytes(data[:length])
        with pytest.raises(UwedgeError, match="truncated"):
            load_network(path)


def test_a_discriminator_and_an_unknown_network_are_told_apart(tmp_path):
    with pytest.raises(UwedgeError, match=r"discriminator.*generator's file"):
        load_network(saved(discriminator().state_dict(), tmp_path))
    with pytest.raises(UwedgeError, match=r"unknown architecture.*Shallow-UWnet.*--model"):
        load_network(saved(plain().state_dict(), tmp_path))


@pytest.mark.parametrize("value", [float("nan"), float("inf")])
def test_diverged_weights_are_refused(value, tmp_path):
    state = uwnet().state_dict()
    state["output.weight"][0, 0, 0, 0] = value
    with pytest.raises(UwedgeError, match=r"NaN or infinity in output\.weight"):
        load_network(saved(state, tmp_path))


def test_a_description_leaves_out_the_optimizer(tmp_path):
    description = describe_checkpoint(saved(training_state(uwnet()), tmp_path))
    assert json.loads(json.dumps(asdict(description)))["architecture"] == "Shallow-UWnet"
    assert description.parameters == sum(p.numel() for p in uwnet().parameters())
    assert "model_state_dict.input.weight" in str(description)
    assert "exp_avg" not in str(description)


def test_names_in_a_file_cannot_steer_the_terminal(tmp_path):
    assert "\x1b" not in str(describe_checkpoint(saved({"\x1b[2J": torch.ones(1)}, tmp_path)))
