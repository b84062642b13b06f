"""Published checkpoints, against what their authors' own definitions return."""

import cv2
import pytest

from tests.export.targets.quantized import run_lowered
from uwedge.export.passes.canonicalize import canonicalize
from uwedge.export.passes.colour import to_bgr
from uwedge.export.targets import TARGETS, get_target
from uwedge.networks import describe_checkpoint, load_network

CHECKPOINTS = {
    "gan-rs/ganrs.pt": "GAN-RS ResNet",
    "shallow-uwnet/model.ckpt": "Shallow-UWnet",
    "mobileie/uieb_best_slim.pkl": "MobileIE",
    "fgdpa/model_best_slim.pkl": "FGDPA",
    "other/dnnet.pth": "DNnet",
    "usuir/UIEBD_final.pth": "USUIR",
    "physicalnn/model_best_2842.pth.tar": "PhysicalNN",
}
LAYOUTS = [
    "resnet3-instance-old-stats",
    "resnet6-instance",
    "resnet9-batch-dropout",
    "unet128-batch-dropout",
]


@pytest.fixture
def folder(shared):
    return shared / "checkpoints"


def fidelity(network, source, expected):
    return cv2.PSNR(network.run(cv2.imread(str(source))), cv2.imread(str(expected)))


@pytest.mark.slow
@pytest.mark.parametrize("file", CHECKPOINTS)
def test_checkpoints_give_the_expected_pictures(folder, file):
    network = load_network(folder / file)
    assert network.name == CHECKPOINTS[file]
    expected = (folder / file).with_name("dnnet-expected" if "dnnet" in file else "expected")
    for image in ("blue.png", "green.png", "reef.png"):
        assert fidelity(network, folder / "inputs" / image, expected / image) >= 50


@pytest.mark.parametrize("layout", LAYOUTS)
def test_generator_layouts_give_the_expected_pictures(folder, layout):
    network = load_network(folder / f"gan-rs-layouts/{layout}.pth")
    expected = folder / f"gan-rs-layouts/{layout}.reef.png"
    assert fidelity(network, folder / "inputs/reef.png", expected) >= 50


def test_a_module_pickled_on_cuda_needs_no_option(folder):
    network = load_network(folder / "shallow-uwnet/model_pickled_module.ckpt")
    assert (network.name, network.parameters) == ("Shallow-UWnet", 219_456)


def test_only_parameters_behind_the_picture_are_counted(folder):
    assert load_network(folder / "usuir/UIEBD_final.pth").parameters == 112_771


def test_tensors_beside_foreign_objects_are_listed(folder):
    description = describe_checkpoint(folder / "other/dnnet.pth")
    assert (description.architecture, len(description.tensors)) == ("DNnet", 8)
    assert "model.stem0.0.weight  float32   [64, 3, 3, 3]" in str(description)
    assert describe_checkpoint(folder / "deep-wavenet/uieb_netG_295.pt").tensors[0].shape[0] == 32


@pytest.mark.slow
@pytest.mark.parametrize("file", ["fgdpa/model_best_slim.pkl", "other/dnnet.pth"])
def test_the_teachers_match_on_every_target(folder, file, tmp_path):
    network, frame = load_network(folder / file), cv2.imread(str(folder / "inputs/reef.png"))
    graph = to_bgr(canonicalize(network.to_onnx(network.size)))
    for target in map(get_target, TARGETS):
        result = run_lowered(target, target.rewritten(graph), frame, tmp_path)
        assert cv2.PSNR(result, network.run(frame)) >= 50
