import huggingface_hub
import pytest
import safetensors.torch
import torch

from tests.training.helpers import vgg19
from uwedge import UwedgeError
from uwedge.training.algorithms.vgg import DEFAULT_VGG, load_vgg


@pytest.mark.parametrize("batch_norm", [False, True])
@pytest.mark.parametrize("saved", ["whole", "features", "folder"])
def test_features_are_the_last_relu_of_the_imagenet_normalised_picture(batch_norm, saved, tmp_path):
    original, path = vgg19(batch_norm), tmp_path / "vgg.pth"
    if saved == "folder":
        safetensors.torch.save_file(original.state_dict(), tmp_path / "model.safetensors")
        path = tmp_path
    else:
        torch.save((original if saved == "whole" else original.features).state_dict(), path)
    batch = torch.rand(1, 3, 32, 48)
    mean, std = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]]).view(2, 3, 1, 1)
    features = load_vgg(str(path))(batch)
    assert features.any()
    assert not features.requires_grad
    assert torch.allclose(features, original.features[:-1]((batch - mean) / std), atol=1e-5)


def test_only_a_hub_name_goes_to_the_hub(tmp_path, monkeypatch):
    file, asked = tmp_path / "blob", []
    safetensors.torch.save_file(vgg19().state_dict(), file)

    def download(*name):
        asked.append(name)
        if name[0] != DEFAULT_VGG:
            raise ConnectionError
        return file

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    load_vgg(DEFAULT_VGG)
    for path in ("weights/vgg19.pth", "./vgg19", "a/b/c"):
        with pytest.raises(UwedgeError, match="does not exist"):
            load_vgg(path)
    assert asked == [(DEFAULT_VGG, "model.safetensors")]
    with pytest.raises(UwedgeError, match=r"cannot be downloaded.*--perceptual-weight 0"):
        load_vgg("timm/other")


def test_a_shorter_vgg_is_refused(tmp_path):
    torch.save(vgg19().features[:30].state_dict(), tmp_path / "vgg16.pth")
    with pytest.raises(UwedgeError, match="16 convolutions of VGG-19"):
        load_vgg(str(tmp_path / "vgg16.pth"))
