"""What a GPU would show, as far as it can be seen without one."""

from contextlib import nullcontext

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from uwedge import UwedgeError
from uwedge.networks.architectures.curve_student import CurveStudent
from uwedge.training.algorithms.gan_rs import GanRsAlgorithm
from uwedge.training.algorithms.generators import make_generator
from uwedge.training.algorithms.shallow_uwnet import ShallowAlgorithm
from uwedge.training.algorithms.vgg import VggFeatures
from uwedge.training.data.loader import to_tensor
from uwedge.training.device import ComputeContext
from uwedge.training.distill.losses import loss_of
from uwedge.training.distill.muon import Muon
from uwedge.training.distributed import DistributedContext, init_distributed
from uwedge.training.settings import resolve_settings

META = torch.device("meta")


class OneDevice(TorchDispatchMode):
    """Fails, as CUDA does, where an operator mixes devices. A lone number may stay on the CPU."""

    def __torch_dispatch__(self, function, types, arguments=(), named=None):
        tensors = [x for x in tree_leaves((arguments, named)) if isinstance(x, torch.Tensor)]
        assert len({tensor.device for tensor in tensors if tensor.ndim}) <= 1, function
        return function(*arguments, **(named or {}))


@pytest.mark.parametrize("network", ["gan-rs", "shallow-uwnet"])
def test_a_step_keeps_every_tensor_on_the_device(network, monkeypatch):
    monkeypatch.setattr(
        ComputeContext, "autocast", lambda self: nullcontext()
    )  # meta has no autocast
    settings = resolve_settings(network, {"size": "32x32", "width": 8, "depth": 1})
    compute, generator = (
        ComputeContext(META, DistributedContext(), "fp32"),
        make_generator(settings, None),
    )
    algorithm = (
        GanRsAlgorithm(generator, settings, compute)
        if network == "gan-rs"
        else ShallowAlgorithm(generator, VggFeatures([4] * 5), settings, compute)
    )
    raw, target = to_tensor(np.zeros((2, 2, 32, 32, 3), np.uint8), META)
    with OneDevice():
        losses = algorithm.step(raw, target, 0.9)
    assert {loss.device for loss in losses.values()} == {META}


def test_a_students_step_keeps_every_tensor_on_the_device():
    student = CurveStudent().to(META)
    optimizer = Muon(student.parameters())
    frames = torch.zeros((2, 3, 64, 64), device=META)
    with OneDevice():
        loss_of(student(frames), frames, frames[:, :1, :8, :8], frames, frames)[0].backward()
        optimizer.step(0.1)
    assert {tensor.grad.device for tensor in student.parameters()} == {META}


@pytest.mark.parametrize(("gpus", "message"), [(1, "--nproc-per-node gpu"), (2, "on one GPU")])
def test_two_processes_never_share_a_gpu(gpus, message, monkeypatch):
    for name, value in {"TORCHELASTIC_RUN_ID": 0, "LOCAL_WORLD_SIZE": 2, "LOCAL_RANK": 1}.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr(torch.cuda, "set_device", lambda device: None)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: gpus)
    with pytest.raises(UwedgeError, match=message), init_distributed(torch.device("cuda", 0)):
        pass
