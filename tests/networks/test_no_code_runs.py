"""Each format, carrying a harmless payload that would create a marker file."""

import io
import json
import pickle
import tarfile
import zipfile
from pathlib import Path

import onnx
import pytest
import safetensors.torch
import torch
from torch import nn

from tests.networks.helpers import assert_computes, load, plain, saved, uwnet
from uwedge.core.errors import UwedgeError
from uwedge.networks import describe_checkpoint, load_network
from uwedge.networks.formats.torchscript import EFFECTS

pytestmark = pytest.mark.filterwarnings("ignore")


class Payload:
    def __init__(self, marker):
        self.marker = marker

    def __reduce__(self):
        return Path.touch, (self.marker,)


class NestedPayload(Payload):
    """Uses the loader that torch itself calls, without restriction, for a pickled storage."""

    def __reduce__(self):
        file = io.BytesIO()
        torch.save(Payload(self.marker), file, _use_new_zipfile_serialization=False)
        return torch.storage._load_from_bytes, (file.getvalue(),)


@pytest.fixture
def marker(tmp_path):
    path = tmp_path / "marker"
    yield path
    assert not path.exists()


def assert_live(marker, unsafe_load):
    """The payload is real: the usual loader does run it."""
    assert not marker.exists()
    unsafe_load()
    marker.unlink()


@pytest.mark.parametrize("payload", [Payload, NestedPayload])
@pytest.mark.parametrize("as_zip", [True, False])
@pytest.mark.parametrize("whole", [True, False])
def test_torch_save(payload, as_zip, whole, marker, tmp_path):
    module = uwnet()
    module.config = payload(marker)
    content = module if whole else {"config": module.config, "model": module.state_dict()}
    path = saved(content, tmp_path, _use_new_zipfile_serialization=as_zip)
    assert load_network(path).name == describe_checkpoint(path).architecture == "Shallow-UWnet"
    assert_live(marker, lambda: torch.load(path, weights_only=False))


def test_plain_pickle(marker, tmp_path):
    data = pickle.dumps([Payload(marker), uwnet().state_dict()])
    (tmp_path / "net.pkl").write_bytes(data)
    assert load_network(tmp_path / "net.pkl").name == "Shallow-UWnet"
    assert_live(marker, lambda: pickle.loads(data))


def test_tar(marker, tmp_path):
    (tmp_path / "payload").write_bytes(pickle.dumps(Payload(marker)))
    with tarfile.open(tmp_path / "net.pth", "w") as archive:
        for name in ("storages", "tensors", "pickle"):
            archive.add(tmp_path / "payload", name)
    with pytest.raises(UwedgeError, match="tar archive"):
        load_network(tmp_path / "net.pth")


def test_safetensors(marker, tmp_path):
    metadata = {"config": json.dumps(pickle.dumps(Payload(marker), 0).decode("latin1"))}
    safetensors.torch.save_file(uwnet().state_dict(), tmp_path / "net.pt", metadata)
    assert load_network(tmp_path / "net.pt").name == "Shallow-UWnet"


class SavesOnLoad(nn.Module):
    def __init__(self, marker):
        super().__init__()
        self.marker = str(marker)

    @torch.jit.export
    def __getstate__(self):
        return self.marker, self.training

    @torch.jit.export
    def __setstate__(self, state: tuple[str, bool]):
        self.marker, self.training = state
        torch.save(torch.ones(1), self.marker)

    def forward(self, x):
        return x


def test_torchscript_hook(marker, tmp_path):
    torch.jit.script(SavesOnLoad(marker)).save(tmp_path / "net.pt")
    for read in (load, describe_checkpoint):
        with pytest.raises(UwedgeError, match=r"__setstate__.*never runs"):
            read(tmp_path / "net.pt")
    assert_live(marker, lambda: torch.jit.load(tmp_path / "net.pt"))


def script_with(statement, path):
    """A TorchScript archive whose forward() starts with `statement`."""
    source = zipfile.ZipFile(io.BytesIO(torch.jit.script(nn.Tanh()).save_to_buffer()))
    with zipfile.ZipFile(path, "w") as archive:
        for name in source.namelist():
            content = source.read(name)
            if name.endswith(".py"):
                content = content.replace(b"    return", f"    {statement}\n    return".encode())
            archive.writestr(name, content)


@pytest.mark.parametrize(
    "statement",
    [
        'torch.save(input, "{}")',
        'ops.aten.save(input, "{}")',
        'saver = torch.save\n    saver(input, "{}")',
        'input = input + torch.from_file("{}", True, 1)',
    ],
)
def test_torchscript_forward(statement, marker, tmp_path):
    script_with(statement.format(marker), tmp_path / "net.pt")
    with pytest.raises(UwedgeError, match="never runs"):
        load(tmp_path / "net.pt")
    assert_live(marker, lambda: torch.jit.load(tmp_path / "net.pt")(torch.ones(1)))


@pytest.mark.parametrize(
    "statement", ["ops.custom.run(input)", "o = ops", "__torch__.torch.classes.custom.Thing()"]
)
def test_torchscript_custom_operators(statement, tmp_path):
    script_with(statement, tmp_path / "net.pt")
    with pytest.raises(UwedgeError, match="never runs"):
        load(tmp_path / "net.pt")


def test_torchscript_from_a_gpu_runs_here(tmp_path):
    script_with('input = torch.to(input, torch.device("cuda:0"), 6)', tmp_path / "net.pt")
    assert_computes(load(tmp_path / "net.pt"), torch.tanh)


def test_every_operator_of_torch_that_takes_a_file_name_is_refused():
    taking_files = {
        schema.name.partition("::")[2]
        for schema in torch._C._jit_get_all_schemas()
        if schema.name.startswith(("aten::", "prim::"))
        and any(word in a.name.lower() for a in schema.arguments for word in ("file", "path"))
        and schema.name != "aten::einsum"  # Its path is an order of contraction.
    }
    assert "save" in taking_files
    assert taking_files <= EFFECTS


@pytest.fixture
def model(tmp_path):
    torch.onnx.export(plain(), torch.ones(1, 3, 8, 8), tmp_path / "plain.onnx", dynamo=False)
    return onnx.load(tmp_path / "plain.onnx")


def test_onnx_custom_operator(model, marker, tmp_path):
    node = model.graph.node[-1]
    node.domain, node.op_type = "ai.onnx.contrib", "PyOp"
    node.attribute.append(onnx.helper.make_attribute("code", f"open({str(marker)!r}, 'w')"))
    onnx.save(model, tmp_path / "net.onnx")
    with pytest.raises(UwedgeError, match="custom operator"):
        load(tmp_path / "net.onnx")


@pytest.mark.parametrize("location", ["../outside", "{}/outside", "link"])
def test_onnx_weights_stay_inside_their_folder(location, model, tmp_path):
    folder, tensor = tmp_path / "model", model.graph.initializer[0]
    folder.mkdir()
    (tmp_path / "outside").write_bytes(tensor.raw_data)
    (folder / "link").symlink_to(tmp_path / "outside")
    onnx.external_data_helper.set_external_data(tensor, location.format(tmp_path))
    tensor.ClearField("raw_data")
    (folder / "net.onnx").write_bytes(model.SerializeToString())
    with pytest.raises(UwedgeError, match="same folder"):
        load(folder / "net.onnx")
